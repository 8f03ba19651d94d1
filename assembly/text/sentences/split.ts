import { classOf, LINE_BREAK, SPACE, STOP, UNSPACED, WORD_START } from "../characters";
import { Corpus } from "../corpus";
import { afterBreak, has, is, openPassage, passageEnd, skip, skipBack, text, unitAt } from "../passage";
import { afterAgency } from "./credits";
import { isWrap } from "./lines";
import { skipMarks } from "./marks";
import { nextRunIn } from "./run-ins";
import { endsSentence, skipPunctuation } from "./stops";
import { nextPiece, nextThaiSentence, runsOn } from "./unpunctuated";

/** Run-ins are sought only where they are common: in a document's first sentences, and in long ones. */
const OPENING_SENTENCES: i32 = 4;
const LONG_SENTENCE: i32 = 320;
const OPENING_BRACKET: i32 = 40;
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

  constructor(private readonly corpus: Corpus) {}

  /** Adds the text as one sentence, unless it is blank. */
  addWhole(from: i32, to: i32): void {
    openPassage(this.corpus.text, from, to);
    const start = skip(from, SPACE);
    if (start < to) this.corpus.addSentence(start, skipBack(to, SPACE), this.block, this.kind);
  }

  split(from: i32, to: i32): void {
    openPassage(this.corpus.text, from, to);
    let start = skipMarks(from);
    for (let at = this.nextCandidate(start); at < to && this.corpus.count <= this.limit; ) {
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
        start = skipMarks(end);
        end = start;
      }
      at = this.nextCandidate(end);
    }
    this.addParts(start, to);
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
  private addParts(first: i32, end: i32): void {
    let start = first;
    const corpus = this.corpus;
    const isOpening = corpus.count - corpus.documentStarts[corpus.documentCount] < OPENING_SENTENCES;
    const mayRunIn = isOpening || end - start > LONG_SENTENCE || unitAt(start) === OPENING_BRACKET;
    const isRunOn = runsOn(start, end);
    while (start < end && corpus.count <= this.limit) {
      let next = this.isUnspaced ? nextThaiSentence(first, start, end) : isRunOn ? nextPiece(start, end) : end;
      if (mayRunIn) next = nextRunIn(start, next, isOpening);
      if (has(start, next, WORD_START))
        corpus.addSentence(start, skipBack(next, SPACE), this.block, this.kind);
      start = next;
    }
    this.isUnspaced = false;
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
