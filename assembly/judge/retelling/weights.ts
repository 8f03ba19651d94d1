// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -1.72, // Bias
  -2.74, // Missing
  1.7, // MissingCommon
  -0.77, // LongestGap
  -0.6, // MissingEnd
  -0.36, // MissingName
  -0.43, // MissingDate
  -3.39, // Perfect
  -0.48, // OtherVerb
  -0.76, // LooseVerb
  1.66, // Synonyms
  -0.89, // Elsewhere
  -0.56, // Unasserted
  -0.41, // DroppedFigure
  3.27, // Retold
  -0.82, // Copied
  3.52, // SharedWording
  0.53, // Length
  1.07, // LengthRatio
]);
