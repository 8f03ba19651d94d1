import { about, choice, flag, named, number, optional, shape } from "./check.js";

export type { Block, BlockKind } from "./inputs.js";

export const BLOCK_KINDS = [
  "title",
  "heading",
  "paragraph",
  "list-item",
  "table-row",
  "caption",
  "code",
  "quotation",
  "footnote",
  "reference",
  "byline",
  "boilerplate",
] as const;

const offset = number({ min: 0, integer: true });
const ordinal = optional(number({ min: 1, integer: true }));

/** @internal */
export const readBlock = named(
  "Block",
  "A part of a document's structure. No sentence crosses its edges.",
  shape({
    start: about("A UTF-16 offset into the document's text, as `end` is.", offset),
    end: offset,
    kind: named("BlockKind", "What a block is.", choice(BLOCK_KINDS)),
    level: about("A heading's or a list item's depth, from 1 for the outermost.", ordinal),
    ordered: about("Whether a list item has a number that is not in the text.", optional(flag)),
    page: about("The page that it starts on, from 1.", ordinal),
  }),
);
