// Finds the few sentences that are worth comparing, word by word, with a given one.

import { Ints, newInts, Slice } from "../slice";
import { Corpus } from "../text/corpus";
import { FIGURE, termOf } from "../text/tokens";
import { Dictionary } from "./dictionary";
import { latestCopy } from "./history";
import { Stance } from "./lists";
import { MOST_WORDS } from "./statement";

/** A search visits this many postings, of the rarest terms and the last sentences, however much was read. */
const BUDGET: i32 = 192;
const MOST_MATCHES: i32 = 12;
/** A close match has this share of the terms of both, leaving one aside for a figure. */
const CLOSE_SHARE: f64 = 0.66;

/** Where a search looks. */
export const READ: i32 = 0;
export const CURRENT: i32 = 1;

@unmanaged
export class Search {
  /** The matches, the closest first, and the number of terms that each shares with the sentence. */
  readonly matches: Ints = newInts(MOST_MATCHES + 1);
  readonly overlaps: Ints = newInts(MOST_MATCHES + 1);
  count: i32 = 0;
  private readonly ranks: Ints = newInts(MOST_MATCHES + 1);

  /** By a term's number in `newTerms`: the last sentence that was sought and has it, plus 1. */
  private readonly wanted: Ints;
  private readonly visited: Ints = newInts(BUDGET + 1);
  private budget: i32 = BUDGET;
  private visits: i32 = 0;
  private readonly rarest: Ints = newInts(MOST_WORDS);
  private sentence: i32 = -1;
  private size: i32 = 0;
  /** The side whose closest sentences the matches are, or −1. Each mechanism of the judge asks for them. */
  private searched: i32 = -1;

  constructor(
    private readonly corpus: Corpus,
    private readonly dictionary: Dictionary,
  ) {
    this.wanted = newInts(corpus.newTerms.count);
  }

  findClosest(sentence: i32, side: i32): void {
    if (sentence === this.sentence && side === this.searched) return;
    this.open(sentence);
    if (side === READ && this.corpus.readCount === 0) return;
    this.find(side);
    if (this.isCrowded) {
      this.putFirst(side, true);
      this.putFirst(side, false);
    }
    this.searched = side;
  }

  /** Whether a match is close enough to be a copy or an update of the sentence. */
  isVeryClose(match: i32): bool {
    return (
      this.overlaps[match] + 1 >= CLOSE_SHARE * max(this.size, this.corpus.terms.size(this.matches[match]))
    );
  }

  /** Whether a copy of the sentence could have been missed among its look-alikes. */
  private get isCrowded(): bool {
    if (this.size === 0 || this.size === MOST_WORDS || this.corpus.frequency[this.rarest[0]] > MOST_MATCHES)
      return true;
    return this.count === MOST_MATCHES && this.isVeryClose(MOST_MATCHES - 1);
  }

  /** Starts a search for a sentence, with no matches. */
  open(sentence: i32): void {
    this.count = 0;
    this.searched = -1;
    if (sentence === this.sentence) return;
    const terms = this.corpus.terms;
    const rarest = this.rarest;
    this.sentence = sentence;
    this.size = min(terms.size(sentence), MOST_WORDS);
    for (let k = 0; k < this.size; k++) {
      const term = terms.items[terms.start(sentence) + k];
      const frequency = this.corpus.frequency[term];
      let place = k;
      for (; place > 0 && this.corpus.frequency[rarest[place - 1]] > frequency; place--)
        rarest[place] = rarest[place - 1];
      rarest[place] = term;
      this.wanted[this.corpus.newTerms.numbers[term]] = sentence + 1;
    }
  }

  /** Keeps the sentences on one side that share most rare terms. With `only`, just the current ones whose entry in it is set. */
  find(side: i32, only: Slice<u8> | null = null): void {
    for (let k = 0; k < this.size && this.budget > 0; k++) this.vote(this.rarest[k], side);
    this.budget = BUDGET;
    for (let v = 0; v < this.visits; v++) {
      const other = this.visited[v];
      const votes = this.corpus.votes[other];
      this.corpus.votes[other] = 0;
      if (this.count === MOST_MATCHES && votes <= this.ranks[MOST_MATCHES - 1]) continue;
      if (other !== this.sentence && (only === null || only[other - this.corpus.readCount]))
        this.keep(other, votes, 0);
    }
    this.visits = 0;
    const voted = this.count;
    this.count = 0;
    // Each is put at or before its old place, so none is overwritten before it is read.
    for (let m = 0; m < voted; m++) this.consider(this.matches[m]);
  }

