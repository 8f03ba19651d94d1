// Decides whether a full stop, question mark, exclamation mark or ellipsis ends its sentence.
import {
  ALPHANUMERIC,
  BLANK,
  CLOSER,
  DIGIT,
  FIRM_STOP,
  LETTER,
  LINE_BREAK,
  LOWER,
  MARK,
  OPENER,
  SPACE,
  STOP,
  UNSPACED,
  UPPER,
} from "../characters";
import {
  afterBreak,
  afterDigits,
  afterLetter,
  afterLetters,
  DOT,
  has,
  is,
  isGap,
  isOneOf,
  opensInLowerCase,
  passageEnd,
  skip,
  skipBack,
  skipOpeners,
  unitAt,
  wordStart,
} from "../passage";
import {
  ABBREVIATION,
  CLOSING_ABBREVIATION,
  isListed,
  isListedInAnyCase,
  LEADING_ABBREVIATION,
  listsOfLowered,
  longestAbbreviation,
  NUMBER_ABBREVIATION,
  PLAIN_ABBREVIATION,
  SPEECH_VERB,
  STOP_WORD,
  TIME_WORD,
} from "../word-lists";
import { abbreviationKind, isInnerDot, startsSentence } from "./abbreviations";

/** A word this short before a dot and a lower-case word is taken for an abbreviation that no list has. */
const LONGEST_UNLISTED_ABBREVIATION: i32 = 4;
/** "At about 10:30 p.m." is an opening phrase and no sentence. */
const LONGEST_OPENING_TIME: i32 = 19;
const LONGEST_SPEAKER_NAME: i32 = 3;
const LONGEST_FOOTNOTE: i32 = 20;
/** Bounds, in characters, on a sentence that has lost the space after it. */
const SHORTEST_GLUED: i32 = 20;
const LONGEST_GLUED: i32 = 400;

/** The end of the punctuation that starts with the stop at `stop`: more stops, closing marks and footnotes. */
export function skipPunctuation(stop: i32): i32 {
  let end = stop + 1;
  if (is(end, SPACE) && is(end + 1, ALPHANUMERIC)) return end;
  if (is(end, DIGIT)) {
    const afterWord = is(stop - 1, LOWER | MARK | CLOSER) && is(stop - 2, LETTER) && is(stop - 3, LETTER);
    return afterWord ? afterFootnoteNumbers(end) : end;
  }
  for (let further = skipMark(stop, end); further > end; further = skipMark(stop, end)) end = further;
  return end;
}

function skipMark(stop: i32, at: i32): i32 {
  if (is(at, STOP | CLOSER)) return at + 1;
  if (isOneOf(at, "[")) return afterFootnote(at);
  // These open a quotation in most languages, and close one in German.
  if (!is(at, SPACE)) return at + i32(isOneOf(at, "“‘«‹") && endsChunk(at + 1));

  const next = afterBreak(at);
  if (!is(next, STOP | CLOSER)) return at;
  const sameLine = is(at, BLANK);
  // A spaced ellipsis may be wrapped, but a closed one at the start of a line opens what follows.
  if (is(next, STOP)) return is(next + 1, sameLine ? ALPHANUMERIC : ALPHANUMERIC | STOP) ? at : next + 1;
  if (!sameLine) return at;
  if (isOneOf(next, "'") && isOneOf(next + 1, "'") && isGap(next + 2)) return next + 2;
  if (isOneOf(next, "»") ? endsChunk(next + 1) : isOneOf(next, "”’)]") && isGap(next + 1)) return next + 1;
  // Where stops stand apart from words, quotes do too, and a straight one may as well open as close.
  return !is(stop - 1, SPACE) && isOneOf(next, "\"'") && isGap(next + 1) ? next + 1 : at;
}

function endsChunk(at: i32): bool {
  return isGap(at) || isOneOf(at, ",.");
}

/** "[1]" or "[citation needed]", or else `at`. */
function afterFootnote(at: i32): i32 {
  let end = at + 1;
  while (end <= at + LONGEST_FOOTNOTE && !isOneOf(end, "[]\r\n")) end++;
  return end > at + 1 && isOneOf(end, "]") ? end + 1 : at;
}

/** The "12" or "3,5-7" of "was hurt.12 Repairs began", or else `at`. */
function afterFootnoteNumbers(at: i32): i32 {
  let end = afterDigits(at, 3);
  for (let more = 0; more < 4 && isOneOf(end, ",–-"); more++) end = afterDigits(end + 1, 3);
  return end === passageEnd || (is(end, SPACE) && is(skip(end, SPACE, 8), UPPER)) ? end : at;
}

