import { join } from "node:path";
import { inputName } from "../../../formats/document.js";
import { renderJson } from "../../../report/escape.js";
import { addBasicElements } from "../../../research/eval/basic-elements.js";
import { figurePath, renderFigure } from "../../../research/experiments/figure.js";
import { renderMarkdown } from "../../../research/experiments/markdown.js";
import { designOf, resultsOf, type Trial } from "../../../research/experiments/results.js";
import { TidingsError } from "../../../task/errors.js";
import type { EvalFlags } from "../eval/flags.js";
import { parseWith } from "../eval/measures.js";
import { type Job, ofSet, scoreAll } from "../eval/score-all.js";
import { readTasks } from "../eval/tasks.js";
import { makeWritableFolder, save } from "../out.js";
import { tell } from "../output.js";
import { interrupt } from "../progress.js";

interface ExperimentFlags
  extends Pick<
    EvalFlags,
    "protocol" | "parser" | "tacDocuments" | "tacReferences" | "tacSet" | "workers" | "timeout"
  > {
  out: string;
  only?: string[];
}

export async function runExperiments(path: string, flags: ExperimentFlags): Promise<void> {
  const { out, only, protocol } = flags;
  const design = designOf(only);
  const entries = readTasks(path, flags, interrupt);
  // The work takes minutes, so a folder that cannot take the report is refused first.
  makeWritableFolder(out);

  const job: Job = ({ task }) => ["experiment", [task, only, protocol]];
  const { scored: trials, skipped } = await scoreAll<Trial["scores"]>(
    path,
    ofSet(entries, flags.tacSet),
    job,
    flags,
  );
  const capped = trials.filter(({ scores }) => [...scores.values()].some((run) => run.iterationLimit)).length;
  if (capped > 0) tell(`a solver stopped at its cap in some run on ${capped} of ${trials.length} tasks`);
  if (flags.parser) addBasicElements(trials, parseWith(flags.parser));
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
