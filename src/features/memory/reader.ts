import type { MethodChoice, Task } from "../../engine/methods/index.js";
import { invalid, isRecord } from "../../task/check.js";
import { parseDate } from "../../task/date.js";
import { withDefaults } from "../../task/defaults.js";
import { checkInputSize } from "../../task/limits.js";
import { type CheckedTask, checkTask } from "../../task/task.js";
import type { Doc, Document, Summary, TaskFields } from "../../task/types.js";
import { checkDigestTask, type Digest, type DigestTask } from "../digest/digest.js";
import { summarizeChecked } from "../summarize.js";
import { formatMemory, parseMemory } from "./format.js";
import { isNamed, Memory, plain } from "./memory.js";
import { Rereading } from "./rereading.js";
import { Series } from "./series.js";
import type { Past } from "./versions.js";

/** For the tasks that lack them. */
export type ReaderDefaults<Name extends string = string> = Omit<TaskFields, "current" | "previous"> &
  MethodChoice<Name>;

/** Remembers what has been read, already split and stemmed, and summarizes against all of it. */
export class Reader {
  private memory = new Memory();
  private readonly series = new Series();
  private readonly defaults: Record<string, unknown>;
  /** The defaults, checked, as a task without documents. */
  private readonly blank: CheckedTask;

  constructor(defaults: ReaderDefaults = {}) {
    if (!isRecord(defaults as unknown)) throw invalid("defaults", "an object", defaults);
    const { current, previous, meta, group, references, ...settings } = defaults as Task;
    if (current !== undefined || previous !== undefined) {
      throw invalid("defaults", "settings without documents (give those to read)", defaults);
    }
    this.blank = checkTask({ ...settings, current: [] });
    summarizeChecked(this.blank);
    this.defaults = JSON.parse(JSON.stringify(settings));
  }

  /** Opens what `save` gave, in this release or an earlier one. */
  static load(saved: string): Reader {
    const { memory, defaults } = parseMemory(saved);
    const reader = new Reader(defaults);
    reader.adopt(memory);
    return reader;
  }

  /** What it remembers. A quote from `previous` names one of these, and its offsets index that one's text. */
  get documents(): (Document & { id: string })[] {
    return structuredClone(this.memory.documents.map(plain));
  }

  /** As `summarize`, with all that was read before the task's own `previous`. It marks nothing as read. */
  summarize<Name extends string = "auto">(task: Task<Name>): Summary {
    const checked = checkTask(this.completed(task));
    return this.rereading(task.current).summarize({ ...checked, previous: this.memory.with(task.previous) });
  }

  /** The same for `digest`. */
  digest<Name extends string = "auto">(task: DigestTask<Name>): Digest {
    const checked = checkDigestTask(this.completed(task));
    return this.rereading(task.current).digest({ ...checked, previous: this.memory.with(task.previous) })
      .digest;
  }

  /** Marks documents as read. One whose id is known is a new version of that document. */
  read(documents: Doc | Doc[]): void {
    const { limits, language, abbreviations } = this.blank;
    checkInputSize(limits, { current: documents });
    const memory = new Memory(this.memory.remembered);
    memory.read(documents, { language, abbreviations });
    this.adopt(memory);
  }

  /** Forgets the documents dated before then, and undated ones last read before then. Returns how many. */
  forget(before: Date | string): number {
    const time = typeof before === "string" ? parseDate(before) : Number(before ?? Number.NaN);
    if (Number.isNaN(time)) throw invalid("before", "a Date, or a date written like 2031-07-03", before);
    const count = this.memory.forget(time);
    this.adopt(this.memory);
    return count;
  }

  /** Its defaults and the text that it has read, as JSON. */
  save(): string {
    return formatMemory({ memory: this.memory, defaults: this.defaults });
  }

  /** Prepares first, so that documents past a limit are refused and leave the reader as it was. */
  private adopt(memory: Memory): void {
    this.series.prepare({ ...this.blank, previous: memory.documents });
    this.memory = memory;
  }

  private rereading(current: Doc | Doc[]): Rereading {
    const pasts = new Map<string, Past>();
    for (const { id, text } of [current].flat().filter(isNamed)) {
      const past = this.memory.pastOf(id, text);
      if (past) pasts.set(id, past);
    }
    return new Rereading(pasts, this.series);
  }

  private completed(task: unknown): unknown {
    return isRecord(task) ? withDefaults(task, this.defaults) : task;
  }
}
