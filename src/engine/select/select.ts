import type { SolverReport } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import type { Outline } from "../../wasm/exports.js";
import { EditKind, runSelector, type Selected } from "../../wasm/selector.js";
import type { Guide } from "../aspects/guide.js";
import type { Judge } from "../judge/judge.js";
import type { CoreRanking, Ranker } from "../methods/method.js";
import type { Allowance } from "./budget.js";
import type { Edit } from "./edits.js";

export interface SelectionInput {
  corpus: Corpus;
  outline: Outline;
  ranker: Ranker | CoreRanking;
  allowance: Allowance;
  /** Absent when the guards are off. */
  guard?: Judge;
  guide?: Guide;
  edits: ReadonlyMap<number, Edit>;
}

export interface Selection extends Selected {
  reports: SolverReport[];
}

/** Hands a method's ranking, the budget, the verdicts, the aspects and the edits to assembly/select/selector.ts. */
export function select({
  corpus,
  outline,
  ranker,
  allowance,
  guard,
  guide,
  edits,
}: SelectionInput): Selection {
  const { cost: given, room, overshoot = false } = allowance;
  const isLazy = typeof given === "function";
  const costs = isLazy ? new Float64Array(corpus.currentCount).fill(-1) : new Float64Array(given);
  const cost = (candidate: number) => {
    if (isLazy && costs[candidate] < 0) costs[candidate] = given(candidate);
    return costs[candidate];
  };
  const kinds = new Uint8Array(corpus.currentCount);
  for (const [candidate, { verdict = "added" }] of edits) kinds[candidate] = EditKind[verdict];

  const inCore = typeof ranker === "function" ? undefined : ranker;
  const reports = inCore ? [inCore.report] : [];
  const rank = (picked: number[], open: Int32Array, room: number) => {
    const picks = { picked, open, room, cost };
    const ranking = typeof ranker === "function" ? ranker(picks) : undefined;
    if (ranking?.report) reports.push(ranking.report);
    return {
      scores: ranking?.scores,
      standing: guide ? guide.standing(picks, ranking?.eligible) : ranking?.eligible,
    };
  };
  const selected = runSelector(corpus.workspace, {
    room,
    overshoot,
    costs,
    measure: cost,
    edits: kinds,
    outline,
    isStrict: Boolean(inCore ?? guard),
    judge: guard?.pointer,
    auto: inCore?.auto,
    rank: inCore && !guide ? undefined : rank,
  });
  return Object.assign(selected, { reports });
}
