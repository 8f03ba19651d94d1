import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { inputName, STDIN } from "../../formats/document.js";
import { MAX_BYTES, tooLarge } from "../../formats/input.js";
import { TidingsError } from "../../task/errors.js";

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

/** `location` is the path in bytes, for a name that is not UTF-8. */
export async function readBytes(path: string, location: string | Buffer = path): Promise<Uint8Array> {
  try {
    // Streams take longer to load than a small file takes to summarize.
    const stats = path === STDIN ? undefined : statSync(location);
    if (stats && stats.size > MAX_BYTES) throw tooLarge(path);
    if (stats?.isFile()) return readFileSync(location);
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
