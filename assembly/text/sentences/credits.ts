// Datelines, time stamps, bylines and photographers' credits, which wire copy runs into the sentence after them.
import { DIGIT, LETTER, LOWER, MARK, SPACE, STOP, UPPER } from "../characters";
import {
  afterDigits,
  afterLetters,
  chunkEnd,
  has,
  hasOneOf,
  is,
  isGap,
  isOneOf,
  nextChunk,
  previousChunk,
  REACH,
  skip,
  skipAnyOf,
  skipBack,
  unitAt,
} from "../passage";
import {
  BYLINE_OPENER,
  BYLINE_ROLE,
  CREDIT_LABEL,
  isListed,
  isListedInAnyCase,
  JOINING_WORD,
  TIME_WORD,
} from "../word-lists";

export const DASHES = "-–—―";
/** In characters. */
const LONGEST_ASIDE: i32 = 60;
const LONGEST_PLACE: i32 = 70;
const SHORTEST_PLACE: i32 = 5;
/** In words. */
const LONGEST_BYLINE: i32 = 14;
const LONGEST_CREDIT: i32 = 4;

/** Where the sentence starts after "Place (Agency) -- ", whose bracket closes at `close`, or else −1. */
export function afterAgency(start: i32, close: i32): i32 {
  const dash = skip(close + 1, SPACE, REACH);
  if (!isOneOf(dash, DASHES)) return -1;
  const second = skip(dash + 1, SPACE, 1);
  const isDouble = isOneOf(second, "-");
  const end = isDouble ? second + 1 : dash + 1;
  const next = skip(end, SPACE);
  if (next === end || !(is(next, UPPER | DIGIT) || isOneOf(next, "\"“'"))) return -1;

  let name = close;
  while (close - name < REACH && (is(name - 1, LETTER | MARK | SPACE) || isOneOf(name - 1, ".&/-"))) name--;
  if (!isOneOf(name - 1, "(") || !is(name, UPPER) || close - name < 2) return -1;
  const place = previousChunk(name - 1);
  const hasPlace = name - 1 === start || has(place, name - 1, UPPER | DIGIT);
  if (hasPlace && (isDouble || skip(place, UPPER, 4) === place + 4)) return next;
  if (
    !hasPlace &&
    !(isDouble && skip(name, UPPER) === close && !hasOneOf(next, next + LONGEST_ASIDE, DASHES))
  )
    return -1;

  // A single dash may open an aside: "the Central Bank (CB) - the lender - cut its rate".
  const areInitials =
    skip(name, UPPER) === close && is(place + 1, LOWER) && unitAt(place) === unitAt(close - 1);
  for (let at = next; at < dash + LONGEST_ASIDE - 8; at++)
    if (isOneOf(at, DASHES) && is(at - 1, SPACE) && is(at + 1, SPACE)) return -1;
  return areInitials ? -1 : next;
}

/** Where the sentence starts after an opening "(Agency) " or "(Update 6:58 p.m.) ", or else −1. */
export function afterBrackets(start: i32, needsTime: bool): i32 {
  if (!isOneOf(start, "(")) return -1;
  let close = start + 1;
  let hasTime = false;
  for (; close - start <= LONGEST_ASIDE && !isOneOf(close, "()"); close++)
    hasTime =
      hasTime ||
      isTime(close, ":") ||
      (is(close - 2, DIGIT) && isOneOf(close, "ap") && isOneOf(close + 1, ".m"));
  if (!isOneOf(close, ")") || !(hasTime || (!needsTime && is(start + 1, UPPER)))) return -1;
  return beforeProse(skipAnyOf(skip(close + 1, SPACE), "-–—:", 2));
}

/**
 * Where the sentence starts after "PLACE, Region — " at `start`, or else −1. Unless it `opens` its sentence, a credit
 * or headline stands before it, and it must be too long for initials, as in "NATO — Holt's employer — left".
 */
export function afterPlace(start: i32, end: i32, opens: bool): i32 {
  // An agency's initials may stand before the place.
  const place = is(start + 2, SPACE) ? start + 3 : start;
  const letters = opens ? 3 : SHORTEST_PLACE;
  if (!is(start + 1, UPPER) || skip(place, UPPER, letters) < place + letters) return -1;
  let commas = 0;
  for (let at = start; at < min(end, start + LONGEST_PLACE); at++) {
    if (isOneOf(at, "—―") || (isOneOf(at, "-") && isOneOf(at + 1, "-")))
      return beforeProse(skipAnyOf(at, DASHES, 2));
    // "WARNING - Disk is full" is one short sentence.
    if (isOneOf(at, "-–") && is(at - 1, SPACE) && is(at + 1, SPACE))
      return end - at > LONGEST_ASIDE ? beforeProse(at + 1) : -1;
    if (isOneOf(at, ",")) {
      if (++commas > 2 || !is(skip(at + 1, SPACE), UPPER)) break;
    } else if (
      !is(at, commas > 0 ? LETTER | DIGIT | MARK | SPACE : UPPER | MARK | SPACE) &&
      !isOneOf(at, "./-")
    )
      break;
  }
  return -1;
}

