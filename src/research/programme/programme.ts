// QPSum and QCQPSum as Li, Du and Shen write them (equations 34 to 37), and the one judge of every solver's answer.
// It works from the problem itself, and never asks the solver.

import { priorOf } from "../../engine/methods/prior.js";
import type { UpdateSumOptions } from "../../engine/methods/update-sum.js";
import { TidingsError } from "../../task/errors.js";
import { dot, type Numbers, type Problem } from "./problem.js";

export type Entry = [row: number, column: number, value: number];

/**
 * Minimize ½ xᵀ Q x + cᵀ x subject to A x ≥ b, and for QCQPSum ‖f‖² = 1. The variables are a score f for each
 * sentence, the read ones first, and then a slack ξ for each row of A. The constant α₃ pᵀ p is left out.
 */
export interface Programme {
  sentences: number;
  onSphere: boolean;
  /** The scores' block of Q, times f. */
  timesQ(f: Numbers): Float64Array;
  /** The slacks' block of Q, which is diagonal. */
  slackWeights: number[];
  c: number[];
  A: Entry[];
  b: number[];
}

/** D^-1/2, and 0 where a sentence has no edge. */
const inverseRoots = (degrees: Float64Array) =>
  degrees.map((degree) => (degree > 0 ? 1 / Math.sqrt(degree) : 0));

/** The programme after some picks, which count from the first new sentence. */
export function programmeOf(problem: Problem, options: UpdateSumOptions, picked: number[] = []): Programme {
  const { smoothness, fit, penalty, margin = 0, suppression = 0 } = options;
  const { count: n, previousCount } = problem;
  const selected = picked.map((candidate) => previousCount + candidate);
  const [READ, SELECTED, CANDIDATE] = [0, 1, 2];
  const group = new Uint8Array(n).fill(CANDIDATE, previousCount);
  for (const i of selected) group[i] = options.strategy === "separate" ? SELECTED : READ;
  const insideGroups = (v: Float64Array) => {
    const products = [READ, SELECTED, CANDIDATE].map((g) =>
      problem.times(v.map((x, i) => (group[i] === g ? x : 0))),
    );
    return v.map((_, i) => products[group[i]][i]);
  };
  const d = inverseRoots(insideGroups(new Float64Array(n).fill(1)));

  const edges = penalty > 0 ? problem.crossEdges(selected) : [];
  const crossDegrees = new Float64Array(n);
  for (const [i, j, weight] of edges) {
    crossDegrees[i] += weight;
    crossDegrees[j] += weight;
  }
  const scale = options.normalized ? inverseRoots(crossDegrees) : crossDegrees.fill(1);
  return {
    sentences: n,
    onSphere: options.suppression !== undefined,
    timesQ(f) {
      const spread = insideGroups(d.map((x, i) => x * f[i]));
      const product = spread.map((x, i) => 2 * ((smoothness + fit) * f[i] - smoothness * d[i] * x));
      for (const [i, j, weight] of suppression > 0 ? edges : []) {
        const force = 2 * suppression * weight * (scale[i] * f[i] - scale[j] * f[j]);
        product[i] -= force * scale[i];
        product[j] += force * scale[j];
      }
      return product;
    },
    slackWeights: edges.map(([, , weight]) => 2 * penalty * weight),
    c: [...priorOf(problem.input(), options.leadBoost).map((p) => -2 * fit * p), ...edges.map(() => 0)],
    // The known sentence must lead the candidate by the margin, or pay for the slack.
    A: edges.flatMap(([i, j], e): Entry[] => [
      [e, i, scale[i]],
      [e, j, -scale[j]],
      [e, n + e, 1],
    ]),
    b: edges.map(() => margin),
  };
}

/** The largest absolute value, or NaN if there is one. */
function largest(values: Numbers): number {
  let most = 0;
  for (const value of values) most = Math.max(most, Math.abs(value));
  return most;
}

/**
 * Completes an answer with the multipliers that its scores imply (equation 28), and with their slacks if it has
 * none. Every residual is 0 at an optimum.
 */
export function pointAt({ sentences, onSphere, timesQ, slackWeights, c, A, b }: Programme, answer: Numbers) {
  const f = Array.from(answer).slice(0, sentences);
  const shortfalls = [...b];
  for (const [e, j, value] of A) if (j < sentences) shortfalls[e] -= value * f[j];
  const slacks = shortfalls.map((shortfall, e) => answer[sentences + e] ?? Math.max(0, shortfall));
  const y = shortfalls.map((shortfall, e) => slackWeights[e] * Math.max(0, shortfall));
  const x = [...f, ...slacks];
  const Qx = [...timesQ(f), ...slacks.map((slack, e) => slackWeights[e] * slack)];
  const gradient = Qx.map((value, i) => value + c[i]);
  for (const [e, j, value] of A) gradient[j] -= value * y[e];
  // Of ‖f‖² = 1: the one that leaves the least gradient.
  const multiplier = onSphere ? -dot(f, gradient) / 2 : 0;
  for (let i = 0; i < sentences; i++) gradient[i] += 2 * multiplier * f[i];
  const violations = shortfalls.map((shortfall, e) => Math.max(0, shortfall - slacks[e]));
  const residuals = {
    primal: Math.max(largest(violations), onSphere ? Math.abs(dot(f, f) - 1) : 0),
    dual: largest(gradient),
    gap: Math.abs(dot(x, Qx) + dot(c, x) - dot(b, y) + 2 * multiplier),
  };
  return { objective: dot(x, Qx) / 2 + dot(c, x), x, y, ...(onSphere && { multiplier }), residuals };
}

/** How far one more step of Decayed DivRank (Du et al., equation 2) would move a score. */
function walkError(
  problem: Problem,
  { damping, move, leadBoost }: Record<string, number>,
  f: Numbers,
): number {
  const r = priorOf(problem.input(), leadBoost).map((p) => Math.min(p, 1));
  const total = r.reduce((sum, value) => sum + value);
  // P₀ = diag(leave) W + diag(stay)
  const leave = problem.times(r.map(() => 1)).map((degree) => (degree > 0 ? move / degree : 0));
  const stay = leave.map((chance) => (chance > 0 ? 1 - move : 1));
  const visits = r.map((relevance, i) => f[i] ** (1 - relevance));
  const share = problem.times(visits).map((sum, i) => f[i] && f[i] / (leave[i] * sum + stay[i] * visits[i]));
  const received = problem.times(share.map((value, i) => leave[i] * value));
  const next = received.map(
    (sum, i) => damping * visits[i] * (sum + stay[i] * share[i]) + ((1 - damping) * r[i]) / total,
  );
  return largest(next.map((score, i) => score - f[i]));
}

/** The largest violation of a condition for the optimum. `x` has every score, and perhaps then every slack. */
export function errorOf(
  problem: Problem,
  method: string,
  options: object,
  x: Numbers,
  picked?: number[],
): number {
  if (method === "ddrank") return walkError(problem, options as Record<string, number>, x);
  const programme = programmeOf(problem, options as UpdateSumOptions, picked);
  const { length } = programme.c;
  if (![length, problem.count].includes(x?.length) || !Array.from(x).every(Number.isFinite))
    throw new TidingsError("invalid-value", `The answer must be ${length} finite numbers.`);
  const { primal, dual } = pointAt(programme, x).residuals;
  return Math.max(primal, dual);
}
