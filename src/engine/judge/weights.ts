// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
import type { KnownSignal, LinkSignal } from "./signals.js";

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

export const LINK_WEIGHTS: Record<LinkSignal, number> = {
  bias: -0.42,
  sameNoun: 0.17,
  sameMeasure: 0.49,
  rise: -0.57,
  fall: -1.36,
  supposed: -0.41,
  otherRate: -0.57,
  year: -0.32,
  totals: 0.57,
  otherNames: -0.25,
  otherPlace: 0.11,
  sharedWords: 0.25,
  few: -0.32,
  tallyFalls: -0.75,
  sharedNames: 0.29,
};
