import { type Summary, summarize } from "../index.js";
import { STDIN } from "../io/bytes.js";
import { checkSettings } from "./check-settings.js";
import { type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readInputs, splitInputFlags } from "./inputs.js";
import { detectLanguage } from "./language.js";
import { print, tell } from "./output.js";
import type { FormatFlags } from "./render/flags.js";
import { render } from "./render/index.js";
import { summaryReport } from "./render/summary.js";

export type SummarizeFlags = TaskFlags & InputFlags & FormatFlags & { seen?: string[] };

const NOTICES: Record<Exclude<Summary["status"], "ok">, string> = {
  "nothing-new": "nothing new: you have read all of this already",
  empty: "nothing to summarize: the new input has no sentences",
  "over-budget": "no sentence fits the budget, so this is the best single one; raise --words",
};

export async function runSummarize(
  paths: string[],
  { seen = [], json, format, ...flags }: SummarizeFlags,
): Promise<void> {
  const [inputFlags, taskFlags] = splitInputFlags(flags);
  const settings = toSettings(taskFlags);
  checkSettings(settings);
  const current = paths.length > 0 ? paths : [STDIN];
  const { documents, sets } = await readInputs({ previous: seen, current }, inputFlags);
  const language = settings.language ?? (await detectLanguage(sets.current));
  const summary = summarize({ ...settings, ...sets, language });

  await print(
    await render(
      { json, format },
      { ...summary, language },
      summaryReport(summary, documents, { ...settings, language }),
    ),
  );
  if (summary.iterationLimit) tell("a solver stopped at its cap; raise it with --option maxIterations=N");
  if (summary.status !== "ok") tell(NOTICES[summary.status]);
  if (summary.sentences.length > 0 && summary.missingAspects?.length) {
    tell(`nothing found for: ${summary.missingAspects.join(", ")}`);
  }
  if (summary.status === "empty" && paths.length === 0 && seen.length > 1) {
    tell("--seen took every path after it; name the new files first");
  }
}
