import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { TidingsError } from "../../task/errors.js";

/** The path that stands for standard input. */
export const STDIN = "-";

/** The most that is held at once: one document, or one line of JSON Lines. */
export const MAX_BYTES = 128 * 2 ** 20;

export function inputName(path: string): string {
  return path === STDIN ? "stdin" : path;
}

export function tooLarge(name: string): TidingsError {
  return new TidingsError(
    "limit-exceeded",
    `${name} is over the limit of ${MAX_BYTES / 2 ** 20} MiB; split it`,
  );
}

/** Words a failure of the file system without its error code and system call. */
export function reasonOf(cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function unreadable(path: string, cause: unknown): TidingsError {
  if (cause instanceof TidingsError) return cause;
  return new TidingsError("unreadable-input", `cannot read ${inputName(path)}: ${reasonOf(cause)}`, {
    cause,
  });
}

/** Streams a file, or standard input. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 });
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    // Streams take longer to load than a small file takes to summarize.
    const stats = path === STDIN ? undefined : statSync(path);
    if (stats && stats.size > MAX_BYTES) throw tooLarge(path);
    if (stats?.isFile()) return readFileSync(path);
  } catch (cause) {
    throw unreadable(path, cause);
  }
  return readUpTo(readChunks(path), MAX_BYTES, () => tooLarge(inputName(path)));
}

/** Stops reading as soon as the limit is passed. */
export async function readUpTo(
  source: AsyncIterable<Uint8Array> | Uint8Array[],
  limit: number,
  refusal: () => Error,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > limit) throw refusal();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A strict decoder for the input that begins with `head`: UTF-8, unless a byte order mark says UTF-16. */
export function decoderFor(head: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(head) ?? "utf-8", { fatal: true });
}

/** Refuses what it cannot decode exactly, since a garbled quotation is worse than none. */
export function decodeText(
  bytes: Uint8Array,
  name: string,
  { decoder = decoderFor(bytes), advice = "save it as UTF-8 text" } = {},
): string {
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    const message = `${name} is binary or not in ${decoder.encoding.toUpperCase()}; ${advice}`;
    throw new TidingsError("unreadable-input", message, { cause });
  }
  if (text.includes("\0")) {
    throw new TidingsError("unreadable-input", `${name} is binary (it has NUL bytes); ${advice}`);
  }
  return text;
}
