import type { Task } from "../../../engine/methods/index.js";
import { findMixedStories } from "../../../features/digest/subjects.js";
import { checkTask } from "../../../task/task.js";
import type { Summary } from "../../../task/types.js";
import type { MemorySession } from "./session.js";

/** Warns when one summary covered unrelated stories, as the unquoted ones are marked as read too. */
export function adviseOnMixedStories(
  task: Task,
  summary: Summary,
  session: MemorySession,
): string | undefined {
  const mixed = findMixedStories(checkTask(task), summary, (document) => !session.hasRead(document));
  if (!mixed) return undefined;
  const { stories, unquoted } = mixed;
  const missed = unquoted > 0 ? `, and this summary passes over ${unquoted} of them` : "";
  return `the input seems to hold ${stories} separate stories${missed}; "tidings digest" gives each its own summary`;
}
