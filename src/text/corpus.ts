import { Part } from "../../assembly/index/parts.js";
import type { LanguagePack } from "../languages/full-pack.js";
import { BLOCK_KINDS, type Block, type BlockKind } from "../task/blocks.js";
import type { SourceDocument } from "../task/document.js";
import type { Limits, Quote } from "../task/types.js";
import type { Corpus as CorpusPointer } from "../wasm/exports.js";
import type { Workspace } from "../wasm/workspace.js";
import type { DocumentIndex } from "./document-index.js";
import type { History } from "./history.js";
import { withIndex } from "./instances.js";
import type { Language } from "./language.js";
import { collapse } from "./sentences.js";
import { placeOf } from "./structure/sections.js";
import { contentTerms, STOP, termOf } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";

/** What was read before a task's own `previous`. */
export interface Remembered {
  history: History;
  /** The id under which one of its documents is quoted. */
  shown?(id: string): string;
}

export interface CorpusSource {
  remembered?: Remembered;
  previous: readonly SourceDocument[];
  current: readonly SourceDocument[];
  stopWords: readonly string[];
  limits: Required<Limits>;
}

/** Lends a corpus to `work`, after which it must not be used. */
export function withCorpus<T>(source: CorpusSource, language: Language, work: (corpus: Corpus) => T): T {
  const { remembered, stopWords } = source;
  const start = (index: DocumentIndex) => work(new Corpus(source, index));
  if (!remembered) return withIndex(language, stopWords, start);
  return remembered.history.withIndex(language, stopWords, start);
}

/** The sentences of a task, the read ones first, each known by its index. They are in the core: assembly/text/corpus.ts. */
export class Corpus {
  /** That of most of the new text. */
  readonly language: Language;
  readonly vocabulary: Vocabulary;
  readonly workspace: Workspace;
  readonly pointer: CorpusPointer;
  /** The read documents, then the new. */
  readonly documents: SourceDocument[];
  /** By document: its own blocks, or else those that its layout shows. */
  readonly blocks: (readonly Block[])[];
  readonly readDocuments: number;
  readonly readCount: number;
  readonly count: number;

  private readonly rememberedDocuments: number;
  /** The other languages of the new text. */
  private readonly minorities: LanguagePack[];

  constructor(
    private readonly given: CorpusSource,
    private readonly index: DocumentIndex,
  ) {
    const { previous, current, limits } = given;
    const { core, documents } = index;
    this.rememberedDocuments = documents.length;
    this.readDocuments = documents.length + previous.length;
    index.add([...previous, ...current], limits);
    core.workspace.core.startTask(this.readDocuments);
    const [pack, ...minorities] = languagesFrom(index, this.readDocuments);
    index.vocabulary.use(pack);

    this.language = { pack, abbreviations: index.language.abbreviations };
    this.minorities = minorities;
    this.vocabulary = index.vocabulary;
    this.workspace = core.workspace;
    this.pointer = core.corpus;
    this.documents = documents;
    this.blocks = index.blocks;
    this.readCount = this.firstSentenceOf(this.readDocuments);
    this.count = this.firstSentenceOf(documents.length);
  }

  get currentCount(): number {
    return this.count - this.readCount;
  }

  get termCount(): number {
    return this.vocabulary.size;
  }

  /** Each document's first sentence, and then the number of sentences. Its cost grows with all that was read. */
  documentStarts(): number[] {
    return copy(this.index.core.view(Part.DocumentStarts));
  }

  /** The length in words of each new sentence. */
  currentWords(): number[] {
    return copy(this.index.core.view(Part.Words), this.readCount);
  }

  kindOf(sentence: number): BlockKind {
    return BLOCK_KINDS[this.index.core.at(Part.Kind, sentence)] ?? "paragraph";
  }

  /** Its block's index in its document, or −1 outside any block. */
  blockOf(sentence: number): number {
    return this.index.core.at(Part.Block, sentence);
  }

  wordsOf(sentence: number): number {
    return this.index.core.at(Part.Words, sentence);
  }

  firstSentenceOf(document: number): number {
    return this.index.core.at(Part.DocumentStarts, document);
  }

  /** The place of its document in `documents`. */
  placeOf(sentence: number): number {
    return this.index.core.at(Part.Document, sentence);
  }

  documentOf(sentence: number): SourceDocument {
    return this.documents[this.placeOf(sentence)];
  }

  /** Its offsets into its document. */
  spanOf(sentence: number): [start: number, end: number] {
    return [this.index.offsetOf(Part.Start, sentence), this.index.offsetOf(Part.End, sentence)];
  }

  sentenceTokens(sentence: number): number[] {
    const { core } = this.index;
    return copy(core.view(Part.Tokens), core.at(Part.Offsets, sentence), core.at(Part.Offsets, sentence + 1));
  }

  /** What `each` gives for every sentence, or for those of one document. */
  map<T>(each: (sentence: number) => T, document?: number): T[] {
    const results: T[] = [];
    const end = document === undefined ? this.count : this.firstSentenceOf(document + 1);
    for (let sentence = this.firstSentenceOf(document ?? 0); sentence < end; sentence++)
      results.push(each(sentence));
    return results;
  }

  /**
   * The tokens of a text that is no sentence, such as the topic. Terms not met before get new ids. A word that no
   * sentence has is also tried in the other languages of the new text.
   */
  tokensOf(text: string): number[] {
    const { vocabulary, index } = this;
    const isMet = (token: number) => token & STOP || index.core.at(Part.Frequency, termOf(token)) > 0;
    const tokens = copy(vocabulary.tokensOf(text));
    for (const pack of this.minorities) {
      vocabulary.use(pack);
      vocabulary.tokensOf(text).forEach((token, k) => {
        if (!isMet(tokens[k]) && isMet(token)) tokens[k] = token;
      });
    }
    vocabulary.use(this.language.pack);
    return tokens;
  }

  /** Its terms, without stop words. */
  termsOf(text: string): number[] {
    return contentTerms(this.tokensOf(text));
  }

  text(sentence: number): string {
    return collapse(this.index.source(sentence));
  }

  /** The id under which a document is quoted. */
  idOf(document: number): string {
    const { id } = this.documents[document];
    return document < this.rememberedDocuments ? (this.given.remembered?.shown?.(id) ?? id) : id;
  }

  quote(sentence: number): Quote {
    const document = this.placeOf(sentence);
    const { text } = this.documents[document];
    const [start, end] = this.spanOf(sentence);
    return {
      text: collapse(text.slice(start, end)),
      set: sentence < this.readCount ? "previous" : "current",
      document: this.idOf(document),
      start,
      end,
      ...placeOf(text, this.blocks[document], start),
    };
  }
}

/** The languages of the documents from `first` on, by the amount of text in each. Never none. */
function languagesFrom({ documents, packs, language }: DocumentIndex, first: number): LanguagePack[] {
  const amounts = new Map<LanguagePack, number>();
  for (let d = first; d < documents.length; d++)
    amounts.set(packs[d], (amounts.get(packs[d]) ?? 0) + documents[d].text.length);
  if (amounts.size <= 1) return [packs[first] ?? language.pack];
  return [...amounts].sort(([, a], [, b]) => b - a).map(([pack]) => pack);
}

/** Several times quicker than `Array.from`, which goes through an iterator. */
function copy(values: Int32Array, start = 0, end = values.length): number[] {
  const copied = new Array<number>(end - start);
  for (let k = start; k < end; k++) copied[k - start] = values[k];
  return copied;
}
