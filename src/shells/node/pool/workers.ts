import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type Tinypool from "tinypool";
import { number, optional, shape } from "../../../task/check.js";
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
  /** The caller bounds its own jobs, and is never refused for a full queue. */
  patient?: boolean;
  /** Milliseconds that a running job has to finish after its signal, before its worker is ended. */
  grace?: number;
}

/** The path of a worker file of this package. */
export function builtFile(name: string): string {
  // dist/cjs has a package.json of its own, under which the package cannot find itself by name.
  const here = import.meta.url.replace(/cjs[\\/](?=[^\\/]+$)/, "");
  return join(dirname(createRequire(here).resolve("tidings/package.json")), "dist", name);
}

function settle<T>(outcome: Outcome<T>): T {
  if ("value" in outcome) return outcome.value;
  const { code, message, field } = outcome.failure;
  throw new TidingsError(code, message, { field });
}

/**
 * Runs the jobs that a worker file exports. Tinypool is handed no more jobs than there are workers: so the
 * order of the waiting jobs is ours, and a worker that dies holds one job only.
 */
export class Workers {
  readonly size: number;
  private readonly options: ReturnType<typeof readPoolOptions>;
  private threads: Promise<Tinypool> | undefined;
  /** The way to stop each job that was accepted. */
  private readonly accepted = new Map<AbortController, Promise<unknown>>();
  /** The way to start each job that waits, in order. The two lines take turns, so that neither starves. */
  private readonly waiting = { single: new Set<() => void>(), patient: new Set<() => void>() };
  private readonly lines = Object.values(this.waiting);
  private running = 0;
  private closed = false;

  constructor(
    private readonly file: string,
    options: PoolOptions = {},
  ) {
    this.options = readPoolOptions(options, "options");
    this.size = this.options.workers;
  }

  get pending(): number {
    return this.accepted.size;
  }

  async run<T>(name: string, input: unknown, options: JobOptions = {}): Promise<T> {
    const { signal, patient, grace, timeout = this.options.timeout } = options;
    signal?.throwIfAborted();
    if (this.closed) throw new TidingsError("invalid-value", "The pool is closed. Make a new one.");
    if (!patient && this.pending >= this.size + this.options.maxQueue) {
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
    const outcome = this.turn(this.waiting[patient ? "patient" : "single"], stop.signal).then(() => {
      started = true;
      return this.work<T>(name, input, stop, timeout);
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

  private async turn(line: Set<() => void>, signal: AbortSignal): Promise<void> {
    if (this.running < this.size) {
      this.running++;
      return;
    }
    return new Promise((start, cancel) => {
      line.add(start);
      signal.addEventListener("abort", () => line.delete(start) && cancel(signal.reason));
    });
  }

  private async work<T>(
    name: string,
    input: unknown,
    stop: AbortController,
    timeout?: number,
  ): Promise<Outcome<T>> {
    const late = () =>
      stop.abort(new TidingsError("timeout", `The task was stopped at its time-out of ${timeout} ms.`));
    const deadline = timeout === undefined ? undefined : setDeadline(timeout, late);
    try {
      return await this.dispatch<T>(name, { input, clock: deadline?.clock }, stop.signal);
    } catch (cause) {
      stop.signal.throwIfAborted();
      const { name: kind, message } = cause as Error;
      if (kind === "DataCloneError")
        throw new TidingsError("invalid-value", "A task for a worker must be plain data.", { cause });
      throw new TidingsError("worker-crashed", `The worker failed on this task: ${message}`, { cause });
    } finally {
      deadline?.clear();
      this.passTurn();
    }
  }

  private async dispatch<T>(name: string, message: object, signal: AbortSignal): Promise<Outcome<T>> {
    this.threads ??= this.start();
    try {
      return await (await this.threads).run(message, { name, signal });
    } catch (error) {
      // If a stopped job's answer was on its way, Tinypool takes the dying worker for free and gives it this job.
      if ((error as Error).message !== "Terminating worker thread") throw error;
      return this.dispatch(name, message, signal);
    }
  }

  private passTurn(): void {
    if (this.lines[0].size === 0) this.lines.reverse();
    const [next] = this.lines[0];
    if (this.lines[0].delete(next)) next();
    else this.running--;
    this.lines.reverse();
  }

  private async start(): Promise<Tinypool> {
    // Tinypool is ESM only, which CommonJS can import but not always require.
    const { Tinypool } = await import("tinypool");
    const { memory } = this.options;
    const threads = new Tinypool({
      filename: this.file,
      minThreads: 0,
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
