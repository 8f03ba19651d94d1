import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { scan } from "../scan.js";
import { findBoilerplate } from "./boilerplate.js";
import { cluster, storyProfiles } from "./cluster.js";
import { countWords } from "./word-counts.js";

/** This far below the threshold for a story, the events of one subject join, and what stays apart is unrelated. */
const SAME_SUBJECT = 0.05;
/** Reports of a single event often have a stray among them, so the unrelated ones must be more than this share. */
const STRAYS = 0.25;

/** Whether a summary quotes nothing from a good part of the unread documents, nor from any on their subjects. */
export function passesOverStories(
  task: CheckedTask,
  { sentences }: Summary,
  isUnread: (document: SourceDocument) => boolean,
): boolean {
  const text = scan(task.current.filter(isUnread), task);
  const quoted = new Set(sentences.map(({ document }) => document));
  const subjects = cluster(storyProfiles(countWords(text, findBoilerplate(text))), SAME_SUBJECT);
  const passedOver = subjects.filter(
    (members) => !members.some((member) => quoted.has(text.documents[member].id)),
  );
  return passedOver.flat().length > STRAYS * text.documents.length;
}
