import { earliestRealTime, readDocuments, type SourceDocument } from "../../task/document.js";
import { numberedId, unnumberedId } from "../../task/ids.js";
import type { Doc, Document } from "../../task/types.js";
import { History } from "../../text/history.js";
import type { SplitOptions } from "../../text/sentences.js";
import { droppedText } from "./versions.js";

/** In characters. Of the other documents that were asked a question before, the latest count as read for it. */
const MOST_ANSWERED = 200_000;
/** A text is filed under its length and this many of its last characters. */
const KEY_LENGTH = 100;

export interface MemoryEntry {
  document: SourceDocument;
  /** When it was last read, in milliseconds since the epoch. */
  readAt: number;
  /** Its line in the saved form, once known. An entry that changes is replaced. */
  line?: Uint8Array;
}

/** A checked document as a caller would write it. */
export function plain({ time, asked, ...document }: SourceDocument): Document & { id: string } {
  return document;
}

/** Whether a caller's document has an id of its own, and so may be a version of another. */
export function isNamed(document: Doc): document is Document & { id: string } {
  return typeof document !== "string" && document.id !== undefined;
}

/** A document that was only asked about, with its other sentences too. */
export function whole(document: SourceDocument): SourceDocument {
  return document.asked ? { ...document, spans: undefined, asked: undefined } : document;
}

/** In order, without those that overlap an earlier one. */
export function apart(spans: [number, number][] = []): [number, number][] {
  let floor = 0;
  return spans
    .sort(([a], [b]) => a - b)
    .filter(([start, end]) => {
      if (start < floor) return false;
      floor = end;
      return true;
    });
}

/** Topics that differ only in case and spacing are one question. */
export function questionOf(topic = ""): string {
  return topic.trim().toLowerCase().replace(/\s+/g, " ");
}

const textKey = (text: string) => `text ${text.length} ${text.slice(-KEY_LENGTH)}`;

function keysOf({ id, text, asked }: SourceDocument): string[] {
  if (asked) return [`asked ${asked.id}`, textKey(text), ...asked.topics.map((topic) => `topic ${topic}`)];
  return id === unnumberedId(id) ? [] : [`earlier ${unnumberedId(id)}`];
}

/**
 * The documents that were read, in that order, each with an id of its own. What the earlier versions of `page`
 * had, and it has not, is kept as `page~1`, `page~2` and so on. So are the versions that were only asked about.
 */
export class Memory {
  readonly history = new History();
  private readonly byId = new Map<string, MemoryEntry>();
  /** The documents under each of their `keysOf`, in the order of reading, so that no call goes through them all. */
  private readonly filed = new Map<string, Set<SourceDocument>>();
  /** The ids of the documents that are dated after they were read. */
  private readonly postdated = new Set<string>();

