import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type Tinypool from "tinypool";
import { isRecord, number, optional, shape } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import { setDeadline } from "./deadline.js";
import type { Outcome } from "./job.js";
import type { PoolOptions, RunOptions } from "./options.js";

/** An idle worker keeps its compiled code and stems for this long, in milliseconds. */
const IDLE_TIME = 60_000;

/** A timer overflows past 2³¹ − 1 ms. */
export const checkTimeout = optional(number({ above: 0, below: 2 ** 31 }));

const readPoolOptions = shape(
  {
    workers: optional(number({ min: 1, max: 1024, integer: true }), availableParallelism()),
    maxQueue: optional(number({ min: 0, integer: true }), Number.POSITIVE_INFINITY),
    timeout: checkTimeout,
    memory: optional(number({ min: 16 })),
  },
  [],
);

interface JobOptions extends RunOptions {
  /** The job is one of a stream that limits itself, so it is never refused for a full queue. */
  streamed?: boolean;
  /** Milliseconds that a running job has to finish after its signal, before its worker is ended. */
  grace?: number;
  /** Buffers of the input that the caller has no more use for. They are moved to the worker, not copied. */
  transfer?: ArrayBuffer[];
}

/** The path of a worker file of this package. */
export function builtFile(name: string): string {
  // dist/cjs has a package.json of its own, under which the package cannot find itself by name.
  const here = import.meta.url.replace(/cjs[\\/](?=[^\\/]+$)/, "");
  return join(dirname(createRequire(here).resolve("tidings/package.json")), "dist", name);
}

function notPlainData(input: unknown, cause: unknown): TidingsError {
  const message = "A task for a worker must be plain data.";
  if (![input].flat().some((argument) => isRecord(argument) && argument.countTokens)) {
    return new TidingsError("invalid-value", message, { cause });
  }
  const advice = "Leave out countTokens, and the built-in estimate is used.";
  return new TidingsError("invalid-value", `${message} ${advice}`, { field: "countTokens", cause });
}

function settle<T>(outcome: Outcome<T>): T {
  if ("value" in outcome) return outcome.value;
  const { code, message, field } = outcome.failure;
  throw new TidingsError(code, message, { field });
}

/**
 * Runs the jobs that a worker file exports. Tinypool starts, ends and talks to the threads, but its queue is not used.
 * When a time-out or a crash ends a thread that was started on demand, it starts none for the jobs in that queue,
 * which then wait for ever. Nor can it exempt a job from `maxQueue`, or tell when a job begins.
 */
export class Workers {
  readonly size: number;
  private readonly options: ReturnType<typeof readPoolOptions>;
  private threads: Promise<Tinypool> | undefined;
  /** Each accepted job, by the controller that stops it. */
  private readonly accepted = new Map<AbortController, Promise<unknown>>();
  /** The functions that start the waiting jobs, in order. The two queues take turns, so that neither starves. */
  private readonly waiting = { single: new Set<() => void>(), streamed: new Set<() => void>() };
  private readonly queues = Object.values(this.waiting);
  private running = 0;
  private closed = false;

  constructor(
    private readonly file: string,
    options: PoolOptions = {},
    /** With `keepIdle`, all threads start at the first job and stay, with what they have compiled and indexed. */
    private readonly policy: { keepIdle?: boolean } = {},
  ) {
    this.options = readPoolOptions(options, "options");
    this.size = this.options.workers;
  }

  get pending(): number {
    return this.accepted.size;
  }

