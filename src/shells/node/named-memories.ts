import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { ReadingJob } from "../../features/jobs/jobs.js";
import { isNamed } from "../../features/memory/memory.js";
import { olderThan, Reader } from "../../features/memory/reader.js";
import { about, define, flag, invalid, optional, show, text } from "../../task/check.js";
import { parseDate } from "../../task/date.js";
import { readDocuments } from "../../task/document.js";
import { TidingsError } from "../../task/errors.js";
import type { Doc } from "../../task/types.js";
import type { SplitOptions } from "../../text/sentences.js";
import { reasonOf } from "./bytes.js";
import { type Change, MemoryFile } from "./memory-file.js";
import { removeAbandonedDrafts, removeDraftsOf, replaceFile } from "./replace-file.js";

/** The most memories in a folder, and the most bytes in one's file. */
export const MEMORY_LIMITS = { maxMemories: 100, maxMemorySize: 32 * 2 ** 20 };

/** In UTF-8. A file's name is twice as long, and file systems allow 255 bytes. */
const MAX_NAME_BYTES = 100;
/** More than a document's line has besides the document: its time of reading and a number for an id. */
const LINE_OVERHEAD = 60;

const FILE_NAME = /^(?:[0-9a-f]{2})+\.json$/;

/** The most memories that stay indexed, and the most bytes in their files. The least recently used go first. */
const MAX_CACHED = 16;
const MAX_CACHED_BYTES = 64 * 2 ** 20;

export interface MemoryStatus {
  name: string;
  documents: number;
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

/** Words a failure of the disk, or a damaged file, without the path that `MemoryFile` gives. */
export function storageFailure(action: string, name: string, error: unknown): TidingsError {
  const cause = error instanceof TidingsError ? (error.cause ?? error) : error;
  if (cause instanceof TidingsError && cause.code === "limit-exceeded") return cause;
  return new TidingsError(
    "storage-failure",
    `Cannot ${action} the memory ${show(name)}: ${reasonOf(cause)}`,
    { cause },
  );
}

/**
 * Memories in a folder, a file each, in the format of `Reader.save`. A change that gives a promise is on disk, whole,
 * before that resolves. Any number of threads and processes may share the folder.
 */
export class NamedMemories {
  /** In order of last use. */
  private readonly cache = new Map<string, MemoryFile>();
  /** The kinds of task that `prepare` has indexed a reader for. */
  private readonly prepared = new WeakMap<Reader, Set<string>>();

  /** Creates the folder if it is missing, and clears it of what killed runs left half written. */
  constructor(
    private readonly folder: string,
    private readonly limits = MEMORY_LIMITS,
  ) {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      removeAbandonedDrafts(folder);
    } catch (cause) {
      throw new TidingsError(
        "storage-failure",
        `Cannot create the folder of the memories: ${reasonOf(cause)}`,
      );
    }
  }

  /** The file is named by the name's bytes in hexadecimal, so no name can reach outside the folder, or differ only in case. */
  pathOf(name: string): string {
    return join(this.folder, `${Buffer.from(checkName(name)).toString("hex")}.json`);
  }

  has(name: string): boolean {
    return existsSync(this.pathOf(name));
  }

  /** A missing memory is an empty one, and is not created by this. */
  readerOf(name: string): Reader {
    return this.open(name).reader;
  }

  /** Loads and indexes a memory now, so that the next task need not. The index depends on how the text is split. */
  prepare(name: string, job: ReadingJob, { language, abbreviations }: SplitOptions): void {
    const reader = this.readerOf(name);
    const purposes = this.prepared.get(reader) ?? new Set();
    const purpose = JSON.stringify([job, language, abbreviations]);
    if (purposes.has(purpose)) return;
    reader[job]({ current: "Roads reopen today.", language, abbreviations, method: "auto", options: {} });
    this.prepared.set(reader, purposes.add(purpose));
  }

  /** Refuses documents that could not be remembered, which cannot be said once their news has been delivered. */
  checkRoomFor(name: string, documents: Doc | Doc[]): void {
    const { file, reader } = this.open(name);
    const unknown = [documents]
      .flat()
      .filter((one) => !isNamed(one) || reader.document(one.id)?.text !== one.text);
    this.checkRoom(
      name,
      file.bytes + Buffer.byteLength(JSON.stringify(unknown)) + LINE_OVERHEAD * unknown.length,
    );
    try {
      accessSync(this.folder, constants.W_OK);
    } catch (error) {
      throw storageFailure("save", name, error);
    }
  }

  /** Changes a memory for the tasks that follow. Its file has the change after `save`. */
  remember(name: string, change: Change): void {
    this.open(name).file.apply(change);
  }

  /** Gives whether there was anything to save. */
  async save(name: string): Promise<boolean> {
    const hasChanged = this.cache.get(name)?.isSaved === false;
    if (hasChanged) await this.update(name, () => {});
    return hasChanged;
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
      throw storageFailure("save", name, error);
    });
    return { name, documents: reader.size.documents, bytes };
  }

  delete(name: string): MemoryStatus {
    const existed = this.has(name);
    this.cache.delete(name);
    try {
      rmSync(this.pathOf(name), { force: true });
      // A save that a kill or a time-out cut short has left a copy of its text.
      removeDraftsOf(this.pathOf(name));
    } catch (error) {
      throw storageFailure("delete", name, error);
    }
    if (!existed) throw unknownMemory(name);
    return { name, documents: 0, bytes: 0 };
  }

  /** Makes a memory the most recently used, and drops those past the cache's limits. */
  private open(name: string): { file: MemoryFile; reader: Reader } {
    const path = this.pathOf(name);
    try {
      const file = this.cache.get(name) ?? new MemoryFile(path, false);
      this.cache.delete(name);
      let { bytes } = file;
      for (const [rank, [other, cached]] of [...this.cache].reverse().entries()) {
        bytes += cached.bytes;
        if (cached.isSaved && (rank + 1 >= MAX_CACHED || bytes > MAX_CACHED_BYTES)) this.cache.delete(other);
      }
      this.cache.set(name, file);
      return { file, reader: file.reader };
    } catch (error) {
      throw storageFailure("open", name, error);
    }
  }

  private async update(name: string, change: Change): Promise<MemoryStatus> {
    const { file } = this.open(name);
    await file
      .update(change, (bytes) => this.checkRoom(name, bytes))
      .catch((error) => {
        throw storageFailure("save", name, error);
      });
    return { name, documents: file.reader.size.documents, bytes: file.bytes };
  }

  private checkRoom(name: string, bytes: number): void {
    const { maxMemories, maxMemorySize } = this.limits;
    if (
      !this.has(name) &&
      readdirSync(this.folder).filter((file) => FILE_NAME.test(file)).length >= maxMemories
    ) {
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

const date = define({ type: "string" }, (value, field) => {
  if (Number.isNaN(parseDate(text(value, field))))
    throw invalid(field, "a date written like 2031-07-03", value);
  return value as string;
});

/** The body that adds to a memory. */
export const ADDITION_FIELDS = {
  documents: about(
    "They now count as read. One whose id is known is a new version of that document.",
    readDocuments,
  ),
  forgetBefore: about(
    "First forgets the documents dated, or else last read, before this date.",
    optional(date),
  ),
};

/** What a task against a memory takes besides its own fields. */
export const RECALL_FIELDS = {
  remember: about(
    "The new documents then count as read, and a missing memory is created.",
    optional(flag, false),
  ),
};
