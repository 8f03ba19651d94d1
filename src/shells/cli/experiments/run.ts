import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inputName } from "../../../formats/document.js";
import { escapeLine } from "../../../report/escape.js";
import { renderJson } from "../../../report/json.js";
import { figurePath, renderFigure } from "../../../research/experiments/figure.js";
import { renderMarkdown } from "../../../research/experiments/markdown.js";
import { designOf, resultsOf, type Trial } from "../../../research/experiments/results.js";
import { TidingsError } from "../../../task/errors.js";
import { type Job, ofSet, scoreAll } from "../eval/score-all.js";
import { readTasks } from "../eval/tasks.js";
import { UsageError } from "../failure.js";
import { print, tell } from "../output.js";
import { interrupt } from "../progress.js";
import type { ExperimentFlags } from "./command.js";

function writing(action: () => void): void {
  try {
    action();
  } catch (cause) {
    throw new UsageError(`cannot write to --out: ${(cause as Error).message}`, { cause });
  }
}

async function save(path: string, text: string): Promise<void> {
  writing(() => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
  await print(`${escapeLine(path)}\n`);
}

export async function runExperiments(path: string, flags: ExperimentFlags): Promise<void> {
  const { out, only, protocol } = flags;
  const design = designOf(only);
  const entries = readTasks(path, flags, interrupt);
  // The work takes minutes, so a folder that cannot take the report is refused first.
  writing(() => {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  });

  const job: Job = ({ task }) => ["experiment", [task, only, protocol]];
  const { scored: trials, skipped } = await scoreAll<Trial["scores"]>(
    path,
    ofSet(entries, flags.tacSet),
    job,
    flags,
  );
  const capped = trials.filter(({ scores }) => [...scores.values()].some((run) => run.iterationLimit)).length;
  if (capped > 0) tell(`a solver stopped at its cap in some run on ${capped} of ${trials.length} tasks`);
  const results = resultsOf(trials, design);
  const unguided = `${inputName(path)} has no task with aspects or a category, which the guided experiment needs`;
  if (results.length === 0) throw new TidingsError("invalid-value", unguided);
  if ("guided" in design && !results.some(({ experiment }) => experiment === "guided")) tell(unguided);

  const findings = { protocol, results, skipped };
  await save(join(out, "report.json"), renderJson(findings, 2));
  await save(join(out, "report.md"), renderMarkdown(findings));
  for (const result of results) {
    if (result.sweep) await save(join(out, figurePath(result)), renderFigure(result, result.sweep));
  }
}
