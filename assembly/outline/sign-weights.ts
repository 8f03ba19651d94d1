// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.98, // Always
  4.2, // OpensBack
  2.1, // LoosePronoun
  2.85, // VagueFirst
  1.46, // VagueLater
  2.19, // Adds
  0.65, // OpensPlainly
  0.59, // OpensOddly
  0.6, // Nameless
  1.52, // Short
  -1.03, // Dated
  -3.35, // First
  -0.19, // Top
  -1.1, // RunIn
  -0.07, // Restarts
  -0.35, // TopCapital
  -0.13, // TopRepeats
  -0.75, // Tenseless
  -0.26, // Unstopped
  -0.62, // Colon
  0.45, // HalfQuoted
  -0.68, // Direct
  -0.29, // Stamped
  -1.46, // ListItem
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.16, // Always
  2.12, // OpensBack
  0.37, // LoosePronoun
  -0.37, // VagueFirst
  0.47, // VagueLater
  1.19, // Adds
  -0.11, // OpensPlainly
  0.5, // OpensOddly
  0.84, // Nameless
  2.18, // Short
  -0.64, // Dated
  0.83, // First
  0.46, // Top
  2.94, // RunIn
  1.5, // Restarts
  -0.2, // TopCapital
  0.39, // TopRepeats
  2.01, // Tenseless
  1.49, // Unstopped
  2.14, // Colon
  2.32, // HalfQuoted
  3.47, // Direct
  3.52, // Stamped
  -0.16, // ListItem
];
