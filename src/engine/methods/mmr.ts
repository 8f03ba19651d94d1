import { optional } from "../../task/check.js";
import { checkLimit, type GraphInput, graphMethod, share } from "./method.js";
import { leadBoost, priorOf } from "./prior.js";

const MAX_PAIRS = 1e9;

/** Each current sentence's highest cosine with a read or picked one, as picks are added. @internal */
export function closestCosines({ graph }: GraphInput, method: string) {
  const { workspace, pointer, readCount } = graph;
  const { core } = workspace;
  checkLimit(
    method,
    core.crossPairs(pointer),
    MAX_PAIRS,
    "pairs of a read and a new sentence that share a term",
    "qpsum",
  );
  const closest = core.newVector(graph.count);
  core.raiseClosest(pointer, 0, readCount, closest);
  let applied = 0;
  return (picked: readonly number[]) => {
    while (applied < picked.length) {
      const sentence = readCount + picked[applied++];
      core.raiseClosest(pointer, sentence, sentence + 1, closest);
    }
    return workspace.getVector(closest, readCount);
  };
}

/** Maximal marginal relevance (Carbonell and Goldstein, 1998), with the read sentences counted as selected. */
export const mmr = graphMethod(
  {
    /** 1 ranks by relevance alone, and 0 by novelty alone. */
    lambda: optional(share, 0.7),
    leadBoost,
  },
  {
    start(input, { lambda, leadBoost }) {
      const closest = closestCosines(input, "mmr");
      const p = priorOf(input, leadBoost).subarray(input.graph.readCount);
      return ({ picked }) => ({ scores: closest(picked).map((w, i) => lambda * p[i] - (1 - lambda) * w) });
    },
  },
);
