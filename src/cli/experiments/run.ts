import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TidingsError } from "../../errors.js";
import { EXPERIMENTS } from "../../experiments/design.js";
import { inputName } from "../../io/bytes.js";
import { clearProgress, interrupt, showProgress } from "../eval/progress.js";
import { type Entry, readTasks } from "../eval/tasks.js";
import { describeFailure, type Failure, UsageError } from "../failure.js";
import { EXIT_FAILED, print, tell } from "../output.js";
import { escapeLine } from "../render/escape.js";
import { renderJson } from "../render/json.js";
import type { ExperimentFlags } from "./command.js";
import { figurePath, renderFigure } from "./figure.js";
import { renderMarkdown } from "./markdown.js";
import { type Design, type Findings, resultsOf, type Trial, tryTask } from "./results.js";

/** A task that any run fails is left out of all, so that the experiments can be read side by side. */
async function tryAll(entries: AsyncIterable<Entry>, design: Design, { protocol, tacSet }: ExperimentFlags) {
  const trials: Trial[] = [];
  const skipped: Findings["skipped"] = [];

  function skip({ id, line, set }: Entry, error: Failure): void {
    skipped.push({ id, line, set, error });
    interrupt(`left out ${line === undefined ? id : `line ${line}`}: ${error.message}`);
    process.exitCode = EXIT_FAILED;
  }

  for await (const entry of entries) {
    if (tacSet && entry.set !== tacSet) continue;
    showProgress(trials.length + skipped.length + 1);
    try {
      if ("error" in entry) skip(entry, entry.error);
      else
        trials.push({
          set: entry.set,
          group: entry.task.group,
          scores: tryTask(entry.task, design, protocol),
        });
    } catch (error) {
      skip(entry, describeFailure(error));
    }
  }
  return { trials, skipped };
}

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
  const design = Object.fromEntries(
    Object.entries(EXPERIMENTS).filter(([name]) => only?.includes(name) ?? true),
  );
  const entries = readTasks(path, flags, interrupt);
  // The work takes minutes, so a folder that cannot take the report is refused first.
  writing(() => {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  });

  const { trials, skipped } = await tryAll(entries, design, flags).finally(clearProgress);
  if (trials.length === 0) {
    throw new TidingsError("invalid-value", `${inputName(path)} has no task that could be scored`);
  }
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
