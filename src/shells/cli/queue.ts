import { counted } from "../../report/wording.js";
import type { Line } from "../node/json-lines.js";
import { parseAddress } from "../queue/address.js";
import { type Connection, connect, QueueError } from "../queue/connection.js";
import { Consumer } from "../queue/consumer.js";
import { Producer } from "../queue/producer.js";
import type { PoolFlags, QueueFlags } from "./flags.js";
import { EXIT_FAILED, stopSignal, tell, UsageError } from "./output.js";
import { interrupt } from "./progress.js";
import { startWorkers } from "./workers.js";

const WINDOW = 256;

type Flags = PoolFlags & QueueFlags & { queue: string };

/** Exits, as standard input may be open still, and would keep the process alive. */
function exitIfUnusable(error: unknown): never {
  if (!(error instanceof QueueError)) throw error;
  interrupt(error.message);
  process.exit(EXIT_FAILED);
}

function open(url: string): Promise<Connection> {
  const address = parseAddress(url, process.env.TIDINGS_QUEUE_PASSWORD);
  if (!address) {
    throw new UsageError(
      "--queue must be a URL such as redis://localhost:6379 or rediss://user:password@host:6380/0. Percent-encode any signs in the password.",
    );
  }
  return connect(address, interrupt).catch(exitIfUnusable);
}

export async function* answerByQueue(lines: AsyncIterable<Line>, defaults: object, flags: Flags) {
  const { queue, window = WINDOW, workers, timeout } = flags;
  if (workers) throw new UsageError("--workers has no effect with --queue. Give it to tidings worker.");
  const producer = new Producer(await open(queue), { defaults, timeout: timeout && 1000 * timeout });
  try {
    yield* producer.answerAll(lines, window);
  } catch (error) {
    exitIfUnusable(error);
  }
}

export async function runWorker({ queue, workers, timeout }: Flags): Promise<void> {
  const connection = await open(queue);
  const threads = startWorkers({ workers });
  const stopped = stopSignal("tasks");
  const consumer = new Consumer(connection, threads, timeout && 1000 * timeout);
  tell(`ready for tasks from ${connection.name}, on ${counted(threads.size, "thread")}`);
  await stopped;
  tell("finishing the tasks that were taken; signal again to stop at once");
  await consumer.stop();
  // While Redis is away, BullMQ keeps trying to reconnect.
  process.exit();
}
