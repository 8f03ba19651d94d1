import { type Damped, manifoldWithSinks } from "../../wasm/propagation.js";
import type { Method } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";
import { dampedParameters } from "./termination.js";

/** Manifold ranking with sink points (Du et al., 2010): what was read or picked absorbs score. */
export const mrsp: Method<Damped & PriorOptions> = {
  parameters: { ...dampedParameters(0.85), ...priorParameters },
  start(input, options) {
    const solve = manifoldWithSinks(input.graph, priorOf(input, options.leadBoost), options);
    return ({ picked }) => solve(picked);
  },
};
