import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { show } from "../../task/check.js";
import { unknownMemory } from "../node/memory-store.js";
import { NamedMemories, type NamedMemoryOptions, storageFailure } from "../node/named-memories.js";
import type { Workers } from "../node/pool/workers.js";
import { buffersOf, type Exchange } from "./exchange.js";
import type { Requests } from "./requests.js";
import type { Settings } from "./settings.js";
import type { MemoryAction, MemoryJob } from "./worker.js";

/**
 * Answers the routes of the named memories. A name always goes to the same thread, where its memory stays indexed and
 * its requests run in order. The pool cannot choose a thread, so these are pools of one, started when first needed.
 */
export class Memories {
  private readonly options: NamedMemoryOptions;
  private readonly store: NamedMemories;
  private lastCreation: Promise<unknown> = Promise.resolve();

  constructor(
    folder: string,
    private readonly settings: Settings,
    private readonly threads: Workers[],
  ) {
    this.options = { folder, maxMemories: settings.maxMemories, maxMemorySize: settings.maxMemorySize };
    this.store = new NamedMemories(this.options);
  }

  /** Gives the result as JSON. */
  answer(action: MemoryAction, name: string, exchange: Exchange, requests: Requests): Promise<string> {
    return requests.admit(exchange, (body) => {
      const { limits, timeout } = this.settings;
      const input: MemoryJob = { action, name, body, limits, options: this.options };
      // Stopping a thread would cost all its indexes, so a task that has begun outlasts its client.
      const run = () =>
        this.threadOf(name).run<string>("memory", input, {
          signal: exchange.signal,
          grace: timeout,
          transfer: buffersOf(body),
        });
      if (this.store.has(name)) return run();
      // One at a time, or several threads could each take the last free place.
      const creation = this.lastCreation.then(run);
      this.lastCreation = creation.catch(() => {});
      return creation;
    });
  }

  /** Sends the memory's file. A change replaces the file, so the one that was opened stays whole. */
  async export(name: string, { outgoing }: Exchange): Promise<void> {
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

  private threadOf(name: string): Workers {
    return this.threads[createHash("sha256").update(name).digest().readUInt32BE() % this.threads.length];
  }
}
