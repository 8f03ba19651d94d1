// The two programmes of Li, Du and Shen, which share their loop, UpdateSum.
import { choice, flag, invalid, member, number, optional } from "../../task/check.js";
import { type GraphInput, graphMethod, type Picks, type Ranker, termination } from "./method.js";
import { leadBoost, priorOf } from "./prior.js";

/** The bound keeps every product far from overflow. */
const weight = (value: number) => optional(number({ min: 0, max: 1e6 }), value);

const shared = {
  fit: optional(number({ min: 1e-6, max: 1e6 }), 0.05),
  strategy: optional(choice(["separate", "incorporate"]), "separate"),
  leadBoost,
  ...termination(10_000),
};

/** QPSum has a `margin`, and QCQPSum a `suppression`. @internal */
export type UpdateSumOptions = Record<
  "smoothness" | "fit" | "penalty" | "leadBoost" | "tolerance" | "maxIterations",
  number
> & {
  margin?: number;
  suppression?: number;
  normalized: boolean;
  strategy: string;
  solver: string;
};

/** Ranks again as picks are added, each time from the last scores. */
function start(input: GraphInput, options: UpdateSumOptions): Ranker<Picks> {
  const { strategy, normalized, smoothness, fit, penalty, margin = 0, suppression = 0, solver } = options;
  const { graph } = input;
  const { core } = graph.workspace;
  const solve = "margin" in options ? core.qpsum : core.qcqpsum;
  const p = graph.workspace.putVector(priorOf(input, options.leadBoost));
  const update = core.newUpdateGraph(graph.pointer, strategy === "incorporate", normalized, penalty > 0);
  const weights = core.newWeights(smoothness, fit, suppression, penalty, margin);
  const scores = core.newVector(graph.count);
  let applied = 0;
  return ({ picked }) => {
    while (applied < picked.length) core.selectSentence(update, graph.readCount + picked[applied++], scores);
    return graph.solve(
      options,
      (f, progress) => solve(update, p, weights, solver !== "newton", f, progress),
      scores,
    );
  };
}

/** QPSum (section 6). The defaults are the paper's QPSum-S-U. */
export const qpsum = graphMethod(
  {
    smoothness: weight(0.9497),
    penalty: weight(0.0003),
    margin: weight(1),
    normalized: optional(flag, false),
    solver: optional(choice(["newton", "dual"]), "newton"),
    ...shared,
  },
  {
    solvesRoughly: true,
    start: (input, options) => start(input, options),
  },
);

/** QCQPSum (section 5). The defaults are the paper's QCQPSum-S-N. */
export const qcqpsum = graphMethod(
  {
    smoothness: weight(0.938),
    suppression: weight(0.004),
    penalty: weight(0.008),
    normalized: optional(flag, true),
    solver: optional(choice(["newton", "lagrangian"]), "newton"),
    ...shared,
  },
  {
    // Otherwise a read sentence would lift a candidate that is ahead of it (equation 12).
    check({ suppression, penalty }, field) {
      if (suppression > 0 && penalty <= suppression)
        throw invalid(
          member(field, "penalty"),
          `above suppression (${suppression}), unless both are 0`,
          penalty,
        );
    },
    solvesRoughly: true,
    start: (input, options) => start(input, options),
  },
);
