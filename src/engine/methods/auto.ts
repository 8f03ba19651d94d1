import { readReport } from "../../wasm/report.js";
import { analyse } from "../content/analyse.js";
import { CONTENT, PLACEMENT } from "../content/weights.js";
import type { TextMethod } from "./method.js";

/**
 * These signals take having been read as a sign of importance. That holds of what many documents keep saying,
 * so they are scaled down when fewer than `WELL_READ` were read.
 */
const FAMILIARITY = ["readDocuments", "unread", "freshWords"];
const WELL_READ = 8;
/** The one that assembly/content/analysis.ts solves to. */
const SALIENCE_TOLERANCE = 1e-2;

/** The default: see assembly/content/auto.ts. It takes no options, so that it stays free to improve. */
export const auto: TextMethod<Record<never, never>> = {
  parameters: {},
  start(input) {
    const { workspace, readDocuments } = input.corpus;
    const { core } = workspace;
    const trust = Math.min(1, readDocuments / WELL_READ);
    const column = (genre: number) =>
      Object.entries(CONTENT).map(
        ([signal, weights]) => weights[genre] * (FAMILIARITY.includes(signal) ? trust : 1),
      );
    const analysis = analyse(input);
    const weights = workspace.putVector([...[0, 1, 2].flatMap(column), ...Object.values(PLACEMENT)]);
    return {
      auto: core.newAutoRanking(analysis, weights),
      report: readReport(workspace.getVector(core.salienceReport(analysis)), SALIENCE_TOLERANCE),
    };
  },
};
