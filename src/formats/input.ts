// What every reader is given, what it returns, and how it refuses what is unreadable or too large.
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

// Limits on what is parsed, checked before it costs time or memory.

/** A parsed tag takes up to a kilobyte. */
export const MAX_TAGS = 500_000;
/** Of JSON, where three characters can make an object of sixty bytes. */
export const MAX_CONTAINERS = 5_000_000;
export const MAX_LINES = 1_000_000;
/** Of HTML, less its pictures and scripts. The parser takes tens of bytes for each character. */
export const MAX_MARKUP_BYTES = 48 * 2 ** 20;

/** The pictures of a page that was saved as one file. */
const EMBEDDED_DATA = /;base64,[\w+/=]+/g;
const SCRIPT = /<script\b[\s\S]*?(?:<\/script>|$)/g;

/** Refuses text in which `pattern` matches more than `limit` times. `things` names the matches. */
export function refuseMany(text: string, pattern: RegExp, limit: number, things: string, name: string): void {
  if (text.length <= limit) return;
  let count = 0;
  for (const _ of text.matchAll(pattern)) if (++count > limit) throw tooLarge(name, `${limit} ${things}`);
}

/** HTML without embedded pictures, and without scripts if it is too large with them, as a report with charts may be. */
export function boundedHtml(source: string, name: string): string {
  let html = source.replace(EMBEDDED_DATA, ",");
  if (html.length > MAX_MARKUP_BYTES) html = html.replace(SCRIPT, "");
  if (html.length > MAX_MARKUP_BYTES) throw tooLarge(name, `${mebibytes(MAX_MARKUP_BYTES)} of markup`);
  refuseMany(html, /</g, MAX_TAGS, "tags", name);
  return html;
}

/** Refuses a file that alone is more than its task may hold. What is to be ignored cannot be counted yet. */
export function refuseOverTaskLimit(input: Input, unit: "documents" | "characters", count: number): void {
  const limit = input.limits?.[unit] ?? Infinity;
  if (count <= limit || input.ignore?.length) return;
  const field = `limits.${unit}`;
  const message = `${field} is ${limit}, and ${input.name} has more ${unit} than that. Split it, or raise the limit.`;
  throw new TidingsError("limit-exceeded", message, { field });
}
