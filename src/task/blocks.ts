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

export type BlockKind = (typeof BLOCK_KINDS)[number];

/** A part of a document's structure. No sentence crosses its edges. */
export interface Block {
  /** UTF-16 offsets into the document's text. */
  start: number;
  end: number;
  kind: BlockKind;
  /** A heading's depth, from 1 for the outermost. */
  level?: number;
  /** The page that it starts on, from 1. */
  page?: number;
}
