import { type Edit, isChange } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { Remembered } from "../../text/corpus.js";
import { type ReadSide, retitling } from "../digest/items.js";
import { type Memory, questionOf, whole } from "./memory.js";
import { comparableWith } from "./upgrade.js";
import { editsOf } from "./versions.js";

/** In characters. Of the other documents that were asked a question before, the latest count as read for it. */
const MOST_ANSWERED = 200_000;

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
  /** What the task's topic was asked of before. The memory has only the quotes, but this topic has had all of it. */
  readonly answered: SourceDocument[] = [];
  /** By a new document's id, the version of it that was last read. */
  private readonly lastVersions = new Map<string, SourceDocument>();
  /** A page that was down, then up, and is down again is news, however it says so. So its old states are not recalled. */
  private readonly outdated = new Set<string>();

  constructor(
    private readonly memory: Memory,
    private readonly task: CheckedTask,
    private readonly naming: Naming,
  ) {
    const question = questionOf(task.topic);
    const storedIds = task.current.map(({ id }) => naming.stored(id));
    const lastText = (id?: string) =>
      id === undefined ? undefined : memory.historyOf(id, question)?.last.text;
    // Items that are numbered by position turn up under each other's ids when one is inserted. That is no edit.
    const lastTexts = new Set(storedIds.map(lastText));
    memory.backdate(task.current.filter(({ text }) => !lastTexts.has(text)));
    for (const [index, given] of task.current.entries()) {
      const stored = storedIds[index];
      if (stored === undefined) this.current.push(given);
      else this.compare(given, stored, question, lastTexts.has(given.text));
    }
    if (question) this.findAnswered(question);
  }

  private compare(given: SourceDocument, stored: string, question: string, isReadText: boolean): void {
    const { memory, task } = this;
    const history = memory.historyOf(stored, question);
    const last = history && whole(history.last);
    let document = given;
    if (last?.text === given.text) document = { ...given, date: last.date, time: last.time };
    else if (last) document = comparableWith(last, given, task);
    this.current.push(document);
    if (history) this.lastVersions.set(document.id, history.last);
    if (!task.guards || (isReadText && last?.text !== given.text)) return;

    let edits: Edit[] = [];
    if (history && last) {
      const found = isReadText ? undefined : editsOf(document, { ...history, last: this.shown(last) }, task);
      if (found) for (const version of history.earlier) this.outdated.add(version.id);
      edits = found?.some(isChange) ? found : [...(found ?? []), ...retitling(last, document, task)];
    }
    // Other questions have had answers from it since. Those are no news, but a change to one of them is.
    const asked = memory.askedAbout(stored);
    for (const version of asked.slice(history ? asked.indexOf(history.last) + 1 : 0)) {
      const quotes = (version.spans ?? []).map((span) => version.text.slice(...span));
      edits = edits.filter(({ start }) => !quotes.some((quote) => document.text.startsWith(quote, start)));
      if (version.text === document.text) continue;
      const since = editsOf(document, { last: this.shown(whole(version)), earlier: [] }, task) ?? [];
      edits.push(
        ...since
          .filter(isChange)
          .filter(({ before }) => version.spans?.some(([start]) => start === before?.start)),
      );
    }
    for (const edit of edits) this.edits.push(edit);
  }

  private findAnswered(question: string): void {
    const texts = new Set(this.task.current.map(({ text }) => text));
    const versions = new Set(this.lastVersions.values());
    let room = MOST_ANSWERED;
    for (const document of this.memory.answering(question).reverse()) {
      room -= document.text.length;
      if (room >= 0 || versions.has(document) || texts.has(document.text))
        this.answered.push(this.shown(whole(document)));
    }
    this.answered.reverse();
  }

  /** What the task is judged against. */
  get remembered(): Remembered {
    const { history } = this.memory;
    const { documents } = history;
    const stillTrue =
      this.outdated.size > 0 ? documents.filter(({ id }) => !this.outdated.has(id)) : documents;
    return { history, documents: stillTrue, shown: (id) => this.naming.shown(id) };
  }

  lastVersion(id: string): SourceDocument | undefined {
    const last = this.lastVersions.get(id);
    return last && this.shown(whole(last));
  }

  private shown(document: SourceDocument): SourceDocument {
    const id = this.naming.shown(document.id);
    return id === document.id ? document : { ...document, id };
  }
}
