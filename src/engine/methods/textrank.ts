import { type Damped, textRank } from "../../wasm/propagation.js";
import { fixed, type Method } from "./method.js";
import { dampedParameters } from "./termination.js";

/** TextRank (Mihalcea and Tarau, 2004) over the current sentences. */
export const textrank: Method<Damped> = {
  parameters: dampedParameters(0.85),
  start: ({ graph }, options) => fixed(textRank(graph, options)),
};
