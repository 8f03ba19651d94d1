// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
import type { KnownSignal, LinkSignal } from "./signals.js";

export const KNOWN_WEIGHTS: Record<KnownSignal, number> = {
  bias: -0.83,
  missing: -1.9,
  missingLetters: 0.09,
  longestGap: -1.83,
  missingEnd: -0.92,
  missingEndOfRetelling: 1.06,
  missingDate: -0.59,
  otherDate: -0.67,
  otherName: -0.3,
  droppedFigure: -0.46,
  severalSources: 0.8,
  sharedWording: 4.85,
  copiedRuns: -0.5,
  lengthDifference: 1.24,
};

export const LINK_WEIGHTS: Record<LinkSignal, number> = {
  bias: -0.15,
  sameNoun: 0.9,
  sameMeasure: 0.86,
  rise: -0.7,
  fall: -2.37,
  supposed: -0.38,
  otherRate: -1.07,
  year: -0.49,
  totals: 0.44,
  otherNames: -0.62,
  otherPlace: -0.35,
  sharedNames: 0.62,
};
