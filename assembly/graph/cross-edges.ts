// The edges with wᵢⱼ ≥ 0.3 between what is known and the candidates: the one part that can be quadratic.
import { Vector } from "../slice";
import { Edges } from "./edges";
import { Group } from "./group";
import { Neighbours } from "./neighbours";

/** The edges are exact up to this many, found in up to this many postings. */
const EDGE_LIMIT: i32 = 500_000;
const POSTING_LIMIT: i64 = 100_000_000;
/** Past either limit, a sentence keeps its strongest edges among those that a bounded search finds. */
const STRONGEST: i32 = 8;
const SEARCH_BUDGET: i32 = 128;

/** From the read sentences to all current ones. */
export function readEdges(neighbours: Neighbours, read: Group, inverseNorms: Vector): Edges {
  const count = inverseNorms.length;
  const edges = new Edges(count);
  if (read.members.length === 0) return edges;
  const postings = read.postings;
  const first = read.members.length;

  let cost: i64 = 0;
  for (let j = first; j < count; j++) cost += neighbours.cost(j, postings);
  if (cost <= POSTING_LIMIT) {
    for (let j = first; j < count && edges.count <= EDGE_LIMIT; j++) {
      neighbours.all(j, postings);
      addFound(neighbours, inverseNorms, edges, j, false);
    }
    if (edges.count <= EDGE_LIMIT) return edges;
  }

  edges.count = 0;
  edges.pruned = true;
  for (let j = first; j < count; j++) {
    const before = edges.count;
    neighbours.likeliest(j, postings, SEARCH_BUDGET);
    addFound(neighbours, inverseNorms, edges, j, false);
    edges.keepStrongest(before, STRONGEST);
  }
  return edges;
}

/** Adds the edges from a newly selected sentence to all current ones. */
export function addSelectedEdges(
  neighbours: Neighbours,
  current: Group,
  inverseNorms: Vector,
  edges: Edges,
  selected: i32,
): void {
  const before = edges.count;
  neighbours.all(selected, current.postings);
  addFound(neighbours, inverseNorms, edges, selected, true);
  if (edges.count > EDGE_LIMIT) edges.keepStrongest(before, STRONGEST);
}

function addFound(
  neighbours: Neighbours,
  inverseNorms: Vector,
  edges: Edges,
  sentence: i32,
  isKnown: bool,
): void {
  const sentences = neighbours.sentences;
  const found = neighbours.found;
  const overlap = neighbours.overlap;
  const bound = 9 * i64(sentences.size(sentence));
  for (let f = 0, count = neighbours.count; f < count; f++) {
    const other = found[f];
    const shared = i64(overlap[other]);
    // shared / √(size · size) ≥ 3/10 in integers, since exactly 0.3 is common.
    if (100 * shared * shared < bound * sentences.size(other)) continue;
    const weight = f64(shared) * inverseNorms[sentence] * inverseNorms[other];
    if (isKnown) edges.add(sentence, other, weight);
    else edges.add(other, sentence, weight);
  }
}
