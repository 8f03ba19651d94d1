import type { Task } from "../../../engine/methods/index.js";
import { findSubjects } from "../../../features/digest/subjects.js";
import { checkTask } from "../../../task/task.js";
import type { Summary } from "../../../task/types.js";
import type { MemorySession } from "./session.js";

/** A story with this share of the unread documents is the subject, and the others are strays from it. */
const MAIN_SHARE = 0.7;
/** From this share on, one stray may go unquoted: reports of a single event often have such an outlier. */
const CLEAR_SHARE = 0.8;

/** Warns when one summary covered unrelated stories, as the unquoted ones are marked as read too. */
export function adviseOnMixedStories(
  task: Task,
  { sentences }: Summary,
  session: MemorySession,
): string | undefined {
  if (sentences.length === 0) return undefined;
  const stories = findSubjects(checkTask(task), (document) => !session.hasRead(document));
  const sizes = stories.map(({ length }) => length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const main = sizes.reduce((most, size) => Math.max(most, size), 0);
  const quoted = new Set(sentences.map(({ document }) => document));
  const unquoted = stories.filter((documents) => !documents.some(({ id }) => quoted.has(id))).length;
  if (stories.length < 2 || (main >= MAIN_SHARE * total && unquoted === 0)) return undefined;
  if (main >= CLEAR_SHARE * total && unquoted === 1) return undefined;
  const missed = unquoted > 0 ? `, and this summary passes over ${unquoted} of them` : "";
  return `the input seems to hold ${stories.length} separate stories${missed}; "tidings digest" gives each its own summary`;
}
