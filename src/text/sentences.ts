import { Part } from "../../assembly/index/parts.js";
import * as check from "../task/check.js";
import { withIndex } from "./instances.js";
import { type Language, resolveLanguage } from "./language.js";
import { regionsOf } from "./regions.js";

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

/** Splits a text into sentences, headings and list items, each with its place in the text. */
export function splitSentences(text: string, options: SplitOptions = {}): Sentence[] {
  check.text(text, "text");
  const given = check.record(options, "options", ["language", "abbreviations"], "unknown-option");
  const code = check.optional(check.text, "en")(given.language, "options.language");
  const abbreviations = check.optional(check.list(check.text))(given.abbreviations, "options.abbreviations");
  return findSentences(text, resolveLanguage(code, abbreviations));
}

/** The same, for a language that is known. @internal */
export function findSentences(text: string, language: Language): Sentence[] {
  return withIndex(language, [], ({ core, vocabulary }) => {
    const documents = [{ text, time: Number.NaN }];
    vocabulary.use(language.pack);
    core.split(0, documents, regionsOf(documents, [[]]), Number.POSITIVE_INFINITY);
    const ends = core.view(Part.End);
    return Array.from(core.view(Part.Start), (start, k) => ({
      text: collapse(text.slice(start, ends[k])),
      start,
      end: ends[k],
    }));
  });
}

/** The text with each run of white space made one space, and none at either end. @internal */
export function collapse(text: string): string {
  // Single spaces are left alone, so that most texts are not copied.
  return text.replace(/[\s\x85]{2,}|[^\S ]|\x85/g, " ").trim();
}
