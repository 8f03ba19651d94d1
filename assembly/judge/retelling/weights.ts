// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -1.94, // Bias
  -2.79, // Missing
  1.76, // MissingCommon
  -0.97, // LongestGap
  -0.51, // MissingEnd
  -1.23, // Replaced
  -4.12, // Perfect
  -0.32, // LooseVerb
  2.38, // Figures
  -0.39, // DroppedFigure
  3.79, // Retold
  -0.91, // Copied
  2.7, // SharedWording
  0.66, // Length
  1.02, // LengthRatio
]);
