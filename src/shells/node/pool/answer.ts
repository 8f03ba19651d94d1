import type { Task } from "../../../engine/methods/index.js";
import { summarize } from "../../../features/summarize.js";
import { renderJson } from "../../../report/json.js";
import { isRecord } from "../../../task/check.js";
import { withDefaults } from "../../../task/defaults.js";
import { describeFailure } from "../failure.js";
import { type Line, parseLine } from "../json-lines.js";

export interface Answer {
  /** One line of JSON, with its line feed. */
  output: string;
  failed: boolean;
}

/** One line in, one line out, both plain data. It never throws. `admit` may change or refuse the task. */
export function answerLine(line: Line, defaults: object, admit = (task: unknown) => task): Answer {
  try {
    const task = admit(parseLine(line));
    // The library checks the shape.
    const summary = summarize((isRecord(task) ? withDefaults(task, defaults) : task) as unknown as Task);
    return { output: renderJson(summary), failed: false };
  } catch (error) {
    return failLine(line, error);
  }
}

/** The error line, with the task's id if the line has one. */
export function failLine(line: Line, error: unknown): Answer {
  return {
    output: renderJson({ id: idOf(line), line: line.number, error: describeFailure(error) }),
    failed: true,
  };
}

function idOf(line: Line): string | undefined {
  try {
    const task = parseLine(line);
    return isRecord(task) && typeof task.id === "string" ? task.id : undefined;
  } catch {
    return undefined;
  }
}
