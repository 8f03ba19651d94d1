import { Ints, newInts } from "../slice";
import {
  ALPHANUMERIC,
  BLANK,
  CASELESS,
  DIGIT,
  STOP as FULL_STOP,
  LETTER,
  LINE_BREAK,
  LOWER,
  SPACE,
  UPPER,
} from "../text/characters";
import { has, hasOneOf, is, isGap, isOneOf, skip, skipBack, text, unitAt } from "../text/passage";
import { CAPITAL, FIGURE, STOP } from "../text/tokens";
import { Kind, Outline } from "./outline";
import { VERB } from "./phrases";

/** A document's habits are judged from this many sentences on either side. */
const NEIGHBOURS: i32 = 4;
/** Quotation marks are sought this many characters away. */
const QUOTE_REACH: i32 = 400;
/** A heading is followed by a sentence of at least this many words, and a note by another note. */
const PROSE_WORDS: i32 = 8;
const FEW_WORDS: i32 = 12;
/** The longest name of a speaker in a transcript. */
const SPEAKER_LENGTH: i32 = 42;
const SLASH: i32 = 47;

/**
 * Tells pieces from sentences. Capitals and stops count only in a document that uses them. The sentence's document
 * must be the open passage.
 */
@unmanaged
export class Fragments {
  /** By document: 1 for a transcript, 0 for any other, and −1 until that is known. */
  private readonly transcripts: Ints;

  constructor(private readonly outline: Outline) {
    this.transcripts = newInts(outline.documentCount).fill(-1);
  }

  isFragment(s: i32, hasVerb: bool): bool {
    const outline = this.outline;
    const start = outline.start(s);
    const end = outline.end(s);
    if (this.isBare(s, hasVerb)) return true;
    // An identifier with a label, such as "uses: parser@2.1", says nothing in words.
    if (outline.words(s) <= 2 && hasOneOf(start, end, "@_=") && !this.hasStop(s)) return true;
    if (hasAddress(start, end) && !this.hasStop(s)) return true;
    // In a meeting, a long question is how a matter is raised.
    if (isOneOf(end - 1, "?？؟")) return outline.words(s) <= FEW_WORDS || !this.isTranscript(s);
    if (this.isQuoted(s) || isAside(start, end) || isFormula(start, end)) return true;

    const isCutOff = (isOneOf(end - 1, ",:…") || endsInDots(end)) && !this.isTranscript(s);
    const mark = skipBack(start, BLANK, 8) - 1;
    if (outline.kind[s] === Kind.ListItem || (isOneOf(mark, "-–—*+•‣◦▪●") && startsLine(mark)))
      return isCutOff;
    if (isCutOff || isOneOf(start, ",;:)]") || isOneOf(mark, "#")) return true;
    // "iPhones", "npm" and "al-Noor" keep their case anywhere, so only a stop word shows a cut.
    if (is(start, LOWER) && outline.firstToken(s) & STOP) return this.neighboursUseCapitals(s);
    return !this.hasStop(s) && this.isHeading(s);
  }

  /** Whether over a quarter of its document's first sentences start with a speaker's name and a colon. */
  isTranscript(s: i32): bool {
    const outline = this.outline;
    const d = outline.document[s];
    if (this.transcripts[d] < 0) {
      const first = outline.documentStart(d);
      const count = min(2 * NEIGHBOURS + 1, outline.documentStart(d + 1) - first);
      let turns = 0;
      for (let other = first; other < first + count; other++)
        turns += i32(afterSpeaker(outline.start(other)) >= 0);
      this.transcripts[d] = i32(4 * turns > count);
    }
    return this.transcripts[d] === 1;
  }

  /** Closing marks and a footnote's number may follow the stop. A script without capitals may have no stops. */
  hasStop(s: i32): bool {
    const start = this.outline.start(s);
    let at = this.outline.end(s) - 1;
    if (isOneOf(at, "]")) at = skipBack(at, ALPHANUMERIC, 8) - 2;
    else if (is(at, DIGIT)) at = skipBack(at, DIGIT, 2) - 1;
    if (is(at - 1, DIGIT) && is(at + 1, DIGIT)) return false;
    while (at > start && !is(at, FULL_STOP | ALPHANUMERIC)) at--;
    return is(at, FULL_STOP) || isThai(unitAt(at));
  }

  /** Whether it has no content, or is a few words that only name something. */
  private isBare(s: i32, hasVerb: bool): bool {
    const outline = this.outline;
    const corpus = outline.corpus;
    const start = outline.start(s);
    const end = outline.end(s);
    if (outline.words(s) > FEW_WORDS || !has(start, end, UPPER | LOWER)) return false;
    const from = this.isTranscript(s) ? afterSpeaker(start) : start;
    let count = 0;
    let content = 0;
    let shared = CAPITAL;
    let any = 0;
    for (let k = corpus.tokens.start(outline.first + s); k < corpus.tokens.end(outline.first + s); k++) {
      const token = corpus.tokens.items[k];
      if (corpus.tokenStart(k) < from) continue;
      count++;
      if (token & STOP) continue;
      content++;
      shared &= token;
      any |= token;
    }
    if (any & FIGURE || has(start, end, CASELESS))
      return count === 1 && end - start < 8 && has(start, end, DIGIT);
    if (content === 0 || count === 1) return true;
    // Without the language's verbs, a name cannot be told from a headline.
    return shared !== 0 && has(start, end, LOWER) && !hasVerb && (outline.phrases.lists & VERB) !== 0;
  }

