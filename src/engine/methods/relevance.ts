import { optional } from "../../task/check.js";
import { fixed, graphMethod, share } from "./method.js";
import { closestCosines } from "./mmr.js";
import { leadBoost, priorOf } from "./prior.js";

/** A cosine that equals the threshold must not pass it by rounding. */
const ROUNDING = 1e-12;

/** Relevance (N) of Li, Du and Shen, section 8.3.1. */
export const relevance = graphMethod(
  {
    /** A sentence whose cosine with a read one is above this is removed. */
    threshold: optional(share, 0.5),
    leadBoost,
  },
  {
    start(input, { threshold, leadBoost }) {
      const p = priorOf(input, leadBoost).slice(input.graph.readCount);
      if (threshold === 1) return fixed({ scores: p });
      const eligible = closestCosines(input, "relevance")([]).map((w) => Number(w <= threshold + ROUNDING));
      return fixed({ scores: p.map((value, i) => value * eligible[i]), eligible });
    },
  },
);
