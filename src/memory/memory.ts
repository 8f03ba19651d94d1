import { changes } from "../changes/changes.js";
import type { SourceDocument } from "../task/document.js";
import { readDocuments } from "../task/document.js";
import type { SplitOptions } from "../text/sentences.js";
import type { Doc, Document } from "../types.js";

export interface Remembered {
  document: SourceDocument;
  /** When it was last read, in milliseconds since the epoch. */
  readAt: number;
}

/** A checked document as a caller would write it. */
export function plain({ time, ...document }: SourceDocument): Document & { id: string } {
  return document;
}

/** The first of `id`, `id~1`, `id~2` and so on that is free. */
export function freeId(id: string, taken: { has(id: string): boolean }): string {
  let free = id;
  for (let count = 1; taken.has(free); count++) free = `${id}~${count}`;
  return free;
}

/** The documents that were read, in that order, each with an id of its own. */
export class Memory {
  private readonly entries: Map<string, Remembered>;

  constructor(entries: readonly Remembered[] = []) {
    this.entries = new Map(entries.map((entry) => [entry.document.id, entry]));
  }

  get remembered(): Remembered[] {
    return [...this.entries.values()];
  }

  get documents(): SourceDocument[] {
    return this.remembered.map(({ document }) => document);
  }

  /** A document with a known id is a new version. One without an id is numbered on from those read. */
  read(given: Doc | Doc[], splitting: SplitOptions): void {
    const readAt = Date.now();
    for (const document of this.numbered(given, "documents")) {
      const known = this.entries.get(document.id);
      if (known && known.document.time > document.time) {
        // An archive's copy of a page that was read in a later state. The dates tell which one stands.
        const id = freeId(document.id, { has: (id) => this.entries.has(id) && !this.holds(id, document) });
        this.entries.set(id, { document: this.entries.get(id)?.document ?? { ...document, id }, readAt });
      } else if (known && this.holds(document.id, document)) {
        this.entries.set(document.id, { ...known, readAt });
      } else {
        if (known) this.keepRest(known, document, splitting);
        this.entries.delete(document.id);
        this.entries.set(document.id, { document, readAt });
      }
    }
  }

  /** What was read and then these, for one task. */
  with(given: Doc | Doc[] = []): SourceDocument[] {
    const added = new Set<string>();
    const taken = { has: (id: string) => this.entries.has(id) || added.has(id) };
    const documents = this.numbered(given, "previous").map((document) => {
      const id = freeId(document.id, taken);
      added.add(id);
      return { ...document, id };
    });
    return [...this.documents, ...documents];
  }

  /** Forgets what is dated before `time`, or has no date and was last read before it. Returns how many. */
  forget(time: number): number {
    const old = this.remembered.filter(
      ({ document, readAt }) => (Number.isNaN(document.time) ? readAt : document.time) < time,
    );
    for (const { document } of old) this.entries.delete(document.id);
    return old.length;
  }

  private holds(id: string, { text, date }: SourceDocument): boolean {
    const held = this.entries.get(id)?.document;
    return held?.text === text && held.date === date;
  }

  private numbered(given: Doc | Doc[], field: string): SourceDocument[] {
    const documents = readDocuments(given, field);
    const named = [given].flat().map((document) => typeof document !== "string" && document.id !== undefined);
    const names = new Set(documents.filter((_, index) => named[index]).map(({ id }) => id));
    let next = 0;
    for (const [index, document] of documents.entries()) {
      if (named[index]) continue;
      next = Math.max(next, this.entries.size + index);
      while (this.entries.has(String(next)) || names.has(String(next))) next++;
      document.id = String(next++);
    }
    return documents;
  }

  /**
   * Of an earlier version, only the sentences that the later one dropped are kept. A changed one is not, so that
   * it is news again if the page goes back to it.
   */
  private keepRest({ document, readAt }: Remembered, later: SourceDocument, splitting: SplitOptions): void {
    const { removed } = changes(plain(document), plain(later), splitting);
    if (removed.length === 0) return;
    const { spans, ...fields } = document;
    const text = removed.map((quote) => quote.text).join("\n\n");
    const id = freeId(document.id, this.entries);
    this.entries.set(id, { document: { ...fields, id, text }, readAt });
  }
}
