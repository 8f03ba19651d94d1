// What every reader is given, what it returns, and how it refuses.
import { TidingsError } from "../task/errors.js";
import type { Document } from "../task/types.js";
import type { ParseOptions } from "./options.js";

export type Warn = (message: string) => void;

/** The most that is held at once: one file, or one line of JSON Lines. */
export const MAX_BYTES = 128 * 2 ** 20;

/** The bytes of a file, a download or a pipe, and what is known of where they came from. */
export interface Source {
  bytes: Uint8Array;
  /** Names it in messages. */
  name: string;
  /** The id of a file that holds one document. By default its name. */
  id?: string;
  /** Its extension tells the format, and its last part may hold a title and a date. By default its name. */
  path?: string;
  /** Where a download ended up. */
  url?: string;
  mediaType?: string;
  /** As the server gave it. The user's option comes first. */
  encoding?: string;
}

/** A source with the user's options. */
export interface Input extends Source, ParseOptions {
  warn: Warn;
}

/** A document as a reader finds it. Its metadata is tidied, and its id settled, afterwards. */
export interface Extracted extends Document {
  /** Tells it from the others in its file. */
  key?: string;
}

/** `problem` reads after the input's name. */
export function refuse(name: string, problem: string, cause?: unknown): TidingsError {
  return new TidingsError("unreadable-input", `${name} ${problem}`, { cause });
}

export function mebibytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toPrecision(3))} MiB`;
}

export function tooLarge(name: string, limit = mebibytes(MAX_BYTES), verb = "is"): TidingsError {
  return new TidingsError("limit-exceeded", `${name} ${verb} over the limit of ${limit}; split it`);
}
