import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import { scan } from "../scan.js";
import { findBoilerplate } from "./boilerplate.js";
import { cluster, storyProfiles } from "./cluster.js";
import { countWords } from "./word-counts.js";

/** This far below the threshold for a story, the events of one subject join, and what stays apart is unrelated. */
const SAME_SUBJECT = 0.05;

/** Groups the chosen ones of a task's new documents more widely than a digest does. */
export function findSubjects(
  task: CheckedTask,
  isChosen: (document: SourceDocument) => boolean,
): SourceDocument[][] {
  const text = scan(task.current.filter(isChosen), task);
  const profiles = storyProfiles(countWords(text, findBoilerplate(text)));
  return cluster(profiles, SAME_SUBJECT).map((members) => members.map((member) => text.documents[member]));
}
