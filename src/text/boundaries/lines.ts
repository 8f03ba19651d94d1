/** Decides whether a line break is a hard wrap or a boundary, and finds the marks of lists and headings. */
import type { Language } from "../language.js";
import {
  ALPHANUMERIC,
  afterBreak,
  BLANK,
  DIGIT,
  is,
  LINE_BREAK,
  LOWER,
  opensInLowerCase,
  SPACE,
  STOP,
  skip,
  skipBack,
  skipOpeners,
  skipPattern,
  UNSPACED,
  UPPER,
  wordStart,
} from "./characters.js";
import { abbreviationKind, breaksCode, startsSentence } from "./stops.js";

const BULLET = /[•‣⁃◦▪▫■□●○►▶➤✓✔]|(?:[*+·]|#{1,6})(?=\s)/y;
/** Marks that wrapping can also bring to the start of a line. */
const DASH_OR_NUMBER = /(?:[-–—]{1,2}|\d{1,3}(?:\.\d{1,2}){0,3}[.)]|\(\d{1,2}\)|\(?[a-h]\))(?=\s)/y;
const QUOTE_MARK = />{1,8}(?=\s)/y;
const RULE = /[-=_*~]{3,200}(?![^\s])/y;
const HEADING = /#{1,6}\s/y;
/** "Name:" in a transcript or a header. */
const LABEL = /\p{Lu}[\p{L}.'-]{0,20}(?:\p{Zs}[\p{Lu}\d][\p{L}\d.'-]{0,20}){0,2}:\s/uy;

/** Text is wrapped at a width between these. */
const NARROWEST = 32;
const WIDEST = 132;
/** A line is full if the next word would have taken it past this share of the width: people wrap raggedly. */
const FULL = 0.85;
/** The width is judged from this many lines on either side. */
const NEIGHBOURS = 3;

/** Where the words begin, past white space and the marks that may stand at `at`. */
export function skipMarks(text: string, at: number): number {
  let startsLine = at === 0;
  for (;;) {
    const first = skip(text, at, SPACE);
    if (is(text, first, UPPER)) return first;
    startsLine ||= is(text, skipBack(text, first, BLANK) - 1, LINE_BREAK);
    at = Math.max(
      skipPattern(text, first, BULLET),
      skipPattern(text, first, QUOTE_MARK),
      skipPattern(text, first, RULE),
    );
    if (at === first && (startsLine || !is(text, first, ALPHANUMERIC))) {
      at = skipPattern(text, first, DASH_OR_NUMBER);
      // A number alone on its line numbers nothing, and an item has only one number.
      if (is(text, at - 2, ALPHANUMERIC)) {
        const words = skip(text, at, BLANK);
        return at === first || words === text.length || is(text, words, LINE_BREAK) ? first : words;
      }
    }
    if (at === first) return first;
  }
}

/** Whether the line break at `at` falls inside the sentence that began at `start`. */
export function isWrap(text: string, start: number, at: number, language: Language): boolean {
  const nextLine = afterBreak(text, at);
  const next = skip(text, nextLine, BLANK);
  if (next === text.length || is(text, next, LINE_BREAK) || text[at] === "\u2029") return false;
  if (matches(text, next, BULLET) || matches(text, next, RULE)) return false;

  if (",;:)]”".includes(text[next]) || breaksCode(text, at - 1)) return true;

  const line = lineStart(text, at, text.length);
  const first = skip(text, line, BLANK);
  const end = skipBack(text, at, BLANK);
  if (matches(text, first, HEADING)) return false;
  if (matches(text, next, LABEL) && matches(text, first, LABEL)) return false;

  const inItem = startsItem(text, first);
  const word = skipOpeners(text, skipPattern(text, next, QUOTE_MARK));
  const lower = is(text, word, LOWER);
  const marked = matches(text, next, DASH_OR_NUMBER);
  const stopped = text[end - 1] === "." && !abbreviationKind(text, end - 1, language);
  if (lower && !marked && !stopped && !opensInLowerCase(text, start)) return true;

  const { width, punctuated } = surroundings(text, line, nextLine);
  const needed = end - line + 1 + tokenLength(text, next);
  const full = needed >= NARROWEST && needed > width * FULL && end - line <= WIDEST;
  if (marked) {
    if (inItem || text[end - 1] === ":" || listGoesOn(text, next)) return false;
    // After "risen to", "47." is the news, and would be lost as an item's number.
    return (full && punctuated) || (is(text, next, DIGIT) && leadsOn(text, end, language));
  }

  const starter = startsSentence(text, word, language);
  if (leadsOn(text, end, language)) return full || !starter;
  if (lower && stopped) return full;
  if (lower)
    return punctuated || start !== first ? needed > width / 2 : full && next - nextLine > first - line;

  if (inItem) return next - nextLine > first - line && !starter;
  // A heading has a line to itself, so a sentence that began elsewhere is prose.
  if (start !== first) return full;
  return full && punctuated && !starter && !isTitleCase(text, first, end, word);
}

