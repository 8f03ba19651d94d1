import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Task } from "../../engine/methods/index.js";
import type { Digest } from "../../features/digest/digest.js";
import { isNamed } from "../../features/memory/memory.js";
import { olderThan, Reader } from "../../features/memory/reader.js";
import type { Naming } from "../../features/memory/recollection.js";
import { invalid, show, text } from "../../task/check.js";
import { readDocuments } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import type { Doc, Summary } from "../../task/types.js";
import type { SplitOptions } from "../../text/sentences.js";
import { reasonOf } from "./bytes.js";
import { type Change, MemoryFile } from "./memory-file.js";
import { removeAbandonedDrafts, removeDraftsOf, replaceFile } from "./replace-file.js";

export const DEFAULT_MAX_MEMORIES = 100;
export const DEFAULT_MAX_MEMORY_SIZE = 32 * 2 ** 20;

/** In UTF-8. A file's name is twice as long, and file systems allow 255 bytes. */
const MAX_NAME_BYTES = 100;
/** More than a document's line has besides the document: its time of reading and a number for an id. */
const LINE_OVERHEAD = 60;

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
  bytes: number;
}

export function checkName(name: string): string {
  const bytes = Buffer.byteLength(text(name, "memory"));
  if (bytes > 0 && bytes <= MAX_NAME_BYTES) return name;
  throw invalid("memory", `a name of 1 to ${MAX_NAME_BYTES} bytes`, name);
}

export function unknownMemory(name: string): TidingsError {
  return new TidingsError(
    "unknown-memory",
    `There is no memory named ${show(name)}. Add documents to create it.`,
  );
}

/** Runs a task against a memory. Every shell delivers the `result` first, and only then has the memory `markRead`. */
export function ask(
  reader: Reader,
  job: "summarize" | "digest",
  task: Task,
  naming?: Naming,
): { result: Summary | Digest; markRead: Change } {
  if (job === "digest") {
    const result = reader.digest(task, naming);
    return { result, markRead: (latest) => latest.readDigest(task.current, result, task.topic, naming) };
  }
  const result = reader.summarize(task, naming);
  return { result, markRead: (latest) => latest.readSummary(task, result, naming) };
}

/** Words a failure of the disk, or a damaged file, without the path that `MemoryFile` gives. */
export function storageFailure(action: string, error: unknown): TidingsError {
  const cause = error instanceof TidingsError ? (error.cause ?? error) : error;
  if (cause instanceof TidingsError && cause.code === "limit-exceeded") return cause;
  return new TidingsError("storage-failure", `Cannot ${action}: ${reasonOf(cause)}`, { cause });
}

/**
 * Memories in a folder, a file each, in the format of `Reader.save`. A change that gives a promise is on disk, whole,
 * before that resolves. Any number of threads and processes may share the folder.
 */
export class NamedMemories {
  private readonly options: Required<NamedMemoryOptions>;
  /** In order of last use. */
  private readonly cache = new Map<string, OpenMemory>();
  /** The kinds of task that `prepare` has indexed a reader for. */
  private readonly prepared = new WeakMap<Reader, Set<string>>();

  /** Creates the folder if it is missing, and clears it of what killed runs left half written. */
  constructor({
    folder,
    maxMemories = DEFAULT_MAX_MEMORIES,
    maxMemorySize = DEFAULT_MAX_MEMORY_SIZE,
  }: NamedMemoryOptions) {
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

  /** A missing memory is an empty one, and is not created by this. */
  readerOf(name: string): Reader {
    return this.open(name).reader;
  }

  /** Loads and indexes a memory now, so that the next task need not. The index depends on how the text is split. */
  prepare(name: string, job: "summarize" | "digest", { language, abbreviations }: SplitOptions): void {
    const reader = this.readerOf(name);
    const purposes = this.prepared.get(reader) ?? new Set();
    const purpose = JSON.stringify([job, language, abbreviations]);
    if (purposes.has(purpose)) return;
    reader[job]({ current: "Roads reopen today.", language, abbreviations, method: "auto", options: {} });
    this.prepared.set(reader, purposes.add(purpose));
  }

  /** Refuses documents that could not be remembered, which cannot be said once their news has been delivered. */
  checkRoomFor(name: string, documents: Doc | Doc[]): void {
    const { memory, reader } = this.open(name);
    const unknown = [documents]
      .flat()
      .filter((one) => !isNamed(one) || reader.document(one.id)?.text !== one.text);
    this.checkRoom(
      name,
      memory.bytes + Buffer.byteLength(JSON.stringify(unknown)) + LINE_OVERHEAD * unknown.length,
    );
    try {
      accessSync(this.options.folder, constants.W_OK);
    } catch (error) {
      throw storageFailure(`save the memory ${show(name)}`, error);
    }
  }

  /** Changes a memory for the tasks that follow. Its file has the change after `save`. */
  remember(name: string, change: Change): void {
    this.open(name).memory.file.apply(change);
  }

  async save(name: string): Promise<void> {
    if (this.cache.get(name)?.file.isSaved === false) await this.update(name, () => {});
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
    this.cache.delete(name);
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
      if (cached.file.isSaved && (rank + 1 >= MAX_CACHED || bytes > MAX_CACHED_BYTES))
        this.cache.delete(other);
    }
    this.cache.set(name, memory);
  }

  private async update(name: string, change: Change): Promise<MemoryStatus> {
    const { memory } = this.open(name);
    const status = { name, documents: 0, bytes: 0 };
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
