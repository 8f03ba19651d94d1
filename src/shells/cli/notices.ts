import type { Section } from "../../report/report.js";
import { notesOn, summarySection } from "../../report/summary.js";
import type { Summary } from "../../task/types.js";
import { tell } from "./output.js";

export const NOTICES: Record<Exclude<Summary["status"], "ok">, string> = {
  "nothing-new": "nothing new: you have read all of this already",
  empty: "nothing to summarize: the new input has no sentences",
  "over-budget": "no sentence fits the budget, so this is the best single one; raise --words",
};

export function tellOfSolverCaps(summaries: Summary[]): void {
  if (summaries.some(({ iterationLimit }) => iterationLimit)) {
    tell("a solver stopped at its cap; raise it with --option maxIterations=N");
  }
}

/** For a run whose input turned out empty. */
export function tellOfGreedySeen(paths: string[], seen: string[] = []): void {
  if (paths.length === 0 && seen.length > 1)
    tell("--seen took every path after it; name the new files first");
}

/** One of several summaries. What standard error would say of a single one stands under its heading. */
export function headedSection(heading: string, summary: Summary): Section {
  return { ...summarySection(summary), heading, note: notesOn(summary).join(" ") || undefined };
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
