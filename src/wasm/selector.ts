import type { ExpectedCover } from "./exports.js";
import type { Graph } from "./graph.js";

// The enums of assembly/select/.
export const Standing = { excluded: 0, allowed: 1, wanted: 2 };
export const EditKind = { none: 0, added: 1, changed: 2 };

/** Indices count from the first current sentence. */
export interface SelectorInput {
  room: number;
  overshoot: boolean;
  /** Each candidate's cost, or −1 for one that `measure` gives when it is needed. */
  costs: ArrayLike<number>;
  measure(candidate: number): number;
  edits: ArrayLike<number>;
  document: ArrayLike<number>;
  flawOf(candidate: number): number;
  judge?: {
    admits(candidate: number): boolean;
    factor(candidate: number): number;
    add(candidate: number): number[];
  };
  cover?: ExpectedCover;
  /** Called before each pick. Scores replace the cover's; without a standing every candidate is allowed. */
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
  /** Every sentence's score before the first pick. */
  firstScores: Float64Array;
  overBudget: boolean;
}

export function runSelector({ workspace, pointer }: Graph, input: SelectorInput): Selected {
  const { core } = workspace;
  const { judge, rank } = input;
  const count = input.costs.length;
  workspace.host = {
    measure: input.measure,
    flawOf: input.flawOf,
    admits: (candidate) => judge?.admits(candidate) ?? true,
    factor: (candidate) => judge?.factor(candidate) ?? 1,
    add: (candidate) => workspace.putInts(judge?.add(candidate) ?? []),
    rank(scores, standing, open, picks, pickCount, room) {
      const picked = [...new Int32Array(core.memory.buffer, picks, pickCount)];
      const ranking = rank?.(picked, workspace.getInts(open), room) ?? {};
      if (ranking.scores) new Float64Array(core.memory.buffer, scores, count).set(ranking.scores);
      new Int32Array(core.memory.buffer, standing, count).fill(Standing.allowed).set(ranking.standing ?? []);
    },
  };
  const candidates = core.newCandidates(
    pointer,
    workspace.putVector(input.costs),
    workspace.putInts(input.edits),
    workspace.putInts(input.document),
    judge !== undefined,
  );
  const firstScores = core.newVector(count);
  const [overBudget, ...pairs] = workspace.getVector(
    core.selectSentences(
      candidates,
      input.room,
      input.overshoot,
      input.cover ?? null,
      rank !== undefined,
      firstScores,
    ),
  );
  workspace.host = undefined;
  return {
    picked: pairs.filter((_, k) => k % 2 === 0),
    scores: pairs.filter((_, k) => k % 2 === 1),
    firstScores: workspace.getVector(firstScores),
    overBudget: overBudget === 1,
  };
}
