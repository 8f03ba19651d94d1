// Lists that run on in one line: "1.) The first item 2.) The second item". Each number must be the one that is due.
import { BLANK, DIGIT, LINE_BREAK, LOWER, STOP, UPPER } from "../characters";
import { is, isGap, isOneOf, passageEnd, skip, skipBack, unitAt, ZERO } from "../passage";
import { leadsOn } from "./lines";
import { afterDashOrNumber } from "./marks";

const LONGEST_LINE: i32 = 400;
/** As `numberBefore` counts it. */
const LETTER_A: i32 = 97 - ZERO;

/** The number of the item whose mark ends at `end`, or else 0. A letter counts on from its code. */
export function numberBefore(end: i32): i32 {
  const last = end - 2 - i32(isOneOf(end - 2, "."));
  if (!isOneOf(end - 1, ".)")) return 0;
  return unitAt(last) - ZERO + (is(last - 1, DIGIT) ? 10 * (unitAt(last - 1) - ZERO) : 0);
}

/**
 * Where the mark starts that has its dot or bracket at `close`, if it numbers the item after `item`, or a first one.
 * Or else −1. The sentence so far began at `start`. An item in lower case is taken only in a list that is under way,
 * and not after a comma or "and": "(a) the lease is void and (b) rent is owed" is one sentence.
 */
export function nextItem(start: i32, close: i32, item: i32): i32 {
  let mark = min(skipBack(close, DIGIT, 2), close - 1);
  if (isOneOf(mark - 1, "(")) mark--;
  const gap = skipBack(mark, BLANK, 2);
  const hasBullet = isOneOf(gap - 1, "•⁃");
  const end = afterDashOrNumber(mark);
  if (end <= close || !(hasBullet || isGap(mark - 1))) return -1;
  if (!is(skip(end, BLANK), UPPER) && (item === 0 || !is(skip(end, BLANK), LOWER) || leadsOn(gap))) return -1;
  const isDotted = isOneOf(end - 1, ".");
  const number = numberBefore(end);
  const isFirst = number === 1 || number === LETTER_A;
  if (isFirst ? isDotted || !(mark === start || isOneOf(gap - 1, ":")) : number !== item + 1) return -1;
  if (hasBullet) return gap - 1;
  if (!isDotted || mark === start) return mark;
  // In "1. Install version 2. Then restart." the dot is a stop, as the one that ends the line shows.
  let lineEnd = end;
  while (lineEnd < min(passageEnd, end + LONGEST_LINE) && !is(lineEnd, LINE_BREAK)) lineEnd++;
  return is(skipBack(lineEnd, BLANK) - 1, STOP) || lineEnd === end + LONGEST_LINE ? -1 : mark;
}
