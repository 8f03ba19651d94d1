import { readUpTo } from "../node/bytes.js";
import type { Workers } from "../node/pool/workers.js";
import { type Exchange, GRACE, openBody, tooLarge } from "./exchange.js";
import type { Metrics } from "./metrics.js";
import { overloaded, Refusal } from "./refusal.js";
import type { Settings } from "./settings.js";

/** Answers `POST /summarize`. A request holds a place from its headers on, which bounds the bodies in memory. */
export class Summaries {
  private taken = 0;

  constructor(
    private readonly workers: Workers,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
  ) {}

  /** The summary, as JSON. */
  async answer(exchange: Exchange): Promise<string> {
    const { maxBody, maxQueue, limits } = this.settings;
    if (Number(exchange.incoming.headers["content-length"]) > maxBody) throw tooLarge("The body", maxBody);
    if (this.taken >= this.workers.size + maxQueue) throw overloaded("The server's queue is full.");
    this.taken++;
    try {
      const { signal } = exchange;
      const input = [await this.read(exchange), limits];
      const summary = this.workers.run<string>("summarize", input, { signal, grace: GRACE });
      summary.then(
        () => this.metrics.countTask(false, signal),
        () => this.metrics.countTask(true, signal),
      );
      return await summary;
    } finally {
      this.taken--;
    }
  }

  private async read(exchange: Exchange): Promise<Uint8Array> {
    const { maxBody, clientTimeout } = this.settings;
    const body = openBody(exchange);
    const timer = setTimeout(() => {
      const message = `The body did not arrive within ${clientTimeout} ms.`;
      body.destroy(new Refusal("timeout", message, { status: 408, headers: { Connection: "close" } }));
    }, clientTimeout);
    try {
      return await readUpTo(body, maxBody, () => tooLarge("The body", maxBody));
    } finally {
      clearTimeout(timer);
    }
  }
}
