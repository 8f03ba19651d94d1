// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.64, // Always
  4.24, // OpensBack
  2.19, // LoosePronoun
  2.77, // VagueFirst
  1.4, // VagueLater
  2.11, // Adds
  0.49, // OpensPlainly
  0.53, // BareSubject
  0.62, // OpensOddly
  0.24, // Nameless
  0.74, // Short
  -0.82, // Long
  -0.52, // Dated
  -3.11, // First
  -0.71, // Top
  -1.06, // RunIn
  -0.13, // Restarts
  -0.62, // TopCapital
  -0.28, // TopRepeats
  -0.52, // Tenseless
  -0.22, // Unstopped
  -1, // Colon
  0.75, // HalfQuoted
  -0.59, // Direct
  -0.2, // Stamped
  -1.56, // ListItem
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.01, // Always
  2.01, // OpensBack
  0.66, // LoosePronoun
  -0.54, // VagueFirst
  0.42, // VagueLater
  1.35, // Adds
  -0.34, // OpensPlainly
  0.47, // BareSubject
  0.7, // OpensOddly
  0.74, // Nameless
  1.45, // Short
  -0.28, // Long
  -0.71, // Dated
  0.9, // First
  -0.09, // Top
  2.8, // RunIn
  1.49, // Restarts
  0.02, // TopCapital
  1.46, // TopRepeats
  1.89, // Tenseless
  1.11, // Unstopped
  1.93, // Colon
  2.83, // HalfQuoted
  3.49, // Direct
  3.82, // Stamped
  -0.1, // ListItem
];
