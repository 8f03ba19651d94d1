// The commands `eval` and `experiments`.
import { join } from "node:path";
import { inputName, STDIN } from "../../../formats/document.js";
import { renderJson } from "../../../report/escape.js";
import { renderTable, reportSets } from "../../../research/eval/report.js";
import {
  conflictWithPaper,
  type MethodSystem,
  methodSystems,
  override,
} from "../../../research/eval/systems.js";
import { figurePath, renderFigure, renderMarkdown } from "../../../research/experiments/markdown.js";
import { experimentSystems, resultsOf } from "../../../research/experiments/results.js";
import { TidingsError } from "../../../task/errors.js";
import { checkSettings, taskSettingsOf } from "../flags.js";
import { makeWritableFolder, save } from "../out.js";
import { print, tell, UsageError } from "../output.js";
import {
  addPyramids,
  checkPairing,
  keyOf,
  readPyramids,
  readSummaries,
  systemsOf,
  writeSummaries,
} from "./summaries.js";
import { type EvalFlags, scoreAll } from "./tasks.js";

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
  const { method, sweep, summaries = [], protocol, json, out, pyramids, tacSet } = flags;
  if (flags.explain) throw new UsageError("eval prints no summaries to explain; use batch --explain");
  if ([path, ...summaries].filter((name) => name === STDIN).length > 1) {
    throw new UsageError("standard input can be read only once; name a file for the rest");
  }
  const shared = taskSettingsOf(flags);
  checkSettings({ ...shared, options: undefined });
  // With no system named, those that were annotated are scored.
  const takesAnnotated = pyramids && !method && !sweep && summaries.length === 0;
  const methods = takesAnnotated ? [] : methodSystems(flags, shared);
  for (const system of methods) checkSystem(system, protocol === "paper");
  const annotated = pyramids ? await readPyramids(pyramids) : undefined;
  const files = (await Promise.all(summaries.map(readSummaries))).flat();
  if (takesAnnotated && annotated) files.push(...systemsOf(pyramids, annotated.annotations));
  if (out) makeWritableFolder(out);

  const { scored, skipped } = await scoreAll(
    path,
    flags,
    (entry) => [
      ...methods.map(({ name, settings }) => ({ name, settings: override({}, settings) })),
      ...files.map(({ name, texts }) => ({ name, text: texts.get(keyOf(entry)) ?? "" })),
    ],
    shared,
  );
  const isExcused = (id: string) =>
    skipped.some((task) => keyOf(task) === id) || (!!tacSet && !id.endsWith(tacSet));
  for (const file of files) checkPairing(file, scored, isExcused);

  const systems = [...methods, ...files.map(({ name }) => ({ name, settings: null }))];
  if (annotated) addPyramids(scored, annotated, protocol);
  if (out) writeSummaries(out, scored);
  const report = { protocol, sets: reportSets(scored, systems), skipped };
  await print(json ? renderJson(report, 2) : renderTable(report));
}

export async function runExperiments(
  path: string,
  flags: EvalFlags & { out: string; only?: string[] },
): Promise<void> {
  const { out, only, protocol } = flags;
  // The work takes minutes, so a folder that cannot take the report is refused first.
  makeWritableFolder(out);
  const { scored, skipped } = await scoreAll(path, flags, ({ task }) => experimentSystems(task, only));
  const results = resultsOf(scored, only);
  const unguided = `${inputName(path)} has no task with aspects or a category, which the guided experiment needs`;
  if (results.length === 0) throw new TidingsError("invalid-value", unguided);
  if ((!only || only.includes("guided")) && !results.some(({ experiment }) => experiment === "guided"))
    tell(unguided);

  const findings = { protocol, results, skipped };
  await save(join(out, "report.json"), renderJson(findings, 2));
  await save(join(out, "report.md"), renderMarkdown(findings));
  for (const result of results) {
    if (result.sweep) await save(join(out, figurePath(result)), renderFigure(result, result.sweep));
  }
}
