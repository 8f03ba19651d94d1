import { ALPHANUMERIC, BLANK, DIGIT, LETTER, LOWER, SPACE, UPPER } from "../characters";
import {
  afterDigits,
  afterLetter,
  afterLetters,
  DOT,
  hasOneOf,
  is,
  isGap,
  isOneOf,
  REACH,
  skip,
  skipBack,
  unitAt,
  wordStart,
} from "../passage";
import {
  AFTER_ORDINAL,
  BEFORE_ORDINAL,
  CALLERS_ABBREVIATION,
  CLOSING_ABBREVIATION,
  isListed,
  isListedInAnyCase,
  JOINING_WORD,
  LEADING_ABBREVIATION,
  listsOfLowered,
  NAME_ABBREVIATION,
  NUMBER_ABBREVIATION,
  PLAIN_ABBREVIATION,
  SENTENCE_STARTER,
} from "../word-lists";
import { isThai } from "./unpunctuated";

/** The kind of abbreviation that the dot at `stop` ends: the bit of its list, or 0 for none. */
export function abbreviationKind(stop: i32): i32 {
  const start = wordStart(stop);
  const listed = kindIn(listsOfLowered(start, stop));
  const isDotted = hasOneOf(start, stop, ".");
  if (listed === NAME_ABBREVIATION) return is(start, UPPER) ? PLAIN_ABBREVIATION : 0;
  // Without its capital a title may be another word, as in "20 ms."
  if (listed === LEADING_ABBREVIATION && is(start, LOWER) && !isDotted) return PLAIN_ABBREVIATION;
  if (listed) return listed;

  // In a script without case, a letter and its vowel sign are often a word.
  if (is(start, LETTER) && (is(start, UPPER | LOWER) ? afterLetter(start) : start + 1) === stop)
    return kindOfLetter(start, stop);
  if (!isDotted) return 0;
  // "5p.m." is written without its space.
  return areInitials(start, stop) ? PLAIN_ABBREVIATION : kindIn(listsOfLowered(skip(start, DIGIT), stop));
}

/** A word in several lists has the narrowest kind, unless the caller listed it too. */
function kindIn(lists: i32): i32 {
  if (lists & CALLERS_ABBREVIATION)
    return lists & LEADING_ABBREVIATION ? LEADING_ABBREVIATION : PLAIN_ABBREVIATION;
  if (lists & NUMBER_ABBREVIATION) return NUMBER_ABBREVIATION;
  if (lists & NAME_ABBREVIATION) return NAME_ABBREVIATION;
  if (lists & CLOSING_ABBREVIATION) return CLOSING_ABBREVIATION;
  return lists & LEADING_ABBREVIATION ? LEADING_ABBREVIATION : lists & PLAIN_ABBREVIATION;
}

function kindOfLetter(start: i32, stop: i32): i32 {
  // A lone "I" after a lower-case word is the pronoun or a numeral, unless another initial follows.
  if (stop === start + 1 && isOneOf(start, "I") && is(wordStart(skipBack(start, SPACE, REACH)), LOWER))
    return is(stop + 2, UPPER) && unitAt(stop + 3) === DOT ? PLAIN_ABBREVIATION : 0;
  // The second half of an abbreviation with a space in it: "z. B."
  const isSecond =
    is(start - 1, BLANK) && unitAt(start - 2) === DOT && is(start - 3, LOWER) && isGap(start - 4);
  return isSecond && listsOfLowered(start - 3, stop) & LEADING_ABBREVIATION
    ? LEADING_ABBREVIATION
    : PLAIN_ABBREVIATION;
}

/** "U.S" and "Ph.D": one or two letters between dots. */
function areInitials(start: i32, end: i32): bool {
  for (let at = start; is(at, LETTER); at++) {
    at = afterLetter(at);
    if (is(at, LETTER)) at = afterLetter(at);
    if (at === end) return true;
    if (unitAt(at) !== DOT) break;
  }
  return false;
}

/** Whether the word at `at` is one that starts sentences, and not an initial such as the "A." of a name. */
export function startsSentence(at: i32): bool {
  return isListed(at, SENTENCE_STARTER) && unitAt(afterLetter(at)) !== DOT;
}

/** Whether the dot at `stop` ends no sentence, whatever follows it. */
export function isInnerDot(stop: i32): bool {
  if (unitAt(stop) !== DOT) return false;
  if (is(stop - 1, DIGIT)) return endsOrdinal(stop) || isInDate(stop);
  // Thai has dots only in abbreviations: "พ.ศ."
  let start = stop;
  while (stop - start <= 4 && isThai(start - 1)) start--;
  return (
    start < stop &&
    stop - start <= 4 &&
    (isGap(start - 1) || is(start - 1, DIGIT) || unitAt(start - 1) === DOT)
  );
}

/** "am 3. Tag", "3. Mai" and "3. und 4.", in a language that lists such words. */
function endsOrdinal(stop: i32): bool {
  const start = skipBack(stop, DIGIT, 4);
  if (stop - start > 3 || is(start - 1, ALPHANUMERIC)) return false;
  const before = skipBack(start, SPACE, 4);
  if (before < start && listsOfLowered(wordStart(before), before) & BEFORE_ORDINAL) return true;
  const next = skip(stop + 1, SPACE, REACH);
  if (stop - start > 2 || next === stop + 1 || !isListedInAnyCase(next, AFTER_ORDINAL)) return false;
  return !isListedInAnyCase(next, JOINING_WORD) || is(afterLetters(next) + 1, DIGIT);
}

/** "2031. 7. 5.", as Korean and Hungarian write a date. Its last dot is inner before a time or a weekday in brackets. */
function isInDate(stop: i32): bool {
  let year = skipBack(stop, DIGIT, 5);
  for (let parts = 1; parts < 3 && afterDigits(year, 2) > 0; parts++)
    year = skipBack(skipBack(year, BLANK, 1) - 1, DIGIT, 5);
  if (afterDigits(year, 4) !== year + 4 || unitAt(year + 4) !== DOT) return false;
  const month = afterDigits(skip(year + 5, BLANK, 1), 2);
  const day = unitAt(month) === DOT ? afterDigits(skip(month + 1, BLANK, 1), 2) : -1;
  if (unitAt(day) !== DOT) return false;
  const next = skip(stop + 1, BLANK, 1);
  return stop < day || is(next, DIGIT) || isOneOf(next, "(");
}
