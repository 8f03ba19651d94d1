import { MAX_BYTES, mebibytes, tooLarge } from "../input.js";
import { find } from "../limits.js";

/** How far before a stream its dictionary is looked for. */
const DICTIONARY_BYTES = 400;
/** Deflate packs a thousand bytes into one at best, so a slice unpacks to 16 MB at most. */
const SLICE_BYTES = 2 ** 14;

const ascii = new TextDecoder();

/** The data of each stream but pictures, which PDF.js leaves alone when it is asked for text. */
function* streamsOf(file: Uint8Array): Generator<Uint8Array> {
  for (let start = find(file, "stream", 0); start !== -1; ) {
    const end = find(file, "endstream", start);
    const data = file.subarray(start, end === -1 ? undefined : end);
    const before = ascii.decode(file.subarray(Math.max(0, start - DICTIONARY_BYTES), start));
    const dictionary = before.split("endobj").at(-1) ?? "";
    if (!/\/Subtype\s*\/Image/.test(dictionary)) yield data.subarray(data.indexOf(0x0a) + 1);
    start = end === -1 ? -1 : find(file, "stream", end + "endstream".length);
  }
}

/** Counts until the data ends, turns out not to be deflated, or passes `limit`. */
async function inflatedSize(data: Uint8Array, limit: number): Promise<number> {
  let size = 0;
  const { readable, writable } = new DecompressionStream("deflate");
  const counter = new WritableStream<Uint8Array>({
    write({ length }, controller) {
      size += length;
      if (size > limit) controller.error();
    },
  });
  const write = async (writer: WritableStreamDefaultWriter) => {
    for (let at = 0; at < data.length; at += SLICE_BYTES)
      await writer.write(data.slice(at, at + SLICE_BYTES));
    await writer.close();
  };
  await Promise.allSettled([write(writable.getWriter()), readable.pipeTo(counter)]);
  return size;
}

/** PDF.js inflates streams without a limit. */
export async function refuseIfTooLarge(file: Uint8Array, name: string): Promise<void> {
  let room = MAX_BYTES;
  for (const data of streamsOf(file)) {
    // A deflated stream begins with two bytes that name the method, 8, and are a multiple of 31.
    if ((data[0] & 0x0f) !== 8 || (256 * data[0] + data[1]) % 31 !== 0) continue;
    room -= await inflatedSize(data, room);
    if (room < 0) throw tooLarge(name, mebibytes(MAX_BYTES), "unpacks to");
  }
}
