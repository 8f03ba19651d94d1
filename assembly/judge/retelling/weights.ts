// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -2.1, // Bias
  -2.37, // Missing
  1.36, // MissingCommon
  -0.63, // LongestGap
  -0.57, // MissingEnd
  -1.8, // MissingName
  -0.34, // MissingDate
  -4.35, // Perfect
  -0.36, // OtherVerb
  -0.97, // LooseVerb
  1.8, // Synonyms
  2.35, // Figures
  -0.49, // DroppedFigure
  -0.45, // OtherTense
  3.65, // Retold
  -0.85, // Copied
  3.02, // SharedWording
  0.52, // Length
  1.19, // LengthRatio
]);
