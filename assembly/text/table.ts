/** An entry is the chunk, padded with zeros, then its tokens and a summary: `words << 8 | tokens << 1 | 1`. */
export const KEY_BYTES: i32 = 16;
export const ENTRY_TOKENS: i32 = 3;
const ENTRY_BYTES: usize = 32;
export const MOST_ENTRIES: i32 = 65_535;
const SLOT_BITS: i32 = 18;

/**
 * A table is 16-bit slots that number the entries after them, which stand in order of arrival so that frequent
 * chunks share cache lines. Entry 0 is empty, and is where an empty slot leads.
 */
export const SLOTS_BYTES: usize = 2 << SLOT_BITS;
export const TABLE_BYTES: usize = SLOTS_BYTES + ENTRY_BYTES * (MOST_ENTRIES + 1);

/** Read from the right place, this keeps any number of leading bytes. */
const MASK = memory.data<i64>([-1, -1, 0, 0]);

/** Finds a chunk's end, and its entry in an open-addressed table. */
// biome-ignore lint/complexity/noStaticOnlyClass: only a method can be marked to be inlined
export class Chunk {
  @inline
  static isSpace(byte: u32): bool {
    return byte === 32 || byte - 9 < 5;
  }

  /** Up to KEY_BYTES. */
  @inline
  static bytesToSpace(at: usize): i32 {
    if (ASC_FEATURE_SIMD) {
      const bytes = v128.load(at);
      const controls = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(9)), i8x16.splat(5));
      return ctz(i8x16.bitmask(v128.or(controls, i8x16.eq(bytes, i8x16.splat(32)))) | (1 << KEY_BYTES));
    }
    let length = 0;
    while (length < KEY_BYTES && !Chunk.isSpace(load<u8>(at + length))) length++;
    return length;
  }

  /** A comma or a dot after an ASCII word changes nothing, and leaving it out saves a third of the entries. */
  @inline
  static keyLength(chunk: usize, length: i32): i32 {
    const isMark = i32((load<u8>(chunk + length - 1) | 2) === 46);
    return length - (isMark & i32(length > 1) & i32(load<i8>(chunk + length - 2) >= 48));
  }

  @inline
  static lowKey(chunk: usize, length: i32): u64 {
    return load<u64>(chunk) & load<u64>(MASK + KEY_BYTES - length);
  }

  @inline
  static highKey(chunk: usize, length: i32): u64 {
    return load<u64>(chunk, 8) & load<u64>(MASK + KEY_BYTES - length, 8);
  }

  @inline
  static entry(table: usize, number: i32): usize {
    return table + SLOTS_BYTES + usize(number) * ENTRY_BYTES;
  }

  /** The address of the chunk's slot, or of the empty one where it would go. */
  @inline
  static slotOf(table: usize, low: u64, high: u64): usize {
    const mixed = (low ^ rotl<u64>(high, 29)) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
    let offset = usize(mixed >> (64 - SLOT_BITS)) << 1;
    while (true) {
      const number = load<u16>(table + offset);
      const entry = Chunk.entry(table, number);
      if (((load<u64>(entry) ^ low) | (load<u64>(entry, 8) ^ high)) === 0) break;
      if (number === 0) break;
      offset = (offset + 2) & (SLOTS_BYTES - 1);
    }
    return table + offset;
  }
}
