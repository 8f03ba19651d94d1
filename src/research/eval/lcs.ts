import { TidingsError } from "../../task/errors.js";
import { type Counts, clippedHits, unigrams } from "./grams.js";

type Lines = readonly (readonly number[])[];

/** The table takes two bytes a cell. The shorter line then has at most 10,000 tokens, so lengths fit. */
const MAX_CELLS = 100_000_000;

/** Marks the tokens of `reference` on a longest common subsequence. Ties break as in ROUGE-1.5.5. */
function markSubsequence(reference: readonly number[], summary: readonly number[], marks: Uint8Array): void {
  const width = summary.length + 1;
  const lengths = new Uint16Array((reference.length + 1) * width);
  for (let row = 1; row <= reference.length; row++) {
    for (let column = 1, cell = row * width + 1; column < width; column++, cell++) {
      lengths[cell] =
        reference[row - 1] === summary[column - 1]
          ? lengths[cell - width - 1] + 1
          : Math.max(lengths[cell - width], lengths[cell - 1]);
    }
  }
  for (let row = reference.length, column = summary.length; row > 0 && column > 0; ) {
    const cell = row * width + column;
    if (reference[row - 1] === summary[column - 1]) {
      marks[--row] = 1;
      column--;
    } else if (lengths[cell - width] >= lengths[cell - 1]) row--;
    else column--;
  }
}

function refuseTooLong(summary: Lines, reference: Lines): void {
  const [given, wanted] = [summary, reference].map((lines) =>
    lines.reduce((sum, { length }) => sum + length, 0),
  );
  if (given * wanted <= MAX_CELLS) return;
  throw new TidingsError(
    "limit-exceeded",
    `A summary of ${given} tokens and a reference of ${wanted} are too long for ROUGE-L: the product may be at most ${MAX_CELLS}.`,
  );
}

/** ROUGE-L's hits: the reference's tokens on a subsequence with any summary line, clipped by token counts. */
export function unionHits(summary: Lines, summaryCounts: Counts, reference: Lines): number {
  refuseTooLong(summary, reference);
  const marked = reference.flatMap((line) => {
    const marks = new Uint8Array(line.length);
    for (const other of summary) markSubsequence(line, other, marks);
    return line.filter((_, index) => marks[index]);
  });
  return clippedHits(unigrams(marked), summaryCounts);
}
