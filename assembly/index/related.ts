// Finds the read documents that are closest to some new sentences, in a time that does not depend on how many were read.
import { mark, release } from "../arena";
import { PairTable } from "../pair-table";
import { Ints, newInts, newVector, Vector } from "../slice";
import { Corpus } from "../text/corpus";

/** Sentences are sought by this many of their terms, those that set them apart most. */
const KEY_TERMS: i32 = 48;
/** A term leads to this many read sentences at most, the last. */
const DEPTH: i32 = 48;
/** A word counts half once this many have gone before it in its document, as a report opens with its event. */
const OPENING: f64 = 30;
/** Added to a document's length in terms, so that a teaser is not close for sharing one word. */
const PRIOR_LENGTH: f64 = 50;

/** At most `most` read documents for the new ones from `from` up to `to`, the closest first. */
export function closestDocuments(corpus: Corpus, from: i32, to: i32, most: i32): Ints {
  const closest = newInts(most);
  const scratch = mark();
  const first = corpus.terms.start(corpus.documentStarts[from]);
  const terms = new PairTable(corpus.terms.start(corpus.documentStarts[to]) - first);
  const weights = weighTerms(corpus, from, to, terms);
  const keys = highest(weights, KEY_TERMS + 2 * (to - from));

  const documents = new PairTable(keys.length * DEPTH);
  const scores = newVector(keys.length * DEPTH);
  for (let key = 0; key < keys.length; key++) {
    let posting = corpus.newTerms.lastRead[corpus.newTerms.numbers[terms.first[keys[key]]]];
    for (let depth = 0, last = -1; posting >= 0 && depth < DEPTH; depth++) {
      const document = corpus.document[corpus.postingSentence[posting]];
      if (document !== last) scores[documents.add(document, 0)] += weights[keys[key]];
      last = document;
      posting = corpus.earlierPosting[posting];
    }
  }
  for (let k = 0; k < documents.count; k++)
    scores[k] /= sqrt(sqrt(PRIOR_LENGTH + lengthOf(corpus, documents.first[k])));

  const best = highest(scores.truncate(documents.count), most);
  for (let k = 0; k < best.length; k++) closest[k] = documents.first[best[k]];
  closest.truncate(best.length);
  release(scratch);
  return closest;
}

/** Enters the documents' terms that were read too in `terms`, and gives the TF-IDF weight of each. */
function weighTerms(corpus: Corpus, from: i32, to: i32, terms: PairTable): Vector {
  const weights = newVector(terms.first.length);
  for (let d = from; d < to; d++) {
    const start = corpus.terms.start(corpus.documentStarts[d]);
    for (let k = start, end = start + lengthOf(corpus, d); k < end; k++) {
      const term = corpus.terms.items[k];
      if (corpus.newTerms.lastRead[corpus.newTerms.numbers[term]] >= 0)
        weights[terms.add(term, 0)] += OPENING / (OPENING + k - start);
    }
  }
  for (let k = 0; k < terms.count; k++) {
    const rarity = NativeMath.log(1 + f64(corpus.count) / corpus.frequency[terms.first[k]]);
    weights[k] = sqrt(weights[k]) * rarity * rarity;
  }
  return weights.truncate(terms.count);
}

function lengthOf(corpus: Corpus, document: i32): i32 {
  return (
    corpus.terms.start(corpus.documentStarts[document + 1]) -
    corpus.terms.start(corpus.documentStarts[document])
  );
}

/** The places of the highest values, in falling order. Of equal ones the first comes first. */
function highest(values: Vector, most: i32): Ints {
  const places = newInts(most + 1);
  let count = 0;
  for (let k = 0; k < values.length; k++) {
    let place = count;
    for (; place > 0 && values[places[place - 1]] < values[k]; place--) places[place] = places[place - 1];
    places[place] = k;
    count = min(count + 1, most);
  }
  return places.truncate(count);
}

/** For each new sentence, the last read one with the same terms, or −1. */
export function readCopies(corpus: Corpus): Ints {
  const copies = newInts(corpus.count - corpus.readCount);
  for (let s = 0; s < copies.length; s++) copies[s] = corpus.readCopies.last(corpus.readCount + s, false);
  return copies;
}
