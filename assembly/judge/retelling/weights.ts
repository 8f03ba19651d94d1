// Written by `npm run fit`. docs/novelty.md says what they were fitted on.
export const WEIGHTS = memory.data<f64>([
  -2.57, // Bias
  -2.09, // Missing
  1.72, // MissingCommon
  -0.83, // LongestGap
  -0.64, // MissingEnd
  -1.14, // MissingName
  -0.28, // MissingDate
  -0.58, // Replaced
  -0.39, // MissingSubject
  -3.82, // Perfect
  -0.23, // OtherVerb
  -0.92, // LooseVerb
  2.22, // Synonyms
  2.61, // Figures
  -0.39, // DroppedFigure
  -0.35, // OtherTense
  3.79, // Retold
  -0.88, // Copied
  2.58, // SharedWording
  0.84, // Length
  1.2, // LengthRatio
]);
