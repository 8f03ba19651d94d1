import type { Task } from "../../../engine/methods/index.js";
import type { TidingsError } from "../../../task/errors.js";
import type { Summary } from "../../../task/types.js";
import { inOrder } from "../in-order.js";
import type { PoolOptions, RunOptions } from "./options.js";
import { builtFile, checkTimeout, Workers } from "./workers.js";

/** One task's result in a stream, where a failure does not stop the rest. */
export type PoolResult =
  { summary: Summary; error?: undefined } | { summary?: undefined; error: TidingsError };

/** Summarizes on worker threads. An idle pool does not keep the process alive. */
export class Pool {
  private readonly workers: Workers;

  constructor(options?: PoolOptions) {
    this.workers = new Workers(builtFile("worker.js"), options);
  }

  /** The tasks that are running or waiting. */
  get pending(): number {
    return this.workers.pending;
  }

  async summarize<Name extends string = "auto">(
    task: Task<Name>,
    { signal, timeout }: RunOptions = {},
  ): Promise<Summary> {
    return this.workers.run("summarize", task, { signal, timeout: checkTimeout(timeout, "timeout") });
  }

  /** A result for each task, in order. It takes tasks only as fast as results are taken from it. */
  async *summarizeAll(
    tasks: Iterable<Task> | AsyncIterable<Task>,
    { signal, timeout }: RunOptions = {},
  ): AsyncGenerator<PoolResult> {
    const options = { signal, timeout: checkTimeout(timeout, "timeout"), patient: true };
    const results = inOrder(tasks, this.workers.size, (task) =>
      this.workers.run<Summary>("summarize", task, options).then(
        (summary): PoolResult => ({ summary }),
        (error: TidingsError) => ({ error }),
      ),
    );
    for await (const result of results) {
      signal?.throwIfAborted();
      yield result;
    }
  }

  /** Finishes the tasks that were accepted, and then ends the workers. */
  close(): Promise<void> {
    return this.workers.close();
  }
}