  constructor(entries: readonly MemoryEntry[] = []) {
    for (const entry of entries) {
      if (entry.document.time <= entry.readAt) this.backdate([entry.document]);
      this.put(entry);
    }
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

  /** The version that was last asked this question, or else last read whole. */
  lastVersion(id: string, question: string): SourceDocument | undefined {
    return (
      this.askedAbout(id).find(({ asked }) => asked?.topics.includes(question)) ??
      this.readWhole(id)?.document
    );
  }

  /** What the versions before the last had, and it has not. */
  earlierVersions(id: string): SourceDocument[] {
    return this.under(`earlier ${id}`);
  }

  /** A document's versions that were asked about since it was last read whole. */
  askedAbout(id: string): SourceDocument[] {
    return this.under(`asked ${id}`);
  }

  /** The versions with this text that were asked about. */
  askedWith(text: string): SourceDocument[] {
    return this.under(textKey(text)).filter((version) => version.text === text);
  }

  /** The documents that were asked this question: those with any of these texts, and the latest. */
  answering(question: string, texts: string[]): SourceDocument[] {
    const key = `topic ${question}`;
    let room = MOST_ANSWERED;
    // What is too old now stays too old, so each document is passed over once.
    for (const document of this.under(key).reverse()) {
      room -= document.text.length;
      if (room < 0) this.filed.get(key)?.delete(document);
    }
    const same = texts
      .flatMap((text) => this.askedWith(text))
      .filter(({ asked }) => asked?.topics.includes(question));
    return [...new Set([...same, ...this.under(key)])];
  }

  /** A document is no later than when it was read, nor than those that come after it. See `distrustFutureDates`. */
  backdate(later: readonly SourceDocument[]): void {
    const earliest = this.postdated.size > 0 ? earliestRealTime(later) : Infinity;
    if (earliest === Infinity) return;
    for (const id of [...this.postdated]) {
      const entry = this.byId.get(id) as MemoryEntry;
      this.put({ ...entry, document: { ...entry.document, time: Math.min(entry.readAt, earliest) } });
    }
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
    this.backdate(documents);
    for (const document of documents) {
      for (const version of this.askedAbout(document.id)) this.retire(version, document, splitting);
      const known = this.readWhole(document.id);
      if (known?.document.text === document.text) {
        // A new date alone does not make its statements any later.
        const { title = known.document.title } = document;
        if (title !== known.document.title) this.put({ document: { ...known.document, title }, readAt });
        else this.byId.set(document.id, { document: known.document, readAt });
      } else if (known && known.document.time > document.time) {
        // An old copy of a page that was read in a later state. The later one stands.
        this.keepAsEarlier({ document, readAt });
      } else {
        if (known) this.keepDropped(known, document, splitting);
        this.put({ document, readAt });
      }
    }
  }

  /**
   * Notes that documents were asked a question, and that their `spans` were quoted in answer. A version is kept once,
   * for as long as it is the last that some question was asked of.
   */
  readQuotes(documents: readonly SourceDocument[], question: string, splitting: SplitOptions): void {
    this.backdate(documents);
    for (const document of documents) {
      const { id, text, title } = document;
      const isSame = (version?: SourceDocument) => version?.text === text && version.title === title;
      if (this.askedAbout(id).length === 0 && isSame(this.get(id))) continue;
      const same = this.askedAbout(id).find(isSame);
      const last = this.lastVersion(id, question);
      const others = (version?: SourceDocument) =>
        version?.asked?.topics.filter((one) => one !== question) ?? [];
      const quotes = [...(same?.spans ?? []), ...(document.spans ?? [])];
      if (last?.asked && last !== same) {
        // What an earlier answer quoted stays read.
        for (const span of last.spans ?? []) {
          const start = text.indexOf(last.text.slice(...span));
          if (start >= 0) quotes.push([start, start + span[1] - span[0]]);
        }
        const topics = others(last);
        if (topics.length === 0) this.retire(last, document, splitting);
        else this.put({ document: { ...last, asked: { id, topics } }, readAt: Date.now() });
      }
      const place = same?.id ?? (this.has(id) ? numberedId(id, this) : id);
      const asked = { id, topics: [...others(same), question] };
      this.put({
        document: { ...(same ?? document), id: place, spans: apart(quotes), asked },
        readAt: Date.now(),
      });
    }
  }

  remove(id: string): void {
    const document = this.get(id);
    if (!document) return;
    this.byId.delete(id);
    this.postdated.delete(id);
    for (const key of keysOf(document)) {
      this.filed.get(key)?.delete(document);
      if (this.filed.get(key)?.size === 0) this.filed.delete(key);
    }
    this.history.remove(document);
  }

  private put(entry: MemoryEntry): void {
    const { id, time } = entry.document;
    this.remove(id);
    this.byId.set(id, entry);
    this.history.add(entry.document);
    if (time > entry.readAt) this.postdated.add(id);
    for (const key of keysOf(entry.document))
      this.filed.set(key, (this.filed.get(key) ?? new Set()).add(entry.document));
  }

  private under(key: string): SourceDocument[] {
    return [...(this.filed.get(key) ?? [])];
  }

  private readWhole(id: string): MemoryEntry | undefined {
    const entry = this.byId.get(id);
    return entry?.document.asked ? undefined : entry;
  }

  /** Keeps of a version that was asked about only the quotes that the later one lacks. */
  private retire({ id }: SourceDocument, later: SourceDocument, splitting: SplitOptions): void {
    const { document, readAt } = this.byId.get(id) as MemoryEntry;
    this.remove(id);
    if (document.text === later.text || document.spans?.length === 0) return;
    const quotes = { ...document, id: later.id, asked: undefined };
    this.keepDropped({ document: quotes, readAt }, { ...later, spans: undefined }, splitting);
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
