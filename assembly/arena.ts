// A bump allocator. `new` draws on it too (see "use" in asconfig.json), and nothing is freed on its own:
// a function takes a `mark` before its scratch space and releases it on the way out. What an older
// object builds in between, such as an index on first use, is saved from that release by `keepWith`.

const ALIGNMENT: u64 = 16;
const PAGE: u64 = 65536;
/** Pointers cross the boundary as signed integers, so they stay below 2 GiB. */
const CEILING: u64 = 0x7fff0000;

/** The debug build fills released memory with this: it reads as NaN, as −1, or as an address out of bounds. */
const POISON: u8 = 0xff;

/** Holds the arena up to `end` for as long as the object at `owner` lives. */
@unmanaged
class Pin {
  end: usize = 0;

  constructor(
    readonly owner: usize,
    readonly previous: Pin | null,
  ) {}
}

let top: usize = 0;
let floor: usize = 0;
let lastPin: Pin | null = null;

/** Frees all but what `keep` has saved. */
export function reset(): void {
  release(max(floor, (__heap_base + 15) & ~15));
}

/** Makes all that has been allocated so far outlast the task. It must not be called inside a scratch mark. */
export function keep(): void {
  floor = top;
}

export function mark(): usize {
  return top;
}

/** Frees what was allocated since `position`, down to the last pin whose owner is older than that. */
export function release(position: usize): void {
  let pin = lastPin;
  while (pin !== null && pin.owner >= position) pin = pin.previous;
  lastPin = pin;
  const end = pin === null ? position : max(position, pin.end);
  if (!ASC_NO_ASSERT && end < top) memory.fill(end, POISON, top - end);
  top = end;
}

/** Makes all that has been allocated so far live as long as `owner`. Call it after adding a part to an object. */
export function keepWith<T>(owner: T): void {
  const pin = new Pin(changetype<usize>(owner), lastPin);
  pin.end = top;
  lastPin = pin;
}

export function allocate(bytes: usize): usize {
  return reserve(u64(bytes));
}

/** Takes 64 bits so that a size which overflowed 32 is refused, not wrapped. */
export function reserve(bytes: u64): usize {
  const start = top;
  const end = (u64(start) + bytes + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  const pages = memory.size();
  if (end > u64(pages) * PAGE) {
    const missing = i32((end + PAGE - 1) / PAGE) - pages;
    // Growing by a quarter at least keeps the number of growths logarithmic.
    if (end > CEILING || (memory.grow(max(missing, pages >> 2)) < 0 && memory.grow(missing) < 0)) {
      throw new Error("out of memory, so split the task");
    }
  }
  top = usize(end);
  return start;
}
