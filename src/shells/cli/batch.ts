import type { JobName } from "../../features/jobs/jobs.js";
import { inOrder } from "../node/in-order.js";
import { type Line, readLines } from "../node/json-lines.js";
import { type Answer, failLine } from "../node/pool/answer.js";
import { checkSettings, type PoolFlags, type QueueFlags, type TaskFlags, toSettings } from "./flags.js";
import { EXIT_FAILED, print, tell, UsageError } from "./output.js";
import { clearProgress, readTracked, showProgress } from "./progress.js";
import { startWorkers } from "./workers.js";

function answerHere(lines: AsyncIterable<Line>, defaults: object, flags: PoolFlags) {
  const pool = startWorkers(flags);
  return inOrder(lines, pool.size, async (line) => ({
    line: line.number,
    ...(await pool.run<Answer>("answer", [line, defaults]).catch((error) => failLine(line, error))),
  }));
}

export async function runBatch(
  path: string,
  { workers, timeout, queue, window, job, ...flags }: TaskFlags & PoolFlags & QueueFlags & { job?: JobName },
): Promise<void> {
  if (window && queue === undefined) throw new UsageError("--window needs --queue.");
  const settings = toSettings(flags);
  checkSettings(settings);
  const defaults = job ? { ...settings, job } : settings;
  const lines = readLines(readTracked(path));
  const answers =
    queue === undefined
      ? answerHere(lines, defaults, { workers, timeout })
      : (await import("./queue.js")).answerByQueue(lines, defaults, { workers, timeout, queue, window });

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
