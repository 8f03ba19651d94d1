import type { Extracted } from "./input.js";

/**
 * Empties each line of a document's text that a pattern matches. The line's end stays, so that plain text keeps its
 * line numbers. Blocks and spans move with their text.
 */
function withoutLines(document: Extracted, patterns: (RegExp | string)[]): Extracted {
  /** First whether the character before each offset stays, and then, summed up, the offset's new place. */
  const moved = new Uint32Array(document.text.length + 1).fill(1, 1);
  const text = document.text.replace(/[^\r\n]+/g, (line, start: number) => {
    // `search` ignores the position that a global pattern remembers.
    if (!patterns.some((pattern) => line.search(pattern) !== -1)) return line;
    moved.fill(0, start + 1, start + line.length + 1);
    return "";
  });
  for (let offset = 1; offset < moved.length; offset++) moved[offset] += moved[offset - 1];
  const spans = document.spans?.map(([start, end]): [number, number] => [moved[start], moved[end]]);
  const isLeft = (_: unknown, span: number) => spans && spans[span][0] < spans[span][1];
  return {
    ...document,
    text,
    blocks: document.blocks
      ?.map((block) => ({ ...block, start: moved[block.start], end: moved[block.end] }))
      .filter(({ start, end }) => start < end),
    spans: spans?.filter(isLeft),
    vectors: document.vectors?.filter(isLeft),
  };
}

/** An entry of which nothing is left is dropped. A whole file stays, as an empty one would. */
export function withoutIgnored(documents: Extracted[], patterns: (RegExp | string)[]): Extracted[] {
  return documents
    .map((document) => withoutLines(document, patterns))
    .filter(({ key, text }) => key === undefined || text.trim());
}
