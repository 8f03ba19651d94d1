import type { SolverReport } from "../core/report.js";
import type { Ranker, Ranking } from "../methods/method.js";
import type { Allowance } from "./budget.js";
import { Queue } from "./queue.js";

/** Up to this many picks, each is followed by a new ranking. Later rankings thin out, or a long extract would be quadratic. */
const SINGLE_PICKS = 64;

/** Decides whether a sentence may join those picked. */
export interface Guard {
  admits(sentence: number): boolean;
  add(sentence: number): void;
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
    for (let i = 0; i < open.length; i++) if (!fits(i)) open[i] = 0;
    return open.includes(1);
  };
  /** Picks up to `wanted` sentences by one ranking, and says whether it picked or refused any. */
  const pickFrom = (ranking: Ranking, wanted: number) => {
    const queue = new Queue(ranking.scores, open);
    const goal = picked.length + wanted;
    let closed = false;
    for (let i = queue.take(); i !== undefined && picked.length < goal; i = queue.take()) {
      if (ranking.eligible?.[i] === 0) continue;
      open[i] = 0;
      closed = true;
      if (!fits(i) || guard?.admits(i) === false) continue;
      guard?.add(i);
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
  return { picked, scores, firstScores: first.scores, overBudget, reports };
}
