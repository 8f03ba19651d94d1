/** The `count` indices with the highest values, the best first, and of equals the later. For a small `count`. */
export function highest(indices: readonly number[], values: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  for (const index of indices) {
    let place = best.length;
    while (place > 0 && (values[index] - values[best[place - 1]] || index - best[place - 1]) > 0) place--;
    if (place === count) continue;
    best.splice(place, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}
