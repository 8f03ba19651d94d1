import { Bigrams } from "../bigrams";
import { Ints, newInts, newVector, Vector } from "../slice";
import { termOf } from "../text/tokens";
import { Layout } from "./layout";

/**
 * Of a long memory, the model sees at most this many read documents, and two more for each new one. It was fitted
 * on a few about the same story, and in thousands almost any pair of words has been read.
 */
const MOST_DOCUMENTS: i32 = 64;

/** By bigram: the read documents that hold it. */
export function readDocumentCounts(layout: Layout, bigrams: Bigrams): Ints {
  const tokens = layout.graph.tokens;
  const items = tokens.items;
  const most = MOST_DOCUMENTS + 2 * layout.day.length;
  const closeness = newVector(layout.readDocuments);
  if (layout.readDocuments > most) measureCloseness(layout, closeness);
  const floor = floorFor(closeness, most);
  // A bigram that is not found is counted in a spare place at the end.
  const counts = newInts(bigrams.count + 1);
  const lastDocument = newInts(bigrams.count + 1);
  for (let d = 0; d < layout.readDocuments; d++) {
    if (closeness[d] <= floor) continue;
    for (let i = layout.starts[d]; i < layout.starts[d + 1]; i++) {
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
function measureCloseness(layout: Layout, closeness: Vector): void {
  const graph = layout.graph;
  const sentences = graph.sentences;
  const terms = sentences.items;
  const read = graph.read.postings;
  const current = graph.current.postings;
  const shares = newVector(graph.termCount);
  for (let t = 0; t < shares.length; t++)
    shares[t] = f64(current.size(t)) / f64(1 + current.size(t) + read.size(t));
  for (let d = 0; d < closeness.length; d++) {
    const start = sentences.start(layout.starts[d]);
    const end = sentences.start(layout.starts[d + 1]);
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
