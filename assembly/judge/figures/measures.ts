// What a word says of a figure near it. src/engine/judge/dictionary.ts imports this too, and
// src/languages/claim-words.ts explains the lists.

export enum Measure {
  None,
  People,
  Duration,
  Amount,
  Reporting,
  Move,
  Revision,
  Everywhere,
  Indefinite,
  /** Each group of a pack's `tallies` has a number from here on, and each of its `levels` one from the next. */
  FirstTally,
  FirstLevel = 128,
}
