// JavaScript can hand a string over quickly only as UTF-8, while offsets into it count UTF-16 units.
import { Ints, Slice } from "../slice";
import { classOf, markKnown } from "./characters";
import { lasting, pushed, resized, Text } from "./lasting";

/** Long texts come in pieces of this size, which stay in the processor's cache. */
const INBOX_BYTES: i32 = 1 << 17;

@unmanaged
export class Decoder {
  /** Where the caller writes UTF-8. It is well formed, and ends between characters. */
  readonly inbox: Slice<u8> = resized<u8>(lasting<u8>(INBOX_BYTES), INBOX_BYTES);
  /** The units of the last piece that the character table lacks. */
  unknown: Ints = lasting<i32>();

  /** The text with the first bytes of the inbox added to it. */
  append(text: Text, bytes: i32): Text {
    let to = text.length;
    text = resized<u16>(text, to + bytes);
    this.unknown.truncate(0);
    const inbox = this.inbox;
    for (let at = 0; at < bytes; ) {
      // Sixteen bytes are widened as if they were ASCII, and those that were are kept.
      const lanes = v128.load(inbox.address(at));
      v128.store(text.address(to), i16x8.extend_low_i8x16_u(lanes));
      v128.store(text.address(to + 8), i16x8.extend_high_i8x16_u(lanes));
      const others = i8x16.bitmask(lanes);
      if (others === 0 && at + 16 <= bytes) {
        at += 16;
        to += 16;
        continue;
      }
      const ascii = min(ctz(others), bytes - at);
      at += ascii;
      to += ascii;
      while (at < bytes && inbox[at] >= 0x80) {
        const lead = i32(inbox[at++]);
        const length = clz(~lead << 24);
        let point = lead & (0x7f >> length);
        for (let k = 1; k < length; k++) point = (point << 6) | (inbox[at++] & 0x3f);
        if (point > 0xffff) {
          text[to++] = this.noted(0xd7c0 + (point >> 10));
          point = 0xdc00 | (point & 0x3ff);
        }
        text[to++] = this.noted(point);
      }
    }
    return text.truncate(to);
  }

  @inline
  private noted(unit: i32): u16 {
    if (classOf(unit) === 0) {
      markKnown(unit);
      this.unknown = pushed(this.unknown, unit);
    }
    return u16(unit);
  }
}
