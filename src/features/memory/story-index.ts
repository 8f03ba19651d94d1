import type { SourceDocument } from "../../task/document.js";
import { highest } from "../highest.js";
import { openingOf, type Scan, type Splitting, scanInBatches } from "../scan.js";
import type { Match } from "./matches.js";
import { PhraseTable } from "./phrase-table.js";
import { OPENING_WORDS, Phrases } from "./phrases.js";

/** News has a key for about this many characters. Only a first guess at the table's size. */
const CHARACTERS_PER_KEY = 9;
/** A key leads to this many sentences at most, the newest. So a search does not slow down as the index grows. */
const DEPTH = 4;
/** How many related documents are sought for each new one. */
const RELATED = 8;
/** Of a sentence that was read many times, this many copies are given. */
const COPIES = 2;

/** Finds the read documents that may be of a new one's story, in a time that depends on the new ones alone. */
export class StoryIndex {
  private readonly table = new PhraseTable();
  private readonly documents: SourceDocument[] = [];
  // By sentence.
  private readonly owners: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  // Scratch space of a search.
  private readonly found = new Int32Array(DEPTH);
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

  add(documents: readonly SourceDocument[]): void {
    const characters = documents.reduce((sum, { text }) => sum + Math.min(text.length, this.length), 0);
    this.table.reserve(Math.ceil(characters / CHARACTERS_PER_KEY) + OPENING_WORDS * documents.length);
    const openings = documents.map((document) => openingOf(document, this.length));
    for (const document of documents) this.documents.push(document);
    let order = this.documents.length - documents.length;
    for (const text of scanInBatches(openings, this.splitting)) {
      this.addBatch(text, order);
      order += text.documents.length;
    }
    if (this.scores.length < this.documents.length) this.scores = new Float64Array(2 * this.documents.length);
  }

  /** For each document of a scan, its best matches and all with a copied sentence. */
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
        };
        matches.set(order, match);
        return match;
      };

      for (const word of phrases.ofOpening(document)) this.score(word, scored);
      for (let s = text.documentStarts[document]; s < text.documentStarts[document + 1]; s++) {
        const count = phrases.ofSentence(s);
        const copies = Math.min(this.score(phrases.keys[0], scored), COPIES);
        for (const read of this.found.subarray(0, copies))
          matchOf(this.owners[read]).copies.push([this.starts[read], this.ends[read]]);
        for (let k = 1; k < count; k++) this.score(phrases.keys[k], scored);
      }

      const { scores } = this;
      for (const order of highest(scored, scores, RELATED)) matchOf(order);
      for (const match of matches.values()) match.score = scores[match.order];
      for (const order of scored) scores[order] = 0;
      return [...matches.values()];
    });
  }

  private addBatch(text: Scan, firstOrder: number): void {
    const { table, owners } = this;
    const { documentStarts, start, end } = text;
    const phrases = new Phrases(text);
    text.documents.forEach((_, index) => {
      if (documentStarts[index] === documentStarts[index + 1]) return;
      for (const word of phrases.ofOpening(index)) table.add(word, owners.length);
      for (let s = documentStarts[index]; s < documentStarts[index + 1]; s++) {
        const count = phrases.ofSentence(s);
        for (let k = 0; k < count; k++) table.add(phrases.keys[k], owners.length);
        owners.push(firstOrder + index);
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
}
