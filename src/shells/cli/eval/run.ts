import { STDIN } from "../../../formats/document.js";
import { renderJson } from "../../../report/escape.js";
import { addBasicElements } from "../../../research/eval/basic-elements.js";
import { reportSets } from "../../../research/eval/report.js";
import type { Scores, System } from "../../../research/eval/score-task.js";
import {
  conflictWithPaper,
  type MethodSystem,
  methodSystems,
  override,
} from "../../../research/eval/systems.js";
import { renderTable } from "../../../research/eval/table.js";
import { checkSettings, toSettings } from "../flags.js";
import { makeWritableFolder } from "../out.js";
import { print, tell, UsageError } from "../output.js";
import { interrupt } from "../progress.js";
import type { EvalFlags } from "./flags.js";
import { addPyramids, parseWith, readPyramids } from "./measures.js";
import { type Job, ofSet, scoreAll } from "./score-all.js";
import { readSummaries, systemsOf, writeSummaries } from "./summaries.js";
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
    out,
    parser,
    pyramids,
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
  // With no system named, those that were annotated are scored.
  const takesAnnotated = pyramids && !method && !sweep && summaries.length === 0;
  const methods = takesAnnotated ? [] : methodSystems(flags, shared);
  for (const system of methods) checkSystem(system, protocol === "paper");
  const entries = readTasks(path, flags, interrupt);
  const annotated = pyramids ? await readPyramids(pyramids) : undefined;
  const files = (await Promise.all(summaries.map(readSummaries))).flat();
  if (takesAnnotated && annotated) files.push(...systemsOf(pyramids, annotated.annotations));
  if (out) makeWritableFolder(out);

  const chosen = ofSet(entries, tacSet, (entry) => {
    for (const file of files) file.excuse(entry);
  });
  let turn = 0;
  const job: Job = (entry) => {
    const systems: System[] = [
      ...methods.map(({ name, settings }) => ({ name, settings: override({}, settings) })),
      ...files.map((file) => ({ name: file.name, text: file.take(entry) })),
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
  if (parser) addBasicElements(scored, parseWith(parser));
  if (annotated) addPyramids(scored, annotated, protocol);
  for (const [index, { name }] of annotated ? systems.entries() : []) {
    const { length } = scored.filter(({ scores }) => !scores[index].pyramid);
    if (length > 0)
      tell(
        `${name} has no Pyramid score: no .pan file holds its summary for ${length} of ${scored.length} tasks`,
      );
  }
  if (out) writeSummaries(out, scored, systems);
  const report = { protocol, sets: reportSets(scored, systems), skipped };
  await print(json ? renderJson(report, 2) : renderTable(report));
}
