import { once, setMaxListeners } from "node:events";
import { addAbortSignal, PassThrough, type Readable } from "node:stream";
import { renderJson } from "../../report/escape.js";
import { TidingsError } from "../../task/errors.js";
import { inOrder } from "../node/in-order.js";
import { readLines } from "../node/json-lines.js";
import { failLine } from "../node/pool/job.js";
import { runLine, type Workers } from "../node/pool/workers.js";
import { type Exchange, GRACE, openBody, tooLarge } from "./exchange.js";
import type { Metrics } from "./metrics.js";
import { overloaded, Refusal } from "./refusal.js";

export const JSON_LINES = "application/x-ndjson";

/**
 * Answers `POST /batch`. Plain back-pressure would deadlock with a client that reads only when it has sent
 * everything, so results wait in an outbox, and reading pauses only when the outboxes are full.
 */
export class Batches {
  private readonly outboxes = new Set<PassThrough>();

  constructor(
    private readonly workers: Workers,
    private readonly metrics: Metrics,
  ) {}

  /** Writes the response itself, and resolves when that is sent or the client has gone. */
  async answer(exchange: Exchange): Promise<void> {
    if (this.outboxes.size >= exchange.settings.maxBatches) throw overloaded("Too many batches are running.");
    const body = openBody(exchange);
    const outbox = new PassThrough();
    this.outboxes.add(outbox);
    try {
      exchange.outgoing.writeHead(200, { "Content-Type": JSON_LINES }).flushHeaders();
      outbox.pipe(exchange.outgoing);
      await this.fill(outbox, body, exchange);
      await this.deliver(outbox, exchange);
    } finally {
      this.outboxes.delete(outbox);
    }
  }

  private get unread(): number {
    return [...this.outboxes].reduce((sum, { writableLength }) => sum + writableLength, 0);
  }

  private async fill(outbox: PassThrough, body: Readable, exchange: Exchange): Promise<void> {
    const { outgoing, settings } = exchange;
    const { clientTimeout, maxBody, maxUnread } = settings;
    const stop = new AbortController();
    const { signal } = stop;
    const cancel = () => stop.abort();
    setMaxListeners(0, signal);
    exchange.signal.addEventListener("abort", cancel);

    // The client does not count as idle while its tasks run.
    let working = 0;
    const idle = setTimeout(() => working > 0 || cancel(), clientTimeout);
    const progress = () => idle.refresh();
    outgoing.on("drain", progress);

    const lines = readLines(addAbortSignal(signal, body), maxBody);
    const answers = inOrder(lines, this.workers.size, async (line) => {
      working++;
      const { output, failed } = line.bytes
        ? await runLine(this.workers, line, settings, { signal, streamed: true, grace: GRACE })
        : failLine(
            line,
            new TidingsError("limit-exceeded", tooLarge(`Line ${line.number}`, maxBody).message),
          );
      working--;
      progress();
      this.metrics.countTask(failed, signal);
      return { output, number: line.number };
    });
    let answered = 0;
    try {
      for await (const { output, number } of answers) {
        signal.throwIfAborted();
        outbox.write(output);
        answered = number;
        while (outgoing.writableNeedDrain && this.unread >= maxUnread)
          await once(outgoing, "drain", { signal });
      }
    } catch (error) {
      const stall = outgoing.writableNeedDrain ? "No result was read" : "No line arrived";
      const message = `${stall} for ${clientTimeout} ms. Send the tasks from line ${answered + 1} on again.`;
      outbox.write(renderJson(signal.aborted ? new Refusal("timeout", message) : Refusal.from(error)));
    } finally {
      cancel();
      clearTimeout(idle);
      outgoing.off("drain", progress);
      exchange.signal.removeEventListener("abort", cancel);
    }
  }

  private async deliver(
    outbox: PassThrough,
    { incoming, outgoing, signal, settings }: Exchange,
  ): Promise<void> {
    // If the batch was cut short, its client may have to finish sending before it reads why.
    const idle = setTimeout(() => incoming.socket.destroy(), settings.clientTimeout);
    const progress = () => idle.refresh();
    incoming.unpipe().on("data", progress).resume();
    outgoing.on("drain", progress);
    outbox.end();
    await once(outgoing, "finish", { signal }).catch(() => {});
    incoming.off("data", progress);
    clearTimeout(idle);
  }
}
