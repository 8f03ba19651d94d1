// Written by `npm run fit`. What each sign of signs.ts adds to the log-odds of an outcome, against standing alone.

export const LEANING_WEIGHTS: StaticArray<f64> = [
  -1.56, // Always
  4.35, // OpensBack
  1.21, // LoosePronoun
  2.38, // VagueFirst
  1.1, // VagueLater
  1.09, // DefiniteFirst
  0.45, // DefiniteLater
  1.14, // Surname
  1.64, // Adds
  -0.48, // Placed
  0.6, // OffStory
  0.92, // Terse
  -0.95, // Long
  -0.37, // Dated
  -2.51, // First
  1.91, // Opens
  0.93, // Early
  -3.24, // Lead
  -0.86, // Top
  -0.29, // RunIn
  -0.2, // SecondClause
  -0.54, // TopRepeats
  0.14, // Tenseless
  -0.41, // States
  -1.18, // Unstopped
  0.22, // HalfQuoted
  -0.79, // Direct
  -0.96, // Personal
  -0.84, // Stamped
  -1.86, // ListItem
  0.11, // HasPerson
  1.25, // NeedsPerson
];

export const UNFIT_WEIGHTS: StaticArray<f64> = [
  -3.07, // Always
  1.92, // OpensBack
  0.77, // LoosePronoun
  0.75, // VagueFirst
  0.39, // VagueLater
  -0.07, // DefiniteFirst
  -0.37, // DefiniteLater
  0.5, // Surname
  0.43, // Adds
  -0.01, // Placed
  0.15, // OffStory
  1.61, // Terse
  1.01, // Long
  -0.64, // Dated
  -1.63, // First
  1.02, // Opens
  0.56, // Early
  0.6, // Lead
  1.05, // Top
  2.9, // RunIn
  1.84, // SecondClause
  1.35, // TopRepeats
  2.11, // Tenseless
  0.17, // States
  2.21, // Unstopped
  3.9, // HalfQuoted
  2.95, // Direct
  1.97, // Personal
  3.13, // Stamped
  0.6, // ListItem
  -0.37, // HasPerson
  -0.32, // NeedsPerson
];
