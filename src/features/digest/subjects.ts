import type { SourceDocument } from "../../task/document.js";
import type { CheckedTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { scan } from "../scan.js";
import { findBoilerplate } from "./boilerplate.js";
import { cluster, storyProfiles } from "./cluster.js";
import { countWords } from "./word-counts.js";

/** This far below the threshold for a story, the events of one subject join, and what stays apart is unrelated. */
const SAME_SUBJECT = 0.05;
/** A story with this share of the unread documents is the subject, and the others are strays from it. */
const MAIN_SHARE = 0.7;
/** From this share on, one stray may go unquoted: reports of a single event often have such an outlier. */
const CLEAR_SHARE = 0.8;

/** Groups the chosen ones of a task's new documents more widely than a digest does. */
function findSubjects(
  task: CheckedTask,
  isChosen: (document: SourceDocument) => boolean,
): SourceDocument[][] {
  const text = scan(task.current.filter(isChosen), task);
  const profiles = storyProfiles(countWords(text, findBoilerplate(text)));
  return cluster(profiles, SAME_SUBJECT).map((members) => members.map((member) => text.documents[member]));
}

/** If one summary stood for unrelated stories: how many there are, and from how many it quotes nothing. */
export function findMixedStories(
  task: CheckedTask,
  { sentences }: Summary,
  isUnread: (document: SourceDocument) => boolean,
): { stories: number; unquoted: number } | undefined {
  if (sentences.length === 0) return undefined;
  const stories = findSubjects(task, isUnread);
  const sizes = stories.map(({ length }) => length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const main = sizes.reduce((most, size) => Math.max(most, size), 0);
  const quoted = new Set(sentences.map(({ document }) => document));
  const unquoted = stories.filter((documents) => !documents.some(({ id }) => quoted.has(id))).length;
  if (stories.length < 2 || (main >= MAIN_SHARE * total && unquoted === 0)) return undefined;
  if (main >= CLEAR_SHARE * total && unquoted === 1) return undefined;
  return { stories: stories.length, unquoted };
}
