// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -1.98, // Bias
  -2.46, // Missing
  1.35, // MissingCommon
  -0.58, // LongestGap
  -0.57, // MissingEnd
  -1.81, // MissingName
  -0.3, // MissingDate
  -4.29, // Perfect
  -0.36, // OtherVerb
  -0.97, // LooseVerb
  1.79, // Synonyms
  2.38, // Figures
  -0.47, // DroppedFigure
  -0.44, // OtherTense
  3.71, // Retold
  -0.87, // Copied
  2.89, // SharedWording
  0.51, // Length
  1.16, // LengthRatio
]);
