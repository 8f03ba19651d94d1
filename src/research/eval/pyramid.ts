import { list, number, shape } from "../../task/check.js";
import { sum } from "./rouge.js";

export interface Pyramid {
  /** Of each content unit: how many of the model summaries have it. */
  weights: readonly number[];
  /** The number of model summaries. */
  models: number;
}

export interface PyramidScores {
  /** The weight found, over that of as many of the heaviest units. */
  original: number;
  /** The weight found, over that of as many of the heaviest units as an average model has. TAC reports this one. */
  modified: number;
}

const readPyramid = shape({ weights: list(number({ above: 0 })), models: number({ min: 1, integer: true }) });

/** The Pyramid scores (Nenkova and Passonneau, 2004) of a summary that has the units at the indices `found`. */
export function pyramid(given: Pyramid, found: readonly number[]): PyramidScores {
  const { weights, models } = readPyramid(given, "");
  const units = new Set(list(number({ min: 0, below: weights.length, integer: true }))(found, "found"));
  const weight = sum(Array.from(units, (unit) => weights[unit]));
  const against = (count: number) =>
    weight && weight / sum(weights.toSorted((a, b) => b - a).slice(0, count));
  return { original: against(units.size), modified: against(Math.ceil(sum(weights) / models)) };
}
