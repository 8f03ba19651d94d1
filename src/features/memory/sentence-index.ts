import { measuresOf, numeralsOf } from "../../engine/judge/dictionary.js";
import type { Unrecalled } from "../../engine/judge/judge.js";
import type { SourceDocument } from "../../task/document.js";
import { resolveLanguage } from "../../text/language.js";
import { FIGURE, STOP, termOf } from "../../text/tokens.js";
import { type Scan, type Splitting, scan, scanInBatches, settingsOf } from "../scan.js";
import type { Span } from "./matches.js";
import { combine, PhraseTable } from "./phrase-table.js";

// As in assembly/judge/search.ts: the postings that a search visits, those for each word of a measure, and its matches.
const BUDGET = 192;
const MEASURE_BUDGET = 24;
const MOST_MATCHES = 12;
/** Without a measure, two figures are hardly ever linked if their sentences share fewer terms. */
const LEAST_LINKED = 2;
/** Of a sentence that was read many times, the latest copies are given. */
const MOST_COPIES = 2;
/** Stands for every term that no read sentence has. */
const UNREAD = 0;

/** A sentence as the index sees it. */
export interface Query {
  /** Distinct, and without stop words. */
  terms: number[];
  hasNumber: boolean;
  /** Hashes of all its words, and of all but its figures. */
  whole: number;
  template: number;
}

export interface SentenceMatch {
  sentence: number;
  /** How many terms it shares with the query. */
  overlap: number;
}

/**
 * An inverted index of read sentences, numbered in the order of reading, with the search of assembly/judge/search.ts.
 * The core's own index lasts for one task. This one is kept, and a search takes the same time however much it holds.
 */
export class SentenceIndex {
  readonly documents: SourceDocument[] = [];
  /** Each document's first sentence, and then the number of sentences. */
  readonly documentStarts = [0];

  // By sentence.
  readonly owners: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly hasNumber: boolean[] = [];
  private readonly termStarts = [0];
  private readonly terms: number[] = [];
  private readonly copies = new PhraseTable();

  private readonly termsByHash = new Map<number, number>();
  /** By term: the sentences that hold it. */
  private readonly holders: number[][] = [[]];
  /** By term: all the terms of its measure, such as "die", "kill" and "toll". */
  private readonly measures = new Map<number, number[]>();
  /** By term: whether it is a number in words. */
  private readonly isNumeral = [false];

  // Scratch space of a search, by sentence and by term. All zeros between searches.
  private votes = new Int32Array(0);
  private isSought = new Uint8Array(0);

  constructor(private readonly splitting: Splitting) {
    const { claims = {} } = resolveLanguage(splitting.language, splitting.abbreviations).pack;
    const lists = [numeralsOf(claims), ...measuresOf(claims)].map((words) => words.join(" "));
    const { phrases, hashes } = scan([], settingsOf(splitting), lists);
    const [numerals, ...measures] = phrases.map((list) =>
      list.map((token) => this.learn(hashes[termOf(token)])),
    );
    for (const term of numerals) this.isNumeral[term] = true;
    for (const measure of measures) for (const term of measure) this.measures.set(term, measure);
  }

  /** How many documents it has. */
  get size(): number {
    return this.documents.length;
  }

  get sentenceCount(): number {
    return this.owners.length;
  }

  add(documents: readonly SourceDocument[]): void {
    for (const text of scanInBatches(documents, this.splitting)) {
      for (const hash of text.hashes) this.learn(hash);
      const [firstDocument, firstSentence] = [this.size, this.sentenceCount];
      this.queriesOf(text).forEach(({ terms, hasNumber, whole, template }, k) => {
        const sentence = firstSentence + k;
        for (const term of terms) {
          this.terms.push(term);
          this.holders[term].push(sentence);
        }
        this.termStarts.push(this.terms.length);
        for (const key of whole === template ? [whole] : [whole, template]) this.copies.add(key, sentence);
        this.hasNumber.push(hasNumber);
        this.owners.push(firstDocument + text.document[k]);
        this.starts.push(text.start[k]);
        this.ends.push(text.end[k]);
      });
      for (const document of text.documents) this.documents.push(document);
      for (const start of text.documentStarts.slice(1)) this.documentStarts.push(firstSentence + start);
    }
    if (this.votes.length < this.sentenceCount) this.votes = new Int32Array(2 * this.sentenceCount);
    if (this.isSought.length < this.holders.length) this.isSought = new Uint8Array(2 * this.holders.length);
  }

  spanOf(sentence: number): Span {
    return [this.starts[sentence], this.ends[sentence]];
  }

