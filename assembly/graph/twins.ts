import { PairTable } from "../pair-table";
import { Ints, newInts, Vector } from "../slice";
import { haveSameRows, Matrix } from "./given";
import { SentenceGraph } from "./sentence-graph";

/** For each sentence, the first one with the same terms and the same `label`. */
export function firstTwins(graph: SentenceGraph, label: Vector): Ints {
  const given = graph.given;
  if (given) return firstEqualRows(given, label);
  const sentences = graph.sentences;
  const twins = newInts(graph.count);
  const hashes = new PairTable(graph.count);
  const firstWith = newInts(graph.count);
  for (let i = 0; i < graph.count; i++) {
    // A sum, so that the order of the terms does not matter. At 64 bits, sentences that differ do not collide.
    let hash = scramble(reinterpret<u64>(label[i]));
    for (let k = sentences.start(i); k < sentences.end(i); k++) hash += scramble(sentences.items[k] + 1);
    const known = hashes.count;
    const id = hashes.add(i32(hash), i32(hash >> 32));
    if (id === known) firstWith[id] = i;
    twins[i] = firstWith[id];
  }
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

/** Two rounds of multiplying by an odd number, and folding the high bits down. */
function scramble(value: u64): u64 {
  for (let round = 0; round < 2; round++) {
    value *= (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
    value ^= value >> 32;
  }
  return value;
}
