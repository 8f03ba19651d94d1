import type { Extracted } from "./input.js";

/**
 * Empties each line of a document's text that a pattern matches. The line's end stays, so that plain text keeps its
 * line numbers. Blocks and spans move with their text.
 */
function withoutLines(document: Extracted, patterns: RegExp[]): Extracted {
  const cuts: { start: number; end: number }[] = [];
  const text = document.text.replace(/[^\r\n]+/g, (line, start: number) => {
    // `search` ignores the position that a global pattern remembers.
    if (!patterns.some((pattern) => line.search(pattern) !== -1)) return line;
    cuts.push({ start, end: start + line.length });
    return "";
  });

  /** Gives the new places of offsets, which must come in order. */
  const mover = () => {
    let [next, removed] = [0, 0];
    return (offset: number) => {
      for (; next < cuts.length && cuts[next].end <= offset; next++)
        removed += cuts[next].end - cuts[next].start;
      return Math.min(offset, cuts[next]?.start ?? offset) - removed;
    };
  };
  const [moveBlock, moveSpan] = [mover(), mover()];
  const spans = document.spans?.map(([start, end]): [number, number] => [moveSpan(start), moveSpan(end)]);
  const isLeft = (_: unknown, span: number) => spans && spans[span][0] < spans[span][1];
  return {
    ...document,
    text,
    blocks: document.blocks
      ?.map((block) => ({ ...block, start: moveBlock(block.start), end: moveBlock(block.end) }))
      .filter(({ start, end }) => start < end),
    spans: spans?.filter(isLeft),
    vectors: document.vectors?.filter(isLeft),
  };
}

/** An entry of which nothing is left is dropped. A whole file stays, as an empty one would. */
export function withoutIgnored(documents: Extracted[], ignore: (RegExp | string)[]): Extracted[] {
  const patterns = ignore.map((pattern) =>
    typeof pattern === "string" ? new RegExp(pattern, "i") : pattern,
  );
  return documents
    .map((document) => withoutLines(document, patterns))
    .filter(({ key, text }) => key === undefined || text.trim());
}
