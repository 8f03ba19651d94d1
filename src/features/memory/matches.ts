import type { SourceDocument } from "../../task/document.js";

export type Span = [start: number, end: number];

/** What a read document has in common with a new one. */
export interface Match {
  document: SourceDocument;
  /** Its place in the order of reading. */
  order: number;
  /** The phrases that they share, each divided by the number of its holders. */
  score: number;
  /** Its sentences that the new document repeats word for word. */
  copies: Span[];
}

/** One match for each read document, in the order of reading. */
export function merged(matches: readonly Match[]): Match[] {
  const byOrder = new Map<number, Match>();
  for (const { document, order, score, copies } of matches) {
    const sum = byOrder.get(order) ?? { document, order, score: 0, copies: [] };
    byOrder.set(order, sum);
    sum.score += score;
    for (const span of copies) sum.copies.push(span);
  }
  return [...byOrder.values()].sort((a, b) => a.order - b.order);
}

/** The document as if it had only these sentences, or nothing if there are none. Quotes keep their offsets. */
export function excerpt(document: SourceDocument, spans: readonly Span[]): SourceDocument[] {
  if (spans.length === 0) return [];
  const sorted = [...new Map(spans)].sort(([a], [b]) => a - b);
  // What comes after the last is never looked at, and need not be copied into the core.
  return [{ ...document, text: document.text.slice(0, sorted[sorted.length - 1][1]), spans: sorted }];
}
