import type { MethodChoice, Task } from "../../engine/methods/index.js";
import { invalid, isRecord } from "../../task/check.js";
import { parseDate } from "../../task/date.js";
import { withDefaults } from "../../task/defaults.js";
import { readDocuments, type SourceDocument } from "../../task/document.js";
import { groupBy } from "../../task/group-by.js";
import { idDispenser } from "../../task/ids.js";
import { type CheckedTask, checkTask } from "../../task/task.js";
import type { Doc, Document, Limits, Summary, TaskFields } from "../../task/types.js";
import { resolveLanguage } from "../../text/language.js";
import {
  checkDigestTask,
  type Digest,
  type DigestTask,
  digestChecked,
  unreadAfter,
} from "../digest/digest.js";
import { nothingFits, summarizeChecked } from "../summarize.js";
import { checkCapacity } from "./capacity.js";
import { encodeMemory, formatMemory, parseMemory } from "./format.js";
import { apart, isNamed, Memory, type MemoryEntry, plain, questionOf } from "./memory.js";
import { type Naming, recollect } from "./recollection.js";
import { editsAmong } from "./versions.js";

/** For the tasks that lack them. `limits` bound the memory too. */
export type ReaderDefaults<Name extends string = string> = Omit<TaskFields, "current" | "previous"> &
  MethodChoice<Name>;

/** A remembered document, without its `spans` and `blocks`. */
export interface Remembered extends Pick<Document, "text" | "title" | "date" | "url" | "source"> {
  id: string;
  /** When it was last read, in ISO 8601. */
  read: string;
  /** Present if it was only asked about, under these topics. To any other, only its quotes count as read. */
  topics?: string[];
}

type Asked = Pick<Task, "current" | "topic">;
type DigestOutcome = Pick<Digest, "omitted" | "muted"> & Partial<Digest>;

function listed({ document: { time, spans, blocks, asked, ...fields }, readAt }: MemoryEntry): Remembered {
  return { ...fields, read: new Date(readAt).toISOString(), ...(asked && { topics: asked.topics }) };
}

/** Remembers what has been read, keeps it indexed, and summarizes against it. */
export class Reader {
  private memory = new Memory();
  private readonly defaults: Record<string, unknown>;
  /** The defaults, checked, as a task without documents. */
  private readonly settings: CheckedTask;

  constructor(defaults: ReaderDefaults = {}) {
    if (!isRecord(defaults as unknown)) throw invalid("defaults", "an object", defaults);
    const { current, previous, meta, group, references, ...settings } = defaults as Task;
    if (current !== undefined || previous !== undefined) {
      throw invalid("defaults", "settings without documents (give those to read)", defaults);
    }
    this.settings = checkTask({ ...settings, current: [] });
    // Checks the method and the language.
    summarizeChecked(this.settings);
    // A copy, but for the one function, which `save` leaves out.
    this.defaults = { ...JSON.parse(JSON.stringify(settings)), countTokens: settings.countTokens };
  }

  /** Opens what `save` gave, in this release or an earlier one, as a string or in UTF-8. */
  static load(saved: string | Uint8Array): Reader {
    const { entries, defaults } = parseMemory(saved);
    const reader = new Reader(defaults);
    reader.memory = new Memory(entries);
    return reader;
  }

  /** A reader of the same memory with other defaults. What either reads or forgets, both do. */
  withDefaults(defaults: ReaderDefaults): Reader {
    const reader = new Reader(defaults);
    reader.memory = this.memory;
    return reader;
  }

  /** A copy of all that it remembers. A quote from `previous` names one of these, and its offsets index its text. */
  get documents(): (Document & { id: string })[] {
    return structuredClone(this.memory.entries.map(({ document }) => plain(document)));
  }

  get size(): { documents: number; characters: number } {
    return { documents: this.memory.size, characters: this.memory.history.characters };
  }

  /** One of `documents`. */
  document(id: string): (Document & { id: string }) | undefined {
    const document = this.memory.get(id);
    return document && structuredClone(plain(document));
  }

  /** What it remembers, in the order of reading. No text is copied. */
  list(): Remembered[] {
    return this.memory.entries.map(listed);
  }

  /** As `summarize`, with what was read before the task's own `previous`. It marks nothing as read. */
  summarize<Name extends string = "auto">(task: Task<Name>): Summary;
  /** @internal */
  summarize(task: Task, naming?: Naming): Summary;
  summarize(task: Task, naming?: Naming): Summary {
    const checked = checkTask(this.completed(task));
    const {
      remembered,
      current,
      answered,
      edits: known,
    } = recollect(this.memory, checked, naming ?? ownNaming(task));
    const previous = this.ownPrevious(task, checked);
    const compared = new Set(known.map(({ document }) => document));
    const edits = [...known, ...editsAmong({ ...checked, remembered, previous, current }, compared)];
    const against = (read: SourceDocument[]) =>
      summarizeChecked({ ...checked, remembered, previous: read, current }, { edits });
    if (answered.length === 0) return against(previous);
    // What this question passed over before is no answer to it now, but is still unread.
    return { ...against([...previous, ...answered]), otherNews: against(previous).otherNews };
  }

