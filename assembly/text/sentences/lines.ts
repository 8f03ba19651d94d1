// Decides whether a line break is a hard wrap or a boundary.
import { ALPHANUMERIC, BLANK, DIGIT, LINE_BREAK, LOWER, SPACE, STOP, UNSPACED, UPPER } from "../characters";
import {
  afterBreak,
  afterLetter,
  beforeBreak,
  DOT,
  has,
  is,
  isOneOf,
  opensInLowerCase,
  passageEnd,
  passageStart,
  skip,
  skipBack,
  skipOpeners,
  unitAt,
  wordStart,
} from "../passage";
import { JOINING_WORD, LEADING_ABBREVIATION, listsOfLowered } from "../word-lists";
import { abbreviationKind, startsSentence } from "./abbreviations";
import {
  afterBullet,
  afterDashOrNumber,
  afterHeadingMark,
  afterLabel,
  afterQuoteMark,
  afterRule,
} from "./marks";
import { breaksCode } from "./stops";

/** Text is wrapped at a width between these. */
const NARROWEST: i32 = 32;
const WIDEST: i32 = 132;
/** A line is full if the next word would have taken it past this share of the width: people wrap raggedly. */
const FULL: f64 = 0.85;
/** The width is judged from this many lines on either side. */
const NEIGHBOURS: i32 = 3;

/** Whether the line break at `at` falls inside the sentence that began at `start`. */
export function isWrap(start: i32, at: i32): bool {
  const nextLine = afterBreak(at);
  const next = skip(nextLine, BLANK);
  if (next === passageEnd || is(next, LINE_BREAK) || isOneOf(at, "\u2029")) return false;
  if (afterBullet(next) > next || afterRule(next) > next) return false;
  if (isOneOf(next, ",;:)]”") || breaksCode(at - 1)) return true;

  const line = lineStart(at, i32.MAX_VALUE);
  const first = skip(line, BLANK);
  const end = skipBack(at, BLANK);
  if (afterHeadingMark(first) > first) return false;
  if (afterLabel(next) > next && afterLabel(first) > first) return false;

  const inItem = startsItem(first);
  const word = skipOpeners(afterQuoteMark(next));
  const lower = is(word, LOWER);
  const marked = afterDashOrNumber(next) > next;
  const stopped = unitAt(end - 1) === DOT && !abbreviationKind(end - 1);
  if (lower && !marked && !stopped && !opensInLowerCase(start)) return true;

  const width = max(widestBefore(line), widestFrom(nextLine));
  const needed = end - line + 1 + unbreakableLength(next);
  const full = needed >= NARROWEST && needed > width * FULL && end - line <= WIDEST;
  if (marked) {
    if (inItem || isOneOf(end - 1, ":") || listGoesOn(next)) return false;
    // After "risen to", "47." is the news, and would be lost as an item's number.
    return (full && isProse(nextLine)) || (is(next, DIGIT) && leadsOn(end));
  }

  const starter = startsSentence(word);
  const indented = next - nextLine > first - line;
  if (leadsOn(end)) return full || !starter;
  if (lower && stopped) return full;
  if (lower) return start !== first || isProse(nextLine) ? 2 * needed > width : full && indented;
  if (inItem) return indented && !starter;
  // A heading has a line to itself, so a sentence that began elsewhere is prose.
  if (start !== first) return full;
  return full && !starter && isProse(nextLine) && !isTitleCase(first, end, word);
}

function startsItem(at: i32): bool {
  return afterBullet(at) > at || afterDashOrNumber(at) > at;
}

function lineStart(end: i32, reach: i32): i32 {
  let at = end;
  while (at > passageStart && end - at < reach && !is(at - 1, LINE_BREAK)) at--;
  return at;
}

/** A line that is too long to have been wrapped is followed only until that shows. */
function lineEnd(start: i32): i32 {
  let at = start;
  while (at < passageEnd && at - start <= WIDEST && !is(at, LINE_BREAK)) at++;
  return at;
}

function unbreakableLength(start: i32): i32 {
  let at = start;
  while (at < passageEnd && at - start < WIDEST && !is(at, SPACE | UNSPACED)) at++;
  return at - start;
}

/** The widest of the paragraph's lines just before `line`. */
function widestBefore(line: i32): i32 {
  let width = 0;
  for (let count = 0; count < NEIGHBOURS && line > passageStart && width <= WIDEST; count++) {
    const end = beforeBreak(line);
    line = lineStart(end, WIDEST + 1);
    const length = skipBack(end, BLANK, end - line) - line;
    if (length === 0) break;
    width = max(width, length);
  }
  return width;
}

function widestFrom(line: i32): i32 {
  let width = 0;
  for (let count = 0; count < NEIGHBOURS; count++) {
    const end = lineEnd(line);
    const length = skipBack(end, BLANK, end - line) - line;
    width = max(width, length);
    if (length <= 0 || end - line > WIDEST) break;
    line = afterBreak(end);
  }
  return width;
}

/** Whether the paragraph's lines from `first` on look like wrapped prose, as they do if a stop follows. */
function isProse(first: i32): bool {
  for (let count = 0, line = first; count < NEIGHBOURS; count++) {
    const end = lineEnd(line);
    if (skip(line, BLANK, WIDEST + 1) >= end) break;
    // In text with capitals, a line that starts without one was wrapped.
    if (end - line > WIDEST || (is(line, LOWER) && !is(first, LOWER))) return true;
    // A row of dots leads to a price or a page number.
    for (let at = line; at < end; at++)
      if (is(at, STOP) && !is(at + 1, ALPHANUMERIC | STOP) && !is(at - 2, STOP) && !is(at + 2, STOP))
        return true;
    line = afterBreak(end);
  }
  return false;
}

/** Whether the mark at `at` is the first number of a list, or another mark follows on the next line. */
function listGoesOn(at: i32): bool {
  return (isOneOf(at, "1") && !is(at + 1, ALPHANUMERIC)) || startsItem(skip(afterBreak(lineEnd(at)), BLANK));
}

/** Whether the line that ends at `end` cannot stand alone: it ends with a comma, "the", "Mr." or the like. */
export function leadsOn(end: i32): bool {
  if (isOneOf(end - 1, ",;&，、")) return true;
  if (unitAt(end - 1) === DOT) return abbreviationKind(end - 1) === LEADING_ABBREVIATION;
  const word = wordStart(end);
  // A capital alone is a label, as in "Plan A".
  return !(is(word, UPPER) && afterLetter(word) === end) && (listsOfLowered(word, end) & JOINING_WORD) !== 0;
}

/** Whether the line's longer words all have capitals, unless the next line is in capitals throughout. */
function isTitleCase(first: i32, end: i32, nextWord: i32): bool {
  if (!has(nextWord, lineEnd(nextWord), LOWER) || is(end - 1, STOP)) return false;
  for (let at = first; at < end; at++)
    if (isOneOf(at, ",") || (is(at, SPACE) && skip(at + 1, LOWER, 4) === at + 5)) return false;
  return true;
}
