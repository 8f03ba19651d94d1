import { Bigrams } from "../bigrams";
import { Outline } from "../outline/outline";
import { Ints, newInts, newVector, Vector } from "../slice";
import { termOf } from "../text/tokens";

/**
 * Of a long memory, the model sees at most this many read documents, and two more for each new one. It was fitted
 * on a few about the same story, and in thousands almost any pair of words has been read.
 */
const MOST_DOCUMENTS: i32 = 64;

/** By bigram: the read documents that hold it. */
export function readDocumentCounts(outline: Outline, bigrams: Bigrams): Ints {
  const corpus = outline.corpus;
  const tokens = corpus.tokens;
  const items = tokens.items;
  const most = MOST_DOCUMENTS + 2 * outline.documentCount;
  const closeness = newVector(corpus.readDocuments);
  if (corpus.readDocuments > most) measureCloseness(outline, closeness);
  const floor = floorFor(closeness, most);
  // A bigram that is not found is counted in a spare place at the end.
  const counts = newInts(bigrams.count + 1);
  const lastDocument = newInts(bigrams.count + 1);
  for (let d = 0; d < corpus.readDocuments; d++) {
    if (closeness[d] <= floor) continue;
    for (let i = corpus.documentStarts[d]; i < corpus.documentStarts[d + 1]; i++) {
      for (let k = tokens.start(i) + 1, end = tokens.end(i); k < end; k++) {
        const found = bigrams.table.find(termOf(items[k - 1]), termOf(items[k]));
        const b = select<i32>(bigrams.count, found, found < 0);
        counts[b] += i32(lastDocument[b] !== d + 1);
        lastDocument[b] = d + 1;
      }
    }
  }
  return counts.truncate(bigrams.count);
}

/** By read document: how far its terms are those that mark the new text out. */
function measureCloseness(outline: Outline, closeness: Vector): void {
  const corpus = outline.corpus;
  const sentences = corpus.terms;
  const terms = sentences.items;
  const shares = newVector(corpus.termCount);
  for (let k = sentences.start(outline.first); k < sentences.start(corpus.count); k++)
    shares[terms[k]] += 1 / f64(1 + corpus.frequency[terms[k]]);
  for (let d = 0; d < closeness.length; d++) {
    const start = sentences.start(corpus.documentStarts[d]);
    const end = sentences.start(corpus.documentStarts[d + 1]);
    let sum = 0.0;
    for (let k = start; k < end; k++) sum += shares[terms[k]];
    closeness[d] = sum / sqrt(f64(1 + end - start));
  }
}

/** A floor with some values above it, and no more than `most` unless they tie. It rises to their mean until then. */
function floorFor(values: Vector, most: i32): f64 {
  let floor = -1.0;
  let next = floor;
  while (true) {
    let count = 0;
    let sum = 0.0;
    for (let k = 0; k < values.length; k++) {
      if (values[k] <= next) continue;
      count++;
      sum += values[k];
    }
    if (count === 0) return floor;
    floor = next;
    next = sum / count;
    if (count <= most || next <= floor) return floor;
  }
}
