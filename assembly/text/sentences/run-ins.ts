// Finds where a headline, subheading, caption or credit ends that was run into a sentence with no stop between.
import { ALPHANUMERIC, DIGIT, LOWER, lowerCase, PAUSE, SPACE, UPPER } from "../characters";
import {
  afterLetters,
  chunkEnd,
  is,
  isGap,
  isOneOf,
  nextChunk,
  passageEnd,
  previousChunk,
  REACH,
  skip,
  skipBack,
  text,
  unitAt,
} from "../passage";
import {
  ABBREVIATION,
  AUXILIARY,
  BYLINE_OPENER,
  CARRIES_ON,
  CREDIT_LABEL,
  DESCRIPTOR,
  isDefined,
  isListed,
  LEADS_ON,
  LETTERED,
  listsOf,
  listsOfLowered,
  possibleLists,
  RUN_IN_STARTER,
  SENTENCE_STARTER,
  STOP_WORD,
  TIME_WORD,
} from "../word-lists";
import { afterBrackets, afterByline, afterCredit, afterPlace, afterTimeStamp } from "./credits";

// In characters.
const SHORTEST_HEADING: i32 = 10;
const SHORTEST_HEADLINE: i32 = 24;
const LONGEST_HEADLINES: i32 = 400;
const SHORTEST_LEAD: i32 = 70;
/** How far a word is sought in lower case. */
const SEARCHED: i32 = 4000;
/** Words are taken for the same if they start with this many of the same letters. */
const PREFIX: i32 = 5;
const CAPITAL_U: i32 = 85;
const LONGEST_SUBJECT: i32 = 6;

/**
 * Where the next sentence starts within the one from `start` to `end`, or else `end`. Text that `isInBlock` has had
 * its headline set apart, so it is spared the boldest guess.
 */
export function nextRunIn(start: i32, end: i32, isOpening: bool, isInBlock: bool): i32 {
  let cut = is(start, UPPER) ? -1 : afterBrackets(start, !isOpening);
  for (let at = start; cut < 0 && at < end; at = nextCapital(at + 1, end)) {
    const possible = possibleLists(at);
    const mayStart = possible & RUN_IN_STARTER && at - start >= (isOpening ? 1 : SHORTEST_HEADING);
    if (mayStart && startsAnew(at)) cut = at;
    else if (possible & CREDIT_LABEL && (isOpening || at === start)) cut = afterCredit(at, at === start);
    if (cut >= 0 || !isOpening) continue;
    cut = is(at, DIGIT)
      ? afterTimeStamp(at)
      : at === start || !isInBlock
        ? afterPlace(at, end, at === start)
        : -1;
    if (cut < 0 && possible & BYLINE_OPENER) cut = afterByline(at);
    if (cut < 0 && !isInBlock && isDefined(AUXILIARY) && startsLead(start, at, end)) cut = at;
  }
  return cut < 0 ? end : min(cut, end);
}

/** The next ASCII capital or digit after white space, sought 8 units at a time, or else `end` or beyond. */
function nextCapital(at: i32, end: i32): i32 {
  while (at < end) {
    const units = v128.load(text.address(at));
    const capitals = i16x8.lt_u(i16x8.sub(units, i16x8.splat(0x41)), i16x8.splat(26));
    const digits = i16x8.lt_u(i16x8.sub(units, i16x8.splat(0x30)), i16x8.splat(10));
    const before = v128.load(text.address(at - 1));
    const gaps = v128.or(i16x8.le_u(before, i16x8.splat(0x20)), i16x8.eq(before, i16x8.splat(0xa0)));
    const found = i16x8.bitmask(v128.and(v128.or(capitals, digits), gaps));
    if (found !== 0) return at + ctz(found);
    at += 8;
  }
  return at;
}

/** Whether the word at `at` has a capital only because a sentence starts there: "after the storm The river rose". */
function startsAnew(at: i32): bool {
  const end = afterLetters(at);
  if (!(listsOf(at, end) & RUN_IN_STARTER)) return false;
  const beforeEnd = skipBack(at, SPACE, REACH);
  const before = previousChunk(at);
  const lists = listsOfLowered(before, beforeEnd);
  const next = skip(end, SPACE, REACH);
  if (
    !is(beforeEnd - 1, ALPHANUMERIC) ||
    next === end ||
    lists & (is(before, LOWER) ? LEADS_ON : ABBREVIATION)
  )
    return false;
  // "The Post" is a name, but "The US" is not.
  if (!is(next, LOWER)) return end - at > 1 && unitAt(next) === CAPITAL_U && !is(next + 1, LOWER);
  if (isListed(next, CARRIES_ON)) return false;
  if (end - at > 1) return true;
  // "A" is the article only after a plain word, and before one that can follow an article.
  const afterPlainWord = is(before, LOWER) && skipBack(beforeEnd, LOWER, 3) === beforeEnd - 3;
  return (
    afterPlainWord && !(lists & LETTERED) && !isListed(next, LEADS_ON | AUXILIARY) && !looksLikeVerb(next)
  );
}

