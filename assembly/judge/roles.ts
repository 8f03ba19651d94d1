// The roles that a language's word lists give to words, as bits.
import { RoleList, StanceList } from "./lists";

export const FILLER: i32 = 1 << RoleList.fillers;
export const JOINER: i32 = 1 << RoleList.joiners;
export const REPORTER: i32 = 1 << RoleList.reporters;
export const AUXILIARY: i32 = 1 << RoleList.auxiliaries;
export const PREPOSITION: i32 = 1 << RoleList.prepositions;
export const AGENT: i32 = 1 << RoleList.agents;
export const ORIGIN: i32 = 1 << RoleList.origins;
export const LOCATIVE: i32 = 1 << RoleList.locatives;
export const LIMIT: i32 = 1 << RoleList.limits;
export const CONDITION: i32 = 1 << RoleList.conditions;
export const NEGATION: i32 = 1 << RoleList.negations;
export const MODAL: i32 = 1 << RoleList.modals;
export const PAST: i32 = 1 << RoleList.pastVerbs;
export const QUALIFIER: i32 = 1 << RoleList.qualifiers;
export const DISTINGUISHER: i32 = 1 << RoleList.distinguishers;
export const NUMBER: i32 = 1 << RoleList.numbers;
export const SCALE: i32 = 1 << RoleList.scales;
export const NUMBER_JOINER: i32 = 1 << RoleList.numberJoiners;
export const RANGE: i32 = 1 << RoleList.ranges;
export const BOUND: i32 = 1 << RoleList.bounds;
export const UNIT: i32 = 1 << RoleList.units;
export const CLOCK: i32 = 1 << RoleList.clocks;
export const ORDINAL: i32 = 1 << RoleList.ordinals;
export const LABEL: i32 = 1 << RoleList.labels;
export const MONTH: i32 = 1 << RoleList.months;
export const DAY: i32 = 1 << RoleList.days;
export const TOTAL: i32 = 1 << RoleList.totals;
export const INCREMENT: i32 = 1 << RoleList.increments;
export const RATE: i32 = 1 << RoleList.rates;
export const COUNTER: i32 = 1 << RoleList.counters;
export const FUTURE: i32 = 1 << RoleList.futureVerbs;
/** An entry that may be the start of a longer word, as the French "n'" is. */
export const PREFIX: i32 = 1 << 31;

/** Words that a sentence may gain or lose and still say the same. */
export const IDLE: i32 = FILLER | JOINER | REPORTER | AUXILIARY | TOTAL;

// The lists that are matched by stem give a word one of these stances.
export const HEDGE: i32 = StanceList.hedges;
export const DENIAL: i32 = StanceList.denials;
export const RESCHEDULING: i32 = StanceList.reschedulings;
export const NUMERAL: i32 = StanceList.numbers;
export const REQUEST: i32 = StanceList.requests;
export const ADDITION: i32 = StanceList.additions;
export const DETERMINER: i32 = StanceList.determiners;
export const INFINITIVE: i32 = StanceList.infinitives;
export const PERFECT: i32 = StanceList.perfects;
