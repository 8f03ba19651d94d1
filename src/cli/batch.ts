import { readLines } from "../io/json-lines.js";
import { type Answer, failLine } from "../node/answer.js";
import { inOrder } from "../node/in-order.js";
import { checkSettings } from "./check-settings.js";
import { type PoolFlags, type TaskFlags, toSettings } from "./flags.js";
import { EXIT_FAILED, print, tell } from "./output.js";
import { clearProgress, readTracked, showProgress } from "./progress.js";
import { startWorkers } from "./workers.js";

export async function runBatch(
  path: string,
  { workers, timeout, ...flags }: TaskFlags & PoolFlags,
): Promise<void> {
  const defaults = toSettings(flags);
  checkSettings(defaults);
  const pool = startWorkers({ workers, timeout });
  const answers = inOrder(readLines(readTracked(path)), pool.size, async (line) => ({
    line: line.number,
    ...(await pool.run<Answer>("answer", [line, defaults]).catch((error) => failLine(line, error))),
  }));

  let tasks = 0;
  let failures = 0;
  let firstFailure: number | undefined;
  try {
    for await (const { line, output, failed } of answers) {
      tasks++;
      if (failed) {
        failures++;
        firstFailure ??= line;
        process.exitCode = EXIT_FAILED;
      }
      await print(output);
      // Results on the same terminal show the progress themselves.
      if (!process.stdout.isTTY) showProgress(tasks);
    }
  } finally {
    clearProgress();
  }
  if (failures > 0) tell(`${failures} of ${tasks} tasks failed, the first on line ${firstFailure}`);
}
