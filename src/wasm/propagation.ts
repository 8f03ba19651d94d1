// The methods that spread a prior over the graph until it settles.
import type { Graph, Solution } from "./graph.js";
import { checkLimit } from "./limit.js";
import type { Termination } from "./report.js";

const MAX_TEXTRANK_PAIRS = 5e7;

export interface Damped extends Termination {
  damping: number;
}

/** @internal */
export interface Walk {
  /** Whether the read sentences take part. */
  withRead: boolean;
  /** Where the walker jumps to. */
  relevance: Float64Array;
  /** How strongly each sentence's visits attract more. */
  exponent: Float64Array;
  /** The chance of leaving a sentence at a step. */
  move: number;
}

/** @internal */
export function walk(
  graph: Graph,
  { withRead, relevance, exponent, move }: Walk,
  settings: Damped,
): Solution {
  const { workspace, pointer } = graph;
  const [r, e] = [workspace.putVector(relevance), workspace.putVector(exponent)];
  const f = workspace.core.newVector(graph.count);
  return graph.solve(f, settings, (progress) =>
    workspace.core.walk(pointer, withRead, r, e, settings.damping, move, f, progress),
  );
}

/** Ranks with the picks as sinks, each time from the last scores. @internal */
export function manifoldWithSinks(
  graph: Graph,
  prior: Float64Array,
  settings: Damped,
): (picked: readonly number[]) => Solution {
  const { workspace, pointer } = graph;
  const p = workspace.putVector(prior);
  const f = workspace.core.newVector(graph.count);
  return (picked) => {
    const sinks = workspace.putInts(picked.map((candidate) => graph.readCount + candidate));
    return graph.solve(f, settings, (progress) =>
      workspace.core.mrsp(pointer, p, sinks, settings.damping, f, progress),
    );
  };
}

/** @internal */
export function signedReinforcement(
  graph: Graph,
  prior: Float64Array,
  settings: Damped & { across: number },
): Solution {
  const { workspace, pointer } = graph;
  const p = workspace.putVector(prior);
  const f = workspace.core.newVector(graph.count);
  return graph.solve(f, settings, (progress) =>
    workspace.core.pnr2(pointer, p, settings.across, settings.damping, f, progress),
  );
}

/** @internal */
export function textRank(graph: Graph, settings: Damped): Solution {
  const { core } = graph.workspace;
  const w = core.newTextRankGraph(graph.pointer);
  const what = "pairs of sentence lengths that share a term";
  checkLimit("textrank", core.textRankPairs(w), MAX_TEXTRANK_PAIRS, what, "lexrank");
  const f = core.newVector(graph.count);
  return graph.solve(f, settings, (progress) => core.textRank(w, settings.damping, f, progress));
}
