// The two halves of SMMR's relevance, for the current sentences.
import { Rows } from "../graph/rows";
import { SentenceGraph } from "../graph/sentence-graph";
import { Ints, newVector, Vector } from "../slice";
import { STOP, termOf } from "../text/tokens";
import { norm } from "../vectors";

/** Longer stems are compared by this many leading characters, which fit a bit mask. */
const COMPARED: i32 = 64;

/** The cosine of each sentence's term counts with those of a topic that is not empty. */
export function frequencyCosines(graph: SentenceGraph, topic: Ints): Vector {
  const tokens = graph.tokens;
  const items = tokens.items;
  const wanted = newVector(graph.termCount);
  for (let k = 0; k < topic.length; k++) wanted[topic[k]] += 1;
  const length = norm(wanted);
  const counts = newVector(graph.termCount);
  const cosines = newVector(graph.count);
  for (let i = graph.readCount; i < graph.count; i++) {
    for (let k = tokens.start(i); k < tokens.end(i); k++)
      if (!(items[k] & STOP)) counts[termOf(items[k])] += 1;
    let product = 0.0;
    let squares = 0.0;
    for (let k = graph.sentences.start(i); k < graph.sentences.end(i); k++) {
      const term = graph.sentences.items[k];
      product += counts[term] * wanted[term];
      squares += counts[term] * counts[term];
      counts[term] = 0;
    }
    if (product > 0) cosines[i] = product / (length * sqrt(squares));
  }
  return cosines;
}

/** The mean, over the distinct terms of `topic`, of the best Jaro-Winkler match in each sentence. */
export function spellingMatches(graph: SentenceGraph, topic: Ints, spellings: Rows): Vector {
  const sentences = graph.sentences;
  const postings = graph.current.postings;
  const likeness = newVector(graph.termCount);
  const means = newVector(graph.count);
  for (let t = 0; t < topic.length; t++) {
    for (let term = 0; term < graph.termCount; term++) {
      if (postings.size(term) > 0) likeness[term] = jaroWinkler(spellings, topic[t], term);
    }
    for (let i = graph.readCount; i < graph.count; i++) {
      let best = 0.0;
      for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) {
        best = max(best, likeness[sentences.items[k]]);
      }
      means[i] += best / f64(topic.length);
    }
  }
  return means;
}

function jaroWinkler(spellings: Rows, termA: i32, termB: i32): f64 {
  const letters = spellings.items;
  const a = spellings.start(termA);
  const b = spellings.start(termB);
  const m = min(spellings.size(termA), COMPARED);
  const n = min(spellings.size(termB), COMPARED);
  const reach = max((max(m, n) >> 1) - 1, 0);
  let inA: u64 = 0;
  let inB: u64 = 0;
  for (let i = 0; i < m; i++) {
    for (let j = max(i - reach, 0), end = min(i + reach + 1, n); j < end; j++) {
      if (letters[a + i] !== letters[b + j] || (inB >> u64(j)) & 1) continue;
      inA |= u64(1) << u64(i);
      inB |= u64(1) << u64(j);
      break;
    }
  }
  if (inA === 0) return 0;

  const matches = f64(popcnt(inA));
  let misplaced = 0;
  for (; inA !== 0; inA &= inA - 1, inB &= inB - 1) {
    misplaced += i32(letters[a + i32(ctz(inA))] !== letters[b + i32(ctz(inB))]);
  }
  const jaro = (matches / f64(m) + matches / f64(n) + 1 - f64(misplaced >> 1) / matches) / 3;
  let prefix = 0;
  while (prefix < min(4, min(m, n)) && letters[a + prefix] === letters[b + prefix]) prefix++;
  return jaro + 0.1 * f64(prefix) * (1 - jaro);
}