  /** One for each sentence of a scan. */
  queriesOf({ hashes, tokens, offsets, start }: Scan): Query[] {
    const ownTerms = hashes.map((hash) => this.termsByHash.get(hash) ?? UNREAD);
    const lastSentence = new Int32Array(hashes.length).fill(-1);
    return start.map((_, sentence) => {
      const query: Query = { terms: [], hasNumber: false, whole: 0, template: 0 };
      for (let k = offsets[sentence]; k < offsets[sentence + 1]; k++) {
        const term = termOf(tokens[k]);
        query.whole = combine(query.whole, hashes[term]);
        if (!(tokens[k] & FIGURE)) query.template = combine(query.template, hashes[term]);
        if (tokens[k] & FIGURE || this.isNumeral[ownTerms[term]]) query.hasNumber = true;
        if (tokens[k] & STOP || lastSentence[term] === sentence) continue;
        lastSentence[term] = sentence;
        query.terms.push(ownTerms[term]);
      }
      return query;
    });
  }

  /** The latest sentences with the same words, and those with the same but for their figures. */
  copiesOf({ whole, template }: Query): number[] {
    const found = new Int32Array(MOST_COPIES);
    return [whole, template].flatMap((key) => [...found.subarray(0, this.copies.find(key, found))]);
  }

  /**
   * The sentences that share the most of a query's rare terms, the closest first. For one with a number, also the
   * best of those that have a number, where the words of a measure count as one.
   */
  search({ terms, hasNumber }: Query): { closest: SentenceMatch[]; numbered: SentenceMatch[] } {
    const met: number[] = [];
    let budget = BUDGET;
    for (const term of terms.toSorted((a, b) => this.holders[a].length - this.holders[b].length)) {
      this.isSought[term] = 1;
      budget -= this.vote(term, budget, met);
    }
    const closest = this.best(met);
    let numbered: SentenceMatch[] = [];
    if (hasNumber) {
      const measureTerms = new Set(terms.flatMap((term) => this.measures.get(term) ?? []));
      for (const term of measureTerms) this.vote(term, MEASURE_BUDGET, met);
      numbered = this.best(met.filter((sentence) => this.hasNumber[sentence]));
      if (measureTerms.size === 0) numbered = numbered.filter(({ overlap }) => overlap >= LEAST_LINKED);
    }
    for (const sentence of met) this.votes[sentence] = 0;
    for (const term of terms) this.isSought[term] = 0;
    return { closest, numbered };
  }

  /** The counts of all sentences but these. */
  without(recalled: readonly number[]): Unrecalled {
    const { terms, termStarts } = this;
    const recalledHolders = new Int32Array(this.holders.length);
    for (const sentence of recalled)
      for (let k = termStarts[sentence]; k < termStarts[sentence + 1]; k++) recalledHolders[terms[k]]++;
    return {
      sentences: this.sentenceCount - recalled.length,
      holding: (hash) => {
        const term = this.termsByHash.get(hash) ?? UNREAD;
        return this.holders[term].length - recalledHolders[term];
      },
    };
  }

  private learn(hash: number): number {
    const known = this.termsByHash.get(hash);
    if (known !== undefined) return known;
    this.termsByHash.set(hash, this.holders.length);
    this.isNumeral.push(false);
    return this.holders.push([]) - 1;
  }

  /** Gives a vote to the latest holders of a term, and returns how many. */
  private vote(term: number, most: number, met: number[]): number {
    const { votes } = this;
    const holders = this.holders[term];
    const first = Math.max(0, holders.length - most);
    for (let k = holders.length - 1; k >= first; k--) if (votes[holders[k]]++ === 0) met.push(holders[k]);
    return holders.length - first;
  }

  /** Those with the most votes, and of equals the first met. Of two that then share as much, the shorter is closer. */
  private best(met: number[]): SentenceMatch[] {
    const { votes, terms, termStarts, isSought } = this;
    const best: number[] = [];
    for (const sentence of met) {
      let place = best.length;
      if (place === MOST_MATCHES && votes[sentence] <= votes[best[--place]]) continue;
      for (; place > 0 && votes[sentence] > votes[best[place - 1]]; place--) best[place] = best[place - 1];
      best[place] = sentence;
    }
    const matches = best.map((sentence) => {
      let overlap = 0;
      for (let k = termStarts[sentence]; k < termStarts[sentence + 1]; k++) overlap += isSought[terms[k]];
      return { sentence, overlap, size: termStarts[sentence + 1] - termStarts[sentence] };
    });
    return matches.sort((a, b) => b.overlap - a.overlap || a.size - b.size);
  }
}
