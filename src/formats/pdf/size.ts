import { isomorphicDecode } from "@exodus/bytes/encoding-lite.js";
import { MAX_BYTES, mebibytes, tooLarge } from "../input.js";

const STREAM = /(stream\r?\n)[\s\S]*?(?:endstream|$)/g;
/** How far before a stream its dictionary is looked for. */
const DICTIONARY_BYTES = 400;
/** Deflate packs a thousand bytes into one at best, so a slice unpacks to 16 MB at most. */
const SLICE_BYTES = 2 ** 14;

/** Counts until the data ends, turns out not to be deflated, or passes `limit`. */
async function inflatedSize(data: Uint8Array, limit: number): Promise<number> {
  let [at, size] = [0, 0];
  const slices = new ReadableStream({
    pull(controller) {
      controller.enqueue(data.slice(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
      if (at >= data.length) controller.close();
    },
  });
  const counter = new WritableStream<Uint8Array>({
    write({ length }, controller) {
      size += length;
      if (size > limit) controller.error();
    },
  });
  await Promise.allSettled([slices.pipeThrough(new DecompressionStream("deflate")).pipeTo(counter)]);
  return size;
}

/** PDF.js inflates streams without a limit, though it leaves pictures alone when it is asked for text. */
export async function refuseIfTooLarge(file: Uint8Array, name: string): Promise<void> {
  const source = isomorphicDecode(file);
  let room = MAX_BYTES;
  for (const { 0: stream, 1: keyword, index } of source.matchAll(STREAM)) {
    const dictionary = source.slice(Math.max(0, index - DICTIONARY_BYTES), index);
    const data = file.subarray(index + keyword.length, index + stream.length);
    // The low bits of the first byte name the method, and 8 is deflate.
    if ((data[0] & 0x0f) !== 8 || /\/Subtype\s*\/Image(?![\s\S]*endobj)/.test(dictionary)) continue;
    room -= await inflatedSize(data, room);
    if (room < 0) throw tooLarge(name, mebibytes(MAX_BYTES), "unpacks to");
  }
}
