import { Dictionary } from "./dictionary";
import { Measure } from "./figures/measures";
import { CLOCK, COUNTER, DAY, IDLE, LABEL, MODAL, MONTH, NUMBER, ORDINAL, PREPOSITION } from "./roles";
import { CONTENT, DATE, NAME, NUMBER_KEY, QUANTITY, STOP_WORD, Statement, TAG, Word } from "./statement";

/** A clock stands alone with at most this many other words: "This page was last updated…", "Posted 2 hours ago". */
const CLOCK_WORDS: i32 = 1;

/** A capital marks a name, except at the start, in a headline, and where all nouns have one. */
export function findNames(statement: Statement, dictionary: Dictionary): void {
  let names = 0;
  let others = 0;
  for (let i = 0; i < statement.count; i++) {
    names += i32(statement[i].kind === NAME);
    others += i32(statement[i].kind === CONTENT);
  }
  const hasNames = !dictionary.hasCapitalNouns && (names < 4 || others > 0);
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const isMonth = word.roles & MONTH && (!(word.roles & MODAL) || (word.kind === NAME && i > 0));
    if (isMonth || word.roles & DAY) {
      word.kind = DATE;
      word.roles &= MONTH | DAY | COUNTER;
    } else if (word.roles & MONTH) {
      word.kind = STOP_WORD;
      word.roles &= ~MONTH;
    } else if (word.roles & ORDINAL && word.value > 0) {
      word.kind = TAG;
      word.key = NUMBER_KEY;
      word.high = word.value;
    } else if (word.kind === NAME && (!hasNames || (i === 0 && statement[1].kind !== NAME)))
      word.kind = CONTENT;
  }
}

/** Tells the numbers that count from those that date or label, and from a page's own counters. */
export function findDatesAndTags(statement: Statement, dictionary: Dictionary): void {
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const previous = statement[i - 1];
    const next = statement[i + 1];
    if (word.roles & COUNTER && standsAlone(statement, word)) ignoreCounter(statement, i);
    if (!word.isNumber || word.kind === STOP_WORD || word.unit !== 0) continue;
    const isBare = (word.roles & NUMBER) !== 0;
    const isDay =
      word.value <= 31 && ((previous.roles & MONTH && previous.clause === word.clause) || next.roles & MONTH);
    const isYear =
      isBare &&
      word.value >= 1500 &&
      word.value < 2100 &&
      (next.kind !== CONTENT ||
        next.clause !== word.clause ||
        previous.kind === DATE ||
        previous.roles & (PREPOSITION | IDLE));
    const followsName =
      isBare &&
      previous.hasCapital &&
      previous.clause === word.clause &&
      !previous.measure &&
      (next.kind === STOP_WORD || (previous.kind === NAME && word.value < 10)) &&
      !dictionary.hasCapitalNouns;
    const isLabelled = previous.roles & LABEL && previous.clause === word.clause && word.bound === 0;
    if (isDay || isYear) word.kind = DATE;
    else if (word.kind === QUANTITY && (followsName || isLabelled)) word.kind = TAG;
  }
}

/** In a sentence, such as "The plan includes 1,000 views", a counter's figure is a fact like any other. */
function standsAlone(statement: Statement, counter: Word): bool {
  let others = 0;
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const isPlain = word.kind === CONTENT || word.kind === NAME;
    others += i32(isPlain && !(word.roles & (COUNTER | CLOCK)) && word.measure !== Measure.Duration);
  }
  return others <= (counter.roles & (DAY | LABEL) ? CLOCK_WORDS : 0);
}

/** "5 minutes ago", "1,204 views" and the time after "last updated" change without anything having happened. */
function ignoreCounter(statement: Statement, index: i32): void {
  const counter = statement[index];
  const isStamp = (counter.roles & LABEL) !== 0;
  const end = isStamp ? statement.count : min(statement.count, index + 2);
  for (let i = max(0, index - i32(!isStamp)); i < end; i++) {
    const word = statement[i];
    const isTime = isStamp
      ? word.kind === DATE || word.measure === Measure.Duration
      : word.kind === DATE && i === index;
    if (isStamp && word.kind === CONTENT && i > index && !isTime) break;
    if ((!word.isNumber && !isTime) || (word.bound !== 0 && counter.kind !== DATE)) continue;
    word.kind = STOP_WORD;
    word.key = counter.key;
    word.roles = IDLE;
  }
}
