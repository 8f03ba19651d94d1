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
export function bootstrap(groups: readonly (readonly number[])[]): Estimate {
  const sums = Float64Array.from(groups, (values) => values.reduce((sum, value) => sum + value, 0));
  const sizes = Float64Array.from(groups, (values) => values.length);

  function meanOf(pick: (turn: number) => number): number {
    let sum = 0;
    let size = 0;
    for (let turn = 0; turn < groups.length; turn++) {
      const group = pick(turn);
      sum += sums[group];
      size += sizes[group];
    }
    return sum / size;
  }

  const mean = meanOf((turn) => turn);
  if (groups.length < 2 || Number.isNaN(mean)) return { mean, low: null, high: null };
  const random = seededRandom();
  const draw = () => Math.floor(random() * groups.length);
  const means = Float64Array.from({ length: RESAMPLES }, () => meanOf(draw)).sort();
  return { mean, low: means[TAIL], high: means[RESAMPLES - 1 - TAIL] };
}
