import type { SourceDocument } from "../../task/document.js";
import { NO_LIMITS } from "../../task/limits.js";
import type { CheckedTask } from "../../task/task.js";
import { highest } from "../highest.js";
import { openingOf, type Scan, scan } from "../scan.js";
import type { Match } from "./matches.js";
import { PhraseTable } from "./phrase-table.js";
import { OPENING_WORDS, Phrases } from "./phrases.js";

/** Documents are split this many characters at a time, which bounds the core's memory. */
const BATCH = 500_000;
/** News has a key for about this many characters. Only a first guess at the table's size. */
const CHARACTERS_PER_KEY = 9;
/** A key leads to this many sentences at most, the newest. So a search does not slow down as the index grows. */
const DEPTH = 4;
/** How many related documents are sought for each new one. */
const RELATED = 8;
/** For each new sentence, this many read ones count as close, if they share enough of its pairs of words. */
const CLOSEST = 2;
const CLOSE_SHARE = 0.15;

export type Splitting = Pick<CheckedTask, "language" | "abbreviations">;

/** Finds the read documents and sentences that bear on new ones, in a time that depends on the new ones alone. */
export class SearchIndex {
  private readonly table = new PhraseTable();
  private readonly documents: SourceDocument[] = [];
  // By sentence.
  private readonly owners: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  // Scratch space of a search.
  private readonly found = new Int32Array(DEPTH);
  private sharedPairs = new Int32Array(0);
  private scores = new Float64Array(0);

  /** It indexes the first `length` characters of each document. */
  constructor(
    private readonly splitting: Splitting,
    private readonly length = Infinity,
  ) {}

  /** How many documents it has. */
  get size(): number {
    return this.documents.length;
  }

  get sentenceCount(): number {
    return this.owners.length;
  }

  add(documents: readonly SourceDocument[]): void {
    const characters = documents.reduce((sum, { text }) => sum + Math.min(text.length, this.length), 0);
    this.table.reserve(Math.ceil(characters / CHARACTERS_PER_KEY) + OPENING_WORDS * documents.length);
    for (let end = 0; end < documents.length; ) {
      const start = end;
      for (let size = 0; end < documents.length && size < BATCH; end++)
        size += Math.min(documents[end].text.length, this.length);
      this.addBatch(documents.slice(start, end));
    }
    if (this.sharedPairs.length < this.owners.length)
      this.sharedPairs = new Int32Array(2 * this.owners.length);
    if (this.scores.length < this.documents.length) this.scores = new Float64Array(2 * this.documents.length);
  }

  /** For each document of a scan, its best matches and all with a copied or close sentence. */
  search(text: Scan): Match[][] {
    const phrases = new Phrases(text);
    return text.documents.map((_, document) => {
      const scored: number[] = [];
      const matches = new Map<number, Match>();
      const matchOf = (order: number): Match => {
        const match = matches.get(order) ?? {
          document: this.documents[order],
          order,
          score: 0,
          copies: [],
          close: [],
        };
        matches.set(order, match);
        return match;
      };
      const note = (kind: "copies" | "close", read: number) =>
        matchOf(this.owners[read])[kind].push([this.starts[read], this.ends[read]]);

      for (const word of phrases.ofOpening(document)) this.score(word, scored);
      for (let s = text.documentStarts[document]; s < text.documentStarts[document + 1]; s++) {
        const count = phrases.ofSentence(s);
        const copies = Math.min(this.score(phrases.keys[0], scored), CLOSEST);
        for (let k = 0; k < copies; k++) note("copies", this.found[k]);
        for (const read of this.closest(phrases.keys, count, scored)) note("close", read);
      }

      const { scores } = this;
      for (const order of highest(scored, scores, RELATED)) matchOf(order);
      for (const match of matches.values()) match.score = scores[match.order];
      for (const order of scored) scores[order] = 0;
      return [...matches.values()];
    });
  }

  private addBatch(documents: SourceDocument[]): void {
    const cut = documents.map((document) => openingOf(document, this.length));
    const { language, abbreviations } = this.splitting;
    const text = scan(cut, { language, abbreviations, stopWords: [], limits: NO_LIMITS });
    const { table, owners } = this;
    const { documentStarts, start, end } = text;
    const phrases = new Phrases(text);
    documents.forEach((document, index) => {
      const order = this.documents.push(document) - 1;
      if (documentStarts[index] === documentStarts[index + 1]) return;
      for (const word of phrases.ofOpening(index)) table.add(word, owners.length);
      for (let s = documentStarts[index]; s < documentStarts[index + 1]; s++) {
        const count = phrases.ofSentence(s);
        for (let k = 0; k < count; k++) table.add(phrases.keys[k], owners.length);
        owners.push(order);
        this.starts.push(start[s]);
        this.ends.push(end[s]);
      }
    });
  }

  /** Adds to the scores of the documents that hold a key. Leaves their sentences in `found`, and returns how many. */
  private score(key: number, scored: number[]): number {
    const { found, scores, owners } = this;
    const count = this.table.find(key, found);
    // A full list has been cut short, so the phrase is more common than it shows.
    const weight = count === DEPTH ? 1 / (8 * DEPTH) : 1 / count;
    for (let k = 0; k < count; k++) {
      const order = owners[found[k]];
      if (scores[order] === 0) scored.push(order);
      scores[order] += weight;
    }
    return count;
  }

  /** The read sentences that share the most of the pairs in `keys[1]` up to `keys[count]`. */
  private closest(keys: Int32Array, count: number, scored: number[]): number[] {
    const { found, sharedPairs } = this;
    const met: number[] = [];
    for (let k = 1; k < count; k++) {
      const holders = this.score(keys[k], scored);
      for (let h = 0; h < holders; h++) if (sharedPairs[found[h]]++ === 0) met.push(found[h]);
    }
    const closest = highest(met, sharedPairs, CLOSEST).filter(
      (read) => sharedPairs[read] >= CLOSE_SHARE * count,
    );
    for (const read of met) sharedPairs[read] = 0;
    return closest;
  }
}
