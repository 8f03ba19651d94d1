import type { Language } from "../../text/language.js";
import { findSentences } from "../../text/sentences.js";
import { tokenize } from "./tokens.js";

/** The share of a sentence's content stems that one read sentence must hold for it to count as repeated. */
const NEARLY_ALL = 0.9;

/** The tokens of each sentence of a text. */
export function tokenizeSentences(text: string, language: Language): string[][] {
  const bounds = findSentences(text, language);
  return Array.from({ length: bounds.length / 2 }, (_, index) =>
    tokenize(text.slice(bounds[2 * index], bounds[2 * index + 1])),
  );
}

/**
 * A scorer of the share of a summary's sentences that repeat one of the `read` sentences.
 * It uses other stems and another rule than the guards, so that it can reveal their misses.
 */
export function repeatedShare(read: readonly string[][], language: Language): (summary: string) => number {
  const stopStems = new Set(tokenize(language.pack.stopWords.join(" ")));
  const readStems = read.map((tokens) => new Set(tokens));

  function repeats(tokens: string[]): boolean {
    const content = tokens.filter((token) => !stopStems.has(token));
    const stems = [...new Set(content.length > 0 ? content : tokens)];
    return readStems.some(
      (held) => stems.filter((stem) => held.has(stem)).length / stems.length >= NEARLY_ALL,
    );
  }

  return (summary) => {
    const sentences = summary.split(/[\r\n]/).flatMap((line) => tokenizeSentences(line, language));
    return sentences.length === 0 ? 0 : sentences.filter(repeats).length / sentences.length;
  };
}
