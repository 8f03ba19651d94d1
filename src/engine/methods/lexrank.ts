import { type Damped, walk } from "../../wasm/propagation.js";
import { fixed, type Method } from "./method.js";
import { dampedParameters } from "./termination.js";

/** Continuous LexRank (Erkan and Radev, 2004): a plain walk over the current sentences. It has no topic. */
export const lexrank: Method<Damped> = {
  parameters: dampedParameters(0.85),
  start({ graph, prior, aspectPrior }, options) {
    const relevance = prior ?? aspectPrior ?? new Float64Array(graph.count).fill(1);
    return fixed(
      walk(graph, { withRead: false, relevance, exponent: new Float64Array(graph.count), move: 1 }, options),
    );
  },
};
