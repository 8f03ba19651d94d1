import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "../../engine/methods/index.js";
import type { Digest, DigestTask } from "../../features/digest/digest.js";
import { Reader } from "../../features/memory/reader.js";
import { invalid, show, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Doc, Summary } from "../../task/types.js";
import { reasonOf } from "./bytes.js";
import { replaceFile } from "./replace-file.js";

export const DEFAULT_MAX_MEMORIES = 100;
export const DEFAULT_MAX_MEMORY_SIZE = 32 * 2 ** 20;

/** In UTF-8. A file's name is twice as long, and file systems allow 255 bytes. */
const MAX_NAME_BYTES = 100;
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

/** `version` changes whenever the file is replaced, by this process or another. */
interface FileState {
  version: string;
  bytes: number;
}

function stateOf(path: string): FileState | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && { version: `${stats.ino} ${stats.mtimeNs} ${stats.size}`, bytes: Number(stats.size) };
}

export function unknownMemory(name: string): TidingsError {
  return new TidingsError(
    "unknown-memory",
    `There is no memory named ${show(name)}. Add documents to create it.`,
  );
}

/** Words a failure of the disk, or a damaged file, without any path. */
export function storageFailure(action: string, cause: unknown): TidingsError {
  return new TidingsError("storage-failure", `Cannot ${action}: ${reasonOf(cause)}`, { cause });
}

/**
 * Memories in a folder, a file each, in the format of `Reader.save`. A change is on disk, whole, before its promise
 * resolves. Any number of threads and processes may share the folder.
 */
export class NamedMemories {
  private readonly options: Required<NamedMemoryOptions>;
  /** In order of last use. */
  private readonly cache = new Map<string, FileState & { reader: Reader }>();

  /** Creates the folder if it is missing. */
  constructor({
    folder,
    maxMemories = DEFAULT_MAX_MEMORIES,
    maxMemorySize = DEFAULT_MAX_MEMORY_SIZE,
  }: NamedMemoryOptions) {
    this.options = { folder, maxMemories, maxMemorySize };
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (cause) {
      throw storageFailure("create the folder of the memories", cause);
    }
  }

  /** The file is named by the name's bytes in hexadecimal, so no name can reach outside the folder, or differ only in case. */
  pathOf(name: string): string {
    const bytes = Buffer.from(text(name, "memory"));
    if (bytes.length === 0 || bytes.length > MAX_NAME_BYTES) {
      throw invalid("memory", `a name of 1 to ${MAX_NAME_BYTES} bytes`, name);
    }
    return join(this.options.folder, `${bytes.toString("hex")}.json`);
  }

  has(name: string): boolean {
    return stateOf(this.pathOf(name)) !== undefined;
  }

  /** Loads and indexes a memory now, unless it is cached or missing, so that the next task need not. */
  prepare(name: string, language?: string): void {
    const cached = this.cache.get(name)?.reader;
    const reader = this.open(name);
    if (reader !== cached)
      reader?.summarize({ current: "Roads reopen today.", language, method: "auto", options: {} });
  }

  /** With `remember`, the new documents then count as read, and a missing memory is created. */
  async summarize(name: string, task: Task, remember = false): Promise<Summary> {
    if (!remember) return this.existing(name).summarize(task);
    return this.update(name, (reader) => {
      const summary = reader.summarize(task);
      reader.read(task.current);
      return summary;
    }).then(({ result }) => result);
  }

  /** The same for a digest. The stories that it leaves out stay unread. */
  async digest(name: string, task: DigestTask, remember = false): Promise<Digest> {
    if (!remember) return this.existing(name).digest(task);
    return this.update(name, (reader) => {
      const digest = reader.digest(task);
      reader.readDigest(task.current, digest);
      return digest;
    }).then(({ result }) => result);
  }

