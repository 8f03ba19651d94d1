import type { Part } from "./claim.js";

/** Parts of the earlier sentence, and what stands in their place in the later one. One side may be empty. */
export interface Edit {
  before: Part[];
  after: Part[];
  /** Whether it is at the start or the end of the sentences. */
  atEdge: boolean;
}

export interface Alignment {
  pairs: [Part, Part][];
  edits: Edit[];
}

/** A longest common subsequence, in which any figure matches any other. */
export function align(before: readonly Part[], after: readonly Part[]): Alignment {
  const match = (a: Part, b: Part) => a.key === b.key || (a.kind === "figure" && b.kind === "figure");
  let head = 0;
  while (head < before.length && head < after.length && match(before[head], after[head])) head++;

  const width = after.length - head + 1;
  const cell = (i: number, j: number) => (i - head) * width + j - head;
  const longest: number[] = new Array((before.length - head + 1) * width).fill(0);
  for (let i = before.length - 1; i >= head; i--) {
    for (let j = after.length - 1; j >= head; j--) {
      const at = cell(i, j);
      longest[at] = match(before[i], after[j])
        ? longest[at + width + 1] + 1
        : Math.max(longest[at + width], longest[at + 1]);
    }
  }

  const pairs: [Part, Part][] = [];
  const edits: Edit[] = [];
  let edit: Edit | undefined;
  for (let i = 0, j = 0; i < before.length || j < after.length; ) {
    if (i < before.length && j < after.length && match(before[i], after[j])) {
      pairs.push([before[i++], after[j++]]);
      edit = undefined;
      continue;
    }
    if (!edit) {
      edit = { before: [], after: [], atEdge: pairs.length === 0 };
      edits.push(edit);
    }
    const drops =
      j === after.length || (i < before.length && longest[cell(i + 1, j)] >= longest[cell(i, j + 1)]);
    if (drops) edit.before.push(before[i++]);
    else edit.after.push(after[j++]);
  }
  if (edit) edit.atEdge = true;
  return { pairs, edits };
}