function matches(text: string, at: number, pattern: RegExp): boolean {
  return skipPattern(text, at, pattern) > at;
}

function startsItem(text: string, at: number): boolean {
  return matches(text, at, BULLET) || matches(text, at, DASH_OR_NUMBER);
}

function lineStart(text: string, end: number, reach: number): number {
  let at = end;
  while (at > 0 && end - at < reach && !is(text, at - 1, LINE_BREAK)) at--;
  return at;
}

function lineEnd(text: string, start: number): number {
  let at = start;
  while (at < text.length && at - start <= WIDEST && !is(text, at, LINE_BREAK)) at++;
  return at;
}

function tokenLength(text: string, start: number): number {
  let at = start;
  while (at < text.length && at - start < WIDEST && !is(text, at, SPACE | UNSPACED)) at++;
  return at - start;
}

/** The widest of the paragraph's lines nearby, and whether a stop follows, as it does in wrapped prose. */
function surroundings(text: string, line: number, nextLine: number): { width: number; punctuated: boolean } {
  let width = 0;
  let punctuated = false;
  for (let count = 0, from = line; count < NEIGHBOURS && from > 0 && width <= WIDEST; count++) {
    const end = from - (text[from - 1] === "\n" && text[from - 2] === "\r" ? 2 : 1);
    from = lineStart(text, end, WIDEST + 1);
    const length = skipBack(text, end, BLANK, from) - from;
    if (length === 0) break;
    width = Math.max(width, length);
  }
  for (let count = 0, from = nextLine; count < NEIGHBOURS; count++) {
    const end = lineEnd(text, from);
    const length = skipBack(text, end, BLANK, from) - from;
    if (length <= 0) break;
    width = Math.max(width, length);
    punctuated ||= length > WIDEST || hasStop(text, from, end);
    // In text with capitals, a line that starts without one was wrapped.
    punctuated ||= is(text, from, LOWER) && !is(text, nextLine, LOWER);
    if (end - from > WIDEST) break;
    from = afterBreak(text, end);
  }
  return { width, punctuated };
}

function hasStop(text: string, from: number, end: number): boolean {
  for (let at = from; at < end; at++) if (is(text, at, STOP) && !is(text, at + 1, ALPHANUMERIC)) return true;
  return false;
}

/** Whether the mark at `at` is the first number of a list, or another mark follows on the next line. */
function listGoesOn(text: string, at: number): boolean {
  if (text[at] === "1" && !is(text, at + 1, ALPHANUMERIC)) return true;
  return startsItem(text, skip(text, afterBreak(text, lineEnd(text, at)), BLANK));
}

/** Whether the line that ends at `end` cannot stand alone: it ends with a comma, "the", "Mr." or the like. */
function leadsOn(text: string, end: number, language: Language): boolean {
  if (",;&，、".includes(text[end - 1])) return true;
  if (text[end - 1] === ".") return abbreviationKind(text, end - 1, language) === "leading";
  const word = text.slice(wordStart(text, end), end);
  // A capital alone is a label, as in "Plan A".
  return language.joiningWords.has(word.length > 1 ? word.toLowerCase() : word);
}

/** Whether the line's longer words all have capitals, unless the next line is in capitals throughout. */
function isTitleCase(text: string, first: number, end: number, nextWord: number): boolean {
  if (!/\p{Ll}/u.test(text.slice(nextWord, lineEnd(text, nextWord)))) return false;
  return !/\s\p{Ll}{4}|,/u.test(text.slice(first, end)) && !is(text, end - 1, STOP);
}
