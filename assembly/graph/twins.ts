import { mark, release } from "../arena";
import { Ints, newInts, Vector } from "../slice";
import { haveSameRows, Matrix } from "./given";
import { SentenceGraph } from "./sentence-graph";

/** For each sentence, the first one with the same terms and the same `label`. */
export function firstTwins(graph: SentenceGraph, label: Vector): Ints {
  const given = graph.given;
  if (given) return firstEqualRows(given, label);
  const sentences = graph.sentences;
  const terms = sentences.items;
  const twins = newInts(graph.count);
  const scratch = mark();
  const bits = 33 - clz(graph.count | 1);
  /** Sentence numbers plus one, by open addressing. */
  const table = newInts(1 << bits);
  const holder = newInts(graph.termCount);
  for (let i = 0; i < graph.count; i++) {
    // A sum, so that the order of the terms does not matter.
    let hash = scramble(u32(reinterpret<u64>(label[i]) >> 24));
    for (let k = sentences.start(i); k < sentences.end(i); k++) {
      holder[terms[k]] = i + 1;
      hash += scramble(terms[k] + 1);
    }
    let slot = i32(hash >> (32 - bits));
    for (; table[slot] !== 0; slot = (slot + 1) & (table.length - 1)) {
      const other = table[slot] - 1;
      if (label[other] !== label[i] || sentences.size(other) !== sentences.size(i)) continue;
      let k = sentences.start(other);
      while (k < sentences.end(other) && holder[terms[k]] === i + 1) k++;
      if (k === sentences.end(other)) break;
    }
    if (table[slot] === 0) table[slot] = i + 1;
    twins[i] = table[slot] - 1;
  }
  release(scratch);
  return twins;
}

function firstEqualRows(w: Matrix, label: Vector): Ints {
  const twins = newInts(w.length);
  for (let i = 0; i < w.length; i++) {
    let j = 0;
    while (j < i && !(w[i][j] > 0 && label[i] === label[j] && haveSameRows(w, i, j))) j++;
    twins[i] = j;
  }
  return twins;
}

function scramble(value: u32): u32 {
  const spread = value * 0x9e3779b1;
  return (spread ^ (spread >> 15)) * 0x2c1b3c6d;
}
