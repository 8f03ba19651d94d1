import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { show } from "../../task/check.js";
import {
  NamedMemories,
  type NamedMemoryOptions,
  storageFailure,
  unknownMemory,
} from "../node/named-memories.js";
import type { Workers } from "../node/pool/workers.js";
import { buffersOf, type Exchange, type Requests, sendResult, wasDelivered } from "./exchange.js";
import { logFault } from "./refusal.js";
import type { Settings } from "./settings.js";
import type { MemoryAction, MemoryAnswer, MemoryJob } from "./worker.js";

/** After a save, the next of that memory waits this many times as long as it took, and covers all answers since. */
const SAVE_PAUSE = 20;
/** No name is empty. Memories are created in this turn, or several threads could each take the last free place. */
const CREATION = "";

/**
 * Answers the routes of the named memories. A name always goes to the same thread, where its memory stays indexed and
 * its requests run in order. The pool cannot choose a thread, so these are pools of one, started when first needed.
 */
export class Memories {
  private readonly options: NamedMemoryOptions;
  private readonly store: NamedMemories;
  /** By name, the end of its last request, with the delivery and the remembering. */
  private readonly turns = new Map<string, Promise<unknown>>();
  /** The memories that were saved a moment ago, and whether they have changed since. */
  private readonly pauses = new Map<string, { timer: NodeJS.Timeout; hasChanged: boolean }>();

  constructor(
    folder: string,
    private readonly settings: Settings,
    private readonly threads: Workers[],
  ) {
    this.options = { folder, maxMemories: settings.maxMemories, maxMemorySize: settings.maxMemorySize };
    this.store = new NamedMemories(this.options);
  }

  /** Sends the result. Only if that arrives does it count as read. */
  async answer(action: MemoryAction, name: string, exchange: Exchange, requests: Requests): Promise<void> {
    const { limits, timeout, clientTimeout } = this.settings;
    const thread = this.threadOf(name);
    const work = async (body: Uint8Array[]) => {
      const input: MemoryJob = { action, name, body, limits, options: this.options };
      // Stopping a thread would cost all its indexes, so a task that has begun outlasts its client.
      const options = { signal: exchange.signal, grace: timeout, transfer: buffersOf(body) };
      const { json, isPending } = await thread.run<MemoryAnswer>("memory", input, options);
      const delivery = isPending && wasDelivered(exchange);
      sendResult(exchange, json, clientTimeout);
      if (!delivery) return;
      await thread.run("settle", [name, await delivery]).catch(logFault);
      const pause = this.pauses.get(name);
      if (pause && this.store.has(name)) pause.hasChanged = true;
      else await this.save(name);
    };
    await requests.admit(exchange, (body) =>
      this.inTurn(name, () => (this.store.has(name) ? work(body) : this.inTurn(CREATION, () => work(body)))),
    );
  }

  /** Saves all that was delivered. */
  async close(): Promise<void> {
    await Promise.all(this.turns.values());
    await Promise.all([...this.pauses.keys()].map((name) => this.endPause(name)));
    for (const { timer } of this.pauses.values()) clearTimeout(timer);
  }

  /** Sends the memory's file. A change replaces the file, so the one that was opened stays whole. */
  async export(name: string, { outgoing }: Exchange): Promise<void> {
    await this.inTurn(name, () => this.endPause(name));
    const file = await open(this.store.pathOf(name)).catch((cause) => {
      throw cause.code === "ENOENT"
        ? unknownMemory(name)
        : storageFailure(`open the memory ${show(name)}`, cause);
    });
    try {
      const { size } = await file.stat();
      outgoing.setTimeout(this.settings.clientTimeout);
      outgoing.writeHead(200, {
        "Content-Type": "application/json",
        "Content-Length": size,
        "Cache-Control": "no-store",
      });
      // If it fails, the connection is closed, and the client sees that the body is short.
      await pipeline(file.createReadStream({ autoClose: false }), outgoing).catch(() => {});
    } finally {
      await file.close();
    }
  }

  private inTurn(name: string, work: () => Promise<void>): Promise<void> {
    const done = (this.turns.get(name) ?? Promise.resolve()).then(work);
    const turn: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.turns.get(name) === turn && this.turns.delete(name));
    this.turns.set(name, turn);
    return done;
  }

  /** A save rewrites the file, so a busy memory is not saved for each answer. A kill then only repeats some news. */
  private async save(name: string): Promise<void> {
    const began = performance.now();
    await this.threadOf(name).run("save", name).catch(logFault);
    clearTimeout(this.pauses.get(name)?.timer);
    const timer = setTimeout(
      () => this.inTurn(name, () => this.endPause(name)),
      SAVE_PAUSE * (performance.now() - began),
    );
    this.pauses.set(name, { timer, hasChanged: false });
  }

  private async endPause(name: string): Promise<void> {
    const pause = this.pauses.get(name);
    clearTimeout(pause?.timer);
    this.pauses.delete(name);
    if (pause?.hasChanged) await this.save(name);
  }

  private threadOf(name: string): Workers {
    return this.threads[createHash("sha256").update(name).digest().readUInt32BE() % this.threads.length];
  }
}
