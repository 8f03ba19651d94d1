import type { SourceDocument } from "../../task/document.js";
import { readDocuments } from "../../task/document.js";
import type { Doc, Document } from "../../task/types.js";
import type { SplitOptions } from "../../text/sentences.js";
import { freeId, idDispenser } from "./ids.js";
import { type Past, revisionOf } from "./versions.js";

export interface Remembered {
  document: SourceDocument;
  /** When it was last read, in milliseconds since the epoch. */
  readAt: number;
}

/** A checked document as a caller would write it. */
export function plain({ time, ...document }: SourceDocument): Document & { id: string } {
  return document;
}

/** Whether a caller's document has an id of its own, and so may be a version of another. */
export function isNamed(document: Doc): document is Document & { id: string } {
  return typeof document !== "string" && document.id !== undefined;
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
      if (known?.document.text === document.text) {
        // A new date alone does not make its statements any later.
        this.entries.set(document.id, { ...known, readAt });
      } else if (known && known.document.time > document.time) {
        // An archive's copy of a page that was read in a later state. The dates tell which one stands.
        const copy = this.restsOf(document.id).find(({ text }) => text === document.text);
        const kept = copy ?? { ...document, id: freeId(document.id, this.entries) };
        this.entries.set(kept.id, { document: kept, readAt });
      } else {
        if (known) this.keepRest(known, document, splitting);
        this.entries.delete(document.id);
        this.entries.set(document.id, { document, readAt });
      }
    }
  }

  /** What was read and then these, for one task. */
  with(given?: Doc | Doc[]): SourceDocument[] {
    if (given === undefined) return this.documents;
    const claim = idDispenser(this.entries.keys());
    const documents = this.numbered(given, "previous").map((document) => ({
      ...document,
      id: claim(document.id),
    }));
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

  /** Its rests are sought only for a text that differs from the last. */
  pastOf(id: string, text: string): Past | undefined {
    const last = this.entries.get(id)?.document;
    return last && { last, rests: last.text === text ? [] : this.restsOf(id) };
  }

  private restsOf(id: string): SourceDocument[] {
    const rests: SourceDocument[] = [];
    for (const [other, { document }] of this.entries) {
      if (other.startsWith(id) && /^~\d+$/.test(other.slice(id.length))) rests.push(document);
    }
    return rests;
  }

  private numbered(given: Doc | Doc[], field: string): SourceDocument[] {
    const documents = readDocuments(given, field);
    const named = [given].flat().map(isNamed);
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
   * Of an earlier version, only the sentences that the later one lacks are kept. One that an edit changed
   * is not, or a page with a clock on it would grow the memory at every run.
   */
  private keepRest({ document, readAt }: Remembered, later: SourceDocument, splitting: SplitOptions): void {
    const { removed, changed, isEdit } = revisionOf(document, later, splitting);
    const text = [...removed, ...(isEdit ? [] : changed.map(({ before }) => before))]
      .sort((a, b) => a.start - b.start)
      .map((quote) => quote.text)
      .join("\n\n");
    if (!text) return;
    const { spans, blocks, ...fields } = document;
    // A notice that comes and goes is kept once.
    const id =
      this.restsOf(document.id).find((rest) => rest.text === text)?.id ?? freeId(document.id, this.entries);
    this.entries.set(id, { document: { ...fields, id, text }, readAt });
  }
}
