import { Bigrams } from "../bigrams";
import { Rows } from "../graph/rows";
import { Ints, newInts, newVector, Vector } from "../slice";

// ICSI's concepts: bigrams, weighed by the documents that hold them. Sentences count from the first current one.

const FIRST_SENTENCE_WEIGHT: i32 = 3;

/** The documents with a bigram in a later sentence, plus 3 for each with it in the first; 0 if under `least`. */
export function conceptWeights(bigrams: Bigrams, documentStarts: Ints, least: i32): Ints {
  const sentences = bigrams.sentences;
  const weights = newInts(bigrams.count);
  const lastDocument = newInts(bigrams.count);
  for (let d = 1; d < documentStarts.length; d++) {
    const first = documentStarts[d - 1];
    for (let k = sentences.start(first), end = sentences.start(documentStarts[d]); k < end; k++) {
      const bigram = sentences.items[k];
      if (k < sentences.end(first)) {
        weights[bigram] += FIRST_SENTENCE_WEIGHT;
      } else if (lastDocument[bigram] !== d) {
        lastDocument[bigram] = d;
        weights[bigram] += 1;
      }
    }
  }
  for (let bigram = 0; bigram < weights.length; bigram++) if (weights[bigram] < least) weights[bigram] = 0;
  return weights;
}

/** A copy of the weights, with 0 for the bigrams of the sentences `taken`. */
export function uncovered(bigrams: Bigrams, weights: Ints, taken: Ints): Ints {
  const sentences = bigrams.sentences;
  const left = weights.clone();
  for (let t = 0; t < taken.length; t++) {
    for (let k = sentences.start(taken[t]); k < sentences.end(taken[t]); k++) left[sentences.items[k]] = 0;
  }
  return left;
}

/** Writes the weight of each sentence's bigrams to `gains`. */
export function conceptGains(bigrams: Bigrams, weights: Ints, gains: Vector): void {
  const sentences = bigrams.sentences;
  for (let i = 0; i < sentences.count; i++) {
    let sum = 0;
    for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) sum += weights[sentences.items[k]];
    gains[i] = sum;
  }
}

// Budgeted maximum coverage: a greedy start, then a local search that ruins a part of the plan and refills it.

/** The search ends after this many rounds, or visits to a sentence. Counts, unlike time, are reproducible. */
const ROUNDS: i32 = 1000;
const EFFORT: i64 = 10_000_000;
/** A worse plan is accepted if it is worth this share of the best, so that the search can leave a local optimum. */
const TOLERATED: f64 = 0.96;
/** After this many picks, filling adds all near-best sentences at once, or a long plan would take quadratic time. */
const SINGLE_PICKS: i32 = 64;
const NEARLY: f64 = 0.95;

/** A set of sentences, which keeps up to date what each candidate would add to it. */
@unmanaged
class Cover {
  /** The first `size` elements are the set. */
  readonly members: Ints;
  size: i32 = 0;
  value: f64 = 0;
  effort: i64 = 0;
  private readonly sentences: Rows;
  private readonly holders: Rows;
  /** By bigram: the members that hold it. */
  private readonly held: Ints;
  private readonly gains: Vector;
  private seed: u32 = 1;

  constructor(
    bigrams: Bigrams,
    private readonly weights: Ints,
    private readonly candidates: Ints,
    private readonly costs: Ints,
    private room: f64,
  ) {
    this.members = newInts(candidates.length);
    this.sentences = bigrams.sentences;
    this.holders = bigrams.sentences.transpose(candidates, bigrams.count);
    this.held = newInts(bigrams.count);
    this.gains = newVector(costs.length);
    conceptGains(bigrams, weights, this.gains);
  }

  /** Adds the sentences with the most gain for `overhead` plus their cost, until none that fits adds anything. */
  fill(overhead: f64): void {
    const candidates = this.candidates;
    for (let picks = 0; ; picks++) {
      let best = -1;
      let bestRate = 0.0;
      for (let c = 0, n = candidates.length; c < n; c++) {
        const rate = this.rate(candidates[c], overhead);
        if (rate <= bestRate) continue;
        best = candidates[c];
        bestRate = rate;
      }
      this.effort += candidates.length;
      if (best < 0) return;
      this.add(best);
      for (let c = 0; picks >= SINGLE_PICKS && c < candidates.length; c++) {
        if (this.rate(candidates[c], overhead) >= NEARLY * bestRate) this.add(candidates[c]);
      }
    }
  }

