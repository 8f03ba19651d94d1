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
  private naming?: Naming;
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

  /** A reader of the same memory, for a shell that shows other ids than it stores. @internal */
  named(naming?: Naming): Reader {
    return Object.assign(this.withDefaults(this.defaults), { naming });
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
  summarize<Name extends string = "auto">(task: Task<Name>): Summary {
    const checked = checkTask(this.completed(task));
    const {
      remembered,
      current,
      answered,
      edits: known,
    } = recollect(this.memory, checked, this.namingOf(task));
    const own = { ...checked, remembered, previous: this.ownPrevious(task, checked), current };
    const edits = [...known, ...editsAmong(own, new Set(known.map(({ document }) => document)))];
    const summary = summarizeChecked(own, { edits });
    if (answered.length === 0) return summary;
    // What this question passed over before is no answer to it now, but is still unread.
    const previous = [...own.previous, ...answered];
    return { ...summarizeChecked({ ...own, previous }, { edits }), otherNews: summary.otherNews };
  }

  /** The same for `digest`. */
  digest<Name extends string = "auto">(task: DigestTask<Name>): Digest {
    const checked = checkDigestTask(this.completed(task));
    const recollection = recollect(this.memory, checked, this.namingOf(task));
    const { remembered, current, answered, edits } = recollection;
    const previous = this.ownPrevious(task, checked);
    const digest = digestChecked({ ...checked, previous: [...answered, ...previous], current }, recollection);
    for (const { documents, summary } of answered.length > 0 ? digest.stories : []) {
      const story = current.filter(({ id }) => documents.includes(id));
      summary.otherNews = summarizeChecked(
        { ...checked, remembered, previous, current: story },
        { edits },
      ).otherNews;
    }
    return digest;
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
  readSummary(task: Asked, summary: Summary): void {
    if (!nothingFits(summary)) this.readTold(task, [summary], new Set());
  }

  /** The same for a digest, whose stories that were left out or muted stay unread. */
  readDigest(current: Doc | Doc[], digest: DigestOutcome, topic?: string): void {
    const summaries = (digest.stories ?? []).map(({ summary }) => summary);
    this.readTold({ current, topic }, summaries, unreadAfter(digest));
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
  ): void {
    const question = questionOf(topic);
    const naming = this.namingOf({ current });
    const quotes = summaries.flatMap(({ sentences }) =>
      sentences.flatMap((one) => [one, one.context ?? []].flat()),
    );
    const quotesById = groupBy(quotes, ({ document }) => document);
    const claim = idDispenser();
    const told = readDocuments(current, "current")
      .filter(({ id }) => !unread.has(id))
      .map((document): Document => {
        // A text without an id that is asked about again is the same document.
        const id = naming.stored(document.id) ?? this.memory.askedWith(document.text)[0]?.asked?.id;
        const spans = question
          ? apart(quotesById.get(document.id)?.map(({ start, end }) => [start, end]))
          : document.spans;
        return { ...plain(document), id: id && claim(id), spans };
      });
    const checked = this.admitted(told);
    if (question) this.memory.readQuotes(checked, question, this.settings);
    else this.memory.read(checked, this.settings);
  }

  /** An id that is only a document's index in the task does not make it a version of a remembered one. */
  private namingOf({ current }: Asked): Naming {
    const named = new Set([current].flat().flatMap((one) => (isNamed(one) ? one.id : [])));
    return this.naming ?? { stored: (id) => (named.has(id) ? id : undefined), shown: (id) => id };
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
