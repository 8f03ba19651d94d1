// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -2, // Always
  4.35, // OpensBack
  1.47, // LoosePronoun
  2.44, // VagueFirst
  1.35, // VagueLater
  0.97, // DefiniteFirst
  0.54, // DefiniteLater
  0.94, // Surname
  1.86, // Adds
  0.51, // OpensOddly
  0.77, // Nameless
  0.58, // OffStory
  -0.11, // OnStory
  0.6, // Terse
  0.38, // Short
  -0.33, // Long
  -0.42, // Dated
  -3.14, // First
  -0.54, // Top
  -0.96, // RunIn
  -0.17, // TopCapital
  -0.47, // TopRepeats
  -0.11, // Tenseless
  -0.55, // States
  -0.76, // Unstopped
  0.62, // HalfQuoted
  -0.77, // Direct
  -0.9, // Stamped
  -1.63, // ListItem
  1.13, // Stub
  0.31, // HasPerson
  0.89, // NeedsPerson
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.47, // Always
  1.88, // OpensBack
  0.82, // LoosePronoun
  0.21, // VagueFirst
  0.28, // VagueLater
  -0.02, // DefiniteFirst
  0.23, // DefiniteLater
  0.18, // Surname
  0.87, // Adds
  0.19, // OpensOddly
  0.6, // Nameless
  -0.09, // OffStory
  0.04, // OnStory
  1.08, // Terse
  0.66, // Short
  -0.04, // Long
  -0.51, // Dated
  -0.38, // First
  0.91, // Top
  2.94, // RunIn
  0.72, // TopCapital
  1.53, // TopRepeats
  2.31, // Tenseless
  0.03, // States
  2.83, // Unstopped
  3.34, // HalfQuoted
  3.87, // Direct
  3.51, // Stamped
  0.48, // ListItem
  2.32, // Stub
  -0.03, // HasPerson
  -0.08, // NeedsPerson
];
