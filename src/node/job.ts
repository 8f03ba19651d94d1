import { type ErrorCode, TidingsError } from "../errors.js";

/** What crosses from a worker. An error would lose its class and fields on the way, so it goes as data. */
export type Outcome<T> = { value: T } | { failure: { code: ErrorCode; message: string; field?: string } };

/** Makes a function fit for export from a worker file. */
export function job<Input, Output>(
  work: (input: Input) => Output,
): (message: { input: Input }) => Outcome<Output> {
  return ({ input }) => {
    try {
      return { value: work(input) };
    } catch (error) {
      if (!(error instanceof TidingsError)) throw error;
      return { failure: { code: error.code, message: error.message, field: error.field } };
    }
  };
}

export function settle<T>(outcome: Outcome<T>): T {
  if ("value" in outcome) return outcome.value;
  const { code, message, field } = outcome.failure;
  throw new TidingsError(code, message, { field });
}
