import type { SourceDocument } from "../task/document.js";
import { checkSize } from "../task/limits.js";
import type { Limits, Quote } from "../task/types.js";
import type { Language } from "./language.js";
import { collapse, findSentences } from "./sentences.js";
import { STOP, termOf } from "./tokens.js";
import { Vocabulary } from "./vocabulary.js";

export interface CorpusSource {
  previous: readonly SourceDocument[];
  current: readonly SourceDocument[];
  stopWords: readonly string[];
  limits: Required<Limits>;
}

/** The sentences of a task in flat arrays, those of `previous` first, each known by its index. */
export class Corpus {
  readonly vocabulary: Vocabulary;
  /** `previous`, then `current`. */
  readonly documents: SourceDocument[] = [];
  /** Each document's first sentence, and then the number of sentences. */
  readonly documentStarts: number[] = [0];
  readDocuments: number;
  readCount: number;

  // By sentence.
  readonly document: number[] = [];
  readonly start: number[] = [];
  readonly end: number[] = [];
  readonly words: number[] = [];
  /** Where each sentence starts in `tokens`, and then their number. */
  readonly offsets: number[] = [0];

  private buffer: Int32Array;

  constructor(
    { previous, current, stopWords, limits }: CorpusSource,
    readonly language: Language,
  ) {
    this.vocabulary = new Vocabulary(language.pack, stopWords);
    const characters = [...previous, ...current].reduce((sum, { text }) => sum + text.length, 0);
    this.buffer = new Int32Array(Math.ceil(characters / 5));
    for (const document of previous) this.add(document, limits);
    this.readDocuments = previous.length;
    this.readCount = this.count;
    for (const document of current) this.add(document, limits);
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

  get tokens(): Int32Array {
    return this.buffer.subarray(0, this.offsets[this.count]);
  }

  /** The tokens of a text that is no sentence, such as the topic. Terms not met before get new ids. */
  tokensOf(text: string): number[] {
    const tokens = Int32Array.from(this.vocabulary.lexicon.tokensOf(text));
    this.vocabulary.adopt(tokens, 0, tokens.length);
    return [...tokens];
  }

  /** Its terms, without stop words. */
  termsOf(text: string): number[] {
    return this.tokensOf(text)
      .filter((token) => !(token & STOP))
      .map(termOf);
  }

  text(sentence: number): string {
    return collapse(
      this.documents[this.document[sentence]].text.slice(this.start[sentence], this.end[sentence]),
    );
  }

  quote(sentence: number): Quote {
    return {
      text: this.text(sentence),
      set: sentence < this.readCount ? "previous" : "current",
      document: this.documents[this.document[sentence]].id,
      start: this.start[sentence],
      end: this.end[sentence],
    };
  }

  protected add(document: SourceDocument, limits: Required<Limits>): void {
    const { text, spans } = document;
    const index = this.documents.push(document) - 1;
    const bounds = spans
      ? trimmedSpans(text, spans)
      : findSentences(text, this.language, limits.sentences - this.count + 1);
    checkSize(limits, "sentences", this.count + bounds.length / 2);
    const { tokens, sentences } = this.vocabulary.lexicon.chunks.scan(text, bounds);
    const first = this.offsets[this.count];
    if (first + tokens.length > this.buffer.length) {
      const grown = new Int32Array(2 * (first + tokens.length));
      grown.set(this.buffer);
      this.buffer = grown;
    }
    this.buffer.set(tokens, first);
    for (let k = 0; k < bounds.length; k += 2) {
      this.vocabulary.adopt(this.buffer, this.offsets[this.count], first + sentences[k]);
      this.document.push(index);
      this.start.push(bounds[k]);
      this.end.push(bounds[k + 1]);
      this.offsets.push(first + sentences[k]);
      this.words.push(sentences[k + 1]);
    }
    this.documentStarts.push(this.count);
  }
}

/** The caller's own boundaries, flat and without white space at their ends. A blank span is no sentence. */
function trimmedSpans(text: string, spans: readonly [number, number][]): number[] {
  return spans.flatMap(([start, end]) => {
    const span = text.slice(start, end);
    const from = end - span.trimStart().length;
    return from === end ? [] : [from, start + span.trimEnd().length];
  });
}
