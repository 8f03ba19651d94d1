import { number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import { type Damped, signedReinforcement } from "../../wasm/propagation.js";
import { fixed, type Method } from "./method.js";
import { type PriorOptions, priorOf, priorParameters } from "./prior.js";
import { dampedParameters } from "./termination.js";

/** PNR² (Li et al., 2008): a sentence gains from its own set and loses to the other. */
export const pnr2: Method<Damped & PriorOptions & { across: number }> = {
  parameters: {
    ...dampedParameters(0.5),
    across: parameter(-0.5, number({ min: -100, max: 0 })),
    ...priorParameters,
  },
  start: (input, options) =>
    fixed(signedReinforcement(input.graph, priorOf(input, options.leadBoost), options)),
};
