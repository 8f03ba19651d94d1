import { JOBS, type JobName } from "../../../features/jobs/jobs.js";
import { type ErrorCode, TidingsError } from "../../../task/errors.js";
import { type Clock, startClock } from "./deadline.js";
import { warmUp } from "./warm-up.js";

/** What crosses from a worker. An error would lose its class and fields on the way, so it goes as data. */
export type Outcome<T> = { value: T } | { failure: { code: ErrorCode; message: string; field?: string } };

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
      return { failure: { code: error.code, message: error.message, field: error.field } };
    }
  };
}

/** Runs a task in a worker. What a new worker must first compile and load does not count towards a time-out. */
export function runWarm(name: JobName, task: unknown): object {
  warmUp(name, task);
  return JOBS[name].run(task);
}