  async run<T>(name: string, input: unknown, options: JobOptions = {}): Promise<T> {
    const { signal, streamed, grace, transfer, timeout = this.options.timeout } = options;
    signal?.throwIfAborted();
    if (this.closed) throw new TidingsError("invalid-value", "The pool is closed. Make a new one.");
    if (!streamed && this.pending >= this.size + this.options.maxQueue) {
      throw new TidingsError(
        "overloaded",
        `${this.options.maxQueue} tasks are waiting already (maxQueue). Try again later.`,
      );
    }
    const stop = new AbortController();
    const abort = () => stop.abort(signal?.reason);
    let started = false;
    const cancel = () => (started && grace ? setTimeout(abort, grace).unref() : abort());
    signal?.addEventListener("abort", cancel);
    const outcome = this.turn(this.waiting[streamed ? "streamed" : "single"], stop.signal).then(() => {
      started = true;
      return this.work<T>(name, input, stop, { timeout, transfer });
    });
    this.accepted.set(stop, outcome);
    try {
      return settle(await outcome);
    } finally {
      this.accepted.delete(stop);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Finishes what was accepted, and then ends the workers. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.accepted.values());
    const threads = this.threads;
    this.threads = undefined;
    await (await threads)?.destroy();
  }

  private async turn(queue: Set<() => void>, signal: AbortSignal): Promise<void> {
    if (this.running < this.size) {
      this.running++;
      return;
    }
    return new Promise((start, cancel) => {
      queue.add(start);
      signal.addEventListener("abort", () => queue.delete(start) && cancel(signal.reason));
    });
  }

  private async work<T>(
    name: string,
    input: unknown,
    stop: AbortController,
    { timeout, transfer }: JobOptions,
  ): Promise<Outcome<T>> {
    const late = () =>
      stop.abort(new TidingsError("timeout", `The task was stopped at its time-out of ${timeout} ms.`));
    const deadline = timeout === undefined ? undefined : setDeadline(timeout, late);
    try {
      return await this.dispatch<T>(name, { input, clock: deadline?.clock, timeout }, stop.signal, transfer);
    } catch (cause) {
      stop.signal.throwIfAborted();
      const { name: kind, message } = cause as Error;
      if (kind === "DataCloneError") throw notPlainData(input, cause);
      throw new TidingsError("worker-crashed", `The worker failed on this task: ${message}`, { cause });
    } finally {
      deadline?.clear();
      this.passTurn();
    }
  }

  private async dispatch<T>(
    name: string,
    message: object,
    signal: AbortSignal,
    transfer: ArrayBuffer[] = [],
  ): Promise<Outcome<T>> {
    this.threads ??= this.start();
    try {
      const transferList = [...transfer];
      const outcome = (await this.threads).run(message, { name, signal, transferList });
      // A job that was not posted at once waits for a new thread, and may need the retry below. So it is copied.
      transferList.length = 0;
      return await outcome;
    } catch (error) {
      // If a stopped job's answer was on its way, Tinypool takes the dying worker for free and gives it this job.
      if ((error as Error).message !== "Terminating worker thread") throw error;
      return this.dispatch(name, message, signal);
    }
  }

  private passTurn(): void {
    if (this.queues[0].size === 0) this.queues.reverse();
    const [next] = this.queues[0];
    if (this.queues[0].delete(next)) next();
    else this.running--;
    this.queues.reverse();
  }

  private async start(): Promise<Tinypool> {
    // Tinypool is ESM only, which CommonJS can import but not always require.
    const { Tinypool } = await import("tinypool");
    const { memory } = this.options;
    const threads = new Tinypool({
      filename: this.file,
      minThreads: this.policy.keepIdle ? this.size : 0,
      maxThreads: this.size,
      idleTimeout: IDLE_TIME,
      // The caller's own flags, such as --input-type, may not suit a worker.
      execArgv: [],
      resourceLimits: memory === undefined ? undefined : { maxOldGenerationSizeMb: memory },
    });
    // An error outside any job means that workers cannot start, and the jobs would wait for ever.
    threads.on("error", (cause: Error) => {
      const error = new TidingsError("worker-crashed", `A worker could not start: ${cause.message}`, {
        cause,
      });
      for (const stop of this.accepted.keys()) stop.abort(error);
    });
    return threads;
  }
}
