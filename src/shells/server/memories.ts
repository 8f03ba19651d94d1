import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { NamedMemories, storageFailure, unknownMemory } from "../node/named-memories.js";
import type { Workers } from "../node/pool/workers.js";
import { type Exchange, type Requests, send, wasDelivered } from "./exchange.js";
import { logFault, Refusal } from "./refusal.js";
import type { Settings } from "./settings.js";

/** After a save, the next of that memory waits this many times as long as it took, and covers all answers since. */
const SAVE_PAUSE = 20;
/** No name is empty. Memories are created in this turn, or several threads could each take the last free place. */
const CREATION = "";

/** Hono leaves a bad escape as it is, which would make `%E9` and `%25E9` one memory. */
function nameIn({ incoming }: Exchange): string {
  try {
    return decodeURIComponent(new URL(incoming.url ?? "", "http://localhost").pathname.split("/")[2]);
  } catch {
    throw new Refusal("invalid-value", "A memory's name must be percent-encoded UTF-8.", { field: "memory" });
  }
}

/**
 * Answers the routes of the named memories. A name always goes to the same thread, where its memory stays indexed and
 * its requests run in order. The pool cannot choose a thread, so these are pools of one, started when first needed.
 */
export class Memories {
  private readonly store: NamedMemories;
  /** By name, the end of its last request, with the delivery and the remembering. */
  private readonly turns = new Map<string, Promise<unknown>>();
  /** The memories that were saved a moment ago, each with the timer of its next save. */
  private readonly pauses = new Map<string, NodeJS.Timeout>();

  constructor(
    settings: Settings,
    private readonly threads: Workers[],
    private readonly requests: Requests,
  ) {
    this.store = new NamedMemories(settings.memories as string, settings);
  }

  /** Sends the job's result. Only if that arrives does it count as read. */
  answer(job: string, exchange: Exchange): Promise<void> {
    const name = nameIn(exchange);
    const thread = this.threadOf(name);
    return this.requests.admit(exchange, (run) => {
      const work = async () => {
        // Stopping a thread would cost all its indexes, so a task that has begun outlasts its client.
        const { json, isPending } = await run(thread, job, exchange.settings.timeout, name);
        const delivery = isPending && wasDelivered(exchange);
        send(exchange, json);
        if (!delivery) return;
        await thread.run("settle", [name, await delivery]).catch(logFault);
        if (!this.pauses.has(name) || !this.store.has(name)) await this.save(name);
      };
      return this.inTurn(name, () => (this.store.has(name) ? work() : this.inTurn(CREATION, work)));
    });
  }

  /** Saves all that was delivered. */
  async close(): Promise<void> {
    await Promise.all(this.turns.values());
    await Promise.all([...this.pauses.keys()].map((name) => this.save(name)));
    for (const timer of this.pauses.values()) clearTimeout(timer);
  }

  /** Sends the memory's file. A change replaces the file, so the one that was opened stays whole. */
  async export(exchange: Exchange): Promise<void> {
    const name = nameIn(exchange);
    await this.inTurn(name, () => this.pauses.has(name) && this.save(name));
    const file = await open(this.store.pathOf(name)).catch((cause) => {
      throw cause.code === "ENOENT" ? unknownMemory(name) : storageFailure("open", name, cause);
    });
    const { size } = await file.stat();
    exchange.outgoing.setTimeout(exchange.settings.clientTimeout).writeHead(200, {
      "Content-Type": "application/json",
      "Content-Length": size,
      "Cache-Control": "no-store",
    });
    // If it fails, the connection is closed, and the client sees that the body is short.
    await pipeline(file.createReadStream(), exchange.outgoing).catch(() => {});
  }

  private async inTurn(name: string, work: () => unknown): Promise<void> {
    const turn = Promise.resolve(this.turns.get(name)).then(work);
    const end = turn.catch(() => {});
    this.turns.set(name, end);
    await turn.finally(() => this.turns.get(name) === end && this.turns.delete(name));
  }

  /** A save rewrites the file, so a busy memory is not saved for each answer. A kill then only repeats some news. */
  private async save(name: string): Promise<void> {
    const began = performance.now();
    clearTimeout(this.pauses.get(name));
    const hadChanged = await this.threadOf(name).run("save", name).catch(logFault);
    const next = () => this.inTurn(name, () => this.save(name));
    if (hadChanged) this.pauses.set(name, setTimeout(next, SAVE_PAUSE * (performance.now() - began)));
    else this.pauses.delete(name);
  }

  private threadOf(name: string): Workers {
    return this.threads[createHash("sha256").update(name).digest().readUInt32BE() % this.threads.length];
  }
}
