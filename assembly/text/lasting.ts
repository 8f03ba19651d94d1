// Slices that outlast a task and can change their length. Each keeps its capacity in the word after its length.
import { keep, reserve } from "../arena";
import { HEADER, Ints, Slice } from "../slice";

/** Spare bytes after the last element, so that a vector can be loaded or stored at any index. */
const PADDING: u64 = 32;

export type Text = Slice<u16>;

/** An empty slice. Like `resized`, it must not be called inside a scratch mark. */
export function lasting<T>(capacity: i32 = 0): Slice<T> {
  const start = reserve(u64(HEADER) + (u64(capacity) << alignof<T>()) + PADDING);
  keep();
  memory.fill(start, 0, HEADER);
  store<i32>(start, capacity, 4);
  return changetype<Slice<T>>(start + HEADER);
}

/** The slice, or a copy of it, with a new length. Added elements hold anything. */
export function resized<T>(slice: Slice<T>, length: i32): Slice<T> {
  if (length > load<i32>(changetype<usize>(slice) - HEADER, 4)) slice = moved<T>(slice, length);
  store<i32>(changetype<usize>(slice) - HEADER, length);
  return slice;
}

/** The same, where every byte of the added elements is `byte`: 0 makes them 0, and 0xff makes them −1. */
export function padded(slice: Ints, length: i32, byte: u8): Ints {
  const before = slice.length;
  slice = resized<i32>(slice, length);
  if (length > before) memory.fill(slice.address(before), byte, usize(length - before) << 2);
  return slice;
}

export function pushed(slice: Ints, value: i32): Ints {
  slice = resized<i32>(slice, slice.length + 1);
  slice[slice.length - 1] = value;
  return slice;
}

/** Nothing is freed, so a small slice grows fourfold. A large one cannot afford the room, and grows by half. */
function moved<T>(slice: Slice<T>, length: i32): Slice<T> {
  const before = slice.length;
  const capacity = before < 1 << 20 ? 4 * before + 64 : before + (before >> 1);
  const larger = lasting<T>(max(length + (length >> 2), capacity));
  memory.copy(larger.address(0), slice.address(0), usize(before) << alignof<T>());
  return larger;
}
