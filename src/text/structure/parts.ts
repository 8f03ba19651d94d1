import type { Block } from "../../task/blocks.js";

/** A block with its text, before it has a place in the document. */
export interface Part extends Omit<Block, "start" | "end"> {
  text: string;
  /** Set wholly in bold type, as headings are where a writer uses no styles. */
  bold?: boolean;
  /** How many list items it stands inside. */
  depth?: number;
}

export const ENDS_SENTENCE = /[.!?…。！？؟।][”’"'»)\]]{0,3}$/;

const SEPARATOR = "\n\n";

/** Joins parts into a document's text, with a blank line between them. */
export function assemble(parts: Part[]): { text: string; blocks: Block[] } {
  let start = 0;
  const blocks = parts.map(({ text, kind, level, depth, ordered, page }) => {
    const block: Block = { start, end: start + text.length, kind };
    if (kind === "heading" && level) block.level = level;
    if (kind === "list-item" && depth) block.level = depth + 1;
    if (kind === "list-item" && ordered) block.ordered = true;
    if (page) block.page = page;
    start = block.end + SEPARATOR.length;
    return block;
  });
  return { text: parts.map(({ text }) => text).join(SEPARATOR), blocks };
}

/** A document's only top-level heading is its title. Several are its chapters, or a changelog's releases. */
export function markTitle(parts: Part[]): void {
  const headings = parts.filter(({ kind }) => kind === "heading" || kind === "title");
  const [first, ...rest] = headings;
  if (first?.level === 1 && !rest.some(({ kind, level }) => level === 1 || kind === "title"))
    first.kind = "title";
}

/** The title, or else the first top-level heading. */
export function titleOf(parts: Part[]): string | undefined {
  return (parts.find(({ kind }) => kind === "title") ?? parts.find(({ level }) => level === 1))?.text;
}
