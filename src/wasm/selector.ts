import type { AutoRanking, Judge, Outline } from "./exports.js";
import type { Workspace } from "./workspace.js";

// The enums of the same names in assembly/.
export const Standing = { excluded: 0, allowed: 1, wanted: 2 };
export const EditKind = { repeat: 1, added: 2, changed: 3, new: 3 };

/** Indices count from the first current sentence. */
export interface SelectorInput {
  room: number;
  overshoot: boolean;
  /** Each candidate's cost, or −1 for one that `measure` gives when it is needed. */
  costs: ArrayLike<number>;
  measure(candidate: number): number;
  edits: ArrayLike<number>;
  outline: Outline;
  /** Whether flaws count. */
  isStrict: boolean;
  judge?: Judge;
  auto?: AutoRanking;
  /** Called before each pick. Scores replace those of `auto`; without a standing every candidate is allowed. */
  rank?(
    picked: number[],
    open: Int32Array,
    room: number,
  ): { scores?: Float64Array; standing?: ArrayLike<number> };
}

export interface Selected {
  picked: number[];
  /** Each pick's score at its turn. */
  scores: number[];
  /** The sentence to show above each pick, or −1. */
  contexts: number[];
  /** Every sentence's score before the first pick. */
  firstScores: Float64Array;
  overBudget: boolean;
}

export function runSelector(workspace: Workspace, input: SelectorInput): Selected {
  const { core } = workspace;
  const { judge, rank } = input;
  const count = input.costs.length;
  workspace.host = {
    measure: input.measure,
    rank(scores, standing, open, picks, pickCount, room) {
      const picked = [...new Int32Array(core.memory.buffer, picks, pickCount)];
      const ranking = rank?.(picked, workspace.getInts(open), room) ?? {};
      if (ranking.scores) new Float64Array(core.memory.buffer, scores, count).set(ranking.scores);
      new Int32Array(core.memory.buffer, standing, count).fill(Standing.allowed).set(ranking.standing ?? []);
    },
  };
  const candidates = core.newCandidates(
    input.outline,
    input.isStrict,
    workspace.putVector(input.costs),
    workspace.putInts(input.edits),
    judge ?? null,
  );
  const firstScores = core.newVector(count);
  const [overBudget, ...triples] = workspace.getVector(
    core.selectSentences(
      candidates,
      input.room,
      input.overshoot,
      input.auto ?? null,
      rank !== undefined,
      firstScores,
    ),
  );
  workspace.host = undefined;
  return {
    picked: triples.filter((_, k) => k % 3 === 0),
    scores: triples.filter((_, k) => k % 3 === 1),
    contexts: triples.filter((_, k) => k % 3 === 2),
    firstScores: workspace.getVector(firstScores),
    overBudget: overBudget === 1,
  };
}
