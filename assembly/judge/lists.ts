// The word lists that the judge takes from a pack, by their names in src/languages/claim-words.ts, which explains each.
// src/ imports this file too.

/** Matched as they are spelled. A word may be in several, so each has a bit. */
export enum Role {
  fillers = 1 << 0,
  joiners = 1 << 1,
  reporters = 1 << 2,
  auxiliaries = 1 << 3,
  prepositions = 1 << 4,
  agents = 1 << 5,
  origins = 1 << 6,
  locatives = 1 << 7,
  limits = 1 << 8,
  conditions = 1 << 9,
  negations = 1 << 10,
  modals = 1 << 11,
  pastVerbs = 1 << 12,
  qualifiers = 1 << 13,
  distinguishers = 1 << 14,
  numbers = 1 << 15,
  scales = 1 << 16,
  numberJoiners = 1 << 17,
  ranges = 1 << 18,
  bounds = 1 << 19,
  units = 1 << 20,
  clocks = 1 << 21,
  ordinals = 1 << 22,
  labels = 1 << 23,
  months = 1 << 24,
  days = 1 << 25,
  totals = 1 << 26,
  increments = 1 << 27,
  rates = 1 << 28,
  counters = 1 << 29,
  futureVerbs = 1 << 30,
}

/** An entry that may be the start of a longer word, as the French "n'" is. */
export const PREFIX: i32 = 1 << 31;
/** Words that a sentence may gain or lose and still say the same. */
export const IDLE: i32 = Role.fillers | Role.joiners | Role.reporters | Role.auxiliaries | Role.totals;

/** Matched by stem. A word is in one at most, and 0 is none. */
export enum Stance {
  hedges = 1,
  denials,
  reschedulings,
  numbers,
  requests,
  additions,
  determiners,
  infinitives,
  perfects,
}

/** What a word says of a figure near it. Matched by stem too. */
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
