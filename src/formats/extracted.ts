import type { Warn } from "../shells/node/files.js";
import { TidingsError } from "../task/errors.js";
import type { Document } from "../task/types.js";

/** A document as a format's reader finds it. Its metadata is tidied, and its id settled, afterwards. */
export interface Extracted extends Document {
  /** Tells it from the others in its file. */
  key?: string;
}

/** One input, in bytes. */
export interface Input {
  /** For messages. */
  name: string;
  bytes: Uint8Array;
  /** Where a download ended up. */
  url?: string;
  mediaType?: string;
  /** As the user or the server gave it. */
  encoding?: string;
  warn: Warn;
}

/** `problem` reads after the input's name. */
export function refuse(name: string, problem: string, cause?: unknown): TidingsError {
  return new TidingsError("unreadable-input", `${name} ${problem}`, { cause });
}
