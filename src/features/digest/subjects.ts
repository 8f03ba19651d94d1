import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { scan } from "../scan.js";
import { findBoilerplate } from "./boilerplate.js";
import { cluster, storyProfiles } from "./cluster.js";
import { countWords } from "./word-counts.js";

/** This far below the threshold for a story, the events of one subject join, and what stays apart is unrelated. */
const SAME_SUBJECT = 0.02;
/** Reports of a single event often have a stray among them, so more than this share must be outside any one subject. */
const STRAYS = 0.25;

/** Whether the unread documents are on unrelated subjects, which a digest tells better than one summary. */
export function holdsSeveralStories(
  task: CheckedTask,
  isUnread: (document: SourceDocument) => boolean,
): boolean {
  const text = scan(task.current.filter(isUnread), task);
  const subjects = cluster(storyProfiles(countWords(text, findBoilerplate(text))), SAME_SUBJECT);
  return subjects.length > 1 && subjects.every(({ length }) => length < (1 - STRAYS) * text.documents.length);
}
