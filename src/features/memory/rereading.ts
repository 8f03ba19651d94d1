import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { Quote, Summary } from "../../task/types.js";
import { type CheckedDigestTask, type Digested, digestChecked } from "../digest/digest.js";
import { findStories } from "../digest/stories.js";
import { Series } from "./series.js";
import { type Past, revisionOf, wasDropped } from "./versions.js";

const lettersOf = ({ text }: Quote) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Summarizes documents of which a version may have been read. The guards compare sentences from anywhere, so they
 * must be wary of calling one a change. Between two versions of a page, any difference is one.
 */
export class Rereading {
  /** The texts of the versions last read. Where ids go by position, one of these can turn up under another id. */
  private readonly lasts: Set<string>;

  constructor(
    /** By the ids in `current`. */
    private readonly pasts: ReadonlyMap<string, Past>,
    private readonly series = new Series(),
  ) {
    this.lasts = new Set([...pasts.values()].map(({ last }) => last.text));
  }

  summarize(given: CheckedTask): Summary {
    const task = this.asFirstDated(given);
    return this.series.summarize(
      task,
      task.guards ? task.current.flatMap((one) => this.editsOf(one, task)) : [],
    );
  }

  digest(given: CheckedDigestTask): Digested {
    const task = this.asFirstDated(given);
    // A document that goes back to what it once said is unread.
    const rests = new Set([...this.pasts.values()].flatMap(({ rests }) => rests.map(({ text }) => text)));
    const previous = task.previous.filter(({ text }) => this.lasts.has(text) || !rests.has(text));
    return digestChecked(task, this, findStories({ ...task, previous }));
  }

  /** A new date on the same text would let its figures overrule those that came after it. */
  private asFirstDated<Task extends CheckedTask>(task: Task): Task {
    const current = task.current.map((document) => {
      const last = this.pasts.get(document.id)?.last;
      return last?.text === document.text ? { ...document, date: last.date, time: last.time } : document;
    });
    return { ...task, current };
  }

  private editsOf(document: SourceDocument, task: CheckedTask): Edit[] {
    const past = this.pasts.get(document.id);
    if (!past || this.lasts.has(document.text) || past.last.time > document.time) return [];
    const { isEdit, changed, added } = revisionOf(past.last, document, task);
    if (!isEdit) return [];
    return [
      ...changed
        .filter(({ before, after }) => lettersOf(before) !== lettersOf(after))
        .map(({ before, after }) => ({ document: document.id, start: after.start, before })),
      ...added.map(({ start, text }) => ({ document: document.id, start, isBack: wasDropped(text, past) })),
    ];
  }
}
