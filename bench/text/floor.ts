// The least that a summarizer must do with a text: find each word and hash it. This is AssemblyScript.

/** Read from the right place, this keeps any number of leading bytes. */
const MASK = memory.data<i64>([-1, -1, 0, 0]);

/** The sum of the hashes of the runs between white space, for UTF-8 that white space follows. */
export function hashWords(at: usize, end: usize): u32 {
  let sum: u64 = 0;
  while (at < end) {
    const bytes = v128.load(at);
    const length = ctz(i8x16.bitmask(i8x16.le_u(bytes, i8x16.splat(32))) | (1 << 16));
    const word = v128.and(bytes, v128.load(MASK + 16 - length));
    sum += ((i64x2.extract_lane(word, 0) ^ rotl(i64x2.extract_lane(word, 1), 29)) * 0x7f4a7c15) >> 32;
    at += length + 1;
  }
  return u32(sum);
}
