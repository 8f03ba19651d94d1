import { number, optional } from "../../task/check.js";
import { damped, fixed, graphMethod } from "./method.js";
import { leadBoost, priorOf } from "./prior.js";

/** PNR² (Li et al., 2008): a sentence gains from its own set and loses to the other. */
export const pnr2 = graphMethod(
  { ...damped(0.5), across: optional(number({ min: -100, max: 0 }), -0.5), leadBoost },
  {
    start(input, options) {
      const { workspace, pointer } = input.graph;
      const p = workspace.putVector(priorOf(input, options.leadBoost));
      return fixed(
        input.graph.solve(options, (f, progress) =>
          workspace.core.pnr2(pointer, p, options.across, options.damping, f, progress),
        ),
      );
    },
  },
);
