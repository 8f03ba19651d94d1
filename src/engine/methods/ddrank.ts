import { choice, optional } from "../../task/check.js";
import { damped, fixed, graphMethod, share } from "./method.js";
import { leadBoost, priorOf } from "./prior.js";

/** A walk over read and current sentences alike, in which visits attract visits with the given exponent. */
const reinforcedWalk = (exponentOf: (relevance: number) => number) =>
  graphMethod(
    {
      ...damped(0.6),
      move: optional(share, 0.9),
      /** Under `category` or `aspects`: relevance from pLSA (the paper's run 26), or from the topic (run 12). */
      guide: optional(choice(["aspects", "topic"]), "aspects"),
      leadBoost,
    },
    {
      start(input, options) {
        const { workspace, pointer } = input.graph;
        const source = options.guide === "topic" ? { ...input, aspectPrior: undefined } : input;
        const relevance = priorOf(source, options.leadBoost).map((value) => Math.min(value, 1));
        const [r, exponent] = [
          workspace.putVector(relevance),
          workspace.putVector(relevance.map(exponentOf)),
        ];
        return fixed(
          input.graph.solve(options, (f, progress) =>
            workspace.core.walk(pointer, true, r, exponent, options.damping, options.move, f, progress),
          ),
        );
      },
    },
  );

/** DivRank (Mei, Guo and Radev, 2010), as in equation 1 of the DDRank paper. */
export const divrank = reinforcedWalk(() => 1);

/** Decayed DivRank (Du et al., TAC 2011, equation 2): the more relevant a sentence, the less it absorbs from its neighbours. */
export const ddrank: typeof divrank = {
  ...reinforcedWalk((relevance) => 1 - relevance),
  solvesRoughly: true,
};
