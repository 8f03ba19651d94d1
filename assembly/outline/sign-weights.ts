// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.9, // Always
  4.12, // OpensBack
  1.5, // LoosePronoun
  2.41, // VagueFirst
  1.3, // VagueLater
  0.96, // DefiniteFirst
  0.69, // DefiniteLater
  0.62, // Surname
  1.74, // Adds
  0.48, // OpensOddly
  0.71, // Nameless
  0.5, // Terse
  0.53, // Short
  -0.44, // Long
  -0.37, // Dated
  -2.89, // First
  -0.84, // Top
  -1.31, // RunIn
  -1.03, // TopCapital
  -0.09, // TopClause
  -0.31, // TopRepeats
  -0.2, // Tenseless
  -0.63, // States
  -0.77, // Unstopped
  -0.64, // Colon
  0.37, // HalfQuoted
  -0.66, // Direct
  -0.67, // Stamped
  -1.6, // ListItem
  1.07, // Stub
  0.3, // HasPerson
  0.63, // NeedsPerson
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.42, // Always
  2.07, // OpensBack
  0.65, // LoosePronoun
  0.13, // VagueFirst
  0.35, // VagueLater
  -0.02, // DefiniteFirst
  -0.25, // DefiniteLater
  -0.15, // Surname
  0.8, // Adds
  0.33, // OpensOddly
  0.62, // Nameless
  1.03, // Terse
  0.79, // Short
  0.08, // Long
  -0.4, // Dated
  -0.25, // First
  0.86, // Top
  2.97, // RunIn
  0.54, // TopCapital
  0.93, // TopClause
  1.61, // TopRepeats
  2.14, // Tenseless
  -0.14, // States
  2.68, // Unstopped
  2.91, // Colon
  3.21, // HalfQuoted
  3.87, // Direct
  3.49, // Stamped
  0.43, // ListItem
  2.38, // Stub
  -0.08, // HasPerson
  0.07, // NeedsPerson
];
