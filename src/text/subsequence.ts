/**
 * The pairs of indices on a longest common subsequence, ascending. Time and memory are the product of the lengths,
 * which callers bound. Ties break as in ROUGE-1.5.5, whose scores depend on which subsequence is found.
 */
export function commonSubsequence<T>(a: readonly T[], b: readonly T[]): [number, number][] {
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  for (let row = 1; row <= a.length; row++) {
    for (let column = 1, cell = row * width + 1; column < width; column++, cell++) {
      lengths[cell] =
        a[row - 1] === b[column - 1]
          ? lengths[cell - width - 1] + 1
          : Math.max(lengths[cell - width], lengths[cell - 1]);
    }
  }
  const pairs: [number, number][] = [];
  for (let row = a.length, column = b.length; row > 0 && column > 0; ) {
    const cell = row * width + column;
    if (a[row - 1] === b[column - 1]) pairs.push([--row, --column]);
    else if (lengths[cell - width] >= lengths[cell - 1]) row--;
    else column--;
  }
  return pairs.reverse();
}
