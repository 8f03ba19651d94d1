import { isUtf8 } from "node:buffer";
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { STDIN } from "../../formats/document.js";
import type { Warn } from "../../formats/input.js";
import type { TidingsError } from "../../task/errors.js";
import { unreadable } from "./bytes.js";

export interface InputFile {
  path: string;
  /** The path as the file system has it, which need not be UTF-8. `path` is then only for showing. */
  bytes?: Buffer;
  /** The same for every path that leads to this file. */
  identity: string;
  /** Named by the user, rather than found in a folder, so that failing to read it is an error. */
  named: boolean;
  /** Standard input or a pipe, whose name says nothing about it. */
  stream?: boolean;
}

/** Told of an input that cannot be read. It throws if the others are not to be read without it. */
export type OnFailure = (file: Pick<InputFile, "path" | "named">, error: TidingsError) => void;

const giveUp: OnFailure = (_, error) => {
  throw error;
};

export function isUrl(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** The real path. Bytes that are not UTF-8 would all read alike, so such a path is given in hexadecimal. */
function identityOf(path: Buffer): string {
  const real = realpathSync.native(path, "buffer");
  return real.toString(isUtf8(real) ? "utf8" : "hex");
}

/** Expands files and folders into a list that has each file once, under the first path that led to it. */
export function listFiles(
  paths: string[],
  warn: Warn,
  onFailure = giveUp,
  admits = (_: Buffer) => true,
): InputFile[] {
  const files = new Map<string, InputFile>();
  const folders = new Set<string>();

  function add(file: InputFile): void {
    const known = files.get(file.identity);
    if (known) known.named ||= file.named;
    else files.set(file.identity, file);
  }

  function enter(folder: string, bytes: Buffer): void {
    const identity = identityOf(bytes);
    if (folders.has(identity)) return;
    const entries = readdirSync(bytes, "buffer").map((entry) => ({ entry, name: entry.toString() }));
    folders.add(identity);
    for (const { entry, name } of entries.sort((a, b) => compareNaturally(a.name, b.name))) {
      if (name.startsWith(".")) continue;
      const path = join(folder, name);
      // A file called "-" in the working folder is not standard input.
      const onDisk = Buffer.concat([bytes, Buffer.from(sep), entry]);
      if (admits(onDisk)) visit(path === STDIN ? `./${path}` : path, false, onDisk);
    }
  }

  function visit(path: string, named: boolean, bytes = Buffer.from(path)): void {
    try {
      const stats = statSync(bytes);
      if (stats.isDirectory()) enter(path, bytes);
      else if (stats.isFile()) add({ path, bytes, identity: identityOf(bytes), named });
      // A pipe is welcome when it is asked for, as in `<(curl ...)`; one met in a folder could block for ever.
      else if (named) add({ path, identity: path, named, stream: true });
      else warn(`${path} is not a regular file`);
    } catch (cause) {
      const error = unreadable(path, cause);
      if (named) onFailure({ path, named }, error);
      else warn(error.message);
    }
  }

  for (const path of paths) {
    if (path === STDIN) add({ path, identity: path, named: true, stream: true });
    else if (isUrl(path)) add({ path, identity: path, named: true });
    else visit(path, true);
  }
  return [...files.values()];
}

/** No file name is longer than this, so numbers padded to it compare by value. */
const NUMBER_WIDTH = 255;

function sortKey(name: string): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(NUMBER_WIDTH, "0"));
}

function compareCodeUnits(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Puts `part2` before `Part10`. Unlike `Intl.Collator`, it gives one order on every machine. */
function compareNaturally(a: string, b: string): number {
  return compareCodeUnits(sortKey(a), sortKey(b)) || compareCodeUnits(a, b);
}
