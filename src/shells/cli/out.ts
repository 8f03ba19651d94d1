// The files that --out names.
import { accessSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { escapeLine } from "../../report/escape.js";
import { print, UsageError } from "./output.js";

function writing(action: () => void): void {
  try {
    action();
  } catch (cause) {
    throw new UsageError(`cannot write to --out: ${(cause as Error).message}`, { cause });
  }
}

export function makeWritableFolder(path: string): void {
  writing(() => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });
}

export function write(path: string, text: string): void {
  makeWritableFolder(dirname(path));
  writing(() => writeFileSync(path, text));
}

/** Writes a file and prints its path. */
export async function save(path: string, text: string): Promise<void> {
  write(path, text);
  await print(`${escapeLine(path)}\n`);
}
