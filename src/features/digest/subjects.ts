import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { groupDocuments } from "./cluster.js";

/** This far below the threshold for a story, the events of one subject join, and what stays apart is unrelated. */
const SAME_SUBJECT = 0.02;
/** Reports of a single event often have a stray among them, so more than this share must be outside any one subject. */
const STRAYS = 0.25;

/** Whether the unread documents are on unrelated subjects, which a digest tells better than one summary. */
export function holdsSeveralStories(
  task: CheckedTask,
  isUnread: (document: SourceDocument) => boolean,
): boolean {
  const unread = task.current.filter(isUnread);
  const { groups } = groupDocuments(unread, task, [], SAME_SUBJECT);
  return groups.length > 1 && groups.every(({ length }) => length < (1 - STRAYS) * unread.length);
}
