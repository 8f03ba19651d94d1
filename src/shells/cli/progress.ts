import { statSync } from "node:fs";
import { STDIN } from "../../formats/document.js";
import { counted } from "../../report/wording.js";
import { readChunks } from "../node/bytes.js";
import { tell } from "./output.js";

const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;
/** The line is redrawn at most this often, in milliseconds. */
const INTERVAL = 100;

/** The share of the input that has been read. Unknown for a pipe. */
let share: number | undefined;
let drawnAt = Number.NEGATIVE_INFINITY;

/** Streams the file that the bar measures. */
export async function* readTracked(path: string): AsyncGenerator<Uint8Array> {
  let size: number | undefined;
  let read = 0;
  for await (const chunk of readChunks(path)) {
    size ??= path === STDIN ? 0 : statSync(path).size;
    read += chunk.length;
    if (size > 0) share = Math.min(read / size, 1);
    yield chunk;
  }
}

export function progressLine(tasks: number, done?: number): string {
  const count = counted(tasks, "task");
  if (done === undefined) return count;
  return `[${"#".repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, "-")}] ${Math.floor(100 * done)}%  ${count}`;
}

/** Rewrites one line of standard error, if that is a terminal. */
export function showProgress(tasks: number): void {
  if (!process.stderr.isTTY || performance.now() < drawnAt + INTERVAL) return;
  drawnAt = performance.now();
  process.stderr.write(CLEAR_LINE + progressLine(tasks, share));
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** A message on a line of its own, while progress may be showing. */
export function interrupt(message: string): void {
  clearProgress();
  tell(message);
}
