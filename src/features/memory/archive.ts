import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { type Scan, scan } from "../scan.js";
import { type Match, SearchIndex, type Span, type Splitting } from "./search-index.js";

/** Up to this many characters, about 40 articles, a summary is judged against all that was read. */
const SMALL = 200_000;
/** Beyond that, it gets whole documents up to its own length or this many characters, and single sentences of others. */
const LEAST_RECALLED = 30_000;
/** How many related documents are sought for each new one. */
const RELATED = 12;

/** Read documents in the order of reading, indexed when first searched. */
export class Archive {
  characters = 0;
  private readonly documents = new Set<SourceDocument>();
  private indexed?: { index: SearchIndex; splitting: string; waiting: SourceDocument[]; removed: number };

  constructor(documents: readonly SourceDocument[] = []) {
    for (const document of documents) this.add(document);
  }

  add(document: SourceDocument): void {
    this.documents.add(document);
    this.characters += document.text.length;
    this.indexed?.waiting.push(document);
  }

  remove(document: SourceDocument): void {
    this.documents.delete(document);
    this.characters -= document.text.length;
    if (!this.indexed) return;
    // The index cannot delete. Searches skip what is gone, until there is enough of it to start afresh.
    this.indexed.removed += document.text.length;
    if (4 * this.indexed.removed > this.characters) this.indexed = undefined;
  }

  /** For each document of a scan, the read ones that it has most in common with, the best first. */
  search(text: Scan, splitting: Splitting): Match[][] {
    if (this.documents.size === 0) return text.documents.map(() => []);
    return this.index(splitting)
      .search(text, RELATED)
      .map((matches) => matches.filter(({ document }) => this.documents.has(document)));
  }

  /** What a summary of `task.current` has to be judged against. The `wanted` documents are always among it. */
  recall(task: CheckedTask, wanted: readonly SourceDocument[] = []): SourceDocument[] {
    if (this.characters <= SMALL) return [...this.documents];
    const matches = merged(this.search(scan(task.current, task), task).flat());
    const whole = new Set(wanted);
    const length = task.current.reduce((sum, { text }) => sum + text.length, 0);
    let room = Math.max(LEAST_RECALLED, length);
    for (const { document } of matches.toSorted((a, b) => b.score - a.score)) {
      if (document.text.length > room) continue;
      whole.add(document);
      room -= document.text.length;
    }
    const recalled = matches.flatMap(({ document, copies, close }) =>
      whole.delete(document) ? document : excerpt(document, [...copies, ...close]),
    );
    return [...whole, ...recalled];
  }

  sentenceCount(splitting: Splitting): number {
    if (this.indexed?.removed) this.indexed = undefined;
    return this.index(splitting).sentenceCount;
  }

  private index({ language, abbreviations }: Splitting): SearchIndex {
    const splitting = JSON.stringify([language, abbreviations]);
    const indexed =
      this.indexed?.splitting === splitting
        ? this.indexed
        : {
            index: new SearchIndex({ language, abbreviations }),
            splitting,
            waiting: [...this.documents],
            removed: 0,
          };
    // If indexing fails half way, the next search starts afresh.
    this.indexed = undefined;
    indexed.index.add(indexed.waiting.splice(0));
    this.indexed = indexed;
    return indexed.index;
  }
}

/** One match for each read document, in the order of reading. */
export function merged(matches: readonly Match[]): Match[] {
  const byOrder = new Map<number, Match>();
  for (const { document, order, score, copies, close } of matches) {
    const sum = byOrder.get(order) ?? { document, order, score: 0, copies: [], close: [] };
    byOrder.set(order, sum);
    sum.score += score;
    for (const span of copies) sum.copies.push(span);
    for (const span of close) sum.close.push(span);
  }
  return [...byOrder.values()].sort((a, b) => a.order - b.order);
}

/** The document as if it had only these sentences, or nothing if there are none. Quotes keep their offsets. */
export function excerpt(document: SourceDocument, spans: readonly Span[]): SourceDocument[] {
  if (spans.length === 0) return [];
  return [{ ...document, spans: [...new Map(spans)].sort(([a], [b]) => a - b) }];
}
