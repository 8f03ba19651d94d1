import { reserve } from "./arena";

export const HEADER: usize = 16;

/** The byte offset of a zero that stands before every slice, for padding to point at. */
export const ZERO_OFFSET: i32 = -8;

/**
 * A zero-filled array in the arena. The reference is the address of element 0, so indexing is one raw
 * load; only the debug build checks bounds.
 *
 *     length | capacity, if it can grow | 0.0 | element 0 | element 1 | ...
 */
@final
@unmanaged
export class Slice<T> {
  [key: number]: T;

  constructor(length: i32) {
    const bytes = u64(HEADER) + (u64(u32(length)) << alignof<T>());
    const start = reserve(bytes);
    memory.fill(start, 0, usize(bytes));
    store<i32>(start, length);
    // biome-ignore lint/correctness/noConstructorReturn: how AssemblyScript places an object at an address
    return changetype<Slice<T>>(start + HEADER);
  }

  @inline
  get length(): i32 {
    return load<i32>(changetype<usize>(this) - HEADER);
  }

  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + (usize(index) << alignof<T>());
  }

  @inline
  @operator("[]")
  get(index: i32): T {
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.length), "read past the end of a slice");
    return load<T>(this.address(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.length), "write past the end of a slice");
    store<T>(this.address(index), value);
  }

  /** Elements `index` and on, as many as fill 128 bits. */
  @inline
  lanes(index: i32): v128 {
    if (!ASC_NO_ASSERT) assert(index + i32(16 / sizeof<T>()) <= this.length, "read past the end of a slice");
    return v128.load(this.address(index));
  }

  @inline
  setLanes(index: i32, value: v128): void {
    if (!ASC_NO_ASSERT) assert(index + i32(16 / sizeof<T>()) <= this.length, "write past the end of a slice");
    v128.store(this.address(index), value);
  }

  /** The lesser of two elements of a vector. Unlike `min` it minds neither NaN nor −0, and so does not branch. */
  @inline
  lesser(first: i32, second: i32): f64 {
    return f64x2.extract_lane(f64x2.pmin(f64x2.splat(this[first]), f64x2.splat(this[second])), 0);
  }

  fill(value: T): Slice<T> {
    for (let i = 0, n = this.length; i < n; i++) this[i] = value;
    return this;
  }

  clear(): void {
    memory.fill(this.address(0), 0, usize(this.length) << alignof<T>());
  }

  /** Takes the leading elements of `source`, as many as both have. */
  assign(source: Slice<T>): Slice<T> {
    memory.copy(this.address(0), source.address(0), usize(min(this.length, source.length)) << alignof<T>());
    return this;
  }

  clone(): Slice<T> {
    return new Slice<T>(this.length).assign(this);
  }

  /** Drops the tail of a slice that was sized by an upper bound. */
  truncate(length: i32): Slice<T> {
    assert(length <= this.length, "a slice cannot grow");
    store<i32>(changetype<usize>(this) - HEADER, length);
    return this;
  }
}

export type Vector = Slice<f64>;
export type Ints = Slice<i32>;

export function newVector(length: i32): Vector {
  return new Slice<f64>(length);
}

export function newInts(length: i32): Ints {
  return new Slice<i32>(length);
}

/** `from`, `from + 1`, ... up to but not including `to`. */
export function range(from: i32, to: i32): Ints {
  const values = newInts(to - from);
  for (let i = from; i < to; i++) values[i - from] = i;
  return values;
}
