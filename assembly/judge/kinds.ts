import { Dictionary } from "./dictionary";
import { Measure } from "./figures/measures";
import { COUNTER, DAY, IDLE, LABEL, MODAL, MONTH, NUMBER, ORDINAL, PREPOSITION } from "./roles";
import { CONTENT, DATE, NAME, NUMBER_KEY, QUANTITY, STOP_WORD, Statement, TAG } from "./statement";

/** A sentence with more words reports its count of views, rather than merely shows it. */
const COUNTER_WORDS: i32 = 10;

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
    if (word.roles & COUNTER && (word.roles & (DAY | LABEL) || statement.count <= COUNTER_WORDS))
      ignoreCounter(statement, i);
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
