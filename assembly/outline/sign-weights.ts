// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.58, // Always
  4.26, // OpensBack
  2.18, // LoosePronoun
  2.78, // VagueFirst
  1.4, // VagueLater
  2.06, // Adds
  0.53, // OpensPlainly
  0.51, // BareSubject
  0.72, // OpensOddly
  0.23, // Nameless
  0.79, // Short
  -0.83, // Long
  -0.56, // Dated
  -3.06, // First
  -0.73, // Top
  -1.11, // RunIn
  -0.13, // Restarts
  -0.62, // TopCapital
  -0.29, // TopRepeats
  -0.61, // Tenseless
  -0.5, // States
  -0.23, // Unstopped
  -0.91, // Colon
  0.71, // HalfQuoted
  -0.63, // Direct
  -0.21, // Stamped
  -1.52, // ListItem
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3, // Always
  2.02, // OpensBack
  0.65, // LoosePronoun
  -0.55, // VagueFirst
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
  -0.09, // Top
  2.8, // RunIn
  1.51, // Restarts
  0.02, // TopCapital
  1.46, // TopRepeats
  1.88, // Tenseless
  -0.06, // States
  1.11, // Unstopped
  1.94, // Colon
  2.83, // HalfQuoted
  3.49, // Direct
  3.81, // Stamped
  -0.1, // ListItem
];
