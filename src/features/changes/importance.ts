import type { EditKind } from "../../engine/judge/edit-kinds.js";
import { BLOCK_KINDS, type BlockKind } from "../../task/blocks.js";
import type { Corpus } from "../../text/corpus.js";
import { contentTerms } from "../../text/tokens.js";
import { type Difference, sentencesOf } from "./differences.js";

/**
 * By what an edit touches, and by what a sentence holds that was added or removed whole. An edit ranks higher, as one
 * word is easily missed. These are an order chosen by reading, and were not fitted.
 */
const WEIGHTS: Record<EditKind, [edited: number, whole: number]> = {
  negation: [0.8, 0.55],
  figure: [0.8, 0.55],
  duty: [0.7, 0.55],
  date: [0.7, 0.5],
  name: [0.6, 0.35],
  other: [0.25, 0.3],
  cosmetic: [0, 0],
};
/** The most that is added for the words that differ, of which `MANY_WORDS` earn half. */
const SIZE_WEIGHT = 0.2;
const MANY_WORDS = 6;
/** These blocks label the text and make no claim, so a change in them counts for less. */
const SURROUNDINGS: BlockKind[] = ["title", "heading", "byline", "boilerplate", "reference"];
const SURROUNDINGS_FACTOR = 0.3;

function termsOf(corpus: Corpus, sentence: number): Set<number> {
  return new Set(contentTerms(corpus.sentenceTokens(sentence)));
}

/** From 0, for a cosmetic edit, to 1. */
export function importanceOf(corpus: Corpus, difference: Difference): number {
  if (difference.kind === "cosmetic") return 0;
  const sentences = sentencesOf(difference);
  const [a, b = new Set()] = sentences.map((sentence) => termsOf(corpus, sentence));
  const size = a.size + b.size - 2 * [...a].filter((term) => b.has(term)).length;
  const [edited, whole] = WEIGHTS[difference.kind];
  const weight = (sentences.length === 2 ? edited : whole) + (SIZE_WEIGHT * size) / (size + MANY_WORDS);
  const surrounds = sentences.every((sentence) => SURROUNDINGS.includes(BLOCK_KINDS[corpus.kind[sentence]]));
  return Math.round(1000 * weight * (surrounds ? SURROUNDINGS_FACTOR : 1)) / 1000;
}

/** The share of a topic's terms that stand in a difference's sentences, or in the headings above them. */
export function relevanceTo(topic: number[], corpus: Corpus): (difference: Difference) => number {
  const headings = new Map<string, number[]>();
  const termsIn = (heading: string) => {
    if (!headings.has(heading)) headings.set(heading, corpus.termsOf(heading));
    return headings.get(heading) ?? [];
  };
  return (difference) => {
    const terms = sentencesOf(difference).flatMap((sentence) => [
      ...termsOf(corpus, sentence),
      ...(corpus.quote(sentence).section ?? []).flatMap(termsIn),
    ]);
    return topic.filter((term) => terms.includes(term)).length / topic.length;
  };
}
