import { summarize, type Task } from "../index.js";
import { type Line, parseLine } from "../io/json-lines.js";
import { isRecord } from "../task/check.js";
import { describeFailure } from "./failure.js";
import { BUDGETS, GUIDES, type Settings } from "./flags.js";
import { renderJson } from "./render/json.js";

export interface Answer {
  /** One line of JSON, with its line feed. */
  output: string;
  failed: boolean;
}

/** A task's own budget or guide displaces a default of any kind, and default options go with their method only. */
function withDefaults(task: Record<string, unknown>, defaults: Settings): object {
  const applicable = { ...defaults };
  for (const rivals of [BUDGETS, GUIDES]) {
    if (rivals.some((name) => name in task)) for (const name of rivals) delete applicable[name];
  }
  if ("method" in task && task.method !== (defaults.method ?? "auto")) delete applicable.options;
  return { ...applicable, ...task };
}

/** One line in, one line out. It is pure and never throws, and both ends are plain data. */
export function answerLine(line: Line, defaults: Settings): Answer {
  let id: string | undefined;
  try {
    let task = parseLine(line);
    if (isRecord(task)) {
      if (typeof task.id === "string") id = task.id;
      task = withDefaults(task, defaults);
    }
    // The library checks the shape.
    return { output: renderJson(summarize(task as Task)), failed: false };
  } catch (error) {
    return { output: renderJson({ id, line: line.number, error: describeFailure(error) }), failed: true };
  }
}
