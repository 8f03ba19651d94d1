import { omissionNotes } from "../../report/summary.js";
import type { Summary } from "../../task/types.js";
import { tell } from "./output.js";

export const NOTICES: Record<Exclude<Summary["status"], "ok">, string> = {
  "nothing-new": "nothing new: you have read all of this already",
  empty: "nothing to summarize: the new input has no sentences",
  "over-budget": "no sentence fits the budget, so this is the best single one; raise --words",
};

/** Says what the summaries of a run left out, and whether their scores are approximate. */
export function tellOfSummaries(summaries: Summary[]): void {
  // Messages on standard error are in lower case, without a full stop.
  for (const note of omissionNotes(summaries)) tell(note.toLowerCase().slice(0, -1));
  if (summaries.some(({ iterationLimit }) => iterationLimit)) {
    tell("a solver stopped at its cap; raise it with --option maxIterations=N");
  }
}

/** For a run whose input turned out empty. */
export function tellOfGreedySeen(paths: string[], seen: string[] = []): void {
  if (paths.length === 0 && seen.length > 1)
    tell("--seen took every path after it; name the new files first");
}
