export interface PoolOptions {
  /** The most threads, each started when first needed. By default, one for each core. */
  workers?: number;
  /** How many tasks may wait for a worker before the next is refused as `overloaded`. No limit by default. */
  maxQueue?: number;
  /** Milliseconds that a task may run. Waiting, also for a worker to start, does not count. None by default. */
  timeout?: number;
  /** Each worker's JavaScript heap, in megabytes. Node's own limit by default. */
  memory?: number;
}

/** The part of an `AbortSignal` that is used, so that these types need neither Node's nor the DOM's. */
interface Signal {
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

export interface RunOptions {
  /** Stops the task, waiting or running. It then rejects with the signal's reason. */
  signal?: Signal;
  /** In place of the pool's. */
  timeout?: number;
}
