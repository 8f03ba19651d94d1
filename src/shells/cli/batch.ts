// `tidings batch`, here or through a queue, and the `tidings worker` at the queue's other end.
import { counted } from "../../report/wording.js";
import { inOrder } from "../node/in-order.js";
import { type Line, readLines } from "../node/json-lines.js";
import { runLine } from "../node/pool/workers.js";
import { connect, parseAddress, QueueError } from "../queue/connection.js";
import { Consumer } from "../queue/consumer.js";
import { Producer } from "../queue/producer.js";
import { checkSettings, type PoolFlags, toSettings } from "./flags.js";
import { EXIT_FAILED, print, stopSignal, tell, UsageError } from "./output.js";
import { clearProgress, interrupt, readTracked, showProgress } from "./progress.js";
import { startWorkers } from "./workers.js";

const WINDOW = 256;

type Flags = PoolFlags & { queue: string; window?: number; job?: string };

/** Exits, as standard input may be open still, and would keep the process alive. */
function exitIfUnusable(error: unknown): never {
  if (!(error instanceof QueueError)) throw error;
  interrupt(error.message);
  process.exit(EXIT_FAILED);
}

function open(url: string) {
  const address = parseAddress(url, process.env.TIDINGS_QUEUE_PASSWORD);
  if (address) return connect(address, interrupt).catch(exitIfUnusable);
  throw new UsageError(
    "--queue must be a URL such as redis://localhost:6379 or rediss://user:password@host:6380/0. Percent-encode any signs in the password.",
  );
}

async function answersTo(lines: AsyncIterable<Line>, flags: Flags) {
  const { queue, window, workers, timeout, job } = flags;
  const defaults = { ...checkSettings(toSettings(flags)), ...(job && { job }) };
  if (queue === undefined) {
    if (window) throw new UsageError("--window needs --queue.");
    const pool = startWorkers(flags);
    return inOrder(lines, pool.size, (line) => runLine(pool, line, defaults));
  }
  if (workers) throw new UsageError("--workers has no effect with --queue. Give it to tidings worker.");
  return new Producer(await open(queue), { defaults, timeout: timeout && 1000 * timeout }).answerAll(
    lines,
    window ?? WINDOW,
  );
}

export async function runBatch(path: string, flags: Flags): Promise<void> {
  let tasks = 0;
  let failures = 0;
  let firstFailure: number | undefined;
  try {
    for await (const { output, failed } of await answersTo(readLines(readTracked(path)), flags)) {
      tasks++;
      if (failed) {
        failures++;
        firstFailure ??= JSON.parse(output).line;
        process.exitCode = EXIT_FAILED;
      }
      await print(output);
      // Results on the same terminal show the progress themselves.
      if (!process.stdout.isTTY) showProgress(tasks);
    }
  } catch (error) {
    exitIfUnusable(error);
  } finally {
    clearProgress();
  }
  if (failures > 0) tell(`${failures} of ${tasks} tasks failed, the first on line ${firstFailure}`);
}

export async function runWorker({ queue, workers, timeout }: Flags): Promise<void> {
  const connection = await open(queue);
  const threads = startWorkers({ workers });
  const stopped = stopSignal("tasks");
  const consumer = new Consumer(connection, threads, timeout && 1000 * timeout);
  tell(`ready for tasks from ${connection.name}, on ${counted(threads.size, "thread")}`);
  await stopped;
  await consumer.stop();
  // While Redis is away, BullMQ keeps trying to reconnect.
  process.exit();
}
