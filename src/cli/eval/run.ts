import { TidingsError } from "../../errors.js";
import { type Protocol, type System, scoreTask } from "../../eval/score-task.js";
import { inputName, STDIN } from "../../io/bytes.js";
import { show } from "../../task/check.js";
import { checkSettings } from "../check-settings.js";
import { describeFailure, type Failure, UsageError } from "../failure.js";
import { type Settings, toSettings } from "../flags.js";
import { EXIT_FAILED, print } from "../output.js";
import { renderJson } from "../render/json.js";
import type { EvalFlags } from "./flags.js";
import { chooseMethods, type MethodSystem, override } from "./methods.js";
import { clearProgress, interrupt, showProgress } from "./progress.js";
import { type Report, reportSets, type ScoredTask } from "./report.js";
import { SummaryFile } from "./summaries.js";
import { renderTable } from "./table.js";
import { type Entry, type Origin, readTasks } from "./tasks.js";

interface Plan {
  /** The task flags, which replace each task's own fields. */
  shared: Settings;
  methods: MethodSystem[];
  files: SummaryFile[];
  protocol: Protocol;
  tacSet?: string;
}

function placeOf({ id, line }: Origin): string {
  if (line === undefined) return `task ${show(id)}`;
  return id === undefined ? `line ${line}` : `line ${line} (${show(id)})`;
}

function systemsFor(origin: Origin, { methods, files }: Plan): System[] {
  return [
    ...methods.map(({ name, settings }) => ({ name, settings: override({}, settings) })),
    ...files.map((file) => ({ name: file.name, text: file.take(origin.id, placeOf(origin)) })),
  ];
}

/** A task that any system fails is left out for all, so that every mean is over the same tasks. */
async function scoreAll(entries: AsyncIterable<Entry>, plan: Plan) {
  const scored: ScoredTask[] = [];
  const skipped: Report["skipped"] = [];

  function skip({ id, line, set }: Origin, error: Failure): void {
    skipped.push({ id, line, set, error });
    interrupt(`left out ${placeOf({ id, line })}: ${error.message}`);
    process.exitCode = EXIT_FAILED;
  }

  for await (const entry of entries) {
    if (plan.tacSet && entry.set !== plan.tacSet) {
      for (const file of plan.files) file.excuse(entry.id as string);
      continue;
    }
    showProgress(scored.length + skipped.length + 1);
    if ("error" in entry) {
      skip(entry, entry.error);
      continue;
    }
    const task = override(entry.task, plan.shared);
    const systems = systemsFor(entry, plan);
    try {
      // Otherwise the first system's time would include compiling the code that all of them share.
      if (scored.length === 0) scoreTask(task, systems.slice(0, 1), plan.protocol);
      const scores = scoreTask(task, systems, plan.protocol, scored.length);
      scored.push({ set: entry.set, group: task.group, scores });
    } catch (error) {
      skip(entry, describeFailure(error));
    }
  }
  return { scored, skipped };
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
    ...taskFlags
  } = flags;
  if (flags.explain) throw new UsageError("eval prints no summaries to explain; use batch --explain");
  if ([path, ...summaries].filter((name) => name === STDIN).length > 1) {
    throw new UsageError("standard input can be read only once; name a file for the rest");
  }
  const shared = toSettings(taskFlags);
  checkSettings({ ...shared, options: undefined });
  const methods = chooseMethods(flags, shared);
  const entries = readTasks(path, flags, interrupt);
  const files = await Promise.all(summaries.map(SummaryFile.read));

  const plan = { shared, methods, files, protocol, tacSet };
  const { scored, skipped } = await scoreAll(entries, plan).finally(clearProgress);
  if (scored.length === 0) {
    throw new TidingsError("invalid-value", `${inputName(path)} has no task that could be scored`);
  }
  for (const file of files) file.refuseUnused();

  const systems = [...methods, ...files.map(({ name }) => ({ name, settings: null }))];
  const report = { protocol, sets: reportSets(scored, systems), skipped };
  await print(json ? renderJson(report, 2) : renderTable(report));
}
