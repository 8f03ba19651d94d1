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

/** The content weights of each genre in turn, and then those of placement. */
function weightsFor(trust: number): number[] {
  const genres: number[][] = [[], [], []];
  for (const signal in CONTENT) {
    const scale = FAMILIARITY.includes(signal) ? trust : 1;
    for (let genre = 0; genre < genres.length; genre++) genres[genre].push(scale * CONTENT[signal][genre]);
  }
  return genres[0].concat(genres[1], genres[2], Object.values(PLACEMENT));
}

/** The default: see assembly/content/auto.ts. It takes no options, so that it stays free to improve. */
export const auto: TextMethod<Record<never, never>> = {
  parameters: {},
  start(input) {
    const { workspace, readDocuments } = input.corpus;
    const { core } = workspace;
    const analysis = analyse(input);
    const weights = workspace.putVector(weightsFor(Math.min(1, readDocuments / WELL_READ)));
    return {
      auto: core.newAutoRanking(analysis, weights),
      report: readReport(workspace.getVector(core.salienceReport(analysis)), SALIENCE_TOLERANCE),
    };
  },
};