  /** Drops some members at random, forces a promising sentence in, and fills up. */
  shake(): void {
    for (let drops = this.random(3); drops > 0 && this.size > 0; drops--) this.drop(this.random(this.size));
    let entrant = this.candidates[this.random(this.candidates.length)];
    for (let draws = 1 << this.random(7); draws > 1; draws--) {
      const rival = this.candidates[this.random(this.candidates.length)];
      if (this.gains[rival] > this.gains[entrant]) entrant = rival;
    }
    if (this.gains[entrant] > 0) {
      while (this.costs[entrant] > this.room) this.drop(this.random(this.size));
      this.add(entrant);
    }
    this.dropRedundant();
    this.fill(this.random(3) * 10);
  }

  /** Drops the members whose bigrams the others hold too. */
  dropRedundant(): void {
    const sentences = this.sentences;
    for (let m = this.size - 1; m >= 0; m--) {
      let needed = false;
      for (let k = sentences.start(this.members[m]); !needed && k < sentences.end(this.members[m]); k++) {
        needed = this.held[sentences.items[k]] === 1 && this.weights[sentences.items[k]] > 0;
      }
      if (!needed) this.drop(m);
    }
  }

  /** Makes the set the first `size` of `members`. */
  restore(members: Ints, size: i32): void {
    while (this.size > 0) this.drop(0);
    for (let m = 0; m < size; m++) this.add(members[m]);
  }

  @inline
  private rate(sentence: i32, overhead: f64): f64 {
    const cost = f64(this.costs[sentence]);
    return cost <= this.room ? this.gains[sentence] / (cost + overhead) : 0;
  }

  private add(sentence: i32): void {
    this.members[this.size++] = sentence;
    this.count(sentence, 1);
  }

  private drop(position: i32): void {
    this.count(this.members[position], -1);
    this.members[position] = this.members[--this.size];
  }

  /** Counts a sentence in (+1) or out (−1). */
  private count(sentence: i32, sign: i32): void {
    const sentences = this.sentences;
    const holders = this.holders;
    const gains = this.gains;
    this.room -= sign * this.costs[sentence];
    this.effort += sentences.size(sentence);
    for (let k = sentences.start(sentence); k < sentences.end(sentence); k++) {
      const bigram = sentences.items[k];
      const before = this.held[bigram];
      this.held[bigram] = before + sign;
      const change = f64(sign * this.weights[bigram]);
      if (change === 0 || min(before, before + sign) > 0) continue;
      this.value += change;
      this.effort += holders.size(bigram);
      for (let h = holders.start(bigram), end = holders.end(bigram); h < end; h++)
        gains[holders.items[h]] -= change;
    }
  }

  /** From 0 up to `bound`, by a linear congruential generator. */
  private random(bound: i32): i32 {
    this.seed = this.seed * 1664525 + 1013904223;
    return i32((u64(this.seed) * u64(bound)) >> 32);
  }
}

/** The `candidates` that together hold the most weight within `room`. Each must fit on its own. */
export function planCover(bigrams: Bigrams, weights: Ints, candidates: Ints, costs: Ints, room: f64): Ints {
  const cover = new Cover(bigrams, weights, candidates, costs, room);
  cover.fill(0);
  const best = cover.members.clone();
  let bestSize = cover.size;
  let bestValue = cover.value;
  const effort = cover.effort + EFFORT;
  for (let round = 0; round < ROUNDS && cover.effort < effort && bestSize < candidates.length; round++) {
    cover.shake();
    if (cover.value > bestValue) {
      best.assign(cover.members);
      bestSize = cover.size;
      bestValue = cover.value;
    } else if (cover.value < TOLERATED * bestValue) {
      cover.restore(best, bestSize);
    }
  }
  cover.restore(best, bestSize);
  // Dropping frees room, and filling it can make another member redundant.
  do {
    bestValue = cover.value;
    cover.dropRedundant();
    cover.fill(0);
  } while (cover.value > bestValue);
  return cover.members.truncate(cover.size);
}
