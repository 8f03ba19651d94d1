import { JOBS, type JobName, readBatchTask } from "../../../features/jobs/jobs.js";
import { renderJson } from "../../../report/escape.js";
import { isRecord } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { describeFailure } from "../failure.js";
import { type Line, parseLine } from "../json-lines.js";
import { withTokenizer } from "../tokenizer.js";
import { type Clock, prepareOffTheClock, startClock } from "./deadline.js";

/** What crosses from a worker. An error would lose its class and fields on the way, so it goes as data. */
export type Outcome<T> = { value: T } | Pick<TidingsError, "code" | "message" | "field">;

/** Wraps a function for export from a worker file. */
export function job<Input, Output>(
  work: (input: Input) => Output | Promise<Output>,
): (message: { input: Input; clock?: Clock; timeout?: number }) => Promise<Outcome<Output>> {
  return async ({ input, clock, timeout }) => {
    startClock(clock, timeout);
    try {
      return { value: await work(input) };
    } catch (error) {
      if (!(error instanceof TidingsError)) throw error;
      return { code: error.code, message: error.message, field: error.field };
    }
  };
}

/** Runs a task in a worker. What a new worker must first compile and load does not count towards a time-out. */
export function runWarm(name: JobName, task: unknown): object {
  warmUp(name, task);
  return JOBS[name].run(task);
}

/** How often a thread's first sample is run. Code is optimized only once it has run for a while. */
const FIRST_ROUNDS = 4;

/** An invented report, with what real ones have: figures, quotations, abbreviations and changes from day to day. */
function report(day: number): { text: string; title: string; date: string } {
  const paragraphs = ["Alder", "Birchwood", "Carrick", "Dunmore"].map(
    (town, index) =>
      `At least ${12 * day + index} people were rescued in ${town} on Monday, officials said. ` +
      `“The river hasn’t stopped rising,” Dr. Ames told reporters at ${day + 1} p.m. ` +
      `She expects repairs to the ${town} bridge to cost $${day}.5 million, or ${index + 2}% of the budget. ` +
      `Roads will ${day % 2 ? "not " : ""}reopen before July ${day + 9} (weather permitting).`,
  );
  return { text: paragraphs.join("\n\n"), title: "Flood waters rise", date: `2031-07-0${day}` };
}

const warmed = new Set<string>();

/**
 * A new thread runs its first tasks many times slower, as it compiles code and loads languages. So it first runs a
 * sample of the job, once for each language and method.
 */
export function warmUp(name: JobName, task: unknown): void {
  if (!isRecord(task)) return;
  const { language = "en", method } = task;
  if (typeof language !== "string" || (method !== undefined && typeof method !== "string")) return;
  const [code] = language.toLowerCase().split(/[-_]/);
  const key = `${name} ${code} ${method}`;
  if (warmed.has(key)) return;
  const rounds = warmed.size === 0 ? FIRST_ROUNDS : 1;
  prepareOffTheClock(() => {
    try {
      const [before, after, ...current] = [1, 2, 3, 4].map(report);
      const sample = name === "changes" ? { before, after } : { previous: [before, after], current };
      for (let round = 0; round < rounds; round++) JOBS[name].run({ language, method, ...sample });
      warmed.add(key);
    } catch (error) {
      // The task itself is about to be refused for the same reason.
      if (!(error instanceof TidingsError)) throw error;
    }
  });
}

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
