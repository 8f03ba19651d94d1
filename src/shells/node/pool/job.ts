import { summarize } from "../../../features/summarize.js";
import { type ErrorCode, TidingsError } from "../../../task/errors.js";
import { type Clock, startClock } from "./deadline.js";

/** What crosses from a worker. An error would lose its class and fields on the way, so it goes as data. */
export type Outcome<T> = { value: T } | { failure: { code: ErrorCode; message: string; field?: string } };

let isWarm = false;

/** Compiles the core and the code that every summary runs, once in a thread. */
export function warmUp(): void {
  if (!isWarm) summarize({ previous: "The dam held.", current: "The dam held. Roads reopen today." });
  isWarm = true;
}

/** Makes a function fit for export from a worker file. */
export function job<Input, Output>(
  work: (input: Input) => Output,
): (message: { input: Input; clock?: Clock }) => Outcome<Output> {
  return ({ input, clock }) => {
    try {
      if (clock) {
        warmUp();
        startClock(clock);
      }
      return { value: work(input) };
    } catch (error) {
      if (!(error instanceof TidingsError)) throw error;
      return { failure: { code: error.code, message: error.message, field: error.field } };
    }
  };
}
