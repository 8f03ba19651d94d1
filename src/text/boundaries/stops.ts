/** Decides whether a full stop, question mark, exclamation mark or ellipsis ends its sentence. */
import { type AbbreviationKind, endingAt, type Language } from "../language.js";
import {
  ALPHANUMERIC,
  afterBreak,
  BLANK,
  CLOSER,
  DIGIT,
  DOT,
  FIRM_STOP,
  is,
  LETTER,
  LOWER,
  OPENER,
  opensInLowerCase,
  SPACE,
  STOP,
  skip,
  skipBack,
  skipOpeners,
  skipPattern,
  UNSPACED,
  UPPER,
  wordAt,
  wordStart,
} from "./characters.js";

const FOOTNOTE = /\[[^[\]\r\n]{1,20}\]/y;
const NUMBERED_FOOTNOTE = /\d{1,3}(?:[,–-]\d{1,3}){0,4}(?=\s{1,8}\p{Lu}|$)/uy;
const DETACHED_CLOSER = /(?:''|[”’)\]])(?!\S)|»(?![^\s,.])/y;
/** These open a quotation in most languages, and close one in German. */
const REVERSED_CLOSER = /[“‘«‹](?![^\s,.])/y;
const DETACHED_QUOTE = /["'](?!\S)/y;
const BROKEN_CODE = /(?<=\([\p{Lu}\d][^\s()]{0,15})\.\s{1,2}\p{Lu}{1,4}\)/uy;
const INITIALS = /^(?:\p{L}|\p{L}{1,2}(?:\.\p{L}{1,2})+)$/u;

/** A word this short before a dot and a lower-case word is taken for an abbreviation that no list has. */
const LONGEST_UNLISTED_ABBREVIATION = 4;
/** "At about 10:30 p.m." is an opening phrase and no sentence. */
const LONGEST_OPENING_TIME = 19;
const LONGEST_SPEAKER_NAME = 3;

/** The end of the punctuation that starts with the stop at `at`: more stops, closing marks and footnotes. */
export function skipPunctuation(text: string, at: number): number {
  let end = at + 1;
  if (is(text, end, SPACE) && is(text, end + 1, ALPHANUMERIC)) return end;
  if (is(text, end, DIGIT)) {
    const afterWord =
      is(text, at - 1, LOWER | CLOSER) && is(text, at - 2, LETTER) && is(text, at - 3, LETTER);
    return afterWord ? skipPattern(text, end, NUMBERED_FOOTNOTE) : end;
  }
  while (end < text.length) {
    const further = skipMark(text, at, end);
    if (further === end) break;
    end = further;
  }
  return end;
}

function skipMark(text: string, stop: number, at: number): number {
  if (is(text, at, STOP | CLOSER)) return at + 1;
  if (text[at] === "[") return skipPattern(text, at, FOOTNOTE);
  if (!is(text, at, SPACE)) return skipPattern(text, at, REVERSED_CLOSER);

  const next = afterBreak(text, at);
  if (!is(text, next, STOP | CLOSER)) return at;
  const sameLine = is(text, at, BLANK);
  // A spaced ellipsis may be wrapped, but a closed one at the start of a line opens what follows.
  if (is(text, next, STOP))
    return is(text, next + 1, sameLine ? ALPHANUMERIC : ALPHANUMERIC | STOP) ? at : next + 1;
  if (!sameLine) return at;
  let end = skipPattern(text, next, DETACHED_CLOSER);
  // Where stops stand apart from words, quotes do too, and a straight one may as well open as close.
  if (end === next && !is(text, stop - 1, SPACE)) end = skipPattern(text, next, DETACHED_QUOTE);
  return end === next ? at : end;
}

/** Whether the punctuation from `stop` to `end` closes the sentence that began at `start`. */
export function endsSentence(
  text: string,
  start: number,
  stop: number,
  end: number,
  language: Language,
): boolean {
  const { innerStop } = language.pack;
  if (innerStop && skipPattern(text, stop, innerStop) > stop) return false;
  // Japanese ties a quotation to its verb with と.
  if (is(text, stop, FIRM_STOP)) return !(is(text, end - 1, CLOSER) && /[と、，。]/.test(text.charAt(end)));
  if (is(text, end, UNSPACED)) return "!?".includes(text[end - 1]);
  if (!is(text, end, SPACE)) return lacksOnlyASpace(text, stop, end, language);
  // Most sentences end in the plainest way, and are spared the rules below.
  const opening = end + (is(text, end + 1, OPENER) ? 2 : 1);
  if (is(text, opening, UPPER) && text.charCodeAt(stop) === DOT && endsOrdinaryWord(text, stop, language)) {
    if (end === stop + 1 || (end === stop + 2 && is(text, stop + 1, CLOSER))) return true;
  }

  if (breaksCode(text, stop)) return false;

  const following = skip(text, end, SPACE);
  if (following === text.length || ",;:".includes(text[following])) return false;
  const next = skipOpeners(text, following);
  const lower = opensInLowerCase(text, next);
  const enclosed = is(text, end - 1, CLOSER);
  if (lower && enclosed) return text.charCodeAt(stop) === DOT && opensInLowerCase(text, start);

  if (isEllipsis(text, stop, end)) {
    return !lower && !is(text, next, DIGIT) && (enclosed || wordAt(text, next) !== "I");
  }
  if (is(text, stop - 1, SPACE)) return true;
  if (text.charCodeAt(stop) !== DOT) {
    if (lower) return opensInLowerCase(text, start);
    return !(enclosed && next === following && namesSpeaker(text, next, language));
  }

  const kind = is(text, stop + 1, STOP) ? undefined : abbreviationKind(text, stop, language);
  if (kind === "leading") return enclosed && startsSentence(text, next, language);
  if (kind === "number" && is(text, next, DIGIT)) return false;
  if (kind === "plain" || kind === "closing") {
    if (!is(text, next, UPPER)) return false;
    // What follows a dash or a bracket belongs with it: "Tampa, Fla. (Wire) -- The storm".
    if (next > following && "(-–—".includes(text[following])) return false;
    if (startsSentence(text, next, language)) return true;
    if (enclosed) return text[end - 1] !== ")";
    return kind === "closing" && end - start > LONGEST_OPENING_TIME && !continuesTime(text, next, language);
  }
  if (!lower || opensInLowerCase(text, start)) return true;
  const word = wordStart(text, stop);
  return stop - word > LONGEST_UNLISTED_ABBREVIATION && !is(text, word, UPPER);
}

/** Whether the dot at `stop` is inside a bracketed code, such as a ticker, that was broken there: "(ABC. L)". */
export function breaksCode(text: string, stop: number): boolean {
  return skipPattern(text, stop, BROKEN_CODE) > stop;
}

/** A quick test that is true only where no abbreviation can end. */
function endsOrdinaryWord(text: string, end: number, language: Language): boolean {
  return (
    is(text, end - 1, LOWER) &&
    is(text, end - 2, LOWER) &&
    is(text, end - 3, LOWER) &&
    language.abbreviationEndings[endingAt(text, end)] === 0
  );
}

function isEllipsis(text: string, stop: number, end: number): boolean {
  let dots = 0;
  for (let at = stop; at < end; at++) dots += text[at] === "…" ? 3 : Number(text[at] === ".");
  return dots > 2 || (dots === 2 && text[stop + 1] === ".");
}

/** What kind of abbreviation the word before the dot at `stop` is, if it is one. */
export function abbreviationKind(
  text: string,
  stop: number,
  language: Language,
): AbbreviationKind | undefined {
  if (endsOrdinaryWord(text, stop, language)) return undefined;
  const word = text.slice(wordStart(text, stop), stop);
  const listed = language.abbreviations.get(word.toLowerCase());
  if (listed === "name") return is(word, 0, UPPER) ? "plain" : undefined;
  // Without its capital a title may be another word, as in "20 ms."
  if (listed === "leading" && is(word, 0, LOWER) && !word.includes(".")) return "plain";
  if (listed) return listed;
  if (word.length > 1 && !word.includes(".")) return undefined;
  // A lone "I" after a lower-case word is the pronoun or a numeral, not an initial.
  if (word === "I" && is(text, wordStart(text, skipBack(text, stop - 1, SPACE)), LOWER)) {
    return is(text, stop + 2, UPPER) && text[stop + 3] === "." ? "plain" : undefined;
  }
  if (INITIALS.test(word)) return "plain";
  // "5p.m." is written without its space.
  return language.abbreviations.get(word.slice(skip(word, 0, DIGIT)).toLowerCase());
}

/** Whether the word at `at` is one that starts sentences, and not an initial such as the "A." of a name. */
export function startsSentence(text: string, at: number, language: Language): boolean {
  const word = wordAt(text, at);
  return language.sentenceStarters.has(word) && !(word.length === 1 && text[at + 1] === ".");
}

/** "It closed.The town", as scraped pages have it. */
function lacksOnlyASpace(text: string, stop: number, end: number, language: Language): boolean {
  if (!is(text, end, UPPER) || !is(text, stop - 1, LOWER) || !is(text, stop - 2, LOWER)) return false;
  if (end > stop + 1 || !startsSentence(text, end, language)) return false;
  const before = wordStart(text, stop);
  return (
    is(text, end + wordAt(text, end).length, SPACE) &&
    (before === 0 || is(text, before - 1, SPACE)) &&
    /^\p{L}+$/u.test(text.slice(before, stop)) &&
    !language.abbreviations.has(text.slice(before, stop).toLowerCase())
  );
}

/** "Monday", "GMT" or "Tokyo time" after an hour. */
function continuesTime(text: string, at: number, language: Language): boolean {
  const word = wordAt(text, at);
  const second = wordAt(text, skip(text, at + word.length, SPACE));
  return language.timeWords.has(word.toLowerCase()) || language.timeWords.has(second);
}

/** "Ann Holt asked" after a quoted question or cry. */
function namesSpeaker(text: string, at: number, language: Language): boolean {
  if (startsSentence(text, at, language)) return false;
  for (let names = 0; names < LONGEST_SPEAKER_NAME && is(text, at, UPPER); names++) {
    const name = wordAt(text, at);
    const isTitle = text[at + name.length] === "." && language.abbreviations.has(name.toLowerCase());
    at = skip(text, at + name.length + Number(isTitle), SPACE);
    if (language.speechVerbs.has(wordAt(text, at))) return true;
  }
  return false;
}
