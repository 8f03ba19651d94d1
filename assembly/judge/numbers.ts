// Reads a number in digits or words, and then the whole figure: its sign, unit, range and bound.

import { CURRENCY, classOf, DIGIT, LETTER, SPACE, UNSPACED, UPPER as UPPER_CASE } from "../text/characters";
import { Text } from "../text/lasting";
import { COMMA, DOT, HYPHEN, ZERO } from "../text/passage";
import { Dictionary, isEdge } from "./dictionary";
import { Role } from "./lists";
import { DATE, NUMBER_KEY, QUANTITY, STOP_WORD, Statement, TAG, Word } from "./statement";

const SLASH: i32 = 0x2f;
const COLON: i32 = 0x3a;
/** "¼", which "½" and "¾" follow. */
const ONE_QUARTER: i32 = 0xbc;

// The bounds of a figure, in the order of a language's `bounds`. The third is "at least".
export const ABOVE: i32 = 1;
export const BELOW: i32 = 2;
export const ABOUT: i32 = 4;

// The forms of a number.
const IN_WORDS: i32 = 0;
/** Digits alone, as a year has. */
const BARE: i32 = 1;
/** With separators, a fraction or a scale. */
const AMOUNT: i32 = 2;
/** "10:30" and "3/5/2031". */
const CLOCK_OR_DATE: i32 = 3;
/** "2.1.3". */
const VERSION: i32 = 4;

const MINUS: i32 = 0x2212;
const EN_DASH: i32 = 0x2013;
/** As in "Python 3.8". */
const LARGEST_VERSION: f64 = 100;
/** After Latin, Greek and Cyrillic. In Korean, a word follows its number without a space. */
const FIRST_CASELESS: i32 = 0x530;

@unmanaged
export class FigureReader {
  // The last number.
  private value: f64 = 0;
  private form: i32 = 0;
  /** The last scale, which the first number of "10 to 20 million" shares. */
  private scale: f64 = 1;
  private end: i32 = 0;
  private limit: i32 = 0;

  constructor(
    private readonly text: Text,
    private readonly dictionary: Dictionary,
  ) {}

  /** Reads a number with its sign, unit and bound into the statement's last word, if one starts there. */
  read(statement: Statement, tokenEnd: i32, limit: i32): bool {
    const word = statement[statement.count - 1];
    const text = this.text;
    const dictionary = this.dictionary;
    const start = word.start;
    this.limit = limit;
    const before = start > 0 ? i32(text[start - 1]) : 0;
    const isMoney = (classOf(before) & CURRENCY) !== 0;
    if (!this.readNumber(start, isMoney)) return false;
    let end = this.end;
    word.kind = this.form === CLOCK_OR_DATE ? DATE : this.form === VERSION ? TAG : QUANTITY;
    if (isMoney) word.unit = dictionary.findUnit(text, start - 1, start) ? dictionary.key : before;
    const isNegative =
      before === MINUS || (before === HYPHEN && start > 1 && (classOf(text[start - 2]) & SPACE) !== 0);

    let next = end + i32(text[end] === HYPHEN || (classOf(text[end]) & SPACE) !== 0);
    // "Millones de euros".
    if (
      !isMoney &&
      this.scale >= 1e6 &&
      dictionary.findWord(text, next, limit) &&
      dictionary.roles & Role.prepositions
    )
      next = dictionary.end + 1;
    const roles = dictionary.findWord(text, next, limit) ? dictionary.roles : 0;
    if (roles & (Role.units | Role.clocks) || (roles & Role.ordinals && next === end)) {
      if (roles & Role.clocks) word.kind = DATE;
      else if (roles & (Role.ordinals | Role.labels)) word.kind = TAG;
      if (!(roles & Role.ordinals)) word.unit = dictionary.key;
      end = dictionary.end;
    } else if (end < tokenEnd && classOf(text[end]) & LETTER && i32(text[end]) < FIRST_CASELESS) {
      // A code, such as "3G", is a word.
      word.kind = STOP_WORD;
      return false;
    }
    word.key = NUMBER_KEY;
    word.value = word.high = isNegative ? -this.value : this.value;
    word.start = start - i32(isMoney || isNegative);
    // "C-130" and "007".
    if (text[start] === ZERO && this.form === BARE && end > start + 1 && word.unit === 0) word.kind = TAG;
    if (before === HYPHEN && start > 1 && classOf(text[start - 2]) & UPPER_CASE) word.kind = TAG;
    word.end = end;
    // `findDatesAndTags` takes this role to mean that the number could be a year or a label.
    if (this.form === BARE || (this.form === AMOUNT && word.value < LARGEST_VERSION))
      word.roles = Role.numbers;
    this.join(statement, word);
    return true;
  }

