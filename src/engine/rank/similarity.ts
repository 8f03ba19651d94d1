// The caller's own similarity: a matrix for `prepare`, or the `vectors` of a task's documents.
import { invalid } from "../../task/check.js";
import { TidingsError } from "../../task/errors.js";
import type { Corpus } from "../../text/corpus.js";

/** Every pair is stored, which for this many sentences takes 200 MB. */
const MAX_SENTENCES = 5000;
/** Cosines that were computed in single precision are this far from symmetric, or from [0, 1]. */
const ROUNDING = 1e-6;

export function checkSentences(count: number, limit: number, what: string, field?: string): void {
  if (count <= limit) return;
  throw new TidingsError(
    "limit-exceeded",
    `${what} takes at most ${limit} sentences, and this input has ${count}.`,
    { field },
  );
}

/** A checked copy, exactly symmetric and with zeros on its diagonal. */
export function readSimilarity(rows: unknown, field: string): Float64Array[] {
  if (!Array.isArray(rows)) throw invalid(field, "an array of rows", rows);
  checkSentences(rows.length, MAX_SENTENCES, "A similarity", field);
  const w: Float64Array[] = [];
  for (const [i, row] of rows.entries()) {
    if (typeof row !== "object" || row?.length !== rows.length)
      throw invalid(`${field}[${i}]`, `a row of ${rows.length} numbers, as there are so many rows`, row);
    w.push(new Float64Array(rows.length));
    for (let j = 0; j < rows.length; j++) {
      const value: unknown = row[j];
      if (typeof value !== "number" || !(value >= -ROUNDING && value <= 1 + ROUNDING))
        throw invalid(`${field}[${i}][${j}]`, "a number from 0 to 1", value);
      if (j >= i) continue;
      const mirror = rows[j][i];
      if (Math.abs(value - mirror) > ROUNDING)
        throw invalid(
          `${field}[${i}][${j}]`,
          `${mirror}, as is ${field}[${j}][${i}], to be symmetric`,
          value,
        );
      w[i][j] = w[j][i] = Math.min(1, Math.max(0, (value + mirror) / 2));
    }
  }
  return w;
}

/** Each sentence's vector, if the documents have any. Then all must, as a vector has no cosine with a set of terms. */
export function vectorsOf(corpus: Corpus): number[][] | undefined {
  const { documents, readDocuments } = corpus;
  const size = documents.find(({ vectors }) => vectors?.length)?.vectors?.[0].length;
  if (size === undefined) return undefined;
  checkSentences(corpus.count, MAX_SENTENCES, "A task with vectors", "vectors");
  return documents.flatMap(({ spans = [], vectors }, d) => {
    const field = `${d < readDocuments ? `previous[${d}]` : `current[${d - readDocuments}]`}.vectors`;
    let span = 0;
    return corpus.map((sentence) => {
      if (!vectors) throw invalid(field, "given, as another document has them", vectors);
      // A blank span is no sentence.
      while (spans[span][1] <= corpus.spanOf(sentence)[0]) span++;
      if (vectors[span].length !== size)
        throw invalid(`${field}[${span}]`, `${size} numbers, as the task's first vector is`, vectors[span]);
      return vectors[span];
    }, d);
  });
}
