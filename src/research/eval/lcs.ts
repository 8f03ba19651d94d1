import { TidingsError } from "../../task/errors.js";
import { commonSubsequence } from "../../text/subsequence.js";
import { type Counts, clippedHits, unigrams } from "./grams.js";

type Lines = readonly (readonly number[])[];

/** The table takes two bytes a cell. The shorter line then has at most 10,000 tokens, so lengths fit. */
const MAX_CELLS = 100_000_000;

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
    for (const other of summary) for (const [index] of commonSubsequence(line, other)) marks[index] = 1;
    return line.filter((_, index) => marks[index]);
  });
  return clippedHits(unigrams(marked), summaryCounts);
}
