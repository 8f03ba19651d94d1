import { choice, flag } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import type { QpSumSettings } from "../../wasm/update-sum.js";
import type { Method } from "./method.js";
import type { PriorOptions } from "./prior.js";
import { selecting } from "./termination.js";
import { startUpdateSum, updateSumParameters, weight } from "./update-sum.js";

/** QPSum (Li, Du and Shen, section 6). The defaults are the paper's QPSum-S-U. */
export const qpsum: Method<QpSumSettings & PriorOptions> = {
  parameters: {
    smoothness: parameter(0.9497, weight),
    penalty: parameter(0.0003, weight),
    margin: parameter(1, weight),
    normalized: parameter(false, flag),
    solver: parameter("newton", choice(["newton", "dual"])),
    ...updateSumParameters,
  },
  selecting,
  start: startUpdateSum,
};
