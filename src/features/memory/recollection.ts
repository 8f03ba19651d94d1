import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { ReadSide } from "../digest/items.js";
import type { Scan } from "../scan.js";
import type { Match } from "./matches.js";
import type { Memory } from "./memory.js";
import type { Recalled } from "./recall.js";
import { comparableWith } from "./upgrade.js";
import { editsOf } from "./versions.js";

/** In characters, about 4,500 articles. More would take too much of the core's memory. */
const MOST_JUDGED_WHOLE = 20_000_000;

/** For a shell that remembers documents under other ids than it shows, as the command does with paths. */
export interface Naming {
  /** The id under which a new document is remembered, if it has a lasting one. */
  stored(id: string): string | undefined;
  /** The id under which a remembered document is quoted. */
  shown(id: string): string;
  /** Whether the memory was opened for this one task. Judging it whole then costs less than indexing it. */
  isSingleUse?: boolean;
}

/** What a memory knows that bears on one task. */
export class Recollection implements ReadSide {
  /** The task's new documents. One whose text was read keeps its first date, or its figures would overrule later ones. */
  readonly current: SourceDocument[] = [];
  readonly edits: Edit[] = [];
  /** By a new document's id, the version of it that was last read. */
  private readonly lastVersions = new Map<string, SourceDocument>();
  /** A page that was down, then up, and is down again is news, however it says so. So its old states are not recalled. */
  private readonly outdated = new Set<string>();

  constructor(
    private readonly memory: Memory,
    private readonly task: CheckedTask,
    private readonly naming: Naming,
  ) {
    const histories = task.current.map(({ id }) => {
      const stored = naming.stored(id);
      return stored === undefined ? undefined : memory.historyOf(stored);
    });
    // Items that are numbered by position turn up under each other's ids when one is inserted. That is no edit.
    const lastTexts = new Set(histories.map((history) => history?.last.text));
    for (const [index, given] of task.current.entries()) {
      const history = histories[index];
      if (!history) {
        this.current.push(given);
        continue;
      }
      const { last } = history;
      const document =
        last.text === given.text
          ? { ...given, date: last.date, time: last.time }
          : comparableWith(last, given, task);
      this.current.push(document);
      this.lastVersions.set(document.id, last);
      if (!task.guards || lastTexts.has(document.text)) continue;
      const edits = editsOf(document, { ...history, last: this.shown(last) }, task);
      for (const edit of edits ?? []) this.edits.push(edit);
      if (edits) for (const version of history.earlier) this.outdated.add(version.id);
    }
  }

  /** What a summary is judged against. */
  recall(): Recalled {
    const { archive } = this.memory;
    const isWhole = this.naming.isSingleUse && archive.characters <= MOST_JUDGED_WHOLE;
    const { previous, unrecalled }: Recalled = isWhole
      ? { previous: archive.all }
      : archive.recall(this.task, [...this.lastVersions.values()]);
    const stillTrue = previous.filter(({ id }) => !this.outdated.has(id));
    return { previous: stillTrue.map((document) => this.shown(document)), unrecalled };
  }

  lastVersion(id: string): SourceDocument | undefined {
    const last = this.lastVersions.get(id);
    return last && this.shown(last);
  }

  related(scan: Scan): Match[][] {
    if (this.memory.archive.isSmall) return [];
    return this.memory.archive
      .related(scan, this.task)
      .map((matches) =>
        matches
          .filter(({ document }) => !this.outdated.has(document.id))
          .map((match) => ({ ...match, document: this.shown(match.document) })),
      );
  }

  private shown(document: SourceDocument): SourceDocument {
    const id = this.naming.shown(document.id);
    return id === document.id ? document : { ...document, id };
  }
}