/** "Satisfies" and "acts" cannot follow an article, as "serious", "crisis" and "press" can. */
function looksLikeVerb(at: i32): bool {
  const end = afterLetters(at);
  return isGap(end) && isOneOf(end - 1, "s") && !isOneOf(end - 2, "siuw");
}

/**
 * Whether an article's first sentence starts at `at` after its headline, with a word that could also be a name.
 * The sign is that it says the headline's words again, which one sentence seldom does.
 */
function startsLead(start: i32, at: i32, end: i32): bool {
  if (at - start < SHORTEST_HEADLINE || at - start > LONGEST_HEADLINES || end - at < SHORTEST_LEAD)
    return false;
  if (!is(at, UPPER)) return false;
  const beforeEnd = skipBack(at, SPACE, REACH);
  const before = skipBack(beforeEnd, LOWER, REACH);
  const next = nextChunk(at);
  if (!isGap(before - 1)) {
    // After a name, only the article is plain enough, and "Group A" has none.
    const name = listsOfLowered(previousChunk(at), beforeEnd);
    const isArticle = next === at + 2 && isListed(at, RUN_IN_STARTER) && is(next, LOWER | DIGIT);
    if (!isArticle || before === beforeEnd || name & LETTERED || isListed(next, STOP_WORD)) return false;
    return (name & TIME_WORD) !== 0 || repeatedWords(start, at, end) > 0;
  }
  // Shorter words are parts of names, as in "al Qaeda".
  if (beforeEnd - before < 3 || listsOfLowered(before, beforeEnd) & (STOP_WORD | LEADS_ON | DESCRIPTOR))
    return false;
  const isStarter = is(at + 1, LOWER) && isListed(at, SENTENCE_STARTER) && isGap(afterLetters(at));
  if (isStarter && is(next, LOWER)) return true;
  if (isStarter || (is(at + 1, LOWER) && is(next, LOWER) && isOrdinaryWord(at, start)))
    return repeatedWords(start, at, end) > 0;
  // A subject that has been named already counts twice.
  return isSubject(at) && repeatedWords(start, at, end) + repeatedWords(start, at, next) > 1;
}

/** Whether the word at `at` stands in lower case somewhere after `from`. */
function isOrdinaryWord(at: i32, from: i32): bool {
  const length = afterLetters(at) - at;
  const first = lowerCase(unitAt(at));
  const wanted = i16x8.splat(i16(first));
  for (let block = from, limit = min(from + SEARCHED, passageEnd); block < limit; block += 8) {
    const units = v128.load(text.address(block));
    for (let found = i16x8.bitmask(i16x8.eq(units, wanted)); found; found &= found - 1) {
      const k = block + ctz(found);
      if (
        unitAt(k + 1) === unitAt(at + 1) &&
        isGap(k - 1) &&
        afterLetters(k) - k === length &&
        areAlike(at, k, length)
      )
        return true;
    }
  }
  return false;
}

/** Whether a name starts at `at`, and a verb such as "has" follows it. */
function isSubject(at: i32): bool {
  for (
    let words = 0;
    words < LONGEST_SUBJECT && (is(at, UPPER) || isListed(at, DESCRIPTOR)) && !is(chunkEnd(at) - 1, PAUSE);
    words++
  ) {
    at = nextChunk(at);
    if (isListed(at, AUXILIARY)) return true;
  }
  return false;
}

/** How many words from `start` to `middle` come again before `end`, leaving out stop words. */
function repeatedWords(start: i32, middle: i32, end: i32): i32 {
  const limit = min(end, middle + LONGEST_HEADLINES);
  let count = 0;
  for (let word = start; word < middle; word = nextChunk(word)) {
    const length = afterLetters(word) - word;
    if (length < 2 || listsOfLowered(word, word + length) & STOP_WORD) continue;
    let other = middle;
    while (other < limit && !areAlike(word, other, min(length, PREFIX))) other = nextChunk(other);
    count += i32(other < limit);
  }
  return count;
}

function areAlike(first: i32, second: i32, length: i32): bool {
  for (let k = 0; k < length; k++)
    if (lowerCase(unitAt(first + k)) !== lowerCase(unitAt(second + k))) return false;
  return true;
}