  /** Whether it has nothing outside a quotation, whose marks may stand in other sentences. */
  private isQuoted(s: i32): bool {
    const start = this.outline.start(s);
    const end = this.outline.end(s);
    const first = nextQuote(start, end);
    if (first === start) return nextQuote(start + 1, end) >= end - 2;
    if (first < end) return first === end - 1 && hasOneOf(first - 2, first, ".!?");
    const closing = nextQuote(end, end + QUOTE_REACH);
    if (!isOneOf(closing, '"”') || !isOneOf(closing - 1, ",.!?") || is(closing + 1, ALPHANUMERIC))
      return false;
    let opening = start - 1;
    while (opening > start - QUOTE_REACH && !isQuote(unitAt(opening))) opening--;
    return isOneOf(opening, '"“') && isGap(opening - 1) && is(opening + 1, ALPHANUMERIC);
  }

  /** For a sentence without a stop: whether it runs into the next, or has a line to itself above prose. */
  private isHeading(s: i32): bool {
    const outline = this.outline;
    const next = outline.after(s);
    if (next < 0) return false;
    const start = outline.start(s);
    const end = outline.end(s);
    if (!outline.hasOwnSentences && !is(skip(end, BLANK, 80), LINE_BREAK)) return true;
    if (outline.words(s) > 2 * FEW_WORDS && hasOneOf(start, end, ",")) return false;
    if (!startsLine(start) || this.isTranscript(s) || outline.words(next) < PROSE_WORDS) return false;
    let stopped = 0;
    for (let other = this.firstNeighbour(s); other < this.neighboursEnd(s); other++)
      stopped += i32(this.hasStop(other));
    return this.isMost(stopped, s);
  }

  private neighboursUseCapitals(s: i32): bool {
    let capitals = 0;
    for (let other = this.firstNeighbour(s); other < this.neighboursEnd(s); other++)
      capitals += i32(is(this.outline.start(other), UPPER));
    return this.isMost(capitals, s);
  }

  private isMost(neighbours: i32, s: i32): bool {
    return neighbours > 0.7 * max(1, this.neighboursEnd(s) - this.firstNeighbour(s) - 1);
  }

  private firstNeighbour(s: i32): i32 {
    return max(this.outline.documentStart(this.outline.document[s]), s - NEIGHBOURS);
  }

  private neighboursEnd(s: i32): i32 {
    return min(this.outline.documentStart(this.outline.document[s] + 1), s + NEIGHBOURS + 1);
  }
}

/** The position after "Ann Holt:" at `start`, or −1. */
function afterSpeaker(start: i32): i32 {
  if (!is(start, LETTER)) return -1;
  let at = start;
  while (at < start + SPEAKER_LENGTH && (is(at, ALPHANUMERIC) || isOneOf(at, " .'-"))) at++;
  return isOneOf(at, ":") && is(at + 1, SPACE) ? at + 1 : -1;
}

function isQuote(unit: i32): bool {
  return unit === 34 || unit === 0x201c || unit === 0x201d || unit === 0xab || unit === 0xbb;
}

/** The first quotation mark from `at`, or else `end`. */
function nextQuote(at: i32, end: i32): i32 {
  while (at < end && !isQuote(unitAt(at))) at++;
  return at;
}

/** Whether all of it stands in one pair of brackets. */
function isAside(start: i32, end: i32): bool {
  return isOneOf(start, "([") && hasOneOf(end - 2, end, ")]") && !hasOneOf(start, end - 2, ")]");
}

/** Whether it has several signs of mathematics. */
function isFormula(start: i32, end: i32): bool {
  let signs = 0;
  for (let at = start; at < end; at++) {
    const unit = i32(text[at]);
    // "=" and the block of mathematical operators.
    signs += i32(unit === 61) + i32(unit >> 8 === 0x22);
  }
  return signs >= 3;
}

function hasAddress(start: i32, end: i32): bool {
  for (let at = start; at < end; at++)
    if (text[at] === SLASH && unitAt(at + 1) === SLASH) return isOneOf(at - 1, ":");
  return false;
}

function endsInDots(end: i32): bool {
  return isOneOf(end - 1, ".") && isOneOf(end - 2, ".") && isOneOf(end - 3, ".");
}

function isThai(unit: i32): bool {
  return unit >> 7 === 0xe00 >> 7;
}

function startsLine(at: i32): bool {
  const first = skipBack(at, BLANK, 80);
  return unitAt(first - 1) === 0 || is(first - 1, LINE_BREAK);
}
