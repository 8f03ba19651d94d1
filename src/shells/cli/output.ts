import { fstatSync, writeFileSync } from "node:fs";
import { escapeLine } from "../../report/escape.js";

export const EXIT_FAILED = 1;
export const EXIT_WRONG_CALL = 2;

/** Writes a result, and waits until it has been taken, so that a slow reader holds back the work. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    // After a failure there is nothing to resume: the stream's error handler ends the process.
    if (!fstatSync(process.stdout.fd).isFile())
      return void process.stdout.write(text, (error) => error || resolve());
    try {
      // Node's stream for a file reports a partial write, as on a full disk, as a success.
      writeFileSync(process.stdout.fd, text);
      resolve();
    } catch (error) {
      process.stdout.emit("error", error);
    }
  });
}

/** Writes one line to standard error. */
export function tell(message: string): void {
  process.stderr.write(`tidings: ${escapeLine(message)}\n`);
}

export function exitWhenOutputFails(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` closes the pipe when it has had enough.
    if (error.code === "EPIPE") process.exit();
    tell(`cannot write the result: ${error.message}`);
    process.exit(EXIT_FAILED);
  });
  // Losing the messages is no reason to lose the result.
  process.stderr.on("error", () => {});
}

/** The command was called wrongly, as opposed to failing on its input. */
export class UsageError extends Error {}

/** npm passes on the Ctrl-C that the terminal has sent us too, so a signal this soon is the same one. */
const SAME_SIGNAL = 1000;

/** Resolves at the first signal to stop. A later one ends the process, with its `work` unfinished. */
export function stopSignal(work: string): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    const stop = () => {
      if (first === undefined) tell(`finishing the ${work} that were accepted; signal again to stop at once`);
      first ??= performance.now();
      resolve();
      if (performance.now() - first < SAME_SIGNAL) return;
      tell(`stopped with ${work} unfinished`);
      process.exit(EXIT_FAILED);
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}
