import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { Corpus } from "../../text/corpus.js";
import type { ReadSide } from "../digest/items.js";
import type { Memory } from "./memory.js";
import type { Match } from "./search-index.js";
import { editsOf } from "./versions.js";

/** For a shell that remembers documents under other ids than it shows, as the command does with paths. */
export interface Naming {
  /** The id under which a new document is remembered, if it has a lasting one. */
  stored(id: string): string | undefined;
  /** The id under which a remembered document is quoted. */
  shown(id: string): string;
}

/** What a memory knows that bears on one task. */
export class Recollection implements ReadSide {
  /** The task's new documents. One whose text was read keeps its first date, or its figures would overrule later ones. */
  readonly current: SourceDocument[] = [];
  readonly edits: Edit[] = [];
  /** By a new document's id, the version of it that was last read. */
  private readonly lastVersions = new Map<string, SourceDocument>();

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
    for (const [index, document] of task.current.entries()) {
      const history = histories[index];
      const last = history?.last;
      this.current.push(
        last?.text === document.text ? { ...document, date: last.date, time: last.time } : document,
      );
      if (!last) continue;
      this.lastVersions.set(document.id, last);
      if (!task.guards || lastTexts.has(document.text)) continue;
      for (const edit of editsOf(document, { ...history, last: this.shown(last) }, task))
        this.edits.push(edit);
    }
  }

  /** The remembered documents that a summary is judged against. */
  previous(): SourceDocument[] {
    const recalled = this.memory.archive.recall(this.task, [...this.lastVersions.values()]);
    return recalled.map((document) => this.shown(document));
  }

  lastVersion(id: string): SourceDocument | undefined {
    const last = this.lastVersions.get(id);
    return last && this.shown(last);
  }

  search(corpus: Corpus): Match[][] {
    return this.memory.archive
      .search(corpus, this.task)
      .map((matches) => matches.map((match) => ({ ...match, document: this.shown(match.document) })));
  }

  private shown(document: SourceDocument): SourceDocument {
    const id = this.naming.shown(document.id);
    return id === document.id ? document : { ...document, id };
  }
}