/** Whether the punctuation from `stop` to `end` closes the sentence that began at `start`. */
export function endsSentence(start: i32, stop: i32, end: i32): bool {
  const isDot = unitAt(stop) === DOT;
  const enclosed = is(end - 1, CLOSER);
  if (isDot && endsPlainly(stop, end)) return true;
  if (isInnerDot(stop)) return false;
  // Japanese ties a quotation to its verb with と.
  if (is(stop, FIRM_STOP)) return !(enclosed && isOneOf(end, "と、，。"));
  if (is(end, UNSPACED)) return isOneOf(end - 1, "!?");
  if (!is(end, SPACE)) return lacksOnlyASpace(start, stop, end);
  if (breaksCode(stop)) return false;

  const following = skip(end, SPACE);
  if (following === passageEnd || isOneOf(following, ",;:")) return false;
  const next = skipOpeners(following);
  const lower = opensInLowerCase(next);
  if (lower && enclosed) return isDot && opensInLowerCase(start);
  if (isEllipsis(stop, end)) {
    const isPronoun = isOneOf(next, "I") && afterLetters(next) === next + 1;
    return !lower && !is(next, DIGIT) && (enclosed ? !isOneOf(following, "(") : !isPronoun);
  }
  if (is(stop - 1, SPACE)) return true;
  if (!isDot)
    return lower ? opensInLowerCase(start) : !(enclosed && next === following && namesSpeaker(next));

  const kind = is(stop + 1, STOP) ? 0 : abbreviationKind(stop);
  if (kind === LEADING_ABBREVIATION) return enclosed && startsSentence(next);
  if (kind === NUMBER_ABBREVIATION && is(next, DIGIT)) return false;
  if (kind === PLAIN_ABBREVIATION || kind === CLOSING_ABBREVIATION) {
    // What follows a dash or a bracket belongs with it: "Tampa, Fla. (Wire) -- The storm".
    if (!is(next, UPPER) || isOneOf(following, "(-–—")) return false;
    if (startsSentence(next)) return true;
    if (enclosed) return !isOneOf(end - 1, ")");
    return kind === CLOSING_ABBREVIATION && end - start > LONGEST_OPENING_TIME && !continuesTime(next);
  }
  if (!lower || opensInLowerCase(start)) return true;
  const word = wordStart(stop);
  return stop - word > LONGEST_UNLISTED_ABBREVIATION && !is(word, UPPER);
}

/** Most sentences end with an ordinary word, a dot, a space and a capital, and are spared the other rules. */
function endsPlainly(stop: i32, end: i32): bool {
  if (end !== stop + 1 + i32(is(stop + 1, CLOSER)) || !is(end, SPACE)) return false;
  if (!is(end + 1 + i32(is(end + 1, OPENER)), UPPER) || skipBack(stop, LOWER, 3) !== stop - 3) return false;
  const word = wordStart(stop);
  return stop - word > longestAbbreviation || !(listsOfLowered(word, stop) & ABBREVIATION);
}

/** Whether the dot at `stop` is inside a bracketed code, such as a ticker, that was broken there: "(ABC. L)". */
export function breaksCode(stop: i32): bool {
  if (unitAt(stop) !== DOT) return false;
  const next = skip(stop + 1, SPACE, 2);
  const close = skip(next, UPPER, 4);
  if (next === stop + 1 || close === next || !isOneOf(close, ")")) return false;
  let start = stop;
  while (stop - start < 16 && !isGap(start - 1) && !isOneOf(start - 1, "()")) start--;
  return isOneOf(start - 1, "(") && is(start, UPPER | DIGIT);
}

function isEllipsis(stop: i32, end: i32): bool {
  let dots = 0;
  for (let at = stop; at < end; at++) dots += isOneOf(at, "…") ? 3 : i32(unitAt(at) === DOT);
  return dots > 2 || (dots === 2 && unitAt(stop + 1) === DOT);
}

/** "It closed.The town", as scraped pages have it, but not a name from a program, such as "strings.Split". */
function lacksOnlyASpace(start: i32, stop: i32, end: i32): bool {
  if (!isGlued(stop, end)) return false;
  if (startsSentence(end)) return true;
  if (stop - start < SHORTEST_GLUED) return false;
  // Where one space is lost, the next one or the one before usually is too.
  if (is(start - 1, STOP)) return true;
  let next = end;
  while (next < end + LONGEST_GLUED && !is(next, STOP | LINE_BREAK)) next++;
  if (next - end < SHORTEST_GLUED) return false;
  if (is(next, STOP) && isGlued(next, next + 1) && startsSentence(next + 1)) return true;
  const word = wordStart(stop);
  const second = afterLetters(end) + 1;
  return is(word, LOWER) && stop - word > LONGEST_UNLISTED_ABBREVIATION && !isListed(second, STOP_WORD);
}

/** Whether the punctuation stands between two plain words, the second with a capital. */
function isGlued(stop: i32, end: i32): bool {
  if (!is(end, UPPER) || !is(stop - 1, LOWER | MARK | DIGIT) || is(stop + 1, STOP)) return false;
  const before = skipBack(stop, ALPHANUMERIC | MARK, 32);
  const after = afterLetters(end);
  return (
    stop - before > 1 &&
    isGap(before - 1) &&
    (is(after, SPACE) || (isOneOf(after, ",") && is(after + 1, SPACE))) &&
    !has(afterLetter(end), after, UPPER) &&
    !(listsOfLowered(before, stop) & ABBREVIATION)
  );
}

/** "Monday", "GMT" or "Tokyo time" after an hour. */
function continuesTime(at: i32): bool {
  return isListedInAnyCase(at, TIME_WORD) || isListed(skip(afterLetters(at), SPACE), TIME_WORD);
}

/** "Ann Holt asked" after a quoted question or cry. */
function namesSpeaker(at: i32): bool {
  if (startsSentence(at)) return false;
  for (let names = 0; names < LONGEST_SPEAKER_NAME && is(at, UPPER); names++) {
    const end = afterLetters(at);
    const isTitle = unitAt(end) === DOT && isListedInAnyCase(at, ABBREVIATION);
    at = skip(end + i32(isTitle), SPACE);
    if (isListed(at, SPEECH_VERB)) return true;
  }
  return false;
}
