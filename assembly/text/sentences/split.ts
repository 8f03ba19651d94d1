import { BLANK, classOf, LETTER, LINE_BREAK, SPACE, STOP, UNSPACED, WORD_START } from "../characters";
import { Corpus } from "../corpus";
import {
  afterBreak,
  has,
  hasOneOf,
  is,
  openPassage,
  passageEnd,
  skip,
  skipAnyOf,
  skipBack,
  text,
} from "../passage";
import { afterAgency } from "./credits";
import { isWrap } from "./lines";
import { nextItem, numberBefore } from "./lists";
import { STATE_SIGNS, skipMarks } from "./marks";
import { nextRunIn } from "./run-ins";
import { endsSentence, skipPunctuation } from "./stops";
import { nextPiece, nextThaiSentence, runsOn } from "./unpunctuated";

/** Headlines and credits are sought in this many of a document's first sentences, and of their parts. */
const OPENING_SENTENCES: i32 = 4;
const OPENING_PARTS: i32 = 12;
const CLOSING_BRACKET: i32 = 41;

/** Splits one block of a document, or the text between two, and adds its sentences to the corpus. */
@unmanaged
export class Splitter {
  /** It gives up once the corpus has more sentences than this. */
  limit: i32 = 0;
  block: i32 = -1;
  kind: i32 = -1;
  /** Whether the sentence so far has a letter of a script without spaces. */
  private isUnspaced: bool = false;
  /** The number of the list item that is being read, or 0. */
  private item: i32 = 0;

  constructor(private readonly corpus: Corpus) {}

  /** Adds the text as one sentence, unless it is blank. */
  addWhole(from: i32, to: i32): void {
    openPassage(this.corpus.text, from, to);
    const start = skip(from, SPACE);
    if (start < to) this.corpus.addSentence(start, skipBack(to, SPACE), this.block, this.kind);
  }

  split(from: i32, to: i32): void {
    openPassage(this.corpus.text, from, to);
    this.item = 0;
    let start = this.afterMarks(from);
    for (let at = this.nextCandidate(start); at < to && this.corpus.count <= this.limit; ) {
      // An item's number has no letter before its last character, which spares most stops the test.
      const mark = is(at - 2, LETTER) ? -1 : nextItem(start, at, this.item);
      if (mark >= 0) {
        this.addParts(start, mark);
        const end = skipAnyOf(at + 1, ")", 1);
        this.item = numberBefore(end);
        start = skip(end, SPACE);
        at = this.nextCandidate(start);
        continue;
      }
      let end: i32;
      let ends: bool;
      if (is(at, LINE_BREAK)) {
        end = afterBreak(at);
        ends = !isWrap(start, at);
      } else if (is(at, STOP)) {
        end = skipPunctuation(at);
        ends = endsSentence(start, at, end);
      } else {
        const next = afterAgency(start, at);
        ends = next > 0;
        end = ends ? next : at + 1;
      }
      if (ends) {
        this.addParts(start, end);
        start = this.afterMarks(end);
        end = start;
      }
      at = this.nextCandidate(end);
    }
    this.addParts(start, to);
  }

  /** Skips the marks at `at`, and notes the number among them. A list that runs on ends with its line. */
  private afterMarks(at: i32): i32 {
    const start = skipMarks(at);
    const end = skipBack(start, BLANK);
    if (end > at || is(end - 1, LINE_BREAK)) this.item = numberBefore(end);
    return start;
  }

  /** The next stop, line break or closing bracket, or else the end of the passage. */
  private nextCandidate(at: i32): i32 {
    for (; at < passageEnd; at++) {
      at = skipOrdinary(at);
      if (at >= passageEnd) break;
      const classes = classOf(text[at]);
      if (classes & (STOP | LINE_BREAK) || text[at] === CLOSING_BRACKET) return at;
      if (classes & UNSPACED) this.isUnspaced = true;
    }
    return passageEnd;
  }

  /** What lies between two stops can still be several sentences. */
  private addParts(start: i32, end: i32): void {
    const corpus = this.corpus;
    const first = corpus.documentStarts[corpus.documentCount];
    const isOpening = corpus.count - first < OPENING_SENTENCES;
    while (start < end && corpus.count <= this.limit) {
      const next = nextRunIn(start, end, isOpening && corpus.count - first < OPENING_PARTS, this.block >= 0);
      this.addPieces(start, next);
      start = next;
    }
    this.isUnspaced = false;
  }

  /** Adds a sentence, or several if the text has no punctuation to end them. */
  private addPieces(first: i32, end: i32): void {
    const isRunOn = runsOn(first, end);
    for (let start = first; start < end && this.corpus.count <= this.limit; ) {
      const next = this.isUnspaced
        ? nextThaiSentence(first, start, end)
        : isRunOn
          ? nextPiece(start, end)
          : end;
      if (has(start, next, WORD_START) || hasOneOf(start, next, STATE_SIGNS))
        this.corpus.addSentence(start, skipBack(next, SPACE), this.block, this.kind);
      start = next;
    }
  }
}

/** Passes, 16 units at a time, over ASCII that cannot end a sentence. It may pass the end of the passage. */
function skipOrdinary(at: i32): i32 {
  for (; at < passageEnd; at += 16) {
    // Narrowing makes every unit beyond ASCII a byte that is negative or zero, and so below a space.
    const bytes = i8x16.narrow_i16x8_u(v128.load(text.address(at)), v128.load(text.address(at), 16));
    const stops = v128.or(i8x16.eq(bytes, i8x16.splat(0x2e)), i8x16.eq(bytes, i8x16.splat(0x3f)));
    // "!" and ")" differ in one bit.
    const marks = i8x16.eq(v128.or(bytes, i8x16.splat(8)), i8x16.splat(0x29));
    const found = i8x16.bitmask(v128.or(v128.or(stops, marks), i8x16.lt_s(bytes, i8x16.splat(0x20))));
    if (found !== 0) return at + ctz(found);
  }
  return at;
}
