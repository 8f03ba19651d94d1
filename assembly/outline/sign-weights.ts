// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.57, // Always
  4.26, // OpensBack
  2.15, // LoosePronoun
  2.81, // VagueFirst
  1.39, // VagueLater
  2.07, // Adds
  0.53, // OpensPlainly
  0.51, // BareSubject
  0.69, // OpensOddly
  0.24, // Nameless
  0.79, // Short
  -0.83, // Long
  -0.57, // Dated
  -3.09, // First
  -0.71, // Top
  -1.12, // RunIn
  -0.13, // Restarts
  -0.62, // TopCapital
  -0.3, // TopRepeats
  -0.62, // Tenseless
  -0.43, // States
  -0.23, // Unstopped
  -0.96, // Colon
  0.75, // HalfQuoted
  -0.6, // Direct
  -0.21, // Stamped
  -1.56, // ListItem
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3, // Always
  2.02, // OpensBack
  0.6, // LoosePronoun
  -0.54, // VagueFirst
  0.42, // VagueLater
  1.35, // Adds
  -0.33, // OpensPlainly
  0.47, // BareSubject
  0.7, // OpensOddly
  0.74, // Nameless
  1.46, // Short
  -0.28, // Long
  -0.71, // Dated
  0.9, // First
  -0.08, // Top
  2.8, // RunIn
  1.5, // Restarts
  0.02, // TopCapital
  1.45, // TopRepeats
  1.89, // Tenseless
  -0.04, // States
  1.11, // Unstopped
  1.94, // Colon
  2.82, // HalfQuoted
  3.49, // Direct
  3.81, // Stamped
  -0.11, // ListItem
];
