// Finds where a headline, caption or credit ends that was run into a sentence with no stop between.
import { ALPHANUMERIC, DIGIT, LOWER, SPACE, UPPER } from "../characters";
import { afterLetters, is, isOneOf, nextChunk, previousChunk, REACH, skip, skipBack } from "../passage";
import {
  AUXILIARY,
  CARRIES_ON,
  isListed,
  LEADS_ON,
  LETTERED,
  listsOfLowered,
  RUN_IN_STARTER,
} from "../word-lists";
import { afterBrackets, afterByline, afterCredit, afterPlace, afterTimeStamp } from "./credits";

/** A headline has at least this many words. */
const SHORTEST_HEADLINE: i32 = 3;

/** Where the next sentence starts within the one from `start` to `end`, or else `end`. */
export function nextRunIn(start: i32, end: i32, isOpening: bool): i32 {
  let cut = max(afterBrackets(start, !isOpening), isOpening ? afterPlace(start, end) : -1);
  for (let at = start, words = 0; cut < 0 && at < end; at = nextChunk(at), words++) {
    if (!is(at, UPPER | DIGIT)) continue;
    if (words >= SHORTEST_HEADLINE && startsAnew(at)) cut = at;
    else if (isOpening) cut = is(at, DIGIT) ? afterTimeStamp(at) : max(afterByline(at), afterCredit(at));
  }
  return cut < 0 ? end : min(cut, end);
}

/** Whether the word at `at` has a capital only because a sentence starts there: "after the storm The river rose". */
function startsAnew(at: i32): bool {
  const beforeEnd = skipBack(at, SPACE, REACH);
  if (!is(beforeEnd - 1, ALPHANUMERIC) || !isListed(at, RUN_IN_STARTER)) return false;
  const before = previousChunk(at);
  const lists = listsOfLowered(before, beforeEnd);
  const end = afterLetters(at);
  const next = skip(end, SPACE, REACH);
  if (next === end || (lists & LEADS_ON && is(before, LOWER))) return false;
  // "The Post" is a name, but "The US" is not.
  if (!is(next, LOWER)) return end - at > 1 && isOneOf(next, "U") && !is(next + 1, LOWER);
  if (isListed(next, CARRIES_ON)) return false;
  // "A" is the article only after a plain word, and before one that can follow an article.
  return (
    end - at > 1 ||
    (skipBack(beforeEnd, LOWER, 3) === beforeEnd - 3 &&
      is(before, LOWER) &&
      !(lists & LETTERED) &&
      !isListed(next, LEADS_ON | AUXILIARY))
  );
}
