// The roles that a language's word lists give to words, as bits. src/languages/claim-words.ts explains each list,
// and src/engine/judge/dictionary.ts hands them over in this order.

export const FILLER: i32 = 1 << 0;
export const JOINER: i32 = 1 << 1;
export const REPORTER: i32 = 1 << 2;
export const AUXILIARY: i32 = 1 << 3;
export const PREPOSITION: i32 = 1 << 4;
export const AGENT: i32 = 1 << 5;
export const ORIGIN: i32 = 1 << 6;
export const LOCATIVE: i32 = 1 << 7;
export const LIMIT: i32 = 1 << 8;
export const CONDITION: i32 = 1 << 9;
export const NEGATION: i32 = 1 << 10;
export const MODAL: i32 = 1 << 11;
export const PAST: i32 = 1 << 12;
export const QUALIFIER: i32 = 1 << 13;
export const DISTINGUISHER: i32 = 1 << 14;
export const NUMBER: i32 = 1 << 15;
export const SCALE: i32 = 1 << 16;
export const NUMBER_JOINER: i32 = 1 << 17;
export const RANGE: i32 = 1 << 18;
export const BOUND: i32 = 1 << 19;
export const UNIT: i32 = 1 << 20;
export const CLOCK: i32 = 1 << 21;
export const ORDINAL: i32 = 1 << 22;
export const LABEL: i32 = 1 << 23;
export const MONTH: i32 = 1 << 24;
export const DAY: i32 = 1 << 25;
export const TOTAL: i32 = 1 << 26;
export const INCREMENT: i32 = 1 << 27;
export const RATE: i32 = 1 << 28;
export const COUNTER: i32 = 1 << 29;
export const FUTURE: i32 = 1 << 30;
/** An entry that may be the start of a longer word, as the French "n'" is. */
export const PREFIX: i32 = 1 << 31;

/** Words that a sentence may gain or lose and still say the same. */
export const IDLE: i32 = FILLER | JOINER | REPORTER | AUXILIARY | TOTAL;

// The lists that are matched by stem give a word one of these stances.
export const HEDGE: i32 = 1;
export const DENIAL: i32 = 2;
export const DUTY: i32 = 3;
export const RESCHEDULING: i32 = 4;
export const REFERENCE: i32 = 5;
export const NUMERAL: i32 = 6;
export const REQUEST: i32 = 7;
export const ADDITION: i32 = 8;
export const DETERMINER: i32 = 9;
export const INFINITIVE: i32 = 10;
export const PERFECT: i32 = 11;
