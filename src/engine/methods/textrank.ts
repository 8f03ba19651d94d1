import { number } from "../../task/check.js";
import { parameter } from "../../task/parameters.js";
import { solveTextRank, type TextRankSettings } from "../../wasm/textrank.js";
import type { Method } from "./method.js";
import { terminationParameters } from "./termination.js";

/** TextRank (Mihalcea and Tarau, 2004) over the current sentences. */
export const textrank: Method<TextRankSettings> = {
  parameters: { damping: parameter(0.85, number({ min: 0, below: 1 })), ...terminationParameters(1000) },
  start({ graph }, options) {
    const { scores, report } = solveTextRank(graph, options);
    let rankings = 0;
    // Picks change nothing, so there is one solve to report.
    return () => (rankings++ === 0 ? { scores, report } : { scores });
  },
};
