import { readReport } from "../../wasm/graph.js";
import { analyse } from "../content/analyse.js";
import type { TextMethod } from "./method.js";

/** The one that assembly/content/analysis.ts solves to. */
const SALIENCE_TOLERANCE = 1e-2;

/** The default: see assembly/content/auto.ts. It takes no options, so that it stays free to improve. */
export const auto: TextMethod<Record<never, never>> = {
  parameters: {},
  start(input) {
    const { workspace } = input.corpus;
    const { core } = workspace;
    const analysis = analyse(input);
    return {
      auto: core.newAutoRanking(analysis),
      report: readReport(workspace.getVector(core.salienceReport(analysis)), SALIENCE_TOLERANCE),
    };
  },
};
