// A chunk is a run of bytes between white space, such as `flood`, `BP's` or `$1,200`. Most recur, so the
// tokens of each are cached, and text is scanned sixteen bytes at a time. What a word is, only the caller knows:
// the scan stops at a chunk that is not cached, and is told its tokens.
import { mark, release, reserve } from "../arena";
import { Ints, newInts, Slice } from "../slice";
import { Chunk, ENTRY_TOKENS, KEY_BYTES, MOST_ENTRIES, SLOTS_BYTES, TABLE_BYTES } from "./table";

@unmanaged
export class ChunkScanner {
  /** Needs no clearing, as a scanner has a new instance to itself. */
  private readonly table: usize = reserve(TABLE_BYTES);
  private entries: i32 = 0;
  private scratch: usize = 0;

  // The document: UTF-8, its sentences as pairs of UTF-16 offsets, and its tokens so far.
  bytes: Slice<u8> = changetype<Slice<u8>>(0);
  bounds: Ints = changetype<Ints>(0);
  tokens: Ints = changetype<Ints>(0);
  private count: i32 = 0;

  // The place in it. A finished sentence's pair is overwritten with its end in `tokens` and its words.
  private sentence: i32 = 0;
  private words: i32 = 0;
  private at: i32 = 0;
  private end: i32 = -1;
  private chunkLength: i32 = 0;
  private chunkTokens: i32 = 0;
  /** One position as a byte offset and as a UTF-16 offset. It only moves forward. */
  private byte: i32 = 0;
  private unit: i32 = 0;
  private isAscii: bool = false;
  /** The UTF-16 offsets of the chunk that the scan stopped at. */
  readonly unknown: Ints = newInts(2);

  /** Makes room for a document, whose bytes and bounds the caller then writes. */
  open(units: i32, sentences: i32): void {
    if (this.scratch === 0) this.scratch = mark();
    release(this.scratch);
    // Neither is cleared or read before it is written, and both have room for a last wide access.
    this.bytes = changetype<Slice<u8>>(reserve(3 * u64(units) + 2 * KEY_BYTES));
    this.tokens = changetype<Ints>(reserve(4 * u64(units) + KEY_BYTES));
    this.bounds = newInts(2 * sentences);
    this.count = this.sentence = this.words = this.at = this.byte = this.unit = 0;
    this.end = -1;
  }

  /** Scans on. Returns the number of tokens at the end of the document, or −1 at an unknown chunk. */
  scan(isAscii: bool): i32 {
    this.isAscii = isAscii;
    const bounds = this.bounds;
    for (; 2 * this.sentence < bounds.length; this.sentence++) {
      if (this.end < 0) {
        this.at = this.byteOf(bounds[2 * this.sentence]);
        const unit = this.unit;
        this.end = this.byteOf(bounds[2 * this.sentence + 1]);
        this.byte = this.at;
        this.unit = unit;
      }
      if (!this.scanSentence()) {
        this.unknown[0] = this.unitOf(this.at);
        this.unknown[1] = this.unitOf(this.at + this.chunkLength);
        this.chunkTokens = 0;
        return -1;
      }
      this.byte = this.end;
      this.unit = bounds[2 * this.sentence + 1];
      bounds[2 * this.sentence] = this.count;
      bounds[2 * this.sentence + 1] = this.words;
      this.words = 0;
      this.end = -1;
    }
    return this.count;
  }

  /** Gives the unknown chunk its next token. */
  supply(token: i32): void {
    store<i32>(this.tokens.address(this.count + this.chunkTokens++), token);
  }

