import { type Check, invalid, list, text } from "../../task/check.js";
import { readDocumentsWithVectors } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import type { Doc } from "../../task/types.js";
import { commonSubsequence } from "../../text/subsequence.js";
import { tokenize } from "./tokens.js";

export interface Score {
  recall: number;
  precision: number;
  /** The harmonic mean of the two. */
  f: number;
}

export type RougeScores = Record<"rouge1" | "rouge2" | "rougeSU4" | "rougeL", Score>;

/** How often each gram occurs. */
type Counts = Map<string, number>;

/** The most words that may stand between the two of a skip bigram: the 4 of ROUGE-SU4. */
const MAX_SKIP = 4;
/** ROUGE-L's table takes two bytes a cell. The shorter line then has at most 10,000 tokens, so lengths fit. */
const MAX_CELLS = 100_000_000;

/** @internal */
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const share = (part: number, whole: number) => whole && part / whole;

/** @internal */
export function countsOf(grams: string[]): Counts {
  const counts: Counts = new Map();
  for (const gram of grams) counts.set(gram, (counts.get(gram) ?? 0) + 1);
  return counts;
}

const total = (counts: Counts) => sum([...counts.values()]);

/** The pairs of tokens with up to `skip` others between them. */
function pairsOf(tokens: string[], skip = 0): string[] {
  const pairs = [];
  for (let gap = 1; gap <= skip + 1; gap++)
    for (let second = gap; second < tokens.length; second++)
      pairs.push(`${tokens[second - gap]} ${tokens[second]}`);
  return pairs;
}

/** A gram hits no more often than it occurs on either side. */
function clippedHits(summary: Counts, reference: Counts): number {
  let hits = 0;
  for (const [gram, count] of summary) hits += Math.min(count, reference.get(gram) ?? 0);
  return hits;
}

/** The hits in each reference, or in its part that is `matchable`, are pooled. @internal */
export function pooled(given: Counts, references: Counts[], matchable = references): Score {
  const hits = sum(matchable.map((wanted) => clippedHits(given, wanted)));
  const recall = share(hits, sum(references.map(total)));
  const precision = share(hits, total(given) * references.length);
  return { recall, precision, f: share(2 * recall * precision, recall + precision) };
}

/** ROUGE takes a line for a sentence. */
function count(summary: string) {
  const lines = summary
    .split(/[\r\n]/)
    .map(tokenize)
    .filter((line) => line.length > 0);
  const tokens = lines.flat();
  // ROUGE-1.5.5 leaves the last unigram out of the skip grams.
  const skipGrams = countsOf(pairsOf(tokens, MAX_SKIP).concat(tokens.slice(0, -1)));
  return {
    lines,
    length: tokens.length,
    unigrams: countsOf(tokens),
    bigrams: countsOf(pairsOf(tokens)),
    skipGrams,
  };
}
type Counted = ReturnType<typeof count>;

/** For ROUGE-L: the reference's tokens that are on a longest common subsequence with any line of the summary. */
function onSubsequences(summary: Counted, reference: Counted): Counts {
  if (summary.length * reference.length > MAX_CELLS)
    throw new TidingsError(
      "limit-exceeded",
      `A summary of ${summary.length} tokens and a reference of ${reference.length} are too long for ROUGE-L: the product may be at most ${MAX_CELLS}.`,
    );
  const marked = reference.lines.flatMap((line) => {
    const marks = new Uint8Array(line.length);
    for (const other of summary.lines) for (const [index] of commonSubsequence(line, other)) marks[index] = 1;
    return line.filter((_, index) => marks[index]);
  });
  return countsOf(marked);
}

/** @internal */
export function readReferences<T>(value: unknown, reference: Check<T>): T[] {
  if (typeof value === "string") return [reference(value, "references")];
  if (Array.isArray(value) && value.length > 0) return list(reference)(value, "references");
  throw invalid("references", "a string or an array of one or more strings", value);
}

/** Counts the references, and the documents that were read, once for any number of summaries. @internal */
export function rougeScorer(given: unknown, read: { text: string }[] = []) {
  const references = readReferences(given, (value, field) => {
    const reference = count(text(value, field));
    // One without a word would lower every precision and say nothing.
    if (reference.length === 0) throw invalid(field, "a text with at least one word", value);
    return reference;
  });
  const known = new Set(read.flatMap((document) => pairsOf(tokenize(document.text))));
  const novel = references.map(({ bigrams }) => new Map([...bigrams].filter(([gram]) => !known.has(gram))));
  return (summary: string) => {
    const own = count(text(summary, "summary"));
    const score = (kind: "unigrams" | "bigrams" | "skipGrams", matchable?: Counts[]) =>
      pooled(
        own[kind],
        references.map((reference) => reference[kind]),
        matchable,
      );
    return {
      rouge1: score("unigrams"),
      rouge2: score("bigrams"),
      rougeSU4: score("skipGrams"),
      rougeL: score(
        "unigrams",
        references.map((reference) => onSubsequences(own, reference)),
      ),
      novelRouge2: pooled(own.bigrams, novel).recall,
    };
  };
}

/** Stemmed ROUGE-1, -2, -SU4 and -L, as ROUGE-1.5.5 computes them. Each text has a sentence a line. */
export function rouge(summary: string, references: string | readonly string[]): RougeScores {
  const { novelRouge2, ...scores } = rougeScorer(references)(summary);
  return scores;
}

/** ROUGE-2 recall over the reference bigrams that occur nowhere in `previous`; 0 if there are none. */
export function novelRouge2(
  summary: string,
  references: string | readonly string[],
  previous: Doc | readonly Doc[],
): number {
  return rougeScorer(references, readDocumentsWithVectors(previous, "previous"))(summary).novelRouge2;
}
