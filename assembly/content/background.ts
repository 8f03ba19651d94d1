import { Bigrams } from "../bigrams";
import { closestDocuments } from "../index/related";
import { Ints, newInts, range } from "../slice";
import { Corpus } from "../text/corpus";
import { termOf } from "../text/tokens";

/**
 * Of a long memory, the model sees at most this many read documents, and two more for each new one. It was fitted
 * on a few about the same story, and in thousands almost any pair of words has been read.
 */
const MOST_DOCUMENTS: i32 = 32;

/** The read documents that the new ones are weighed against. */
export function backgroundOf(corpus: Corpus): Ints {
  const read = corpus.readDocuments;
  const most = MOST_DOCUMENTS + 2 * (corpus.documentCount - read);
  return read <= most ? range(0, read) : closestDocuments(corpus, read, corpus.documentCount, most);
}

/** By bigram: the documents of the background that hold it. */
export function readDocumentCounts(corpus: Corpus, background: Ints, bigrams: Bigrams): Ints {
  const tokens = corpus.tokens;
  const items = tokens.items;
  const numbers = corpus.newTerms.numbers;
  // A bigram that is not found is counted in a spare place at the end.
  const counts = newInts(bigrams.count + 1);
  const lastDocument = newInts(bigrams.count + 1);
  for (let place = 0; place < background.length; place++) {
    const d = background[place];
    for (let i = corpus.documentStarts[d]; i < corpus.documentStarts[d + 1]; i++) {
      for (let k = tokens.start(i) + 1, end = tokens.end(i); k < end; k++) {
        const found = bigrams.table.find(numbers[termOf(items[k - 1])], numbers[termOf(items[k])]);
        const b = select<i32>(bigrams.count, found, found < 0);
        counts[b] += i32(lastDocument[b] !== d + 1);
        lastDocument[b] = d + 1;
      }
    }
  }
  return counts.truncate(bigrams.count);
}
