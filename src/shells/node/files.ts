import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { STDIN } from "../../formats/document.js";
import type { Warn } from "../../formats/input.js";
import type { TidingsError } from "../../task/errors.js";
import { unreadable } from "./bytes.js";
import { compareNaturally } from "./natural-order.js";

export interface InputFile {
  path: string;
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

/** Expands files and folders into a list that has each file once, under the first path that led to it. */
export function listFiles(paths: string[], warn: Warn, onFailure = giveUp): InputFile[] {
  const files = new Map<string, InputFile>();
  const folders = new Set<string>();

  function add(file: InputFile): void {
    const known = files.get(file.identity);
    if (known) known.named ||= file.named;
    else files.set(file.identity, file);
  }

  function enter(folder: string): void {
    const identity = realpathSync.native(folder);
    if (folders.has(identity)) return;
    const names = readdirSync(folder).filter((name) => !name.startsWith("."));
    folders.add(identity);
    for (const name of names.sort(compareNaturally)) {
      const path = join(folder, name);
      // A file called "-" in the working folder is not standard input.
      visit(path === STDIN ? `./${path}` : path, false);
    }
  }

  function visit(path: string, named: boolean): void {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) enter(path);
      else if (stats.isFile()) add({ path, identity: realpathSync.native(path), named });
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