  /** Makes one word of "10 to 20 km" and of "at least 12". */
  private join(statement: Statement, word: Word): void {
    const index = statement.count - 1;
    const previous = statement[index - 1];
    const isDashed =
      previous.end + 1 === word.start &&
      (this.text[previous.end] === HYPHEN || this.text[previous.end] === EN_DASH);
    const first = isDashed ? index - 1 : previous.roles & Role.ranges && index >= 2 ? index - 2 : -1;
    if (first >= 0 && word.kind === QUANTITY && opensRange(statement, first, word)) {
      const low = statement[first];
      if (low.value * this.scale < word.value) low.value *= this.scale;
      low.high = word.value;
      low.unit = word.unit || low.unit;
      low.end = word.end;
      low.clause = word.clause;
      statement.count = first + 1;
    } else if (previous.roles & Role.bounds) {
      word.bound = i32(previous.value);
      memory.copy(changetype<usize>(previous), changetype<usize>(word), offsetof<Word>());
      statement.count--;
    }
  }

  /**
   * Reads the number at `start`, if there is one. "Two million three hundred and six" is gathered in three parts:
   * the `large` two million, the `hundreds`, and the `small` six.
   */
  private readNumber(start: i32, isMoney: bool): bool {
    const text = this.text;
    const dictionary = this.dictionary;
    const limit = this.limit;
    this.form = IN_WORDS;
    this.scale = 1;
    this.end = start;
    let large: f64 = 0;
    let hundreds: f64 = 0;
    let small: f64 = 0;
    let pieces = 0;
    for (let at = start; at < limit; pieces++) {
      const isGlued = at === this.end;
      if (isDigit(text[at])) {
        // Digits go on only straight after a scale, as in "3万5000".
        if (pieces > 0 && !(isGlued && small === 0 && this.scale > 1)) break;
        this.end = at;
        small = this.readDigits();
      } else if (!dictionary.findNumeral(text, at, limit) || !this.endsWell(dictionary.end)) break;
      else if (dictionary.roles & Role.scales) {
        const factor = dictionary.value;
        // The "m" of "$7m" is a scale, and that of "7m high" a unit.
        if (dictionary.roles & Role.units && !isMoney) break;
        if (factor < 1000) hundreds += (small || 1) * factor;
        else if (factor > large) large = (large + hundreds + small || 1) * factor;
        else large += (hundreds + small || 1) * factor;
        if (factor >= 1000) hundreds = 0;
        small = 0;
        this.scale = factor;
        this.form = this.form === IN_WORDS ? IN_WORDS : AMOUNT;
        this.end = dictionary.end;
      } else if (dictionary.roles & Role.numbers) {
        if (pieces > 0 && !this.carriesOn(small, dictionary.value, at)) break;
        small += dictionary.value;
        this.end = dictionary.end;
      } else if (pieces === 0 || this.form !== IN_WORDS) break;
      at = isDigit(text[at]) ? this.end : dictionary.end;
      if (text[at] === HYPHEN || classOf(text[at]) & SPACE) at++;
    }
    this.value = large + hundreds + small;
    if (this.end === start || this.form !== IN_WORDS) return this.end > start;
    // A lone Chinese numeral is part of a word, as in 四川, unless a unit follows.
    if (classOf(text[start]) & UNSPACED) return pieces > 1 || dictionary.findUnit(text, this.end, limit);
    return isEdge(text, this.end);
  }

  /** Whether a numeral that ends at `end` is a word, or the start of a compound of numerals. */
  private endsWell(end: i32): bool {
    if (isEdge(this.text, end)) return true;
    const dictionary = this.dictionary;
    const roles = dictionary.roles;
    const value = dictionary.value;
    const goesOn = dictionary.findNumeral(this.text, end, this.limit);
    dictionary.roles = roles;
    dictionary.value = value;
    dictionary.end = end;
    return goesOn;
  }

