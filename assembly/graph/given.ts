// A similarity that the caller gives, such as the cosines of embeddings, in place of the cosines of term sets.
import { Ints, newVector, Slice, Vector } from "../slice";
import { dot, norm, normalize } from "../vectors";
import { Edges } from "./edges";

/** The rows of a symmetric W in [0, 1], with zeros on its diagonal. */
export type Matrix = Slice<Vector>;

/** A cosine of exactly 0.3 is an edge, however it was rounded. */
const EDGE_WEIGHT: f64 = 0.3 - 1e-9;
/** Weights closer than this differ only by rounding. */
const ROUNDING: f64 = 1e-12;

/** A negative cosine is no edge, and a zero vector is similar to nothing. Scales the vectors to unit length. */
export function cosineMatrix(vectors: Slice<Vector>): Matrix {
  const n = vectors.length;
  const w = new Slice<Vector>(n);
  for (let i = 0; i < n; i++) {
    if (norm(vectors[i]) > 0) normalize(vectors[i]);
    w[i] = newVector(n);
    for (let j = 0; j < i; j++) {
      const cosine = dot(vectors[i], vectors[j]);
      w[i][j] = cosine > ROUNDING ? min(cosine, 1) : 0;
      w[j][i] = w[i][j];
    }
  }
  return w;
}

/** Σⱼ row[j] · v[j] over the members. */
export function sumOver(members: Ints, row: Vector, v: Vector): f64 {
  let total = 0.0;
  for (let m = 0, count = members.length; m < count; m++) total += row[members[m]] * v[members[m]];
  return total;
}

export function addIfEdge(w: Matrix, known: i32, candidate: i32, edges: Edges): void {
  const weight = w[candidate][known];
  if (weight >= EDGE_WEIGHT) edges.add(known, candidate, weight);
}

/** From the read sentences to the current ones, in the order of the current ones. */
export function givenEdges(w: Matrix, readCount: i32): Edges {
  const edges = new Edges(0);
  for (let j = readCount; j < w.length; j++) for (let i = 0; i < readCount; i++) addIfEdge(w, i, j, edges);
  return edges;
}

/** Each sentence's cosine with the centroid of some, were W the cosines of unit vectors. */
export function cosinesWithCentroid(w: Matrix, members: Ints): Vector {
  const isMember = newVector(w.length);
  for (let m = 0; m < members.length; m++) isMember[members[m]] = 1;
  const cosines = isMember.clone();
  for (let i = 0; i < w.length; i++) cosines[i] += dot(w[i], isMember);
  const length = sqrt(dot(cosines, isMember));
  for (let i = 0; length > 0 && i < w.length; i++) cosines[i] = min(cosines[i] / length, 1);
  return cosines;
}

/** Whether two sentences are as similar to every other one. */
export function haveSameRows(w: Matrix, i: i32, j: i32): bool {
  for (let k = 0; k < w.length; k++) {
    if (k !== i && k !== j && abs(w[i][k] - w[j][k]) > ROUNDING) return false;
  }
  return true;
}
