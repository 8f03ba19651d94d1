// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -1.86, // Bias
  -2.53, // Missing
  1.64, // MissingCommon
  -0.84, // LongestGap
  -0.57, // MissingEnd
  -0.37, // MissingName
  -0.41, // MissingDate
  -3.37, // Perfect
  -0.46, // OtherVerb
  -0.77, // LooseVerb
  1.85, // Synonyms
  -0.84, // Elsewhere
  -0.5, // Unasserted
  -0.44, // DroppedFigure
  3.31, // Retold
  -0.81, // Copied
  3.55, // SharedWording
  0.55, // Length
  1.07, // LengthRatio
]);
