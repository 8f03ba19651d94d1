import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type { Task, TaskQueue, Tinypool } from "tinypool";
import { isRecord, number, optional, shape } from "../../../task/check.js";
import { TidingsError } from "../../../task/errors.js";
import type { Line } from "../json-lines.js";
import { setDeadline } from "./deadline.js";
import { type Answer, failLine, type Outcome } from "./job.js";
import type { PoolOptions, RunOptions } from "./options.js";

/** An idle worker keeps its compiled code and stems for this long, in milliseconds. */
const IDLE_TIME = 60_000;

/** `Tinypool.queueOptionsSymbol`, under which a job has data for the queue. */
const QUEUE_OPTIONS = Symbol.for("Tinypool.queueOptions");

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
  /** Milliseconds that a running job with a time-out has to finish after its signal, before its worker is ended. */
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

function failureOf(input: unknown, cause: Error): TidingsError {
  if (cause.name !== "DataCloneError") {
    return new TidingsError("worker-crashed", `The worker failed on this task: ${cause.message}`, { cause });
  }
  const message = "A task for a worker must be plain data.";
  if (![input].flat().some((argument) => isRecord(argument) && argument.countTokens)) {
    return new TidingsError("invalid-value", message, { cause });
  }
  const advice = "Leave out countTokens, and the built-in estimate is used.";
  return new TidingsError("invalid-value", `${message} ${advice}`, { field: "countTokens", cause });
}

/** A queue in which single jobs and those of streams take turns, so that a long batch holds up no request. */
function takingTurns(): TaskQueue {
  const [single, streamed]: Task[][] = [[], []];
  const lanes = [single, streamed];
  return {
    get size() {
      return single.length + streamed.length;
    },
    push: (task) => (Reflect.get(task, QUEUE_OPTIONS).streamed ? streamed : single).push(task),
    shift: () =>
      lanes
        .reverse()
        .find(({ length }) => length > 0)
        ?.shift() ?? null,
    remove(task) {
      for (const lane of lanes) if (lane.includes(task)) lane.splice(lane.indexOf(task), 1);
    },
    cancel() {},
  };
}

/** Runs the jobs that a worker file exports, on Tinypool's threads, with time-outs and this package's errors. */
export class Workers {
  readonly size: number;
  private readonly options: ReturnType<typeof readPoolOptions>;
  private threads: Promise<Tinypool> | undefined;
  /** Each accepted job, by the controller that stops it. */
  private readonly accepted = new Map<AbortController, Promise<unknown>>();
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
    const late = () =>
      stop.abort(new TidingsError("timeout", `The task was stopped at its time-out of ${timeout} ms.`));
    const deadline = timeout === undefined ? undefined : setDeadline(timeout, late);
    const abort = () => stop.abort(signal?.reason);
    const cancel = () => (grace && deadline?.hasBegun() ? setTimeout(abort, grace).unref() : abort());
    signal?.addEventListener("abort", cancel);
    const outcome = this.dispatch<T>(
      name,
      { input, clock: deadline?.clock, timeout, [QUEUE_OPTIONS]: { streamed } },
      stop.signal,
      transfer,
    );
    this.accepted.set(stop, outcome);
    try {
      const answer = await outcome.catch((cause) => {
        throw stop.signal.aborted ? stop.signal.reason : failureOf(input, cause);
      });
      if ("value" in answer) return answer.value;
      throw new TidingsError(answer.code, answer.message, { field: answer.field });
    } finally {
      deadline?.clear();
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
      // A job that was not posted at once waits for a thread, and may need the retry below. So it is copied.
      transferList.length = 0;
      return await outcome;
    } catch (error) {
      // If a stopped job's answer was on its way, Tinypool takes the dying worker for free and gives it this job.
      if ((error as Error).message !== "Terminating worker thread") throw error;
      return this.dispatch(name, message, signal);
    }
  }

  private async start(): Promise<Tinypool> {
    // Tinypool is ESM only, which CommonJS can import but not always require.
    const { Tinypool } = await import("tinypool");
    const { memory } = this.options;
    const threads = new Tinypool({
      filename: this.file,
      // With none, no thread would replace one that was stopped, and the waiting jobs would never run.
      minThreads: this.policy.keepIdle ? this.size : 1,
      maxThreads: this.size,
      taskQueue: takingTurns(),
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

/** Has a thread answer a line of a batch. If the thread fails, so does that line alone. */
export function runLine(
  workers: Workers,
  line: Line,
  settings: object,
  options?: JobOptions,
): Promise<Answer> {
  return workers.run<Answer>("answer", [line, settings], options).catch((error) => failLine(line, error));
}
