import type { Programme } from "./matrices.js";

/** A point of a programme, and how far it is from the conditions for an optimum. */
export interface Point {
  objective: number;
  /** The scores and then the slacks. */
  x: number[];
  /** The multiplier of each row of A. */
  y: number[];
  residuals: {
    /** max(b − A x), or 0. */
    primal: number;
    /** max |Q x + c − Aᵀ y| */
    dual: number;
    /** The primal objective less the dual one: |xᵀ Q x + cᵀ x − bᵀ y|. */
    gap: number;
  };
}

const dot = (u: number[], v: number[]) => u.reduce((sum, value, i) => sum + value * v[i], 0);
const largest = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);

function shortfalls({ A, b }: Programme, x: number[]): number[] {
  const result = [...b];
  for (const [e, j, value] of A) result[e] -= value * x[j];
  return result;
}

/** Completes the scores with the slacks and multipliers that they imply (equation 28). */
export function pointAt(programme: Programme, scores: Float64Array): Point {
  const { sentences, Q, c, A, b } = programme;
  const slacks = shortfalls(programme, [...scores, ...b.map(() => 0)]).map((value) => Math.max(0, value));
  const x = [...scores, ...slacks];
  const Qx = x.map(() => 0);
  for (const [i, j, value] of Q) {
    Qx[i] += value * x[j];
    if (i !== j) Qx[j] += value * x[i];
  }
  const y = Qx.slice(sentences);
  const gradient = Qx.map((value, i) => value + c[i]);
  for (const [e, j, value] of A) gradient[j] -= value * y[e];
  const residuals = {
    primal: largest(shortfalls(programme, x)),
    dual: largest(gradient.map(Math.abs)),
    gap: Math.abs(dot(x, Qx) + dot(c, x) - dot(b, y)),
  };
  return { objective: dot(x, Qx) / 2 + dot(c, x), x, y, residuals };
}
