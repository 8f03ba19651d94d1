import type { Block } from "../task/blocks.js";
import type { SourceDocument } from "../task/document.js";
import { checkSize } from "../task/limits.js";
import type { Limits, Quote } from "../task/types.js";
import type { CorpusPointer, Ints } from "../wasm/exports.js";
import { guarded, type Workspace } from "../wasm/workspace.js";
import { UNSPACED } from "./characters.js";
import { borrow, giveBack, type Instance } from "./instances.js";
import type { Language } from "./language.js";
import { regionsOf } from "./regions.js";
import { collapse } from "./sentences.js";
import { inferBlocks } from "./structure/layout.js";
import { placeOf } from "./structure/sections.js";
import { contentTerms, termOf } from "./tokens.js";
import { Vocabulary } from "./vocabulary.js";
import { addCuts } from "./words.js";

export interface CorpusSource {
  previous: readonly SourceDocument[];
  current: readonly SourceDocument[];
  stopWords: readonly string[];
  limits: Required<Limits>;
}

/** Lends a corpus to `work`, and then hands its instance of the core, with the stem cache, to the next task. */
export function withCorpus<T>(source: CorpusSource, language: Language, work: (corpus: Corpus) => T): T {
  let corpus: Corpus | undefined;
  return guarded(
    () => {
      corpus = new Corpus(source, language);
      return work(corpus);
    },
    () => corpus?.release(),
  );
}

/**
 * The sentences of a task, those of `previous` first, each known by its index. The corpus itself is in the core
 * (assembly/text/corpus.ts), and this holds that instance and copies of the arrays by sentence.
 */
export class Corpus {
  readonly vocabulary: Vocabulary;
  /** `previous`, then `current`. */
  readonly documents: SourceDocument[];
  /** By document: its own blocks, or else those that its layout shows. */
  readonly blocks: (readonly Block[])[];
  /** Each document's first sentence, and then the number of sentences. */
  readonly documentStarts: number[];
  readonly readDocuments: number;
  readonly readCount: number;

  // By sentence.
  readonly document: number[];
  /** Offsets into its document. */
  readonly start: number[];
  readonly end: number[];
  readonly words: number[];
  /** Its block's index in its document, and that block's index in BLOCK_KINDS. Both are −1 outside any block. */
  readonly block: number[];
  readonly kind: number[];
  /** Where each sentence starts in `tokens`, and then their number. */
  readonly offsets: number[];

  /** Where each document starts in the core's text. */
  private readonly textStarts = [0];
  private instance: Instance | undefined;
  private copiedTokens: Int32Array | undefined;

  constructor(
    { previous, current, stopWords, limits }: CorpusSource,
    readonly language: Language,
  ) {
    const instance = borrow(language);
    const { core } = instance;
    this.instance = instance;
    this.vocabulary = new Vocabulary(instance);
    this.documents = [...previous, ...current];
    const texts = this.documents.map(({ text }) => text);
    for (const text of texts)
      this.textStarts.push(this.textStarts[this.textStarts.length - 1] + text.length + 1);

    const laidOut = this.documents.map(({ text, spans, blocks }) => ({
      text,
      spans,
      blocks: blocks ?? (spans ? [] : inferBlocks(text)),
    }));
    this.blocks = laidOut.map(({ blocks }) => blocks);

    core.split(texts, previous.length, regionsOf(laidOut), limits.sentences);
    checkSize(limits, "sentences", core.view("start").length);
    this.documentStarts = copy(core.view("documentStarts"));
    this.readDocuments = previous.length;
    this.readCount = this.documentStarts[previous.length];
    this.document = copy(core.view("document"));
    this.block = copy(core.view("block"));
    this.kind = copy(core.view("kind"));
    this.start = this.inDocuments(core.view("start"));
    this.end = this.inDocuments(core.view("end"));

    this.vocabulary.stop(stopWords);
    core.index(core.classesMet & UNSPACED ? this.cuts() : []);
    this.words = copy(core.view("words"));
    this.offsets = copy(core.view("offsets"));
  }

  get count(): number {
    return this.start.length;
  }

  get currentCount(): number {
    return this.count - this.readCount;
  }

  get termCount(): number {
    return this.vocabulary.size;
  }

  get workspace(): Workspace {
    return this.core.workspace;
  }

  get pointer(): CorpusPointer {
    return this.core.corpus;
  }

  /** A copy of all tokens, made on first use. */
  get tokens(): Int32Array {
    this.copiedTokens ??= this.core.view("tokens").slice();
    return this.copiedTokens;
  }

  sentenceTokens(sentence: number): Int32Array {
    return this.core.view("tokens").slice(this.offsets[sentence], this.offsets[sentence + 1]);
  }

  /** The tokens of a text that is no sentence, such as the topic. Terms not met before get new ids. */
  tokensOf(text: string): number[] {
    return copy(this.vocabulary.tokensOf(text));
  }

  /** Its terms, without stop words. */
  termsOf(text: string): number[] {
    return contentTerms(this.tokensOf(text));
  }

  /** By term, in the core: bit k is set if `lists[k]` has a word with that stem. */
  termBits(lists: readonly string[]): Ints {
    const stemmed = lists.map((list) => this.vocabulary.stemsOf(list));
    const pointer = this.workspace.core.newInts(this.termCount);
    const bits = this.workspace.viewInts(pointer);
    const terms = this.core.view("termOfStem");
    stemmed.forEach((stems, list) => {
      for (let k = 0; k < stems.length; k++) {
        const term = termOf(terms[stems[k]]) - 1;
        if (term >= 0) bits[term] |= 1 << list;
      }
    });
    return pointer;
  }

  /** By term: a hash of its stem, which is the same in every corpus. */
  termHashes(): Int32Array {
    return this.workspace.getInts(this.workspace.core.termHashes());
  }

  text(sentence: number): string {
    return collapse(this.source(sentence));
  }

  quote(sentence: number): Quote {
    const index = this.document[sentence];
    const { id, text } = this.documents[index];
    return {
      text: this.text(sentence),
      set: sentence < this.readCount ? "previous" : "current",
      document: id,
      start: this.start[sentence],
      end: this.end[sentence],
      ...placeOf(text, this.blocks[index], this.start[sentence]),
    };
  }

  /** Gives up the core. The arrays by sentence, `text` and `quote` still work. */
  release(): void {
    if (this.instance) giveBack(this.instance);
    this.instance = undefined;
  }

  private get core(): Instance["core"] {
    if (!this.instance) throw new Error("The corpus was used after its release.");
    return this.instance.core;
  }

  private source(sentence: number): string {
    return this.documents[this.document[sentence]].text.slice(this.start[sentence], this.end[sentence]);
  }

  private inDocuments(positions: Int32Array): number[] {
    const offsets = copy(positions);
    for (let i = 0; i < offsets.length; i++) offsets[i] -= this.textStarts[this.document[i]];
    return offsets;
  }

  private cuts(): number[] {
    const cuts: number[] = [];
    for (let i = 0; i < this.count; i++)
      addCuts(cuts, this.source(i), this.textStarts[this.document[i]] + this.start[i]);
    return cuts;
  }
}

/** Several times quicker than `Array.from`, which goes through an iterator. */
function copy(values: Int32Array): number[] {
  const copied = new Array<number>(values.length);
  for (let k = 0; k < values.length; k++) copied[k] = values[k];
  return copied;
}
