import { Ints, newInts } from "../slice";
import { ALPHANUMERIC, BLANK, CASELESS, DIGIT, LETTER, LOWER, SPACE, UPPER } from "../text/characters";
import { Phrase } from "../text/lists";
import { countOf, findOneOf, has, hasOneOf, is, isGap, isOneOf, skipBack, wordStart } from "../text/passage";
import { CAPITAL, FIGURE, STOP } from "../text/tokens";
import { Outline } from "./outline";

export const QUOTES: string = '"“”«»';
const MATHEMATICS: string = "=−∗∈∑∏∫∂∇√∞≈≠≡≤≥∼∝";
const FORMULA_SIGNS: i32 = 3;
/** A transcript or a log shows in this many sentences: more than one in `TURN_LENGTH` starts with a label, and twice as many among reports. */
const SAMPLE: i32 = 48;
const TURN_LENGTH: i32 = 6;
/** Quotation marks are sought this many characters away. */
const QUOTE_REACH: i32 = 400;
const FEW_WORDS: i32 = 12;
/** The longest name of a speaker in a transcript. */
const SPEAKER_LENGTH: i32 = 42;
const LABEL_LENGTH: i32 = 32;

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
    // An address or an identifier with a label, such as "uses: parser@2.1", says nothing in words.
    const isIdentifier = outline.words(s) <= 2 && hasOneOf(start, end, "@_=");
    if (!outline.hasStop(s) && (isIdentifier || isOneOf(findOneOf(start, end, "/") + 1, "/"))) return true;
    // In a meeting, a long question is how a matter is raised.
    if (isOneOf(end - 1, "?？؟")) return outline.words(s) <= FEW_WORDS || !this.isTranscript(s);
    if (this.isQuoted(s) || isAside(start, end, hasVerb) || countOf(start, end, MATHEMATICS) >= FORMULA_SIGNS)
      return true;

    const isCutOff = (isOneOf(end - 1, ",:…") || countOf(end - 3, end, ".") === 3) && !this.isTranscript(s);
    if (outline.isItem(s)) return isCutOff;
    if (isCutOff || isOneOf(start, ",;:)]") || isOneOf(skipBack(start, BLANK, 8) - 1, "#")) return true;
    // "iPhones", "npm" and "al-Noor" keep their case anywhere, so only a stop word shows a cut.
    if (!is(start, LOWER) || !(outline.firstToken(s) & STOP)) return false;
    const neighbour = outline.after(s) < 0 ? outline.before(s) : outline.after(s);
    return outline.isCollection || (neighbour >= 0 && is(outline.start(neighbour), UPPER));
  }

  /**
   * Whether its document's sentences often start with a speaker's name or a date, and a colon. A collection is judged
   * as a whole, or an article with many captions would pass.
   */
  isTranscript(s: i32): bool {
    const outline = this.outline;
    const d = outline.isCollection ? 0 : outline.document[s];
    if (this.transcripts[d] < 0) {
      const first = outline.documentStart(d);
      const count = (outline.isCollection ? outline.count : outline.documentStart(d + 1)) - first;
      const sampled = min(count, SAMPLE);
      let turns = 0;
      for (let k = 0; k < sampled; k++) {
        const other = first + (k * count) / sampled;
        outline.open(other);
        turns += i32(afterSpeaker(outline.start(other)) >= 0);
      }
      outline.open(s);
      this.transcripts[d] = i32(
        turns > 1 && (outline.hasManyReports ? TURN_LENGTH / 2 : TURN_LENGTH) * turns > sampled,
      );
    }
    return this.transcripts[d] === 1;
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
    return shared !== 0 && has(start, end, LOWER) && !hasVerb && (outline.phrases.lists & Phrase.verbs) !== 0;
  }

  /** Whether it has nothing outside a quotation, whose marks may stand in other sentences. */
  private isQuoted(s: i32): bool {
    const start = this.outline.start(s);
    const end = this.outline.end(s);
    const first = findOneOf(start, end, QUOTES);
    if (first === start) return findOneOf(start + 1, end, QUOTES) >= end - 2;
    if (first < end) return first === end - 1 && hasOneOf(first - 2, first, ".!?");
    const closing = findOneOf(end, end + QUOTE_REACH, QUOTES);
    if (!isOneOf(closing, '"”') || !isOneOf(closing - 1, ",.!?") || is(closing + 1, ALPHANUMERIC))
      return false;
    let opening = start - 1;
    while (opening > start - QUOTE_REACH && !isOneOf(opening, QUOTES)) opening--;
    return isOneOf(opening, '"“') && isGap(opening - 1) && is(opening + 1, ALPHANUMERIC);
  }
}

/** The position after "Ann Holt:" at `start`, or −1. */
function afterSpeaker(start: i32): i32 {
  if (!is(start, LETTER)) return -1;
  let at = start;
  while (at < start + SPEAKER_LENGTH && (is(at, ALPHANUMERIC) || isOneOf(at, " .,'-"))) at++;
  // Not "Holt said:".
  const word = wordStart(at);
  return isOneOf(at, ":") && is(at + 1, SPACE) && (word === start || !is(word, LOWER)) ? at + 1 : -1;
}

/** Whether all of it stands in one pair of brackets, or it is a short label that opens with one: "(i) Models 1 and 2." */
function isAside(start: i32, end: i32, hasVerb: bool): bool {
  if (isOneOf(start, "(") && !hasVerb && end - start < LABEL_LENGTH) return true;
  return isOneOf(start, "([") && hasOneOf(end - 2, end, ")]") && !hasOneOf(start, end - 2, ")]");
}
