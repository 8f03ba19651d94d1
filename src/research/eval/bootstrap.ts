import { sum } from "./rouge.js";

/** A mean over tasks with its 95% interval. One group gives no interval. */
export interface Estimate {
  mean: number;
  low: number | null;
  high: number | null;
}

const RESAMPLES = 2000;
const TAIL = RESAMPLES * 0.025;

/** Marsaglia's xorshift in [0, 1), from a fixed seed, so that a report can be reproduced. */
export function seededRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * The percentile bootstrap of a mean, from each group's values. Whole groups are drawn, since the tasks of
 * one group are not independent. Every call draws the same groups.
 */
export function bootstrap(groups: number[][]): Estimate {
  const sums = groups.map(sum);
  const mean = sum(sums) / groups.flat().length;
  if (groups.length < 2 || Number.isNaN(mean)) return { mean, low: null, high: null };
  const random = seededRandom();
  const means = Float64Array.from({ length: RESAMPLES }, () => {
    let [total, size] = [0, 0];
    for (let turn = 0; turn < groups.length; turn++) {
      const group = Math.floor(random() * groups.length);
      total += sums[group];
      size += groups[group].length;
    }
    return total / size;
  }).sort();
  return { mean, low: means[TAIL], high: means[RESAMPLES - 1 - TAIL] };
}
