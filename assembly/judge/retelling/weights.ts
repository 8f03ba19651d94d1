// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -1.91, // Bias
  -2.97, // Missing
  1.78, // MissingCommon
  -0.89, // LongestGap
  -0.51, // MissingEnd
  -1.18, // Replaced
  -4.15, // Perfect
  -0.34, // LooseVerb
  2.32, // Figures
  -0.4, // DroppedFigure
  3.92, // Retold
  -0.93, // Copied
  2.6, // SharedWording
  0.62, // Length
  1.04, // LengthRatio
]);
