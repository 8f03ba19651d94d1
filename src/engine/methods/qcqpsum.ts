import { choice, flag, invalid, member } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import type { QcqpSumSettings } from "../../wasm/update-sum.js";
import type { Method } from "./method.js";
import type { PriorOptions } from "./prior.js";
import { selecting } from "./termination.js";
import { startUpdateSum, updateSumParameters, weight } from "./update-sum.js";

/** QCQPSum (Li, Du and Shen, section 5). The defaults are the paper's QCQPSum-S-N. */
export const qcqpsum: Method<QcqpSumSettings & PriorOptions> = {
  parameters: {
    smoothness: parameter(0.938, weight),
    suppression: parameter(0.004, weight),
    penalty: parameter(0.008, weight),
    normalized: parameter(true, flag),
    solver: parameter("newton", choice(["newton", "lagrangian"])),
    ...updateSumParameters,
  },
  // Otherwise a read sentence would lift a candidate that is ahead of it (equation 12).
  check({ suppression, penalty }, field) {
    if (suppression > 0 && penalty <= suppression) {
      throw invalid(
        member(field, "penalty"),
        `above suppression (${suppression}), unless both are 0`,
        penalty,
      );
    }
  },
  selecting,
  start: startUpdateSum,
};
