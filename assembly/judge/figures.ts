import { CURRENCY, classOf, LETTER, SPACE, UPPER as UPPER_CASE } from "../text/characters";
import { Text } from "../text/lasting";
import { Dictionary } from "./dictionary";
import { AMOUNT, BARE, CLOCK_OR_DATE, NumberReader, VERSION } from "./numbers";
import {
  AGENT,
  BOUND,
  CLOCK,
  JOINER,
  LABEL,
  NUMBER,
  ORDINAL,
  ORIGIN,
  PREPOSITION,
  RANGE,
  UNIT,
} from "./roles";
import { DATE, NUMBER_KEY, QUANTITY, STOP_WORD, Statement, TAG, Word } from "./statement";

const HYPHEN: i32 = 0x2d;
const MINUS: i32 = 0x2212;
const EN_DASH: i32 = 0x2013;
/** After Latin, Greek and Cyrillic. In Korean, a word follows its number without a space. */
const FIRST_CASELESS: i32 = 0x530;

@unmanaged
export class FigureReader {
  private readonly numbers: NumberReader;

  constructor(
    private readonly text: Text,
    private readonly dictionary: Dictionary,
  ) {
    this.numbers = new NumberReader(text, dictionary);
  }

  /** Reads a number with its sign, unit and bound into the statement's last word, if one starts there. */
  read(statement: Statement, tokenEnd: i32, limit: i32): bool {
    const word = statement[statement.count - 1];
    const text = this.text;
    const dictionary = this.dictionary;
    const numbers = this.numbers;
    const start = word.start;
    const before = start > 0 ? i32(text[start - 1]) : 0;
    const isMoney = (classOf(before) & CURRENCY) !== 0;
    if (!numbers.read(start, limit, isMoney)) return false;
    let end = numbers.end;
    word.kind = numbers.form === CLOCK_OR_DATE ? DATE : numbers.form === VERSION ? TAG : QUANTITY;
    if (isMoney) word.unit = dictionary.findUnit(text, start - 1, start) ? dictionary.key : before;
    const isNegative =
      before === MINUS || (before === HYPHEN && start > 1 && (classOf(text[start - 2]) & SPACE) !== 0);

    let next = end + i32(text[end] === HYPHEN || (classOf(text[end]) & SPACE) !== 0);
    // "Millones de euros".
    if (numbers.scale >= 1e6 && dictionary.findWord(text, next, limit) && dictionary.roles & PREPOSITION)
      next = dictionary.end + 1;
    const roles = dictionary.findWord(text, next, limit) ? dictionary.roles : 0;
    if (roles & (UNIT | CLOCK) || (roles & ORDINAL && next === end)) {
      if (roles & CLOCK) word.kind = DATE;
      else if (roles & (ORDINAL | LABEL)) word.kind = TAG;
      if (!(roles & ORDINAL)) word.unit = dictionary.key;
      end = dictionary.end;
    } else if (end < tokenEnd && classOf(text[end]) & LETTER && i32(text[end]) < FIRST_CASELESS) {
      // A code, such as "3G", is a word.
      word.kind = STOP_WORD;
      return false;
    }
    word.key = NUMBER_KEY;
    word.value = word.high = isNegative ? -numbers.value : numbers.value;
    word.start = start - i32(isMoney || isNegative);
    // "C-130".
    if (before === HYPHEN && start > 1 && classOf(text[start - 2]) & UPPER_CASE) word.kind = TAG;
    word.end = end;
    // `findDatesAndTags` takes this role to mean that the number could be a year or a label.
    if (numbers.form === BARE || (numbers.form === AMOUNT && numbers.scale === 1 && word.value < 100))
      word.roles = NUMBER;
    this.join(statement, word);
    return true;
  }

  /** Makes one word of "10 to 20 km" and of "at least 12". */
  private join(statement: Statement, word: Word): void {
    const index = statement.count - 1;
    const previous = statement[index - 1];
    const isDashed =
      previous.isNumber &&
      previous.end + 1 === word.start &&
      (this.text[previous.end] === HYPHEN || this.text[previous.end] === EN_DASH);
    const first = isDashed ? index - 1 : previous.roles & RANGE && index >= 2 ? index - 2 : -1;
    if (first >= 0 && word.kind === QUANTITY && opensRange(statement, first, word)) {
      const low = statement[first];
      const scale = low.value * 1000 < word.value ? max(1000, this.numbers.scale) : this.numbers.scale;
      if (low.value * scale < word.value) low.value *= scale;
      low.high = word.value;
      low.unit = word.unit || low.unit;
      low.end = word.end;
      low.clause = word.clause;
      statement.count = first + 1;
    } else if (previous.roles & BOUND) {
      word.bound = i32(previous.value);
      memory.copy(changetype<usize>(previous), changetype<usize>(word), offsetof<Word>());
      statement.count--;
    }
  }
}

/** "From 5 to 10" and "by 2% to 384p" are no ranges. */
function opensRange(statement: Statement, index: i32, high: Word): bool {
  const low = statement[index];
  const before = statement[index - 1].roles;
  // "And" joins a range only after "between".
  const isMove =
    before & (ORIGIN | AGENT) || (statement[index + 1].roles & JOINER && !(before & PREPOSITION));
  return (
    low.kind === QUANTITY &&
    low.value === low.high &&
    low.value < high.value &&
    !isMove &&
    (low.unit === 0 || low.unit === high.unit)
  );
}
