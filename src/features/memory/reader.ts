import type { MethodChoice, Task } from "../../engine/methods/index.js";
import { invalid, isRecord } from "../../task/check.js";
import { parseDate } from "../../task/date.js";
import { withDefaults } from "../../task/defaults.js";
import type { SourceDocument } from "../../task/document.js";
import { idDispenser } from "../../task/ids.js";
import { type CheckedTask, checkTask } from "../../task/task.js";
import type { Doc, Document, Limits, Summary, TaskFields } from "../../task/types.js";
import { checkDigestTask, type Digest, type DigestTask, digestChecked } from "../digest/digest.js";
import { summarizeChecked } from "../summarize.js";
import { checkCapacity } from "./capacity.js";
import { encodeMemory, formatMemory, parseMemory } from "./format.js";
import { isNamed, Memory, type MemoryEntry, plain } from "./memory.js";
import { type Naming, Recollection } from "./recollection.js";

/** For the tasks that lack them. `limits` bound the memory too. */
export type ReaderDefaults<Name extends string = string> = Omit<TaskFields, "current" | "previous"> &
  MethodChoice<Name>;

/** A remembered document, without its `spans` and `blocks`. */
export interface Remembered extends Pick<Document, "text" | "title" | "date" | "url" | "source"> {
  id: string;
  /** When it was last read, in ISO 8601. */
  read: string;
}

function listed({ document: { time, spans, blocks, ...fields }, readAt }: MemoryEntry): Remembered {
  return { ...fields, read: new Date(readAt).toISOString() };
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
    const { memory, defaults } = parseMemory(saved);
    const reader = new Reader(defaults);
    reader.memory = memory;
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
    return { documents: this.memory.size, characters: this.memory.archive.characters };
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
    const recollection = new Recollection(this.memory, checked, naming ?? ownNaming(task));
    const { previous: recalled, unrecalled } = recollection.recall();
    const previous = [...recalled, ...this.ownPrevious(task)];
    const { current, edits } = recollection;
    return summarizeChecked({ ...checked, previous, current }, { edits, unrecalled });
  }

  /** The same for `digest`. */
  digest<Name extends string = "auto">(task: DigestTask<Name>): Digest;
  /** @internal */
  digest(task: DigestTask, naming?: Naming): Digest;
  digest(task: DigestTask, naming?: Naming): Digest {
    const checked = checkDigestTask(this.completed(task));
    const recollection = new Recollection(this.memory, checked, naming ?? ownNaming(task));
    // A small memory is simply more of `previous`, so the result is exactly that of `digest`.
    const whole = this.memory.archive.isSmall ? recollection.recall().previous : [];
    const previous = [...whole, ...this.ownPrevious(task)];
    return digestChecked({ ...checked, previous, current: recollection.current }, recollection);
  }

  /** Marks documents as read. One whose id is known is a new version of that document. */
  read(documents: Doc | Doc[]): void {
    this.readAt(documents, Date.now());
  }

  /** The same at a given time, for the page, which stores each document with its time of reading. @internal */
  readAt(documents: Doc | Doc[], time: number): void {
    const checked = this.memory.numbered(documents, "documents");
    checkCapacity(this.memory, checked, this.settings, this.defaults.limits as Limits | undefined);
    this.memory.read(checked, this.settings, time);
  }

  /** Marks a digest's `current` documents as read, except those that it left out or muted. */
  readDigest(current: Doc | Doc[], digest: Pick<Digest, "omitted" | "muted">): void {
    const unread = new Set([...digest.omitted, ...digest.muted]);
    this.read([current].flat().filter((one, index) => !unread.has(isNamed(one) ? one.id : String(index))));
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
    return formatMemory({ memory: this.memory, defaults: this.defaults });
  }

  /** The same in UTF-8, in pieces. @internal */
  savedPieces(): Iterable<Uint8Array> {
    return encodeMemory({ memory: this.memory, defaults: this.defaults });
  }

  private completed(task: unknown): unknown {
    return isRecord(task) ? withDefaults(task, this.defaults) : task;
  }

  /** The task's own read documents, under ids that no remembered one has. */
  private ownPrevious({ previous = [] }: Pick<Task, "previous">): SourceDocument[] {
    const claim = idDispenser(this.memory);
    return this.memory.numbered(previous, "previous").map((one) => ({ ...one, id: claim(one.id) }));
  }
}

/** Chooses the documents dated before a time, and the undated ones last read before it. @internal */
export function olderThan(before: Date | string): (document: Remembered) => boolean {
  const time = typeof before === "string" ? parseDate(before) : Number(before ?? Number.NaN);
  if (Number.isNaN(time)) throw invalid("before", "a Date, or a date written like 2031-07-03", before);
  return ({ date, read }) => (date === undefined ? Date.parse(read) : parseDate(date)) < time;
}

/** An id that is only a document's index in the task does not make it a version of a remembered one. */
function ownNaming({ current }: Pick<Task, "current">): Naming {
  const named = new Set(
    [current]
      .flat()
      .filter(isNamed)
      .map(({ id }) => id),
  );
  return { stored: (id) => (named.has(id) ? id : undefined), shown: (id) => id };
}
