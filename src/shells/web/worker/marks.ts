import type { ExplainedSentence, Quote, Summary } from "../../../task/types.js";

/** What is shown on a sentence in its source. */
export interface Mark extends Pick<ExplainedSentence, "start" | "end" | "newParts"> {
  /** One that is `covered` was never read, but the summary or a later report says as much. */
  verdict: "new" | "changed" | "known" | "covered" | "outdated";
  /** From 0 to 4. */
  shade?: number;
}

const SHADES = 5;

const isNews = (verdict: ExplainedSentence["verdict"]) => verdict === "new" || verdict === "changed";

/** Shades go by rank, since each method has a scale of its own. Equal scores get the same shade. */
function shadesOf(sentences: ExplainedSentence[]): Map<number, number> {
  const scores = Float64Array.from(sentences, ({ score }) => score).sort();
  const shades = new Map<number, number>();
  for (const [rank, score] of scores.entries()) {
    if (!shades.has(score)) shades.set(score, Math.ceil((SHADES * (rank + 1)) / scores.length) - 1);
  }
  return shades;
}

/** The marks of summaries with `explain` and `showKnown`, by the key of each sentence's item. */
export function marksOf(
  summaries: Summary[],
  keyOf: (quote: Quote) => string | undefined,
): Map<string, Mark[]> {
  const marks = new Map<string, Mark[]>();
  const add = (quote: Quote, mark: Omit<Mark, "start" | "end">) => {
    const key = keyOf(quote);
    if (key === undefined) return;
    if (!marks.has(key)) marks.set(key, []);
    marks.get(key)?.push({ start: quote.start, end: quote.end, ...mark });
  };
  for (const { explanation, known = [] } of summaries) {
    const read = new Set(known);
    const sentences = explanation?.sentences ?? [];
    // A known sentence is never picked, whatever its score, so it has no shade.
    const shades = shadesOf(sentences.filter(({ verdict }) => isNews(verdict)));
    for (const sentence of sentences) {
      const { verdict, score, newParts, supersedes = [] } = sentence;
      if (isNews(verdict)) add(sentence, { verdict, newParts, shade: shades.get(score) });
      else add(sentence, { verdict: read.has(sentence) ? "known" : "covered" });
      for (const old of supersedes) if (old.set === "previous") add(old, { verdict: "outdated" });
    }
  }
  return marks;
}
