// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -1.89, // Bias
  -2.4, // Missing
  1.42, // MissingCommon
  -0.67, // LongestGap
  -0.61, // MissingEnd
  -1.86, // MissingName
  -0.25, // MissingDate
  -4.44, // Perfect
  -0.33, // OtherVerb
  -0.97, // LooseVerb
  1.79, // Synonyms
  2.29, // Figures
  -0.45, // DroppedFigure
  -0.47, // OtherTense
  3.59, // Retold
  -0.87, // Copied
  3.19, // SharedWording
  0.45, // Length
  1.14, // LengthRatio
]);
