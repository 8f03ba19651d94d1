import * as check from "../task/check.js";
import { candidatesIn } from "./boundaries/candidates.js";
import { ALPHANUMERIC, afterBreak, is, LINE_BREAK, SPACE, skipBack } from "./boundaries/characters.js";
import { isWrap, skipMarks } from "./boundaries/lines.js";
import { nextDateline, runInsOf } from "./boundaries/run-ins.js";
import { endsSentence, skipPunctuation } from "./boundaries/stops.js";
import { type Language, resolveLanguage } from "./language.js";

export interface SplitOptions {
  /** A language tag such as "en" or "en-GB". English by default. */
  language?: string;
  /** Added to the language's abbreviations. */
  abbreviations?: string[];
}

export interface Sentence {
  /** The source from `start` to `end`, with its white space collapsed. */
  text: string;
  /** Offsets in UTF-16 code units. */
  start: number;
  end: number;
}

const LETTER_OR_NUMBER = /[\p{L}\p{N}]/u;
/** Run-in furniture is sought only where it is common: in a document's first sentences, and in long ones. */
const OPENING_SENTENCES = 4;
const LONG_SENTENCE = 320;

/** Splits a text into sentences, headings and list items, each with its place in the text. */
export function splitSentences(text: string, options: SplitOptions = {}): Sentence[] {
  check.text(text, "text");
  const given = check.record(options, "options", ["language", "abbreviations"], "unknown-option");
  const code = check.optional(check.text, "en")(given.language, "options.language");
  const abbreviations = check.optional(check.list(check.text))(given.abbreviations, "options.abbreviations");
  const spans = findSentences(text, resolveLanguage(code, abbreviations));
  return Array.from({ length: spans.length / 2 }, (_, index) => {
    const start = spans[2 * index];
    const end = spans[2 * index + 1];
    return { text: collapse(text.slice(start, end)), start, end };
  });
}

/**
 * The sentences' offsets as [start, end, start, end, ...], without outer white space or list marks. It may stop at `enough`.
 * @internal
 */
export function findSentences(text: string, language: Language, enough = Number.POSITIVE_INFINITY): number[] {
  const spans: number[] = [];
  let dateline = nextDateline(text, 0);
  const add = (start: number, end: number) => {
    const opening = spans.length < 2 * OPENING_SENTENCES;
    let from = start;
    if (
      opening ||
      dateline < end ||
      end - start > LONG_SENTENCE ||
      text[start] === "(" ||
      language.pack.breaks
    ) {
      if (dateline < end) dateline = nextDateline(text, end);
      for (const cut of runInsOf(text.slice(start, end), opening, language)) {
        addSpan(spans, text, from, start + cut);
        from = start + cut;
      }
    }
    addSpan(spans, text, from, end);
  };

  let start = skipMarks(text, 0);
  const nextCandidate = candidatesIn(text);
  let at = nextCandidate(start);
  while (at < text.length) {
    if (spans.length >= 2 * enough) return spans;
    const atBreak = is(text, at, LINE_BREAK);
    const end = atBreak ? afterBreak(text, at) : skipPunctuation(text, at);
    if (atBreak ? isWrap(text, start, at, language) : !endsSentence(text, start, at, end, language)) {
      at = nextCandidate(end);
    } else {
      add(start, end);
      start = skipMarks(text, end);
      at = nextCandidate(start);
    }
  }
  add(start, text.length);
  return spans;
}

function addSpan(spans: number[], text: string, start: number, end: number): void {
  if (start < end && (is(text, start, ALPHANUMERIC) || LETTER_OR_NUMBER.test(text.slice(start, end)))) {
    spans.push(start, skipBack(text, end, SPACE));
  }
}

/** The text with each run of white space made one space, and none at either end. @internal */
export function collapse(text: string): string {
  return text.replace(/[\s\x85]+/g, " ").trim();
}
