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
import { Reader } from "../../features/memory/reader.js";
import { TidingsError } from "../../task/errors.js";
import { reasonOf } from "./bytes.js";
import { replaceFile } from "./replace-file.js";

/** The file that a path leads to, which need not exist yet. */
function followLinks(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

function failure(cause: unknown, word: (reason: string) => string): TidingsError {
  const { code } = cause as NodeJS.ErrnoException;
  const reason = code === "ENOENT" ? "its folder does not exist" : reasonOf(cause);
  const kind = cause instanceof TidingsError ? cause.code : "unreadable-input";
  return new TidingsError(kind, word(reason.replace(/\.$/, "")), { cause });
}

export type Change = (reader: Reader) => void;

/** A `Reader` that is kept in a file. A missing or empty file is a new one. */
export class MemoryFile {
  /** Without links. */
  readonly path: string;
  /** The file's size when it was last looked at. */
  bytes = 0;
  /** The reader, and the state of the file that it stands for. */
  private loaded?: { reader: Reader; stamp: string };
  /** The changes that the reader has and the file has not. */
  private unsaved: Change[] = [];

  /** With `willSave`, a place that cannot be written is refused now, before any work is done. */
  constructor(
    private readonly name: string,
    willSave: boolean,
  ) {
    try {
      this.path = followLinks(name);
      this.load();
      if (willSave) accessSync(dirname(this.path), constants.R_OK | constants.W_OK);
      if (willSave && this.bytes) accessSync(this.path, constants.W_OK);
    } catch (cause) {
      throw this.unusable(cause);
    }
  }

  /** The same reader, with its index, for as long as nobody else changes the file. */
  get reader(): Reader {
    try {
      return this.load();
    } catch (cause) {
      throw this.unusable(cause);
    }
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0;
  }

  /** Changes the reader now, and the file at the next `update`. */
  apply(change: Change): void {
    change(this.reader);
    this.unsaved.push(change);
  }

  /**
   * Changes the file's reader as it is by now, and saves it. `change` is called again if another writer cuts in.
   * `accept` is given the new file's size in bytes, and may throw to leave the old one in place.
   */
  async update(change: Change, accept?: (bytes: number) => void): Promise<void> {
    let changed: Reader | undefined;
    const produce = () => {
      changed = this.load();
      // Until it is saved, the reader does not stand for the file.
      this.loaded = undefined;
      change(changed);
      return changed.savedPieces();
    };
    try {
      await replaceFile(this.path, produce, (draft) => {
        this.loaded = changed && { reader: changed, stamp: this.stampOf(draft) };
        accept?.(this.bytes);
      });
    } catch (cause) {
      this.loaded = undefined;
      const outcome = "It is as it was, so the same news will come again";
      throw failure(cause, (reason) => `cannot save the memory ${this.name}: ${reason}. ${outcome}`);
    } finally {
      this.unsaved = [];
    }
  }

  /** Changes whenever the file does, as each save makes a new one. */
  private stampOf(path: string): string {
    const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
    if (stats && !stats.isFile()) throw new Error("it is not a regular file");
    this.bytes = Number(stats?.size ?? 0);
    return `${stats?.ino} ${this.bytes} ${stats?.mtimeNs}`;
  }

  private load(): Reader {
    // The stamp is taken first, so a save in between costs another load and is never missed.
    const stamp = this.stampOf(this.path);
    if (this.loaded?.stamp !== stamp) {
      this.loaded = { reader: this.bytes ? Reader.load(readFileSync(this.path)) : new Reader(), stamp };
      for (const change of this.unsaved) change(this.loaded.reader);
    }
    return this.loaded.reader;
  }

  private unusable(cause: unknown): TidingsError {
    return failure(cause, (reason) => `cannot use the memory ${this.name}, and left it untouched: ${reason}`);
  }
}
