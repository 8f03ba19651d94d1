// Limits on what is parsed. They are checked on the bytes, so that a file is refused before it costs time or memory.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { TidingsError } from "../task/errors.js";
import { type Input, mebibytes, tooLarge } from "./input.js";

/** A parsed tag takes up to a kilobyte. */
export const MAX_TAGS = 500_000;
/** Of HTML, less its pictures and scripts. The parser takes tens of bytes for each character. */
export const MAX_MARKUP_BYTES = 48 * 2 ** 20;

/** Where an ASCII word next stands in `bytes`, or -1. */
export function find(bytes: Uint8Array, word: string, from: number): number {
  const first = word.charCodeAt(0);
  for (let at = bytes.indexOf(first, from); at !== -1; at = bytes.indexOf(first, at + 1)) {
    let length = 1;
    while (length < word.length && bytes[at + length] === word.charCodeAt(length)) length++;
    if (length === word.length) return at;
  }
  return -1;
}

/** How often an ASCII word stands in `bytes`, up to one more than `limit`. */
export function countUpTo(limit: number, word: string, bytes: Uint8Array): number {
  let count = 0;
  for (let at = find(bytes, word, 0); at !== -1 && count <= limit; at = find(bytes, word, at + 1)) count++;
  return count;
}

/** The code points in a range of UTF-8, which are the bytes that continue no other. */
export function countCharacters(bytes: Uint8Array, start = 0, end = bytes.length): number {
  let count = 0;
  for (let at = start; at < end; at++) if ((bytes[at] & 0xc0) !== 0x80) count++;
  return count;
}

export function refuseManyLines({ bytes, name }: Input, limit: number): void {
  if (countUpTo(limit, "\n", bytes) > limit) throw tooLarge(name, `${limit} lines`);
}

/** A page that was saved as one file has its pictures in base 64, each up to a quote or a bracket. */
function embeddedBytes(bytes: Uint8Array): number {
  let size = 0;
  for (let at = find(bytes, ";base64,", 0); at !== -1; at = find(bytes, ";base64,", at)) {
    const start = at;
    for (at += ";base64,".length; bytes[at] >= 0x2b && bytes[at] !== 0x3e; ) at++;
    size += at - start;
  }
  return size;
}

/** Empties the scripts of a page that is over the limit, as a report with its charts' data may be little else. */
export function withoutScriptsIfLarge(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= MAX_MARKUP_BYTES) return bytes;
  const pieces: Uint8Array[] = [];
  let from = 0;
  for (let start = find(bytes, "<script", 0); start !== -1; start = find(bytes, "<script", from)) {
    const [content, end] = [find(bytes, ">", start) + 1, find(bytes, "</script", start)];
    if (content === 0 || end < content || pieces.length > MAX_TAGS) break;
    pieces.push(bytes.subarray(from, content));
    from = end;
  }
  pieces.push(bytes.subarray(from));
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  // What will be refused all the same is not copied.
  if (length - embeddedBytes(bytes) > MAX_MARKUP_BYTES) return bytes;
  const kept = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    kept.set(piece, at);
    at += piece.length;
  }
  return kept;
}

export function refuseLargeHtml(html: Uint8Array | string, name: string): void {
  if (html.length <= MAX_TAGS) return;
  const bytes = typeof html === "string" ? new TextEncoder().encode(html) : html;
  if (countUpTo(MAX_TAGS, "<", bytes) > MAX_TAGS) throw tooLarge(name, `${MAX_TAGS} tags`);
  if (bytes.length > MAX_MARKUP_BYTES && bytes.length - embeddedBytes(bytes) > MAX_MARKUP_BYTES) {
    throw tooLarge(name, `${mebibytes(MAX_MARKUP_BYTES)} of markup`);
  }
}

/**
 * Refuses a file that alone is more than its task may hold. `count` may take it for UTF-8, and is not called for a
 * file that is too short to matter.
 */
export function refuseOverTaskLimits(
  input: Input,
  count: () => { documents?: number; characters?: number },
): void {
  const {
    bytes,
    name,
    encoding,
    ignore,
    limits: { documents = Infinity, characters = Infinity } = {},
  } = input;
  const isUtf8 = (getBOMEncoding(bytes) ?? encoding ?? "utf-8") === "utf-8";
  // What is ignored does not count, and cannot be told yet.
  if (!isUtf8 || ignore?.length || bytes.length <= Math.min(documents, characters)) return;
  const counts = count();
  for (const [unit, limit] of Object.entries({ documents, characters })) {
    if ((counts[unit as keyof typeof counts] ?? 0) <= limit) continue;
    const field = `limits.${unit}`;
    const message = `${field} is ${limit}, and ${name} has more ${unit} than that. Split it, or raise the limit.`;
    throw new TidingsError("limit-exceeded", message, { field });
  }
}
