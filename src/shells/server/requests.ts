import type { Workers } from "../node/pool/workers.js";
import { buffersOf, type Exchange, GRACE, readBody, sendResult, tooLarge } from "./exchange.js";
import type { Metrics } from "./metrics.js";
import { overloaded } from "./refusal.js";
import type { Settings } from "./settings.js";

/** The requests that are one job each. Each holds a place from its headers on, which bounds the bodies in memory. */
export class Requests {
  private taken = 0;

  constructor(
    private readonly workers: Workers,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
  ) {}

  /** Has a worker run the job on the request's body, and sends the result. */
  async runJob(name: string, exchange: Exchange): Promise<void> {
    const { limits, clientTimeout } = this.settings;
    const { signal } = exchange;
    const json = await this.admit(exchange, (body) =>
      this.workers.run<string>(
        "run",
        { name, body, limits },
        { signal, grace: GRACE, transfer: buffersOf(body) },
      ),
    );
    sendResult(exchange, json, clientTimeout);
  }

  /** Takes a place, reads the body, and counts the task that `work` does with it. */
  async admit<T>(exchange: Exchange, work: (body: Uint8Array[]) => Promise<T>): Promise<T> {
    const { maxBody, maxQueue } = this.settings;
    if (Number(exchange.incoming.headers["content-length"]) > maxBody) throw tooLarge("The body", maxBody);
    if (this.taken >= this.workers.size + maxQueue) throw overloaded("The server's queue is full.");
    this.taken++;
    try {
      return await this.counted(work(await readBody(exchange, this.settings)), exchange.signal);
    } finally {
      this.taken--;
    }
  }

  private counted<T>(task: Promise<T>, signal: AbortSignal): Promise<T> {
    task.then(
      () => this.metrics.countTask(false, signal),
      () => this.metrics.countTask(true, signal),
    );
    return task;
  }
}
