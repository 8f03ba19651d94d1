import { EXIT_FAILED, tell } from "./output.js";

/** npm passes on the Ctrl-C that the terminal has sent us too, so a signal this soon is the same one. */
const SAME_SIGNAL = 1000;

/** Resolves at the first signal to stop. A later one ends the process, with its `work` unfinished. */
export function stopSignal(work: string): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    const stop = () => {
      first ??= performance.now();
      resolve();
      if (performance.now() - first < SAME_SIGNAL) return;
      tell(`stopped with ${work} unfinished`);
      process.exit(EXIT_FAILED);
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}
