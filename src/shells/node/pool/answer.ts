import { readBatchTask } from "../../../features/jobs/jobs.js";
import { renderJson } from "../../../report/escape.js";
import { isRecord } from "../../../task/check.js";
import { describeFailure } from "../failure.js";
import { type Line, parseLine } from "../json-lines.js";
import { withTokenizer } from "../tokenizer.js";
import { runWarm } from "./job.js";

export interface Answer {
  /** One line of JSON, with its line feed. */
  output: string;
  failed: boolean;
}

/** One line in, one line out, both plain data. It never throws. `admit` may change or refuse the task. */
export function answerLine(line: Line, defaults: object, admit = (task: unknown) => task): Answer {
  try {
    const { name, task } = readBatchTask(admit(parseLine(line)), defaults);
    const result = runWarm(name, withTokenizer(task));
    // A summary has its task's id already, and the other results get it here.
    return { output: renderJson({ id: (task as { id?: string }).id, ...result }), failed: false };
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
