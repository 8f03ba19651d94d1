import type { Workers } from "../node/pool/workers.js";
import { buffersOf, type Exchange, GRACE, readBody, tooLarge } from "./exchange.js";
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

  /** Has a worker run the job on the request's body. Gives the result as JSON. */
  runJob(name: string, exchange: Exchange): Promise<string> {
    const { limits } = this.settings;
    const { signal } = exchange;
    return this.admit(exchange, (body) =>
      this.workers.run("run", { name, body, limits }, { signal, grace: GRACE, transfer: buffersOf(body) }),
    );
  }

  /** Takes a place, reads the body, and counts the task that `work` does with it. */
  async admit(exchange: Exchange, work: (body: Uint8Array[]) => Promise<string>): Promise<string> {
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

  private counted(task: Promise<string>, signal: AbortSignal): Promise<string> {
    task.then(
      () => this.metrics.countTask(false, signal),
      () => this.metrics.countTask(true, signal),
    );
    return task;
  }
}
