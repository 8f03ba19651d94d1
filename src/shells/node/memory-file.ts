import {
  accessSync,
  constants,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { formatMemory, parseMemory, type Saved } from "../../features/memory/format.js";
import { Memory } from "../../features/memory/memory.js";
import { TidingsError } from "../../task/errors.js";
import { reasonOf } from "./bytes.js";
import { replaceFile } from "./replace-file.js";

/** The file that a path leads to, which need not exist yet. */
function followLinks(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return isLink ? followLinks(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

function readIfThere(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not a regular file");
  return stats ? readFileSync(path) : Buffer.alloc(0);
}

function parse(bytes: Buffer): Saved {
  if (bytes.length === 0) return { memory: new Memory(), defaults: {} };
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new TidingsError("damaged-memory", "The memory is damaged, or is not one. It is not UTF-8.", {
      cause,
    });
  }
  return parseMemory(text);
}

function failure(cause: unknown, word: (reason: string) => string): TidingsError {
  const { code } = cause as NodeJS.ErrnoException;
  const reason = code === "ENOENT" ? "its folder does not exist" : reasonOf(cause);
  const kind = cause instanceof TidingsError ? cause.code : "unreadable-input";
  return new TidingsError(kind, word(reason.replace(/\.$/, "")), { cause });
}

/** A memory on disk, as it was when it was opened. A missing or empty file is a new one. */
export class MemoryFile {
  /** Without links. */
  readonly path: string;
  private readonly bytes: Buffer;
  private readonly saved: Saved;

  /** With `willSave`, a place that cannot be written is refused now, before any work is done. */
  constructor(
    private readonly name: string,
    willSave: boolean,
  ) {
    try {
      this.path = followLinks(name);
      this.bytes = readIfThere(this.path);
      this.saved = parse(this.bytes);
      if (willSave) accessSync(dirname(this.path), constants.R_OK | constants.W_OK);
      if (willSave && this.bytes.length > 0) accessSync(this.path, constants.W_OK);
    } catch (cause) {
      throw failure(cause, (reason) => `cannot use the memory ${name}, and left it untouched: ${reason}`);
    }
  }

  get memory(): Memory {
    return this.saved.memory;
  }

  /** Saves what `change` makes of the file's memory as it is by now, which it must not alter. */
  async update(change: (latest: Memory) => Memory): Promise<void> {
    try {
      await replaceFile(this.path, () => {
        const bytes = readIfThere(this.path);
        const { memory, defaults } = bytes.equals(this.bytes) ? this.saved : parse(bytes);
        return formatMemory({ memory: change(memory), defaults });
      });
    } catch (cause) {
      const outcome = "It is as it was, so the same news will come again";
      throw failure(cause, (reason) => `cannot save the memory ${this.name}: ${reason}. ${outcome}`);
    }
  }
}
