import { readDocuments, type SourceDocument } from "../../task/document.js";
import { numberedId, unnumberedId } from "../../task/ids.js";
import type { Doc, Document } from "../../task/types.js";
import type { SplitOptions } from "../../text/sentences.js";
import { Archive } from "./archive.js";
import { droppedText, type VersionHistory } from "./versions.js";

export interface MemoryEntry {
  document: SourceDocument;
  /** When it was last read, in milliseconds since the epoch. */
  readAt: number;
  /** Its line in the saved form, once known. An entry that changes is replaced. */
  line?: Uint8Array;
}

/** A checked document as a caller would write it. */
export function plain({ time, ...document }: SourceDocument): Document & { id: string } {
  return document;
}

/** Whether a caller's document has an id of its own, and so may be a version of another. */
export function isNamed(document: Doc): document is Document & { id: string } {
  return typeof document !== "string" && document.id !== undefined;
}

/**
 * The documents that were read, in that order, each with an id of its own. What the earlier versions of `page`
 * had, and it has not, is kept as `page~1`, `page~2` and so on.
 */
export class Memory {
  readonly archive = new Archive();
  private readonly byId = new Map<string, MemoryEntry>();
  /** By a document's id, those of its earlier versions. */
  private readonly earlierIds = new Map<string, Set<string>>();

  constructor(entries: readonly MemoryEntry[] = []) {
    for (const entry of entries) this.put(entry);
  }

  get size(): number {
    return this.byId.size;
  }

  get entries(): MemoryEntry[] {
    return [...this.byId.values()];
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  get(id: string): SourceDocument | undefined {
    return this.byId.get(id)?.document;
  }

  historyOf(id: string): VersionHistory | undefined {
    const last = this.get(id);
    return last && { last, earlier: this.earlierVersions(id) };
  }

  /** Checks a caller's documents. Those without an id are numbered on from the remembered ones. */
  numbered(given: Doc | Doc[], field: string): SourceDocument[] {
    const documents = readDocuments(given, field);
    const named = [given].flat().map(isNamed);
    const names = new Set(documents.filter((_, index) => named[index]).map(({ id }) => id));
    let next = 0;
    for (const [index, document] of documents.entries()) {
      if (named[index]) continue;
      next = Math.max(next, this.size + index);
      while (this.has(String(next)) || names.has(String(next))) next++;
      document.id = String(next++);
    }
    return documents;
  }

  /** A document with a known id is a new version. */
  read(documents: readonly SourceDocument[], splitting: SplitOptions, readAt = Date.now()): void {
    for (const document of documents) {
      const known = this.byId.get(document.id);
      if (known?.document.text === document.text) {
        // A new date alone does not make its statements any later.
        this.byId.set(document.id, { document: known.document, readAt });
      } else if (known && known.document.time > document.time) {
        // An old copy of a page that was read in a later state. The later one stands.
        this.keepAsEarlier({ document, readAt });
      } else {
        if (known) this.keepDropped(known, document, splitting);
        this.put({ document, readAt });
      }
    }
  }

  remove(id: string): void {
    const document = this.get(id);
    if (!document) return;
    this.byId.delete(id);
    this.earlierIds.get(unnumberedId(id))?.delete(id);
    this.archive.remove(document);
  }

  private put(entry: MemoryEntry): void {
    const { id } = entry.document;
    this.remove(id);
    this.byId.set(id, entry);
    this.archive.add(entry.document);
    const latestId = unnumberedId(id);
    if (latestId !== id) this.earlierIds.set(latestId, (this.earlierIds.get(latestId) ?? new Set()).add(id));
  }

  private earlierVersions(id: string): SourceDocument[] {
    return [...(this.earlierIds.get(id) ?? [])].flatMap((earlier) => this.get(earlier) ?? []);
  }

  private keepDropped(
    { document, readAt }: MemoryEntry,
    later: SourceDocument,
    splitting: SplitOptions,
  ): void {
    const { spans, blocks, ...fields } = document;
    const text = droppedText(document, later, splitting);
    if (text) this.keepAsEarlier({ document: { ...fields, text }, readAt });
  }

  /** A notice that comes and goes is kept once. */
  private keepAsEarlier({ document, readAt }: MemoryEntry): void {
    const same = this.earlierVersions(document.id).find(({ text }) => text === document.text);
    this.put({ document: { ...document, id: same?.id ?? numberedId(document.id, this) }, readAt });
  }
}
