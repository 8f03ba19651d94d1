import { choice, number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import { type Damped, walk } from "../../wasm/propagation.js";
import { fixed, type Method } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";
import { dampedParameters, selecting } from "./termination.js";

export interface ReinforcedWalkOptions extends Damped, PriorOptions {
  move: number;
  /** Under `category` or `aspects`: relevance from pLSA (the paper's run 26), or from the topic (run 12). */
  guide: "aspects" | "topic";
}

/**
 * A walk over read and current sentences alike, in which visits attract visits with the given exponent.
 * @internal
 */
export function reinforcedWalk(exponentOf: (relevance: number) => number): Method<ReinforcedWalkOptions> {
  return {
    parameters: {
      ...dampedParameters(0.6),
      move: parameter(0.9, number({ min: 0, max: 1 })),
      guide: parameter("aspects", choice(["aspects", "topic"])),
      ...priorParameters,
    },
    start(input, options) {
      const source = options.guide === "topic" ? { ...input, aspectPrior: undefined } : input;
      const relevance = priorOf(source, options.leadBoost).map((value) => Math.min(value, 1));
      const exponent = relevance.map(exponentOf);
      return fixed(walk(input.graph, { withRead: true, relevance, exponent, move: options.move }, options));
    },
  };
}

/** Decayed DivRank (Du et al., TAC 2011, equation 2): the more relevant a sentence, the less it absorbs from its neighbours. */
export const ddrank: Method<ReinforcedWalkOptions> = {
  ...reinforcedWalk((relevance) => 1 - relevance),
  selecting,
};
