// Limits on what is parsed. They are checked on the bytes, so that a file is refused before it costs time or memory.
import { TidingsError } from "../task/errors.js";
import { type Input, tooLarge } from "./input.js";

/** A parsed tag takes up to a kilobyte. */
export const MAX_TAGS = 500_000;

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

/** Whether an ASCII word stands in `bytes` more than `limit` times. */
export function occursOver(limit: number, word: string, bytes: Uint8Array): boolean {
  let count = 0;
  for (let at = find(bytes, word, 0); at !== -1; at = find(bytes, word, at + 1))
    if (++count > limit) return true;
  return false;
}

export function refuseManyLines({ bytes, name }: Input, limit: number): void {
  if (occursOver(limit, "\n", bytes)) throw tooLarge(name, `${limit} lines`);
}

export function refuseManyTags(html: Uint8Array | string, name: string): void {
  if (html.length <= MAX_TAGS) return;
  if (occursOver(MAX_TAGS, "<", typeof html === "string" ? new TextEncoder().encode(html) : html))
    throw tooLarge(name, `${MAX_TAGS} tags`);
}

export function tooManyDocuments({ name, maxDocuments }: Input): TidingsError {
  const message = `${name} is over the limit of ${maxDocuments} documents (limits.documents); split it, or raise the limit`;
  return new TidingsError("limit-exceeded", message, { field: "limits.documents" });
}
