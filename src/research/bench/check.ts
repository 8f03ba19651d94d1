// The one judge of every solver's answer. It works from the problem itself, and never asks the solver.
import type { ReinforcedWalkOptions } from "../../engine/methods/ddrank.js";
import { TidingsError } from "../../task/errors.js";
import type { Numbers, Problem } from "../programme/problem.js";
import { largest, type ProgrammeOptions, pointAt, programmeOf } from "../programme/programme.js";

/** How far one more step of Decayed DivRank (Du et al., equation 2) would move a score. */
function walkError(
  problem: Problem,
  { damping, move, leadBoost }: ReinforcedWalkOptions,
  f: Numbers,
): number {
  const r = problem.prior(leadBoost).map((p) => Math.min(p, 1));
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
  if (method === "ddrank") return walkError(problem, options as ReinforcedWalkOptions, x);
  const programme = programmeOf(problem, options as ProgrammeOptions, picked);
  const { length } = programme.c;
  if (![length, problem.count].includes(x?.length) || !Array.from(x).every(Number.isFinite))
    throw new TidingsError("invalid-value", `The answer must be ${length} finite numbers.`);
  const { primal, dual } = pointAt(programme, x).residuals;
  return Math.max(primal, dual);
}
