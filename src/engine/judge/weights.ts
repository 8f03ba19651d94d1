// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
import type { KnownSignal } from "./signals.js";

export const KNOWN_WEIGHTS: Record<KnownSignal, number> = {
  bias: 0.83,
  missing: -2.06,
  missingStopWords: -0.46,
  missingByLength: 1.04,
  otherForms: 2.69,
  longestGap: -2.28,
  missingEnd: -1.27,
  missingEndOfRetelling: 1.7,
  missingDate: -0.55,
  otherDate: -0.64,
  otherName: -0.31,
  droppedFigure: -0.4,
  severalSources: 0.81,
  sharedWording: 4.31,
  copiedRuns: -0.49,
  lengthDifference: 0.43,
};