  /** The same for `digest`. */
  digest<Name extends string = "auto">(task: DigestTask<Name>): Digest;
  /** @internal */
  digest(task: DigestTask, naming?: Naming): Digest;
  digest(task: DigestTask, naming?: Naming): Digest {
    const checked = checkDigestTask(this.completed(task));
    const recollection = recollect(this.memory, checked, naming ?? ownNaming(task));
    const previous = [...recollection.answered, ...this.ownPrevious(task, checked)];
    return digestChecked({ ...checked, previous, current: recollection.current }, recollection);
  }

  /** Marks documents as read. One whose id is known is a new version of that document. */
  read(documents: Doc | Doc[]): void {
    const { history } = this.memory;
    const { language, abbreviations, stopWords } = this.settings;
    const before = history.characters;
    this.readAt(documents, Date.now());
    history.keepUp(resolveLanguage(language, abbreviations), stopWords, before);
  }

  /** The same at a given time, for the page, which stores each document with its time of reading. @internal */
  readAt(documents: Doc | Doc[], time: number): void {
    this.memory.read(this.admitted(documents), this.settings, time);
  }

  /**
   * Marks as read what a summary stood for: the task's `current`, unless nothing fitted the budget. With a topic only
   * the quotes count as read, except to that same topic.
   */
  readSummary(task: Asked, summary: Summary): void;
  /** @internal */
  readSummary(task: Asked, summary: Summary, naming?: Naming): void;
  readSummary(task: Asked, summary: Summary, naming?: Naming): void {
    if (!nothingFits(summary)) this.readTold(task, [summary], new Set(), naming);
  }

  /** The same for a digest, whose stories that were left out or muted stay unread. */
  readDigest(current: Doc | Doc[], digest: DigestOutcome, topic?: string): void;
  /** @internal */
  readDigest(current: Doc | Doc[], digest: DigestOutcome, topic?: string, naming?: Naming): void;
  readDigest(current: Doc | Doc[], digest: DigestOutcome, topic?: string, naming?: Naming): void {
    const summaries = (digest.stories ?? []).map(({ summary }) => summary);
    this.readTold({ current, topic }, summaries, unreadAfter(digest), naming);
  }

  /**
   * Forgets the documents dated before a time, and undated ones last read before it; or those that a function
   * chooses. Returns how many.
   */
  forget(which: Date | string | ((document: Remembered) => boolean)): number {
    const isChosen = typeof which === "function" ? which : olderThan(which);
    const chosen = this.list().filter((document) => isChosen(document));
    for (const { id } of chosen) this.memory.remove(id);
    return chosen.length;
  }

  /** Its defaults and the text that it has read, as JSON. */
  save(): string {
    return formatMemory(this.memory.entries, this.defaults);
  }

  /** The same in UTF-8, in pieces. @internal */
  savedPieces(): Iterable<Uint8Array> {
    return encodeMemory(this.memory.entries, this.defaults);
  }

  private readTold(
    { current, topic = this.settings.topic }: Asked,
    summaries: Summary[],
    unread: ReadonlySet<string>,
    naming = ownNaming({ current }),
  ): void {
    const question = questionOf(topic);
    const quotes = summaries
      .flatMap(({ sentences }) => sentences.flatMap((sentence) => [sentence, sentence.context ?? []].flat()))
      .filter(({ set }) => set === "current");
    const quotesById = groupBy(quotes, ({ document }) => document);
    const claim = idDispenser();
    const told = readDocuments(current, "current")
      .filter(({ id }) => !unread.has(id))
      .map((document): Document => {
        // A text without an id that is asked about again is the same document.
        const id = naming.stored(document.id) ?? this.memory.askedWith(document.text)[0]?.asked?.id;
        const quoted = (quotesById.get(document.id) ?? []).map(({ start, end }): [number, number] => [
          start,
          end,
        ]);
        return {
          ...plain(document),
          id: id === undefined ? id : claim(id),
          ...(question && { spans: apart(quoted) }),
        };
      });
    const checked = this.admitted(told);
    if (question) this.memory.readQuotes(checked, question, this.settings);
    else this.memory.read(checked, this.settings);
  }

  private admitted(documents: Doc | Doc[]): SourceDocument[] {
    const checked = this.memory.numbered(documents, "documents");
    checkCapacity(this.memory, checked, this.settings, this.defaults.limits as Limits | undefined);
    return checked;
  }

  private completed(task: unknown): unknown {
    return isRecord(task) ? withDefaults(task, this.defaults) : task;
  }

  /** The task's own read documents, under ids that no remembered one has. */
  private ownPrevious({ previous = [] }: Pick<Task, "previous">, checked: CheckedTask): SourceDocument[] {
    const claim = idDispenser(this.memory);
    return this.memory
      .numbered(previous, "previous")
      .map(({ id }, index) => ({ ...checked.previous[index], id: claim(id) }));
  }
}

/** Chooses the documents dated before a time, and the undated ones last read before it. @internal */
export function olderThan(before: Date | string): (document: Remembered) => boolean {
  const time = typeof before === "string" ? parseDate(before) : Number(before ?? Number.NaN);
  if (Number.isNaN(time)) throw invalid("before", "a Date, or a date written like 2031-07-03", before);
  return ({ date, read }) => (date === undefined ? Date.parse(read) : parseDate(date)) < time;
}

/** An id that is only a document's index in the task does not make it a version of a remembered one. */
function ownNaming({ current }: Asked): Naming {
  const named = new Set(
    [current]
      .flat()
      .filter(isNamed)
      .map(({ id }) => id),
  );
  return { stored: (id) => (named.has(id) ? id : undefined), shown: (id) => id };
}
