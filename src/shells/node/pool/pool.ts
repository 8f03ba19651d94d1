import type { Task } from "../../../engine/methods/index.js";
import type { Changes } from "../../../features/changes/changes.js";
import type { Digest, DigestTask } from "../../../features/digest/digest.js";
import type { TimelineEntry, TimelineOptions } from "../../../features/timeline.js";
import type { TidingsError } from "../../../task/errors.js";
import type { ChangesOptions, Doc, Summary } from "../../../task/types.js";
import { inOrder } from "../in-order.js";
import type { PoolOptions, RunOptions } from "./options.js";
import { builtFile, checkTimeout, Workers } from "./workers.js";

/** One task's result in a stream, where a failure does not stop the rest. */
export type PoolResult =
  { summary: Summary; error?: undefined } | { summary?: undefined; error: TidingsError };

/** Runs the library's functions on worker threads. An idle pool does not keep the process alive. */
export class Pool {
  private readonly workers: Workers;

  constructor(options?: PoolOptions) {
    this.workers = new Workers(builtFile("worker.js"), options);
  }

  /** The tasks that are running or waiting. */
  get pending(): number {
    return this.workers.pending;
  }

  async summarize<Name extends string = "auto">(task: Task<Name>, options?: RunOptions): Promise<Summary> {
    return this.call(["summarize", task], options);
  }

  async digest<Name extends string = "auto">(task: DigestTask<Name>, options?: RunOptions): Promise<Digest> {
    return this.call(["digest", task], options);
  }

  async changes(
    before: Doc,
    after: Doc,
    settings: ChangesOptions = {},
    options?: RunOptions,
  ): Promise<Changes> {
    return this.call(["changes", before, after, settings], options);
  }

  async timeline<Name extends string = "auto">(
    documents: Doc | Doc[],
    settings: TimelineOptions<Name> = {},
    options?: RunOptions,
  ): Promise<TimelineEntry[]> {
    return this.call(["timeline", documents, settings], options);
  }

  /** A result for each task, in order. It takes tasks only as fast as results are taken from it. */
  async *summarizeAll(
    tasks: Iterable<Task> | AsyncIterable<Task>,
    { signal, timeout }: RunOptions = {},
  ): AsyncGenerator<PoolResult> {
    const options = { signal, timeout: checkTimeout(timeout, "timeout"), streamed: true };
    const results = inOrder(tasks, this.workers.size, (task) =>
      this.workers.run<Summary>("call", ["summarize", task], options).then(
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

  private call<T>(input: unknown[], { signal, timeout }: RunOptions = {}): Promise<T> {
    return this.workers.run("call", input, { signal, timeout: checkTimeout(timeout, "timeout") });
  }
}
