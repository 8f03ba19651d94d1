import { tell } from "../output.js";

const CLEAR_LINE = "\r\x1b[K";

/** Rewrites one line of standard error, if that is a terminal. The tasks are streamed, so no total is known. */
export function showProgress(tasks: number): void {
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}tidings: scoring task ${tasks}`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** A message on a line of its own, while progress may be showing. */
export function interrupt(message: string): void {
  clearProgress();
  tell(message);
}
