import type { ExplainedSentence, Quote, Summary } from "../../../task/types.js";

/** What is shown on a sentence in its source. */
export interface Mark extends Pick<ExplainedSentence, "start" | "end" | "newParts"> {
  /** One that is `covered` was never read, but the summary or a later report says as much. */
  verdict: "new" | "changed" | "known" | "covered" | "outdated";
  /** The share of the news that ranks no higher, cubed so that the best stand out. */
  shade?: number;
}

const isNews = (verdict: ExplainedSentence["verdict"]) => verdict === "new" || verdict === "changed";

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
    const scores = sentences
      .flatMap(({ verdict, score }) => (isNews(verdict) ? score : []))
      .sort((a, b) => a - b);
    // Shades go by rank, since each method has a scale of its own. Equal scores get the same shade.
    const shades = new Map(scores.map((score, rank) => [score, ((rank + 1) / scores.length) ** 3]));
    for (const sentence of sentences) {
      const { verdict, score, newParts, supersedes = [] } = sentence;
      if (isNews(verdict)) add(sentence, { verdict, newParts, shade: shades.get(score) });
      else add(sentence, { verdict: read.has(sentence) ? "known" : "covered" });
      for (const old of supersedes) if (old.set === "previous") add(old, { verdict: "outdated" });
    }
  }
  return marks;
}
