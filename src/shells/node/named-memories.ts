import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { olderThan, Reader } from "../../features/memory/reader.js";
import { show } from "../../task/check.js";
import { readDocuments } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import type { Doc } from "../../task/types.js";
import type { SplitOptions } from "../../text/sentences.js";
import { reasonOf } from "./bytes.js";
import { MemoryFile } from "./memory-file.js";
import { checkName, MemoryStore, unknownMemory } from "./memory-store.js";
import { removeAbandonedDrafts, removeDraftsOf, replaceFile } from "./replace-file.js";

export const DEFAULT_MAX_MEMORIES = 100;
export const DEFAULT_MAX_MEMORY_SIZE = 32 * 2 ** 20;

const FILE_NAME = /^(?:[0-9a-f]{2})+\.json$/;

/** The most memories that stay indexed, and the most bytes in their files. The least recently used go first. */
const MAX_CACHED = 16;
const MAX_CACHED_BYTES = 64 * 2 ** 20;

export interface NamedMemoryOptions {
  folder: string;
  maxMemories?: number;
  /** The most bytes in one memory's file. */
  maxMemorySize?: number;
}

export interface MemoryStatus {
  name: string;
  documents: number;
  bytes: number;
}

interface OpenMemory {
  file: MemoryFile;
  /** The reader that `prepare` last indexed, and for what kind of task. */
  prepared?: { reader: Reader; purpose: string };
  bytes: number;
}

/** Words a failure of the disk, or a damaged file, without the path that `MemoryFile` gives. */
export function storageFailure(action: string, error: unknown): TidingsError {
  const cause = error instanceof TidingsError ? (error.cause ?? error) : error;
  if (cause instanceof TidingsError && cause.code === "limit-exceeded") return cause;
  return new TidingsError("storage-failure", `Cannot ${action}: ${reasonOf(cause)}`, { cause });
}

/**
 * Memories in a folder, a file each, in the format of `Reader.save`. A change is on disk, whole, before its promise
 * resolves. Any number of threads and processes may share the folder.
 */
export class NamedMemories extends MemoryStore {
  private readonly options: Required<NamedMemoryOptions>;
  /** In order of last use. */
  private readonly cache = new Map<string, OpenMemory>();

  /** Creates the folder if it is missing, and clears it of what killed runs left half written. */
  constructor({
    folder,
    maxMemories = DEFAULT_MAX_MEMORIES,
    maxMemorySize = DEFAULT_MAX_MEMORY_SIZE,
  }: NamedMemoryOptions) {
    super();
    this.options = { folder, maxMemories, maxMemorySize };
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      removeAbandonedDrafts(folder);
    } catch (cause) {
      throw storageFailure("create the folder of the memories", cause);
    }
  }

  /** The file is named by the name's bytes in hexadecimal, so no name can reach outside the folder, or differ only in case. */
  pathOf(name: string): string {
    return join(this.options.folder, `${Buffer.from(checkName(name)).toString("hex")}.json`);
  }

  has(name: string): boolean {
    return existsSync(this.pathOf(name));
  }

  /** Reads a memory's file now, unless it is cached, so that the next change need not. */
  load(name: string): void {
    this.open(name);
  }

  /**
   * Loads and indexes a memory now, if it exists, so that the next task need not. A digest uses other indexes than a
   * summary, and both depend on how the text is split.
   */
  prepare(name: string, job: "summarize" | "digest", { language, abbreviations }: SplitOptions): void {
    if (!this.has(name)) return;
    const { memory, reader } = this.open(name);
    const purpose = JSON.stringify([job, language, abbreviations]);
    if (memory.prepared?.reader === reader && memory.prepared.purpose === purpose) return;
    reader[job]({ current: "Roads reopen today.", language, abbreviations, method: "auto", options: {} });
    memory.prepared = { reader, purpose };
  }

  /** Marks documents as read, creating the memory if need be. It first forgets what is older than `forgetBefore`. */
  async add(name: string, documents: Doc | Doc[], forgetBefore?: string): Promise<MemoryStatus> {
    // Checked first, as a change that fails half way costs the index.
    readDocuments(documents, "documents");
    const isOld = forgetBefore === undefined ? undefined : olderThan(forgetBefore);
    return this.update(name, (reader) => {
      if (isOld) reader.forget(isOld);
      reader.read(documents);
    });
  }

  /** Creates or replaces a memory from what `Reader.save` or an export gave. */
  async import(name: string, saved: Uint8Array): Promise<MemoryStatus> {
    const path = this.pathOf(name);
    const reader = Reader.load(saved);
    const content = reader.save();
    const bytes = Buffer.byteLength(content);
    this.checkRoom(name, bytes);
    await replaceFile(path, () => content).catch((error) => {
      throw storageFailure(`save the memory ${show(name)}`, error);
    });
    return { name, documents: reader.size.documents, bytes };
  }

  delete(name: string): void {
    const existed = this.has(name);
    this.cache.delete(name);
    try {
      rmSync(this.pathOf(name), { force: true });
      // A save that a kill or a time-out cut short has left a copy of its text.
      removeDraftsOf(this.pathOf(name));
    } catch (error) {
      throw storageFailure(`delete the memory ${show(name)}`, error);
    }
    if (!existed) throw unknownMemory(name);
  }

  protected readerOf(name: string): Reader {
    return this.open(name).reader;
  }

  /** A missing memory opens as an empty one. */
  private open(name: string): { memory: OpenMemory; reader: Reader } {
    const path = this.pathOf(name);
    try {
      const memory = this.cache.get(name) ?? { file: new MemoryFile(path, false), bytes: 0 };
      memory.bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      this.keep(name, memory);
      return { memory, reader: memory.file.reader };
    } catch (error) {
      throw storageFailure(`open the memory ${show(name)}`, error);
    }
  }

  /** Makes a memory the most recently used, and drops those past the cache's limits. */
  private keep(name: string, memory: OpenMemory): void {
    this.cache.delete(name);
    let bytes = memory.bytes;
    for (const [rank, [other, cached]] of [...this.cache].reverse().entries()) {
      bytes += cached.bytes;
      if (rank + 1 >= MAX_CACHED || bytes > MAX_CACHED_BYTES) this.cache.delete(other);
    }
    this.cache.set(name, memory);
  }

  protected async update(name: string, change: (reader: Reader) => void): Promise<MemoryStatus> {
    const { memory } = this.open(name);
    const status = { name, documents: 0, bytes: 0 };
    memory.prepared = undefined;
    try {
      await memory.file.update(
        (reader) => {
          change(reader);
          status.documents = reader.size.documents;
        },
        (bytes) => {
          this.checkRoom(name, bytes);
          status.bytes = bytes;
        },
      );
    } catch (error) {
      throw storageFailure(`save the memory ${show(name)}`, error);
    }
    return status;
  }

  private checkRoom(name: string, bytes: number): void {
    const { folder, maxMemories, maxMemorySize } = this.options;
    if (!this.has(name) && readdirSync(folder).filter((file) => FILE_NAME.test(file)).length >= maxMemories) {
      throw new TidingsError(
        "limit-exceeded",
        `The limit of ${maxMemories} memories is reached. Delete one first.`,
      );
    }
    if (bytes <= maxMemorySize) return;
    const message = `The memory ${show(name)} would have ${bytes} bytes, and the limit is ${maxMemorySize}. It is unchanged. Forget older documents, or use another memory.`;
    throw new TidingsError("limit-exceeded", message);
  }
}
