import { Edit as EditKind, Standing } from "../../../assembly/select/kinds.js";
import type { SolverReport } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import type { Outline, Vector } from "../../wasm/exports.js";
import type { Guide } from "../aspects/guide.js";
import type { Judge } from "../judge/judge.js";
import type { CoreRanking, Ranker } from "../methods/method.js";
import { type Edit, labelsOf } from "./edits.js";

const EDIT_KINDS = {
  repeat: EditKind.Kept,
  added: EditKind.Added,
  changed: EditKind.Changed,
  new: EditKind.Changed,
};

/** A budget of any kind as room, and what each sentence takes of it. */
export interface Allowance {
  room: number;
  /** The costs of all current sentences, or a function that is asked about the candidates only, and once for each. */
  cost: number[] | ((candidate: number) => number);
  /** Whether any sentence fits while some room is left. */
  overshoot?: boolean;
}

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

/** Indices count from the first current sentence. */
export interface Selection {
  picked: number[];
  /** Each pick's score at its turn. */
  scores: number[];
  /** The sentence to show above each pick, or −1. */
  contexts: number[];
  /** Every sentence's score before the first pick. */
  firstScores: Vector;
  overBudget: boolean;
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
  const { workspace, currentCount: count } = corpus;
  const { core } = workspace;
  const { cost: given, overshoot = false } = allowance;
  const isLazy = typeof given === "function";
  const costs = isLazy ? new Array<number>(count).fill(-1) : given;
  const cost = (candidate: number) => {
    if (isLazy && costs[candidate] < 0) costs[candidate] = given(candidate);
    return costs[candidate];
  };
  const kinds = core.newInts(count);
  for (const [candidate, { verdict = "added" }] of edits)
    workspace.viewInts(kinds)[candidate] = EDIT_KINDS[verdict];

  const inCore = typeof ranker === "function" ? undefined : ranker;
  const reports = inCore ? [inCore.report] : [];
  workspace.host = {
    measure: cost,
    rank(scores, standing, open, picks, pickCount, room) {
      const picked = [...workspace.viewInts(picks).subarray(0, pickCount)];
      const state = { picked, open: workspace.getInts(open), room, cost };
      const ranking = typeof ranker === "function" ? ranker(state) : undefined;
      const eligible = guide ? guide.standing(state, ranking?.eligible) : ranking?.eligible;
      if (ranking?.report) reports.push(ranking.report);
      if (ranking) new Float64Array(core.memory.buffer, scores, count).set(ranking.scores);
      workspace
        .viewInts(standing)
        .fill(Standing.Allowed)
        .set(eligible ?? []);
    },
  };
  const candidates = core.newCandidates(
    outline,
    Boolean(inCore ?? guard),
    workspace.putVector(costs),
    kinds,
    workspace.putInts(labelsOf(corpus, edits)),
    guard?.pointer ?? null,
  );
  const firstScores = core.newVector(count);
  const callsRank = !inCore || guide !== undefined;
  const [overBudget, ...triples] = workspace.getVector(
    core.selectSentences(candidates, allowance.room, overshoot, inCore?.auto ?? null, callsRank, firstScores),
  );
  workspace.host = undefined;
  const [picked, scores, contexts] = [0, 1, 2].map((field) => triples.filter((_, k) => k % 3 === field));
  return {
    picked,
    scores,
    contexts,
    firstScores,
    overBudget: overBudget === 1,
    reports,
  };
}

/** Compares two sentences by date, then document, then position. Undated documents follow the dated. */
export function readingOrder(corpus: Corpus): (a: number, b: number) => number {
  const timeOf = (sentence: number) => {
    const { time } = corpus.documentOf(sentence);
    return Number.isNaN(time) ? Number.MAX_SAFE_INTEGER : time;
  };
  return (a, b) => timeOf(a) - timeOf(b) || a - b;
}
