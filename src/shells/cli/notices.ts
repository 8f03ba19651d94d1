import type { Report } from "../../report/report.js";
import type { Summary } from "../../task/types.js";
import { tell } from "./output.js";

/** Where the command has a flag to point to, or words of its own, for a report's note. */
const REWORDED: [note: RegExp, message: string][] = [
  [/^Nothing new: .*/, "nothing new: you have read all of this already"],
  [/^No sentence fits the budget$/, "$&; raise it"],
  [/^No sentence fits the budget, .*/, "$&; raise --words"],
  [/^Categories .*/, "$&; try --aspect"],
];

/** Says a report's notes on standard error, where messages start in lower case and have no full stop. */
export function tellNotes({ notes = [] }: Pick<Report, "notes">, summaries: Summary[] = []): void {
  for (const note of notes) {
    const message = REWORDED.reduce((text, rule) => text.replace(...rule), note.replace(/\.$/, ""));
    tell(message[0].toLowerCase() + message.slice(1));
  }
  if (summaries.some(({ iterationLimit }) => iterationLimit)) {
    tell("a solver stopped at its cap; raise it with --option maxIterations=N");
  }
}

/** For a run whose input turned out empty. */
export function tellOfGreedySeen(paths: string[], seen: string[] = []): void {
  if (paths.length === 0 && seen.length > 1)
    tell("--seen took every path after it; name the new files first");
}
