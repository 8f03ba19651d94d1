import type { Block } from "../../../task/blocks.js";

/**
 * The blocks of a text after an edit. Those before and after the edit keep their words, and one that holds the
 * whole edit grows or shrinks with it. Any other that it touches is dropped, and its text read as plain prose.
 */
export function blocksAfterEdit(blocks: Block[], before: string, after: string): Block[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const editEnd = before.length - tail;
  const shift = after.length - before.length;

  let isPlaced = false;
  return blocks.flatMap((block) => {
    const { start, end } = block;
    if (!isPlaced && start <= head && editEnd <= end) {
      isPlaced = true;
      return end + shift > start ? [{ ...block, end: end + shift }] : [];
    }
    if (end <= head) return [block];
    return start >= editEnd ? [{ ...block, start: start + shift, end: end + shift }] : [];
  });
}
