// The edges with wᵢⱼ ≥ 0.3 between what is known and the candidates: the one part that can be quadratic.
import { Vector } from "../slice";
import { BoundedSearch } from "./bounded-search";
import { Candidate, Edges } from "./edges";
import { ExactSearch } from "./exact-search";
import { Group } from "./group";
import { Rows } from "./rows";

/** Limits of the exact search: the edges found, the pairs of a read and a current sentence, and their shared terms. */
export const EDGE_LIMIT: i32 = 500_000;
const PAIR_LIMIT: f64 = 2e9;
const SHARED_LIMIT: f64 = 1e8;
/** Past any limit, a sentence keeps its strongest edges among those that a bounded search finds. */
export const STRONGEST: i32 = 8;
const SEARCH_BUDGET: i32 = 48;

/** From the read sentences to all current ones, in the order of the current ones. */
export function readEdges(sentences: Rows, read: Group, inverseNorms: Vector): Edges {
  const first = read.members.length;
  const count = sentences.count;
  const edges = new Edges(count);
  if (first === 0) return edges;
  const postings = read.postings;
  const candidate = new Candidate(sentences, postings.count, inverseNorms, edges);

  if (
    f64(first) * (count - first) <= PAIR_LIMIT &&
    sharedTermCount(sentences, first, count, postings) <= SHARED_LIMIT
  ) {
    const search = new ExactSearch(sentences, postings, first);
    for (let j = first; j < count && edges.count <= EDGE_LIMIT; j++) {
      candidate.moveTo(j);
      search.addEdges(candidate);
    }
    if (edges.count <= EDGE_LIMIT) return edges;
  }

  edges.count = 0;
  edges.pruned = true;
  const search = new BoundedSearch(sentences, postings, SEARCH_BUDGET);
  for (let j = first; j < count; j++) {
    const before = edges.count;
    candidate.moveTo(j);
    search.addEdges(candidate);
    edges.keepStrongest(before, STRONGEST);
  }
  return edges;
}

/** The pairs of a sentence from `first` up to `last` and one in `postings` that share a term, counted once for each term. */
export function sharedTermCount(sentences: Rows, first: i32, last: i32, postings: Rows): f64 {
  const terms = sentences.items;
  let pairs: i64 = 0;
  for (let k = sentences.start(first), end = sentences.start(last); k < end; k++)
    pairs += postings.size(terms[k]);
  return f64(pairs);
}