  /** Whether a number word at `at` adds to the one before: "twenty-five", but not "two five-year terms". */
  private carriesOn(small: f64, value: f64, at: i32): bool {
    if (value < 1 && value > 0) return true;
    if (this.form !== IN_WORDS) return false;
    if (small === 0) return value < this.scale;
    // Within one word, as in German, units come before tens. French counts on from sixty and eighty to nineteen.
    if (small < 10) return value >= 20 && !isEdge(this.text, at);
    if (small === 60 || small === 80) return value < 20;
    return small >= 20 && ((value < 10 && i32(small) % 10 === 0) || (value < 100 && i32(small) % 100 === 0));
  }

  /** "1,200.5", "1.200,5", "10 000", "3-1/2", "10:30". */
  private readDigits(): f64 {
    const text = this.text;
    const hasDecimalComma = this.dictionary.hasDecimalComma;
    const start = this.end;
    let value = this.readRun();
    let isWhole = true;
    this.form = BARE;
    while (this.end + 1 < this.limit && isDigit(text[this.end + 1])) {
      const before = this.end++;
      const mark = asciiMark(text[before]);
      const part = this.readRun();
      const length = this.end - before - 1;
      const isSpace = (classOf(mark) & SPACE) !== 0;
      const groups = isSpace ? hasDecimalComma || part === 0 : mark === (hasDecimalComma ? DOT : COMMA);
      if (groups && isWhole && length === 3 && value > 0 && (this.form === AMOUNT || before - start <= 3)) {
        value = 1000 * value + part;
        this.form = AMOUNT;
      } else if ((mark === DOT || mark === COMMA) && isWhole) {
        value += part / 10.0 ** length;
        isWhole = false;
        this.form = AMOUNT;
      } else if (
        mark === SLASH &&
        this.form === BARE &&
        value < part &&
        part <= 16 &&
        text[this.end] !== SLASH
      ) {
        this.form = AMOUNT;
        return value / part;
      } else if (
        (isSpace || mark === HYPHEN) &&
        length === 1 &&
        text[this.end] === SLASH &&
        isDigit(text[this.end + 1])
      ) {
        this.end++;
        this.form = AMOUNT;
        return value + part / max<f64>(1, this.readRun());
      } else if (mark === SLASH && !isWhole) {
        // The second number of "7.5/10" is a figure of its own.
        this.end = before;
        break;
      } else if (
        mark === COLON ||
        mark === SLASH ||
        mark === DOT ||
        (mark === HYPHEN && this.isIsoDate(start))
      ) {
        // "9:00" has the value of "9".
        value = mark === COLON ? value + part / 60 : 100 * value + part;
        isWhole = false;
        this.form = mark === DOT ? VERSION : CLOCK_OR_DATE;
      } else {
        this.end = before;
        break;
      }
    }
    const quarters = i32(text[this.end]) - ONE_QUARTER + 1;
    if (quarters < 1 || quarters > 3) return value;
    this.end++;
    this.form = AMOUNT;
    return value + f64(quarters) / 4;
  }

  private isIsoDate(start: i32): bool {
    return start + 9 < this.limit && this.text[start + 4] === HYPHEN && this.text[start + 7] === HYPHEN;
  }

  private readRun(): f64 {
    let value: f64 = 0;
    for (; this.end < this.limit && isDigit(this.text[this.end]); this.end++)
      value = 10 * value + digitOf(this.text[this.end]);
    return value;
  }
}

export function isDigit(unit: i32): bool {
  return (classOf(unit) & DIGIT) !== 0;
}

/** Each script's digits start at a multiple of 16, or in the Indic scripts six after one. */
function digitOf(unit: i32): f64 {
  return f64((unit >= 0x900 && unit < 0xe00 ? unit - 6 : unit) & 15);
}

/** Arabic and full-width separators as their ASCII ones. */
function asciiMark(unit: i32): i32 {
  if (unit === 0x66b || unit === 0xff0e) return DOT;
  return unit === 0x66c ? COMMA : unit;
}

/** "From 5 to 10" and "by 2% to 384p" are no ranges. */
function opensRange(statement: Statement, index: i32, high: Word): bool {
  const low = statement[index];
  const before = statement[index - 1].roles;
  // "And" joins a range only after "between".
  const isMove =
    before & (Role.origins | Role.agents) ||
    (statement[index + 1].roles & Role.joiners && !(before & Role.prepositions));
  return (
    low.kind === QUANTITY && low.value < high.value && !isMove && (low.unit === 0 || low.unit === high.unit)
  );
}
