/** The inputs of the judge's model, in the order in which the core computes them. Shares are of content words. */

/** Whether earlier sentences say all of a later one: assembly/judge/known.ts. */
export const KNOWN_SIGNALS = [
  "bias",
  // The share of its words that no source has in any form, and of those that it has only in another form.
  "missing",
  "otherForms",
  // The logarithm of the number of stop words such as "all" and "she" that the closest sentence lacks.
  "missingStopWords",
  // The share of its longest run of missing words.
  "longestGap",
  // Whether its last word is missing, and if so the share of the closest sentence that it retells.
  "missingEnd",
  "missingEndOfRetelling",
  // Whether a date or a label is missing, and whether the closest sentence has another date or name in its place.
  "missingDate",
  "otherDate",
  "otherName",
  // Whether the closest sentence has a figure that it lacks.
  "droppedFigure",
  "severalSources",
  // The square of the share of the longer of the two that both have, stop words included.
  "sharedWording",
  // The logarithm of the mean length of the runs copied from the closest, times that of its own length.
  "copiedRuns",
  // The logarithm of the ratio of the two lengths, and that times `missing`.
  "lengthDifference",
  "missingByLength",
] as const;

export type KnownSignal = (typeof KNOWN_SIGNALS)[number];
