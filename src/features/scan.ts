import type { BlockKind } from "../task/blocks.js";
import type { SourceDocument } from "../task/document.js";
import type { CheckedTask } from "../task/task.js";
import { type Corpus, withCorpus } from "../text/corpus.js";
import { resolveLanguage } from "../text/language.js";

export type ScanSettings = Pick<CheckedTask, "language" | "abbreviations" | "stopWords" | "limits">;

export interface ScannedSentence {
  document: SourceDocument;
  span: [start: number, end: number];
  kind: BlockKind;
  tokens: number[];
}

/** The sentences and words of some documents, copied out of the core so that it is free for the next task. */
export interface Scan {
  documents: readonly SourceDocument[];
  /** By document. */
  sentences: ScannedSentence[][];
  /** The tokens of each document's title. */
  titles: number[][];
  /** The tokens of each of the phrases that were asked for. */
  phrases: number[][];
  termCount: number;
  /** By term, the first term that is a form or a close synonym of it, which may be itself. */
  synonyms: number[];
  /** The terms for days, such as "Tuesday" and "May". */
  dayTerms: number[];
}

export function scan(
  documents: readonly SourceDocument[],
  settings: ScanSettings,
  phrases: string[] = [],
): Scan {
  const language = resolveLanguage(settings.language, settings.abbreviations);
  return withCorpus({ ...settings, previous: [], current: documents }, language, (corpus) => ({
    documents,
    sentences: documents.map((document, place) =>
      corpus.map(
        (one) => ({
          document,
          span: corpus.spanOf(one),
          kind: corpus.kindOf(one),
          tokens: corpus.sentenceTokens(one),
        }),
        place,
      ),
    ),
    titles: documents.map(({ title }) => (title ? corpus.tokensOf(title) : [])),
    phrases: phrases.map((phrase) => corpus.tokensOf(phrase)),
    // Last, as titles and phrases add terms.
    termCount: corpus.termCount,
    synonyms: firstSynonyms(corpus),
    dayTerms: corpus.vocabulary.find(language.pack.timeWords?.join(" ") ?? ""),
  }));
}

function firstSynonyms({ workspace, pointer, termCount }: Corpus): number[] {
  const firstOfClass = new Map<number, number>();
  return Array.from({ length: termCount }, (_, term) => {
    const synonymClass = workspace.core.synonymClassOf(pointer, term);
    if (synonymClass >= 0 && !firstOfClass.has(synonymClass)) firstOfClass.set(synonymClass, term);
    return firstOfClass.get(synonymClass) ?? term;
  });
}

export function textOf({ document, span }: ScannedSentence): string {
  return document.text.slice(span[0], span[1]);
}

/** A document's first `length` characters, for a scan that need only tell what it is about. */
export function openingOf(document: SourceDocument, length: number): SourceDocument {
  if (document.text.length <= length) return document;
  const { id, title, text, time } = document;
  return { id, title, time, text: text.slice(0, length) };
}
