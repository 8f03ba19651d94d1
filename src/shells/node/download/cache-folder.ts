import { basename, dirname, join } from "node:path";

/** Beside the memory and hidden, so that it is not read as input when its folder is. */
export function cacheFolderOf(memory: string): string {
  return join(dirname(memory), `.${basename(memory)}.downloads`);
}
