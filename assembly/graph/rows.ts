import { Ints, newInts } from "../slice";

/** A list of integer lists: row r is `items[offsets[r]]` up to `items[offsets[r + 1]]`. */
@unmanaged
export class Rows {
  constructor(
    public offsets: Ints,
    public items: Ints,
  ) {}

  @inline
  get count(): i32 {
    return this.offsets.length - 1;
  }

  @inline
  start(row: i32): i32 {
    return this.offsets[row];
  }

  @inline
  end(row: i32): i32 {
    return this.offsets[row + 1];
  }

  @inline
  size(row: i32): i32 {
    return this.end(row) - this.start(row);
  }

  /** For each of `itemCount` items, the rows among `members` that hold it, in the members' order. */
  transpose(members: Ints, itemCount: i32): Rows {
    const items = this.items;
    const offsets = newInts(itemCount + 1);
    for (let m = 0; m < members.length; m++) {
      for (let k = this.start(members[m]), end = this.end(members[m]); k < end; k++) offsets[items[k]] += 1;
    }
    // Each offset starts at its row's end, and filling backwards walks it to the start.
    for (let item = 0; item < itemCount; item++) offsets[item + 1] += offsets[item];
    const holders = newInts(offsets[itemCount]);
    for (let m = members.length - 1; m >= 0; m--) {
      const row = members[m];
      for (let k = this.start(row), end = this.end(row); k < end; k++) {
        const slot = offsets[items[k]] - 1;
        offsets[items[k]] = slot;
        holders[slot] = row;
      }
    }
    return new Rows(offsets, holders);
  }
}

export function newRows(offsets: Ints, items: Ints): Rows {
  return new Rows(offsets, items);
}
