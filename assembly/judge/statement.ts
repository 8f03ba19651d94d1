import { reserve } from "../arena";
import { IDLE, Measure } from "./lists";

/** Comparing is quadratic, so a longer sentence is known only as a copy of itself. */
export const MOST_WORDS: i32 = 256;

const FIRST_YEAR: f64 = 1500;
const LAST_YEAR: f64 = 2099;

// The kinds of word.
export const STOP_WORD: i32 = 0;
export const CONTENT: i32 = 1;
export const NAME: i32 = 2;
/** A day, a month, a year or a time of day. */
export const DATE: i32 = 3;
/** A number that tells like things apart, as in "gate 4", "the third reactor" and "a 34-year-old". */
export const TAG: i32 = 4;
/** A number that counts or measures. */
export const QUANTITY: i32 = 5;

/** The key of every number. */
export const NUMBER_KEY: i32 = -1;
/** The key before the first word and after the last. */
export const EDGE_KEY: i32 = -2;
/** That of a page's counters and clocks. */
export const IGNORED_KEY: i32 = -3;

// The scopes that a word can be in, from the word that opens one to the end of its clause.
/** After a hedge or a modal: "expected", "will". */
export const SUPPOSED: i32 = 1;
/** After "in" or "near", up to the next verb, figure or preposition but "of". */
export const LOCATED: i32 = 2;

/** A word, a phrase of the dictionary, or a whole figure such as "more than $1.5 million". */
@unmanaged
export class Word {
  /** Equal for words that mean the same: a term, or a negative number for a group of words. */
  key: i32;
  kind: i32;
  roles: i32;
  scopes: i32;
  /** Whether its clause has a negation. */
  isNegated: bool;
  /** Positions in the corpus's text. */
  start: i32;
  end: i32;
  /** The key of the preposition whose phrase it is in, or 0. */
  preposition: i32;
  clause: i32;
  hasCapital: i32;
  /** Of its first token. */
  term: i32;
  // As in `Meaning`.
  stance: i32;
  opposite: i32;
  measure: i32;

  // Set by `markVerbs`.
  /** In the thesaurus. */
  entry: i32;
  isVerb: bool;
  isPast: bool;
  isPerfect: bool;
  /** Whether it is only planned, wished for, supposed or under way. */
  isUnreal: bool;

  // Of a number. `high` is `value` too, except in a range.
  value: f64;
  high: f64;
  unit: i32;
  bound: i32;

  @inline
  get isNumber(): bool {
    return this.key === NUMBER_KEY;
  }

  @inline
  get length(): i32 {
    return this.end - this.start;
  }

  /** Whether it is a word or a name that says what a figure is of, rather than how it is told. */
  get isPlain(): bool {
    if (this.kind === NAME) return this.measure < Measure.FirstTally;
    return this.kind === CONTENT && (this.measure === Measure.None || this.measure === Measure.Duration);
  }

  get isRange(): bool {
    return this.high > this.value;
  }

  /** Whether its value could be one. */
  get isYear(): bool {
    return this.value >= FIRST_YEAR && this.value <= LAST_YEAR;
  }

  /** Whether a sentence says something else without it. */
  get matters(): bool {
    return this.kind !== STOP_WORD || !(this.roles & IDLE);
  }
}

/** A sentence as the judge reads it. Its words have a blank one before and after them, so neighbours need no checks. */
@unmanaged
export class Statement {
  [key: number]: Word;

  sentence: i32 = -1;
  count: i32 = 0;
  /** The number of words that are no stop words. */
  contentCount: i32 = 0;
  negations: i32 = 0;
  /** Of all its words together; for stances, a bit each. */
  roles: i32 = 0;
  stances: i32 = 0;
  /** Whether it tells of something that has happened, rather than of a state, a rule or a plan. */
  isPast: bool = false;
  isQuestion: bool = false;
  /** Whether it ends without a stop. */
  isHeadline: bool = false;
  /** A hash of the signs between its words, such as "<" and "✅". */
  signs: i32 = 0;
  /** Whether `markVerbs` has been here. */
  isMarked: bool = false;
  /** Whether it found so few words that the sentence must be in another language than the task. */
  isForeign: bool = false;
  private readonly words: usize = reserve(offsetof<Word>() * (MOST_WORDS + 2)) + offsetof<Word>();

  @inline
  @operator("[]")
  get(index: i32): Word {
    return changetype<Word>(this.words + index * offsetof<Word>());
  }

  /** Makes the word at an index blank. */
  blank(index: i32): Word {
    const word = this[index];
    memory.fill(changetype<usize>(word), 0, offsetof<Word>());
    word.key = EDGE_KEY;
    return word;
  }

  has(key: i32): bool {
    for (let i = 0; i < this.count; i++) if (this[i].key === key) return true;
    return false;
  }

  hasStance(stance: i32): bool {
    return ((this.stances >> stance) & 1) !== 0;
  }
}
