// A bump allocator. `new` draws on it too (see "use" in asconfig.json), and nothing is freed on its own:
// a function takes a `mark` before its scratch space and releases it on the way out.

const ALIGNMENT: u64 = 16;
const PAGE: u64 = 65536;
/** Pointers cross the boundary as signed integers, so they stay below 2 GiB. */
const CEILING: u64 = 0x7fff0000;

let top: usize = 0;

export function reset(): void {
  top = (__heap_base + 15) & ~15;
}

export function mark(): usize {
  return top;
}

export function release(position: usize): void {
  top = position;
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
      throw new Error("out of memory");
    }
  }
  top = usize(end);
  return start;
}
