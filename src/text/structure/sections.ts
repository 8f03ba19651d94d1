import type { Block } from "../../task/blocks.js";
import type { Quote } from "../../task/types.js";
import { collapse } from "../sentences.js";

/** By document's blocks: for each block, the index of the heading that it stands under, or −1. */
const parents = new WeakMap<readonly Block[], Int32Array>();

/** The section and the page of what starts at `offset`. The title is no section, and a heading is not in its own. */
export function placeOf(
  text: string,
  blocks: readonly Block[],
  offset: number,
): Pick<Quote, "section" | "page"> {
  const index = lastStartingBy(blocks, offset);
  if (index < 0) return {};
  const parent = parents.get(blocks) ?? parentsOf(blocks);
  parents.set(blocks, parent);
  const { kind, end, page } = blocks[index];
  const section: string[] = [];
  for (
    let heading = kind === "heading" && offset >= end ? index : parent[index];
    heading >= 0;
    heading = parent[heading]
  )
    section.unshift(collapse(text.slice(blocks[heading].start, blocks[heading].end)));
  return { ...(section.length > 0 && { section }), ...(page !== undefined && offset < end && { page }) };
}

function lastStartingBy(blocks: readonly Block[], offset: number): number {
  let low = 0;
  for (let high = blocks.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (blocks[middle].start <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function parentsOf(blocks: readonly Block[]): Int32Array {
  const parent = new Int32Array(blocks.length);
  let open = -1;
  blocks.forEach(({ kind, level = 1 }, index) => {
    if (kind === "heading") while (open >= 0 && (blocks[open].level ?? 1) >= level) open = parent[open];
    parent[index] = open;
    if (kind === "heading") open = index;
  });
  return parent;
}
