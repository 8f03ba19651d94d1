// The commands `eval` and `experiments`.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { inputName, STDIN } from "../../../formats/document.js";
import { renderJson } from "../../../report/escape.js";
import { addBasicElements } from "../../../research/eval/basic-elements.js";
import { renderTable, reportSets } from "../../../research/eval/report.js";
import type { Scores, System } from "../../../research/eval/score-task.js";
import {
  conflictWithPaper,
  type MethodSystem,
  methodSystems,
  override,
} from "../../../research/eval/systems.js";
import { figurePath, renderFigure, renderMarkdown } from "../../../research/experiments/markdown.js";
import { resultsOf, type Trial } from "../../../research/experiments/results.js";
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

/** The command is the user's own, and goes to the shell as typed. */
const parseWith = (command: string) => (input: string) => {
  const { status, signal, stdout, error } = spawnSync(command, {
    shell: true,
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "inherit"],
  });
  if (status === 0) return stdout;
  throw new TidingsError(
    "invalid-value",
    `--parser ended with ${signal ?? (status ? `status ${status}` : error)}`,
  );
};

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
  const { method, sweep, summaries = [], protocol, json, out, parser, pyramids, tacSet } = flags;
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

  let turn = 0;
  const { scored, skipped } = await scoreAll<Scores[]>(path, flags, "score", (entry) => {
    const systems: System[] = [
      ...methods.map(({ name, settings }) => ({ name, settings: override({}, settings) })),
      ...files.map(({ name, texts }) => ({ name, text: texts.get(keyOf(entry)) ?? "" })),
    ];
    return [override(entry.task, shared), systems, protocol, turn++];
  });
  for (const [index, { name }] of methods.entries()) {
    const capped = scored.filter(({ scores }) => scores[index].iterationLimit).length;
    if (capped > 0) tell(`${name}: a solver stopped at its cap on ${capped} of ${scored.length} tasks`);
  }
  const isExcused = (id: string) =>
    skipped.some((task) => keyOf(task) === id) || (!!tacSet && !id.endsWith(tacSet));
  for (const file of files) checkPairing(file, scored, isExcused);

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

export async function runExperiments(
  path: string,
  flags: EvalFlags & { out: string; only?: string[] },
): Promise<void> {
  const { out, only, protocol } = flags;
  // The work takes minutes, so a folder that cannot take the report is refused first.
  makeWritableFolder(out);
  const { scored: trials, skipped } = await scoreAll<Trial["scores"]>(
    path,
    flags,
    "experiment",
    ({ task }) => [task, only, protocol],
  );
  const capped = trials.filter(({ scores }) => [...scores.values()].some((run) => run.iterationLimit)).length;
  if (capped > 0) tell(`a solver stopped at its cap in some run on ${capped} of ${trials.length} tasks`);
  if (flags.parser) addBasicElements(trials, parseWith(flags.parser));
  const results = resultsOf(trials, only);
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