/** The first word from `at`, if it has a capital and a word in lower case comes soon after, or else −1. */
function beforeProse(at: i32): i32 {
  const first = skip(at, SPACE);
  if (!opensWithCapital(first)) return -1;
  for (let k = first; k < first + 44; k++) if (is(k, SPACE) && is(k + 1, LOWER)) return first;
  return -1;
}

function opensWithCapital(at: i32): bool {
  return is(skipAnyOf(at, "\"“'", 1), UPPER);
}

/** Where the sentence starts after "2031 10.27 BST", "2031; 5:21 PM" or the like, whose year is at `year`, or else −1. */
export function afterTimeStamp(year: i32): i32 {
  if (afterDigits(year, 4) !== year + 4) return -1;
  // A few words may stand between, as in "2031 Last updated at 10:27".
  let time = nextChunk(year);
  for (let words = 0; words < 3 && !is(time, DIGIT); words++) time = nextChunk(time);
  if (!isTime(time, ":.")) return -1;
  let next = nextChunk(time);
  let isComplete = isOneOf(time + 5, ":");
  for (let words = 0; words < 2 && isTimeSuffix(next); words++) {
    next = nextChunk(next);
    isComplete = true;
  }
  // "| by: Ann Holt"
  if (isOneOf(next, "|") && isListedInAnyCase(nextChunk(next), BYLINE_OPENER))
    for (let words = 0; words < 4; words++) next = nextChunk(next);
  return isComplete && opensWithCapital(next) ? next : -1;
}

function isTime(at: i32, separators: string): bool {
  const hour = afterDigits(at, 2);
  return isOneOf(hour, separators) && afterDigits(hour + 1, 2) === hour + 3;
}

/** "pm", or a zone such as "GMT". */
function isTimeSuffix(at: i32): bool {
  const end = afterLetters(at);
  if (!isGap(end)) return false;
  if (end === at + 2 && isOneOf(at, "AaPp") && isOneOf(at + 1, "Mm")) return true;
  return end - at >= 2 && end - at <= 4 && skip(at, UPPER) === end && isOneOf(end - 1, "T");
}

/** Where the sentence starts after "By Ann Holt, NWS" or "By Ann Holt Staff Writer" at `start`, or else −1. */
export function afterByline(start: i32): i32 {
  if (!is(start, UPPER) || !isListedInAnyCase(start, BYLINE_OPENER)) return -1;
  let at = nextChunk(start);
  if (isListedInAnyCase(at, TIME_WORD)) return -1;
  let end = -1;
  for (let words = 0; words < LONGEST_BYLINE; words++) {
    const next = nextChunk(at);
    const isRole = isListedInAnyCase(at, BYLINE_ROLE);
    if (!is(at, UPPER) && !isRole && !isListed(at, JOINING_WORD)) break;
    // After a whole name, an outlet's initials end a byline too, unless a role follows.
    const before = skipBack(at, SPACE, REACH) - 1;
    const isOutlet = words >= 2 && isInitialism(at) && (isOneOf(before, ",") || is(previousChunk(at), LOWER));
    if (isRole && end === at) end = -1;
    const ends = (isRole && words > 0) || (isOutlet && end < 0);
    if (ends && isGap(afterLetters(at)) && opensWithCapital(next)) end = next;
    at = next;
  }
  return end;
}

function isInitialism(at: i32): bool {
  const end = skip(at, UPPER, 5);
  return end - at >= 2 && isGap(end);
}

/** Where the sentence starts after "Photograph: Ann Holt/Wire Images" at `start`, or an agency that `opens` it, or else −1. */
export function afterCredit(start: i32, opens: bool): i32 {
  const label = afterLetters(start);
  const isAgency = opens && is(start, UPPER) && isListed(start, CREDIT_LABEL);
  if (isAgency && isGap(skip(label, DIGIT)) && is(nextChunk(start), UPPER)) return nextChunk(start);
  if (!isOneOf(label, ":") || !is(label + 1, SPACE) || !isListedInAnyCase(start, CREDIT_LABEL)) return -1;
  let end = -1;
  for (let at = nextChunk(start), words = 0; words < LONGEST_CREDIT && is(at, UPPER); words++) {
    const next = nextChunk(at);
    const isAgency = hasOneOf(at, chunkEnd(at), "/") || (words === 0 && isInitialism(at));
    if (isAgency || (end === at && isListedInAnyCase(at, BYLINE_ROLE))) {
      end = next;
      words = 1;
    } else if (end > 0 && !hasOneOf(next, chunkEnd(next), "/")) break;
    if (is(chunkEnd(at) - 1, STOP) || next - start > 2 * LONGEST_PLACE) break;
    at = next;
  }
  return end > 0 && opensWithCapital(end) ? end : -1;
}
