// ICSI's concepts: bigrams, weighed by the documents that hold them. Sentences count from the first current one.
import { Bigrams } from "../bigrams";
import { Ints, newInts, Vector } from "../slice";

const FIRST_SENTENCE_WEIGHT: i32 = 3;

/** The documents with a bigram in a later sentence, plus 3 for each with it in the first; 0 if under `least`. */
export function conceptWeights(bigrams: Bigrams, documentStarts: Ints, least: i32): Ints {
  const sentences = bigrams.sentences;
  const weights = newInts(bigrams.count);
  const lastDocument = newInts(bigrams.count);
  for (let d = 1; d < documentStarts.length; d++) {
    const first = documentStarts[d - 1];
    for (let k = sentences.start(first), end = sentences.start(documentStarts[d]); k < end; k++) {
      const bigram = sentences.items[k];
      if (k < sentences.end(first)) {
        weights[bigram] += FIRST_SENTENCE_WEIGHT;
      } else if (lastDocument[bigram] !== d) {
        lastDocument[bigram] = d;
        weights[bigram] += 1;
      }
    }
  }
  for (let bigram = 0; bigram < weights.length; bigram++) if (weights[bigram] < least) weights[bigram] = 0;
  return weights;
}

/** A copy of the weights, with 0 for the bigrams of the sentences `taken`. */
export function uncovered(bigrams: Bigrams, weights: Ints, taken: Ints): Ints {
  const sentences = bigrams.sentences;
  const left = weights.clone();
  for (let t = 0; t < taken.length; t++) {
    for (let k = sentences.start(taken[t]); k < sentences.end(taken[t]); k++) left[sentences.items[k]] = 0;
  }
  return left;
}

/** Writes the weight of each sentence's bigrams to `gains`. */
export function conceptGains(bigrams: Bigrams, weights: Ints, gains: Vector): void {
  const sentences = bigrams.sentences;
  for (let i = 0; i < sentences.count; i++) {
    let sum = 0;
    for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) sum += weights[sentences.items[k]];
    gains[i] = sum;
  }
}
