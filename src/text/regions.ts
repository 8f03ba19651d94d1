import { BLOCK_KINDS, type Block } from "../task/blocks.js";
import type { SourceDocument } from "../task/document.js";

/**
 * The stretches of the documents that no sentence leaves, six numbers to each: document, start, end, block, the
 * block's kind, and 1 if the stretch is a single sentence. Outside any block, block and kind are −1.
 */
export function regionsOf(
  documents: readonly Pick<SourceDocument, "text" | "spans">[],
  allBlocks: readonly (readonly Block[])[],
): number[] {
  const regions: number[] = [];
  documents.forEach(({ text, spans }, document) => {
    const blocks = allBlocks[document];
    const add = (start: number, end: number, block: number, isOneSentence: boolean) => {
      const kind = block < 0 ? -1 : BLOCK_KINDS.indexOf(blocks[block].kind);
      if (start < end) regions.push(document, start, end, block, kind, Number(isOneSentence));
    };
    if (spans) {
      // The caller's own sentences stand, each in the block that holds its middle.
      let block = 0;
      for (const [start, end] of spans) {
        const middle = (start + end) / 2;
        while (block < blocks.length && blocks[block].end <= middle) block++;
        add(start, end, block < blocks.length && blocks[block].start <= middle ? block : -1, true);
      }
      return;
    }
    let done = 0;
    blocks.forEach(({ start, end, kind }, block) => {
      add(done, start, -1, false);
      add(start, end, block, kind === "table-row");
      done = end;
    });
    add(done, text.length, -1, false);
  });
  return regions;
}
