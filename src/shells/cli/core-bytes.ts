// The command's build takes this for src/wasm/core-bytes.ts: a file is quicker to read than a string is to parse.
import { readFileSync } from "node:fs";

export function coreBytes(): Uint8Array<ArrayBuffer> {
  return readFileSync(new URL("core.wasm", import.meta.url));
}