  /** Adds a sentence to the matches if it is among the closest. Of two that share as much, the shorter is closer. */
  consider(other: i32): void {
    this.searched = -1;
    for (let m = 0; m < this.count; m++) if (this.matches[m] === other) return;
    const overlap = this.overlapWith(other);
    this.keep(other, overlap * MOST_WORDS - min(this.corpus.terms.size(other), MOST_WORDS - 1), overlap);
  }

  /** How unlikely it is, in nats, that some sentence has by chance the terms that this one shares with the sought one. */
  surpriseOf(other: i32): f64 {
    const corpus = this.corpus;
    let chance = f64(corpus.count);
    for (let k = corpus.terms.start(other); k < corpus.terms.end(other); k++) {
      const term = corpus.terms.items[k];
      if (this.wanted[corpus.newTerms.numbers[term]] === this.sentence + 1)
        chance *= f64(corpus.frequency[term]) / corpus.count;
    }
    return -Math.log(chance);
  }

  /** Makes the latest copy of the sentence the first match. */
  private putFirst(side: i32, mayDifferInFigures: bool): void {
    const corpus = this.corpus;
    const copy = latestCopy(
      corpus,
      side === READ ? corpus.readCopies : corpus.newCopies,
      this.sentence,
      mayDifferInFigures,
    );
    if (copy >= 0 && copy !== this.sentence)
      this.keep(copy, i32.MAX_VALUE - i32(mayDifferInFigures), this.overlapWith(copy));
  }

  private overlapWith(other: i32): i32 {
    const terms = this.corpus.terms;
    const numbers = this.corpus.newTerms.numbers;
    let overlap = 0;
    for (let k = terms.start(other), end = terms.end(other); k < end; k++)
      overlap += i32(this.wanted[numbers[terms.items[k]]] === this.sentence + 1);
    return overlap;
  }

  private keep(other: i32, rank: i32, overlap: i32): void {
    let place = this.count;
    for (; place > 0 && this.ranks[place - 1] < rank; place--) {
      this.matches[place] = this.matches[place - 1];
      this.ranks[place] = this.ranks[place - 1];
      this.overlaps[place] = this.overlaps[place - 1];
    }
    this.matches[place] = other;
    this.ranks[place] = rank;
    this.overlaps[place] = overlap;
    this.count = min(this.count + 1, MOST_MATCHES);
  }

  private vote(term: i32, side: i32): void {
    const corpus = this.corpus;
    const votes = corpus.votes;
    const lowest = this.lowestPosting(side);
    for (let k = this.lastPosting(term, side); k >= lowest && this.budget > 0; k = corpus.earlierPosting[k]) {
      const other = corpus.postingSentence[k];
      this.visited[this.visits] = other;
      this.visits += i32(votes[other]++ === 0);
      this.budget--;
    }
  }

  /** A term's postings on one side are chained from this one down to `lowestPosting`. */
  lastPosting(term: i32, side: i32): i32 {
    const terms = this.corpus.newTerms;
    const number = terms.numbers[term];
    return number === 0 || side === CURRENT ? this.corpus.lastPosting[term] : terms.lastRead[number];
  }

  lowestPosting(side: i32): i32 {
    return side === READ ? 0 : this.corpus.terms.start(this.corpus.readCount);
  }

  hasNumber(sentence: i32): bool {
    const tokens = this.corpus.tokens;
    for (let k = tokens.start(sentence), end = tokens.end(sentence); k < end; k++)
      if (
        tokens.items[k] & FIGURE ||
        this.dictionary.meaningOf(termOf(tokens.items[k])).stance === Stance.numbers
      )
        return true;
    return false;
  }
}
