// The word lists that the judge takes from a pack, by their names in src/languages/claim-words.ts, which explains each.
// src/ imports this file too, so it holds nothing but enums.

/** Matched as they are spelled. A word may be in several, so each has a bit. */
export enum RoleList {
  fillers,
  joiners,
  reporters,
  auxiliaries,
  prepositions,
  agents,
  origins,
  locatives,
  limits,
  conditions,
  negations,
  modals,
  pastVerbs,
  qualifiers,
  distinguishers,
  numbers,
  scales,
  numberJoiners,
  ranges,
  bounds,
  units,
  clocks,
  ordinals,
  labels,
  months,
  days,
  totals,
  increments,
  rates,
  counters,
  futureVerbs,
}

/** Matched by stem. A word is in one at most, and 0 is none. */
export enum StanceList {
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