  /** Ends the unknown chunk, which holds this many words by white space. */
  learn(words: i32): void {
    if (this.chunkLength < KEY_BYTES && this.chunkTokens <= ENTRY_TOKENS) {
      if (++this.entries > MOST_ENTRIES) {
        memory.fill(this.table, 0, SLOTS_BYTES);
        this.entries = 1;
      }
      const chunk = this.bytes.address(this.at);
      const length = Chunk.keyLength(chunk, this.chunkLength);
      const low = Chunk.lowKey(chunk, length);
      const high = Chunk.highKey(chunk, length);
      const entry = Chunk.entry(this.table, this.entries);
      store<u16>(Chunk.slotOf(this.table, low, high), this.entries);
      store<u64>(entry, low);
      store<u64>(entry, high, 8);
      memory.copy(entry + KEY_BYTES, this.tokens.address(this.count), 4 * ENTRY_TOKENS);
      store<i32>(entry, (words << 8) | (this.chunkTokens << 1) | 1, 28);
    }
    this.count += this.chunkTokens;
    this.words += words;
    this.at += this.chunkLength;
  }

  /** The hot loop. Says whether it reached the sentence's end. */
  private scanSentence(): bool {
    const table = this.table;
    const start = this.bytes.address(0);
    const end = start + this.end;
    let at = start + this.at;
    let out = this.tokens.address(this.count);
    let words = this.words;
    let length = 0;
    for (; at < end; at += length + 1) {
      length = min(Chunk.bytesToSpace(at), i32(end - at));
      if (length === 0) continue;
      if (length === KEY_BYTES) {
        while (at + length < end && !Chunk.isSpace(load<u8>(at + length))) length++;
        break;
      }
      const kept = Chunk.keyLength(at, length);
      const entry = Chunk.entry(
        table,
        load<u16>(Chunk.slotOf(table, Chunk.lowKey(at, kept), Chunk.highKey(at, kept))),
      );
      const summary = load<i32>(entry, 28);
      if (summary === 0) break;
      store<u64>(out, load<u64>(entry, 16));
      store<u32>(out, load<u32>(entry, 24), 8);
      out += (summary & 0xfe) << 1;
      words += summary >> 8;
    }
    this.at = i32(at - start);
    this.count = i32((out - this.tokens.address(0)) >> 2);
    this.words = words;
    this.chunkLength = length;
    return at >= end;
  }

  private byteOf(unit: i32): i32 {
    this.advance(i32.MAX_VALUE, unit);
    return this.byte;
  }

  private unitOf(byte: i32): i32 {
    this.advance(byte, i32.MAX_VALUE);
    return this.unit;
  }

  private advance(toByte: i32, toUnit: i32): void {
    if (this.isAscii) this.byte = this.unit = min(toByte, toUnit);
    const start = this.bytes.address(0);
    let byte = this.byte;
    let unit = this.unit;
    while (byte < toByte && unit < toUnit) {
      const ascii = i32(ctz(load<u64>(start + byte) & ((u64(0x80808080) << 32) | 0x80808080)) >> 3);
      const lead = i32(load<u8>(start + byte));
      const step = min(ascii, min(toByte - byte, toUnit - unit));
      byte += ascii > 0 ? step : clz(~lead << 24);
      unit += ascii > 0 ? step : 1 + i32(lead >= 0xf0);
    }
    this.byte = byte;
    this.unit = unit;
  }
}

export function newChunkScanner(): ChunkScanner {
  return new ChunkScanner();
}

/** Returns the addresses of the bytes, the bounds, the tokens and the unknown chunk. */
export function openDocument(scanner: ChunkScanner, units: i32, sentences: i32): Ints {
  scanner.open(units, sentences);
  const places = newInts(4);
  places[0] = changetype<i32>(scanner.bytes);
  places[1] = changetype<i32>(scanner.bounds);
  places[2] = changetype<i32>(scanner.tokens);
  places[3] = changetype<i32>(scanner.unknown);
  return places;
}

export function scanChunks(scanner: ChunkScanner, isAscii: bool): i32 {
  return scanner.scan(isAscii);
}

export function supplyToken(scanner: ChunkScanner, token: i32): void {
  scanner.supply(token);
}

export function learnChunk(scanner: ChunkScanner, words: i32): void {
  scanner.learn(words);
}
