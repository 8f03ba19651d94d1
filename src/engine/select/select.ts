import type { SolverReport } from "../../task/types.js";
import type { Ranker, Ranking } from "../methods/method.js";
import type { Allowance } from "./budget.js";
import { Queue } from "./queue.js";

/** Up to this many picks, each is followed by a new ranking. Later rankings thin out, or a long extract would be quadratic. */
const SINGLE_PICKS = 64;

/** No guard's `factor` is higher. */
export const MAX_FACTOR = 1.3;

/** Decides whether a sentence may join those picked. Asking changes nothing, and asking again is cheap. */
export interface Guard {
  admits(candidate: number): boolean;
  /** What its score is multiplied by: above 1 for a changed statement, below 1 for a restated one. */
  factor(candidate: number): number;
  /** Returns the earlier picks that it says in full, which leave the summary. */
  add(candidate: number): number[];
}

export interface Selection {
  picked: number[];
  /** Each pick's score at its turn. */
  scores: number[];
  /** Every sentence's score before the first pick. */
  firstScores: Float64Array;
  overBudget: boolean;
  reports: SolverReport[];
}

/** UpdateSum (Li, Du and Shen, section 7.1), for every method: rank, take the best sentence that fits, repeat. */
export function select(rank: Ranker, allowance: Allowance, guard?: Guard): Selection {
  const { costs, overshoot } = allowance;
  let { room } = allowance;
  const open = new Uint8Array(costs.length).fill(1);
  /** Picked or refused, and so closed whatever room is left. */
  const settled = new Uint8Array(costs.length);
  const replaced = new Set<number>();
  const picked: number[] = [];
  const scores: number[] = [];
  const reports: SolverReport[] = [];

  const rerank = () => {
    const ranking = rank({ picked, open, costs, room });
    if (ranking.report) reports.push(ranking.report);
    return ranking;
  };
  const fits = (i: number) => (overshoot ? room > 0 : costs[i] <= room);
  const closeTooLong = () => {
    for (let i = 0; i < open.length; i++) open[i] = Number(!settled[i] && fits(i));
    return open.includes(1);
  };
  /** Picks up to `wanted` sentences by one ranking, and says whether it picked or refused any. */
  const pickFrom = (ranking: Ranking, wanted: number) => {
    const queue = queueOf(ranking, open, guard);
    const goal = picked.length + wanted;
    let closed = false;
    while (picked.length < goal) {
      const i = queue.take();
      if (i === undefined) break;
      open[i] = 0;
      closed = true;
      if (!fits(i)) continue;
      settled[i] = 1;
      if (guard?.admits(i) === false) continue;
      for (const shorter of guard?.add(i) ?? []) {
        replaced.add(shorter);
        room += costs[shorter];
      }
      room -= costs[i];
      scores.push(ranking.scores[i]);
      picked.push(i);
    }
    return closed;
  };

  closeTooLong();
  const first = rerank();
  let ranking = first;
  while (pickFrom(ranking, picked.length < SINGLE_PICKS ? 1 : picked.length >> 4) && closeTooLong()) {
    ranking = rerank();
  }

  let overBudget = false;
  if (picked.length === 0) {
    for (let i = 0; i < open.length; i++) open[i] = Number(!fits(i));
    // Room for any one sentence.
    room = costs.reduce((most, cost) => Math.max(most, cost), 0);
    for (let trying = open.includes(1); trying && picked.length === 0; ) trying = pickFrom(rerank(), 1);
    overBudget = picked.length > 0;
  }
  const stays = (_: number, turn: number) => !replaced.has(picked[turn]);
  return {
    picked: picked.filter(stays),
    scores: scores.filter(stays),
    firstScores: first.scores,
    overBudget,
    reports,
  };
}

/** The guard is asked only about sentences that its highest factor could bring to the top. */
function queueOf({ scores, eligible, weighed }: Ranking, open: Uint8Array, guard?: Guard): Queue {
  const waiting = eligible ? eligible.slice() : open;
  if (eligible) for (let i = 0; i < open.length; i++) waiting[i] &= open[i];
  if (!guard || weighed) return new Queue(scores, waiting);
  const bounds = new Float64Array(scores.length);
  for (let i = 0; i < scores.length; i++) bounds[i] = weigh(scores[i], MAX_FACTOR);
  return new Queue(bounds, waiting, (i) => weigh(scores[i], guard.factor(i)));
}

/** A factor above 1 raises a negative score too. */
function weigh(score: number, factor: number): number {
  return score < 0 ? score / factor : score * factor;
}
