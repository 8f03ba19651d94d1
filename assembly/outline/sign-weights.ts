// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -2.06, // Always
  4.25, // OpensBack
  1.44, // LoosePronoun
  2.59, // VagueFirst
  1.35, // VagueLater
  0.94, // DefiniteFirst
  0.55, // DefiniteLater
  0.94, // Surname
  1.87, // Adds
  0.53, // OpensOddly
  0.78, // Nameless
  0.55, // OffStory
  -0.11, // OnStory
  0.56, // Terse
  0.44, // Short
  -0.24, // Long
  -0.41, // Dated
  -3.12, // First
  -0.48, // Top
  -0.85, // RunIn
  -0.22, // TopCapital
  -0.48, // TopRepeats
  -0.11, // Tenseless
  -0.56, // States
  -0.77, // Unstopped
  0.65, // HalfQuoted
  -0.76, // Direct
  -0.86, // Stamped
  -1.58, // ListItem
  1.17, // Stub
  0.3, // HasPerson
  0.75, // NeedsPerson
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.48, // Always
  1.91, // OpensBack
  1.23, // LoosePronoun
  0.23, // VagueFirst
  0.28, // VagueLater
  -0.02, // DefiniteFirst
  0.23, // DefiniteLater
  0.22, // Surname
  0.85, // Adds
  0.2, // OpensOddly
  0.59, // Nameless
  -0.1, // OffStory
  0.1, // OnStory
  1.14, // Terse
  0.75, // Short
  0.1, // Long
  -0.51, // Dated
  -0.4, // First
  0.89, // Top
  2.98, // RunIn
  0.71, // TopCapital
  1.64, // TopRepeats
  2.24, // Tenseless
  -0.15, // States
  2.86, // Unstopped
  3.33, // HalfQuoted
  3.86, // Direct
  3.56, // Stamped
  0.49, // ListItem
  2.35, // Stub
  -0.13, // HasPerson
  -0.35, // NeedsPerson
];
