import type { SourceDocument } from "../task/document.js";
import type { CheckedTask } from "../task/task.js";
import { type Corpus, withCorpus } from "../text/corpus.js";
import { resolveLanguage } from "../text/language.js";

export type ScanSettings = Pick<CheckedTask, "language" | "abbreviations" | "stopWords" | "limits">;

/** The sentences and words of some documents, copied out of the core so that it is free for the next task. */
export interface Scan
  extends Pick<Corpus, "documents" | "documentStarts" | "document" | "block" | "start" | "end" | "offsets"> {
  tokens: Int32Array;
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
    documents: [...documents],
    documentStarts: corpus.documentStarts,
    document: corpus.document,
    block: corpus.block,
    start: corpus.start,
    end: corpus.end,
    offsets: corpus.offsets,
    tokens: corpus.tokens,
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

/** The indices of a document's sentences. */
export function sentencesOf({ documentStarts }: Scan, document: number): number[] {
  const first = documentStarts[document];
  return Array.from({ length: documentStarts[document + 1] - first }, (_, k) => first + k);
}

export function spanOf({ start, end }: Scan, sentence: number): [start: number, end: number] {
  return [start[sentence], end[sentence]];
}

export function textOf({ documents, document, start, end }: Scan, sentence: number): string {
  return documents[document[sentence]].text.slice(start[sentence], end[sentence]);
}

export function tokensOf({ tokens, offsets }: Scan, sentence: number): Int32Array {
  return tokens.subarray(offsets[sentence], offsets[sentence + 1]);
}

/** A document's first `length` characters, for a scan that need only tell what it is about. */
export function openingOf(document: SourceDocument, length: number): SourceDocument {
  if (document.text.length <= length) return document;
  const { id, title, text, time } = document;
  return { id, title, time, text: text.slice(0, length) };
}
