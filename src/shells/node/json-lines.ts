import { decoderFor, decodeText } from "../../formats/decode.js";
import { MAX_BYTES, tooLarge } from "../../formats/input.js";
import { TidingsError } from "../../task/errors.js";

/** A line still in bytes, so that a bad one fails alone and a worker can do the decoding. */
export interface Line {
  /** From 1, blank lines included, as an editor counts. */
  number: number;
  /** `null` for a line over the size limit, which is not kept. */
  bytes: Uint8Array | null;
}

const LINE_FEED = 0x0a;
const BLANKS = new Set(Buffer.from(" \t\r"));
const UTF8_BOM = Buffer.from("\ufeff");

/** Lines are cut at a byte, so UTF-16, which Windows PowerShell writes, becomes UTF-8 first. */
async function* asUtf8(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  const transcode = (chunk?: Uint8Array) => {
    try {
      return Buffer.from(decoder?.decode(chunk, { stream: chunk !== undefined }) ?? "");
    } catch (cause) {
      throw new TidingsError("unreadable-input", "the input is damaged UTF-16; save it as UTF-8", { cause });
    }
  };
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    yield decoder.encoding === "utf-8" ? chunk : transcode(chunk);
  }
  yield transcode();
}

async function* splitLines(chunks: AsyncIterable<Uint8Array>, limit: number): AsyncGenerator<Line["bytes"]> {
  let parts: Uint8Array[] = [];
  let size = 0;
  const keep = (part: Uint8Array) => {
    size += part.length;
    if (size > limit) parts = [];
    else parts.push(part);
  };
  const take = () => {
    const bytes = size > limit ? null : Buffer.concat(parts);
    parts = [];
    size = 0;
    return bytes;
  };

  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      keep(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    keep(chunk.subarray(start));
  }
  yield take();
}

function isBlank(bytes: Uint8Array): boolean {
  const start = UTF8_BOM.equals(bytes.subarray(0, UTF8_BOM.length)) ? UTF8_BOM.length : 0;
  return bytes.subarray(start).every((byte) => BLANKS.has(byte));
}

/** Yields the lines that are not blank, and reads no further ahead than one chunk. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>, limit = MAX_BYTES): AsyncGenerator<Line> {
  let number = 0;
  for await (const bytes of splitLines(asUtf8(chunks), limit)) {
    number++;
    if (bytes === null || !isBlank(bytes)) yield { number, bytes };
  }
}

export function parseLine({ number, bytes }: Line): unknown {
  const name = `line ${number}`;
  if (bytes === null) throw tooLarge(name);
  const text = decodeText(bytes, name);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `${name} is not JSON (${(cause as Error).message}); write one whole object a line`;
    throw new TidingsError("unreadable-input", message, { cause });
  }
}
