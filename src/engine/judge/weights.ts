// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
import type { KnownSignal, LinkSignal } from "./signals.js";

export const KNOWN_WEIGHTS: Record<KnownSignal, number> = {
  bias: 0.85,
  missing: -2.1,
  missingStopWords: -0.47,
  missingByLength: 1.07,
  otherForms: 2.69,
  longestGap: -2.3,
  missingEnd: -1.27,
  missingEndOfRetelling: 1.7,
  missingDate: -0.54,
  otherDate: -0.65,
  otherName: -0.31,
  droppedFigure: -0.4,
  severalSources: 0.81,
  sharedWording: 4.28,
  copiedRuns: -0.49,
  lengthDifference: 0.41,
};

export const LINK_WEIGHTS: Record<LinkSignal, number> = {
  bias: -0.53,
  sameNoun: 0.38,
  sameMeasure: 0.48,
  rise: -0.47,
  fall: -1.36,
  supposed: -0.38,
  otherRate: -0.58,
  year: -0.3,
  totals: 0.55,
  otherNames: -0.31,
  otherPlace: 0.18,
  sharedWords: 0.25,
  few: -0.32,
  tallyFalls: -0.74,
  sharedNames: 0.29,
};
