import { type Check, invalid, list, text } from "../../task/check.js";
import { bigrams, type Counts, clippedHits, skipGrams, total, unigrams } from "./grams.js";
import { unionHits } from "./lcs.js";
import { tokenize, tokenizeLines } from "./tokens.js";

export interface Score {
  recall: number;
  precision: number;
  /** The harmonic mean of the two. */
  f: number;
}

export interface RougeScores {
  rouge1: Score;
  rouge2: Score;
  rougeSU4: Score;
  rougeL: Score;
}

interface Counted {
  lines: number[][];
  unigrams: Counts;
  bigrams: Counts;
  skipGrams: Counts;
}

/** The id of every token that no reference has. */
const UNKNOWN = 0;

/** A reference without a word would lower every precision and say nothing. */
const reference: Check<string> = (value, field) => {
  const checked = text(value, field);
  if (tokenize(checked).length === 0) throw invalid(field, "a text with at least one word", value);
  return checked;
};

/** @internal */
export function readReferences<T>(value: unknown, reference: Check<T>): T[] {
  if (typeof value === "string") return [reference(value, "references")];
  if (Array.isArray(value) && value.length > 0) return list(reference)(value, "references");
  throw invalid("references", "a string or an array of one or more strings", value);
}

function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((result, item) => result + amount(item), 0);
}

/** The hits in each reference are pooled, as in ROUGE. @internal */
export function pooled<Gram>(
  given: Counts<Gram>,
  references: Counts<Gram>[],
  hits = sum(references, (wanted) => clippedHits(given, wanted)),
): Score {
  const recall = share(hits, sum(references, total));
  const precision = share(hits, total(given) * references.length);
  return { recall, precision, f: share(2 * recall * precision, recall + precision) };
}

/** The references of one task, counted once for any number of summaries. @internal */
export class References {
  private readonly ids = new Map<string, number>();
  private readonly counted: Counted[];

  constructor(given: unknown) {
    const references = readReferences(given, reference).map(tokenizeLines);
    for (const token of references.flat(2)) {
      if (!this.ids.has(token)) this.ids.set(token, this.ids.size + 1);
    }
    this.counted = references.map((lines) => this.count(lines));
  }

  rouge(summary: string): RougeScores {
    const given = this.count(tokenizeLines(summary));
    const score = (kind: Exclude<keyof Counted, "lines">, hits?: number) =>
      pooled(
        given[kind],
        this.counted.map((wanted) => wanted[kind]),
        hits,
      );
    return {
      rouge1: score("unigrams"),
      rouge2: score("bigrams"),
      rougeSU4: score("skipGrams"),
      rougeL: score(
        "unigrams",
        sum(this.counted, ({ lines }) => unionHits(given.lines, given.unigrams, lines)),
      ),
    };
  }

  /** A scorer of recall over the reference bigrams that are in none of the `read` documents' tokens. */
  novelRouge2(read: readonly (readonly string[])[]): (summary: string) => number {
    const novel = this.counted.map((wanted) => new Map(wanted.bigrams));
    for (const tokens of read) {
      for (const gram of this.bigramsOf(tokens).keys()) for (const counts of novel) counts.delete(gram);
    }
    const wanted = sum(novel, total);
    return (summary) => {
      const given = this.bigramsOf(tokenize(summary));
      return share(
        sum(novel, (counts) => clippedHits(given, counts)),
        wanted,
      );
    };
  }

  private idsOf(tokens: readonly string[]): number[] {
    return tokens.map((token) => this.ids.get(token) ?? UNKNOWN);
  }

  private bigramsOf(tokens: readonly string[]): Counts {
    return bigrams(this.idsOf(tokens), this.ids.size + 1);
  }

  private count(tokenLines: string[][]): Counted {
    const lines = tokenLines.map((line) => this.idsOf(line));
    const ids = lines.flat();
    const base = this.ids.size + 1;
    return { lines, unigrams: unigrams(ids), bigrams: bigrams(ids, base), skipGrams: skipGrams(ids, base) };
  }
}
