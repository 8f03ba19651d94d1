import type { Judge } from "../../engine/judge/judge.js";
import type { Corpus } from "../../text/corpus.js";
import { FIGURE, STOP, termOf } from "../../text/tokens.js";

/** The least similarity of a sentence and its edited version. Less will do if both have the same position. */
const MIN_SIMILARITY = 0.55;
const MIN_SIMILARITY_IN_PLACE = 0.35;
/** The weight of a stop word or a figure. Other words weigh 1. */
const MINOR_WEIGHT = 0.4;
/** A sentence is compared with this many that share its rarest words, so that long texts take linear time. */
const CANDIDATES = 32;

/** Stands for any figure, so that lines which differ in all their figures are still alike. */
const SOME_FIGURE = -1;

/** A sentence's distinct terms with their weights. */
interface Bag {
  weights: Map<number, number>;
  total: number;
}

function bagOf(corpus: Corpus, sentence: number): Bag {
  const weights = new Map<number, number>();
  for (const token of corpus.tokens.subarray(corpus.offsets[sentence], corpus.offsets[sentence + 1])) {
    weights.set(termOf(token), token & (STOP | FIGURE) ? MINOR_WEIGHT : 1);
    if (token & FIGURE) weights.set(SOME_FIGURE, MINOR_WEIGHT);
  }
  return { weights, total: [...weights.values()].reduce((sum, weight) => sum + weight, 0) };
}

/** Dice's coefficient, leaning to the shorter sentence, so that one which gains or loses a clause is still found. */
function similarity(a: Bag, b: Bag): number {
  let shared = 0;
  for (const term of a.weights.keys()) shared += b.weights.get(term) ?? 0;
  return shared && shared / (0.7 * Math.min(a.total, b.total) + 0.3 * Math.max(a.total, b.total));
}

/**
 * Pairs the sentences without a partner that are edits of each other: by their shared words, the most alike first,
 * and then those that the judge finds retold in other words. It maps both ways.
 */
export function pairEdits(corpus: Corpus, partners: Int32Array, judge: Judge): Map<number, number> {
  const { count, readCount } = corpus;
  const olds = new Map<number, Bag>();
  const postings = new Map<number, number[]>();
  for (let old = 0; old < readCount; old++) {
    if (partners[old] >= 0) continue;
    const bag = bagOf(corpus, old);
    olds.set(old, bag);
    for (const term of bag.weights.keys()) {
      if (!postings.has(term)) postings.set(term, []);
      postings.get(term)?.push(old);
    }
  }

  const pairs: { old: number; fresh: number; score: number; distance: number }[] = [];
  // Where the sentence would stand in the old version, going by the last one that is unchanged.
  for (let fresh = readCount, place = 0; fresh < count; fresh++, place++) {
    if (partners[fresh] >= 0) {
      place = partners[fresh];
      continue;
    }
    const bag = bagOf(corpus, fresh);
    const candidates = new Set([place, place - 1, place + 1, partners[fresh + 1] - 1]);
    const lists = Array.from(bag.weights.keys(), (term) => postings.get(term) ?? []).sort(
      (a, b) => a.length - b.length,
    );
    for (const list of lists)
      for (const old of list.slice(0, CANDIDATES - candidates.size)) candidates.add(old);
    for (const old of candidates) {
      const oldBag = olds.get(old);
      const score = oldBag ? similarity(oldBag, bag) : 0;
      const inPlace = old === place || old === partners[fresh + 1] - 1;
      if (score >= (inPlace ? MIN_SIMILARITY_IN_PLACE : MIN_SIMILARITY)) {
        pairs.push({ old, fresh, score: Math.fround(score), distance: Math.abs(old - place) });
      }
    }
  }

  const edits = new Map<number, number>();
  for (const { old, fresh } of pairs.sort((a, b) => b.score - a.score || a.distance - b.distance)) {
    if (!edits.has(old) && !edits.has(fresh)) edits.set(old, fresh).set(fresh, old);
  }
  for (let fresh = readCount; fresh < count && edits.size < 2 * olds.size; fresh++) {
    if (partners[fresh] >= 0 || edits.has(fresh)) continue;
    const old = judge.originalsOf(fresh).find((original) => olds.has(original) && !edits.has(original));
    if (old !== undefined) edits.set(old, fresh).set(fresh, old);
  }
  return edits;
}
