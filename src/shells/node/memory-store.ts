import type { Task } from "../../engine/methods/index.js";
import type { Digest, DigestTask } from "../../features/digest/digest.js";
import type { Reader } from "../../features/memory/reader.js";
import { invalid, show, text } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Summary } from "../../task/types.js";

/** In UTF-8. A file's name is twice as long, and file systems allow 255 bytes. */
const MAX_NAME_BYTES = 100;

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

/** Runs tasks against memories that have names. A subclass says where they are kept. */
export abstract class MemoryStore {
  abstract has(name: string): boolean;

  /** An empty one for a missing memory, which is not created by this. */
  protected abstract readerOf(name: string): Reader;

  /** Changes a memory, which is created if it is missing. */
  protected abstract update(name: string, change: (reader: Reader) => void): Promise<unknown>;

  /** With `remember`, a missing memory is created, and the new documents then count as read, unless nothing fitted. */
  async summarize(name: string, task: Task, remember = false): Promise<Summary> {
    const summary = this.readerFor(name, remember).summarize(task);
    if (remember) await this.update(name, (reader) => reader.readSummary(task, summary));
    return summary;
  }

  /** The same for a digest. The stories that it leaves out stay unread. */
  async digest(name: string, task: DigestTask, remember = false): Promise<Digest> {
    const digest = this.readerFor(name, remember).digest(task);
    if (remember) await this.update(name, (reader) => reader.readDigest(task.current, digest, task.topic));
    return digest;
  }

  private readerFor(name: string, mayBeNew: boolean): Reader {
    if (!mayBeNew && !this.has(name)) throw unknownMemory(name);
    return this.readerOf(name);
  }
}
