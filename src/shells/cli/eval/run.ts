import { STDIN } from "../../../formats/document.js";
import { renderJson } from "../../../report/json.js";
import { reportSets } from "../../../research/eval/report.js";
import type { Scores, System } from "../../../research/eval/score-task.js";
import {
  conflictWithPaper,
  type MethodSystem,
  methodSystems,
  override,
} from "../../../research/eval/systems.js";
import { renderTable } from "../../../research/eval/table.js";
import { checkSettings } from "../check-settings.js";
import { UsageError } from "../failure.js";
import { toSettings } from "../flags.js";
import { print, tell } from "../output.js";
import { interrupt } from "../progress.js";
import type { EvalFlags } from "./flags.js";
import { type Job, ofSet, placeOf, scoreAll } from "./score-all.js";
import { readSummaries } from "./summaries.js";
import { readTasks } from "./tasks.js";

/** A wrong call is refused before any input is read. */
function checkSystem({ name, settings }: MethodSystem, paper: boolean): void {
  const conflict = paper && conflictWithPaper(settings);
  if (conflict)
    throw new UsageError(`--protocol paper means 100 words and no guards, so it cannot take ${conflict}`);
  try {
    checkSettings(settings);
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

export async function runEval(path: string, flags: EvalFlags): Promise<void> {
  const {
    method,
    sweep,
    summaries = [],
    protocol,
    json,
    tacDocuments,
    tacReferences,
    tacSet,
    workers,
    timeout,
    ...taskFlags
  } = flags;
  if (flags.explain) throw new UsageError("eval prints no summaries to explain; use batch --explain");
  if ([path, ...summaries].filter((name) => name === STDIN).length > 1) {
    throw new UsageError("standard input can be read only once; name a file for the rest");
  }
  const shared = toSettings(taskFlags);
  checkSettings({ ...shared, options: undefined });
  const methods = methodSystems(flags, shared);
  for (const system of methods) checkSystem(system, protocol === "paper");
  const entries = readTasks(path, flags, interrupt);
  const files = await Promise.all(summaries.map(readSummaries));

  const chosen = ofSet(entries, tacSet, ({ id }) => {
    for (const file of files) file.excuse(id as string);
  });
  let turn = 0;
  const job: Job = (entry) => {
    const systems: System[] = [
      ...methods.map(({ name, settings }) => ({ name, settings: override({}, settings) })),
      ...files.map((file) => ({ name: file.name, text: file.take(entry.id, placeOf(entry)) })),
    ];
    return ["score", [override(entry.task, shared), systems, protocol, turn++]];
  };
  const { scored, skipped } = await scoreAll<Scores[]>(path, chosen, job, flags);
  for (const [index, { name }] of methods.entries()) {
    const capped = scored.filter(({ scores }) => scores[index].iterationLimit).length;
    if (capped > 0) tell(`${name}: a solver stopped at its cap on ${capped} of ${scored.length} tasks`);
  }
  for (const file of files) file.refuseUnused();

  const systems = [...methods, ...files.map(({ name }) => ({ name, settings: null }))];
  const report = { protocol, sets: reportSets(scored, systems), skipped };
  await print(json ? renderJson(report, 2) : renderTable(report));
}
