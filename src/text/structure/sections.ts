import type { Block } from "../../task/blocks.js";
import { memoize } from "../../task/memoize.js";
import type { Quote } from "../../task/types.js";
import { collapse } from "../sentences.js";

/** More levels than any format has, so that a list of headings stays short whatever a caller gives. */
const DEEPEST = 16;

/** For each block, the headings that are open there, from the outermost. */
const outlineOf = memoize((blocks: readonly Block[]) => {
  let open: Block[] = [];
  return blocks.map((block) => {
    if (block.kind === "heading")
      open = [...open.filter(({ level = 1 }) => level < (block.level ?? 1)), block].slice(-DEEPEST);
    return open;
  });
});

/** The section and the page of what starts at `offset`. The title is no section, and a heading is not in its own. */
export function placeOf(
  text: string,
  blocks: readonly Block[],
  offset: number,
): Pick<Quote, "section" | "page"> {
  let count = 0;
  for (let high = blocks.length; count < high; ) {
    const middle = (count + high) >> 1;
    if (blocks[middle].start <= offset) count = middle + 1;
    else high = middle;
  }
  if (count === 0) return {};
  const section = outlineOf(blocks)[count - 1].flatMap(({ start, end }) =>
    end <= offset ? collapse(text.slice(start, end)) : [],
  );
  const { end, page } = blocks[count - 1];
  return { ...(section.length > 0 && { section }), ...(page !== undefined && offset < end && { page }) };
}
