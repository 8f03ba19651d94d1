import { type Edit, isChange } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { retitling } from "../digest/items.js";
import { type Memory, questionOf, whole } from "./memory.js";
import { comparableWith } from "./upgrade.js";
import { editsOf } from "./versions.js";

/** For a shell that remembers documents under other ids than it shows, as the command does with paths. */
export interface Naming {
  /** The id under which a new document is remembered, if it has a lasting one. */
  stored(id: string): string | undefined;
  /** The id under which a remembered document is quoted. */
  shown(id: string): string;
}

/** What a memory knows that bears on one task. */
export function recollect(memory: Memory, task: CheckedTask, naming: Naming) {
  const question = questionOf(task.topic);
  const shown = (version: SourceDocument) => ({ ...whole(version), id: naming.shown(version.id) });
  const storedIds = task.current.map(({ id }) => naming.stored(id));
  const lasts = storedIds.map((id) => (id === undefined ? id : memory.lastVersion(id, question)));
  // Items that are numbered by position turn up under each other's ids when one is inserted. That is no edit.
  const lastTexts = new Set(lasts.map((last) => last?.text));
  memory.backdate(task.current.filter(({ text }) => !lastTexts.has(text)));

  function editsSince(document: SourceDocument, stored: string, last?: SourceDocument): Edit[] {
    let edits = last ? editsOf(document, shown(last), task, memory.earlierVersions(stored)) : [];
    if (last && !edits.some(isChange)) edits = [...edits, ...retitling(last, document, task)];
    // Other questions have had answers from it since. Those are no news, but a change to one of them is.
    const asked = memory.askedAbout(stored);
    for (const version of asked.slice(asked.findIndex(({ id }) => id === last?.id) + 1)) {
      const { spans = [], text } = version;
      const isTold = ({ start }: Edit) =>
        spans.some((span) => document.text.startsWith(text.slice(...span), start));
      const changesTold = (edit: Edit) =>
        isChange(edit) && spans.some(([start]) => start === edit.before?.start);
      edits = [
        ...edits.filter((edit) => !isTold(edit)),
        ...editsOf(document, shown(version), task).filter(changesTold),
      ];
    }
    return edits;
  }

  const lastVersions = new Map<string, SourceDocument>();
  const edits: Edit[][] = [];
  const current = task.current.map((given, index) => {
    const stored = storedIds[index];
    if (stored === undefined) return given;
    const last = memory.lastVersion(stored, question);
    const isSame = last?.text === given.text;
    let document = given;
    if (last) {
      lastVersions.set(given.id, shown(last));
      // A text that was read keeps its first date, or its figures would overrule later ones.
      document = isSame ? { ...given, date: last.date, time: last.time } : comparableWith(last, given, task);
    }
    if (task.guards && (isSame || !lastTexts.has(given.text))) edits.push(editsSince(document, stored, last));
    return document;
  });

  const texts = [...current, ...lastVersions.values()].map(({ text }) => text);
  return {
    current,
    edits: edits.flat(),
    /** By a new document's id, the version of it that was last read. */
    lastVersions,
    /** What the task's topic was asked of before. The memory has only the quotes, but this topic has had all of it. */
    answered: memory.answering(question, texts).map(shown),
    remembered: { history: memory.history, shown: (id: string) => naming.shown(id) },
  };
}
