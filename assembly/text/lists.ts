// A bit for each of a language's lists. src/text/alphabet.ts imports them, and says which words each has.

export const STOP_WORD: i32 = 1 << 0;
export const PLAIN_ABBREVIATION: i32 = 1 << 1;
export const LEADING_ABBREVIATION: i32 = 1 << 2;
export const CLOSING_ABBREVIATION: i32 = 1 << 3;
export const NAME_ABBREVIATION: i32 = 1 << 4;
export const NUMBER_ABBREVIATION: i32 = 1 << 5;
export const CALLERS_ABBREVIATION: i32 = 1 << 6;
export const SENTENCE_STARTER: i32 = 1 << 7;
export const TIME_WORD: i32 = 1 << 8;
export const JOINING_WORD: i32 = 1 << 9;
export const SPEECH_VERB: i32 = 1 << 10;
export const BEFORE_ORDINAL: i32 = 1 << 11;
export const AFTER_ORDINAL: i32 = 1 << 12;
export const LEADS_ON: i32 = 1 << 13;
export const CARRIES_ON: i32 = 1 << 14;
export const CLAUSE_OPENER: i32 = 1 << 15;
export const RUN_IN_STARTER: i32 = 1 << 16;
export const LETTERED: i32 = 1 << 17;
export const BYLINE_OPENER: i32 = 1 << 18;
export const BYLINE_ROLE: i32 = 1 << 19;
export const CREDIT_LABEL: i32 = 1 << 20;
export const AUXILIARY: i32 = 1 << 21;
export const DESCRIPTOR: i32 = 1 << 22;

export const ABBREVIATION: i32 = 2 * CALLERS_ABBREVIATION - PLAIN_ABBREVIATION;

/** By their names in src/languages/phrases.ts. */
export enum Phrase {
  notices = 1 << 0,
  mentions = 1 << 1,
  credits = 1 << 2,
  labels = 1 << 3,
  pointsBack = 1 << 4,
  standsAlone = 1 << 5,
  personPronouns = 1 << 6,
  pointsAway = 1 << 7,
  introductions = 1 << 8,
  verbs = 1 << 9,
  keyHeadings = 1 << 10,
  closingHeadings = 1 << 11,
  findings = 1 << 12,
  stamps = 1 << 13,
  thingPronouns = 1 << 14,
  persons = 1 << 15,
  beforeThings = 1 << 16,
  vague = 1 << 17,
  adds = 1 << 18,
  days = 1 << 19,
  demonstratives = 1 << 20,
  states = 1 << 21,
  definite = 1 << 22,
  beforePlaces = 1 << 23,
}
