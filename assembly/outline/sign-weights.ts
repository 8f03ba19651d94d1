// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.9, // Always
  4.12, // OpensBack
  1.24, // LoosePronoun
  2.42, // VagueFirst
  1.28, // VagueLater
  0.94, // DefiniteFirst
  0.68, // DefiniteLater
  0.64, // Surname
  1.75, // Adds
  0.58, // OpensOddly
  0.73, // Nameless
  0.53, // Terse
  0.5, // Short
  -0.47, // Long
  -0.35, // Dated
  -2.89, // First
  -0.84, // Top
  -1.29, // RunIn
  -1.04, // TopCapital
  -0.09, // TopClause
  -0.31, // TopRepeats
  -0.22, // Tenseless
  -0.61, // States
  -0.77, // Unstopped
  -0.65, // Colon
  0.41, // HalfQuoted
  -0.66, // Direct
  -0.68, // Stamped
  -1.65, // ListItem
  1.09, // Stub
  0.31, // HasPerson
  0.79, // NeedsPerson
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.38, // Always
  2.11, // OpensBack
  1.35, // LoosePronoun
  0.13, // VagueFirst
  0.36, // VagueLater
  -0.01, // DefiniteFirst
  -0.25, // DefiniteLater
  -0.12, // Surname
  0.81, // Adds
  0.31, // OpensOddly
  0.55, // Nameless
  1.03, // Terse
  0.77, // Short
  0.07, // Long
  -0.4, // Dated
  -0.24, // First
  0.86, // Top
  3.01, // RunIn
  0.54, // TopCapital
  0.79, // TopClause
  1.65, // TopRepeats
  2.15, // Tenseless
  -0.13, // States
  2.71, // Unstopped
  2.94, // Colon
  3.31, // HalfQuoted
  3.89, // Direct
  3.51, // Stamped
  0.46, // ListItem
  2.39, // Stub
  -0.17, // HasPerson
  -0.3, // NeedsPerson
];