  /** Marks documents as read, creating the memory if need be. It first forgets what is older than `forgetBefore`. */
  async add(name: string, documents: Doc | Doc[], forgetBefore?: string): Promise<MemoryStatus> {
    const { status } = await this.update(name, (reader) => {
      // Should the reading then fail, this reader would no longer match its file.
      if (forgetBefore !== undefined && reader.forget(forgetBefore) > 0) this.cache.delete(name);
      reader.read(documents);
    });
    return status;
  }

  /** Creates or replaces a memory from what `Reader.save` or an export gave. */
  async import(name: string, saved: Uint8Array): Promise<MemoryStatus> {
    const reader = Reader.load(saved);
    return this.save(name, () => reader);
  }

  delete(name: string): void {
    if (!this.has(name)) throw unknownMemory(name);
    this.cache.delete(name);
    try {
      rmSync(this.pathOf(name), { force: true });
    } catch (cause) {
      throw storageFailure(`delete the memory ${show(name)}`, cause);
    }
  }

  private existing(name: string): Reader {
    const reader = this.open(name);
    if (!reader) throw unknownMemory(name);
    return reader;
  }

  private open(name: string): Reader | undefined {
    const path = this.pathOf(name);
    const cached = this.cache.get(name);
    this.cache.delete(name);
    try {
      const state = stateOf(path);
      if (!state) return undefined;
      const reader = cached?.version === state.version ? cached.reader : Reader.load(readFileSync(path));
      this.keep(name, reader, state);
      return reader;
    } catch (cause) {
      throw storageFailure(`open the memory ${show(name)}`, cause);
    }
  }

  private keep(name: string, reader: Reader, state: FileState): void {
    this.cache.set(name, { ...state, reader });
    let bytes = 0;
    for (const [rank, [other, cached]] of [...this.cache].reverse().entries()) {
      bytes += cached.bytes;
      if (rank >= MAX_CACHED || (rank > 0 && bytes > MAX_CACHED_BYTES)) this.cache.delete(other);
    }
  }

  /** If `change` throws, it must have left the reader as it was. */
  private async update<T>(
    name: string,
    change: (reader: Reader) => T,
  ): Promise<{ result: T; status: MemoryStatus }> {
    let result: T | undefined;
    const status = await this.save(name, () => {
      const reader = this.open(name) ?? new Reader();
      result = change(reader);
      return reader;
    });
    return { result: result as T, status };
  }

  /** `produce` runs while no other writer can replace the file. */
  private async save(name: string, produce: () => Reader): Promise<MemoryStatus> {
    const path = this.pathOf(name);
    let reader!: Reader;
    let bytes = 0;
    try {
      await replaceFile(path, () => {
        if (!this.has(name)) this.checkCount();
        reader = produce();
        // Until the file is replaced, the reader is ahead of it.
        this.cache.delete(name);
        const saved = reader.save();
        bytes = Buffer.byteLength(saved);
        this.checkSize(name, bytes);
        return saved;
      });
    } catch (cause) {
      throw cause instanceof TidingsError ? cause : storageFailure(`save the memory ${show(name)}`, cause);
    }
    const state = stateOf(path);
    // Another process may have replaced it again already.
    if (state?.bytes === bytes) this.keep(name, reader, state);
    return { name, documents: reader.size.documents, bytes };
  }

  private checkCount(): void {
    const { folder, maxMemories } = this.options;
    if (readdirSync(folder).filter((file) => FILE_NAME.test(file)).length < maxMemories) return;
    throw new TidingsError(
      "limit-exceeded",
      `The limit of ${maxMemories} memories is reached. Delete one first.`,
    );
  }

  private checkSize(name: string, bytes: number): void {
    const { maxMemorySize } = this.options;
    if (bytes <= maxMemorySize) return;
    const message = `The memory ${show(name)} would have ${bytes} bytes, and the limit is ${maxMemorySize}. It is unchanged. Forget older documents, or use another memory.`;
    throw new TidingsError("limit-exceeded", message);
  }
}
