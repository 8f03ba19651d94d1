import { Bench } from "tinybench";
import { now } from "./clock.js";

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function time(calls, limits) {
  const bench = new Bench({ ...limits, now, warmup: false, throws: true });
  // Unless told that a call is synchronous, tinybench makes an extra one to find out.
  for (const [index, call] of calls.entries()) bench.add(String(index), call, { async: false });
  return bench.runSync().map(({ result }) => result.latency.p50);
}

/** Milliseconds for each call. Each runs once, so that none finds the caches warm with its own text. */
export const timeEachOnce = (calls) => time(calls, { iterations: 1, time: 0 });

export const timed = (call) => timeEachOnce([call])[0];

/** The median milliseconds of a call, repeated for `budget` milliseconds and at least once. */
export const timeRepeated = (call, budget) => time([call], { iterations: 1, time: budget })[0];

/** Goes round the calls for long enough that the optimizing compilers have done their work. */
export function warmUp(calls, { quick }) {
  // The first call can outlast the whole period.
  calls.at(-1)();
  const end = performance.now() + (quick ? 300 : 1000);
  for (let index = 0; performance.now() < end; index++) calls[index % calls.length]();
}

/** The median of each measurement over `rounds`. They take turns, so that they share any noise. */
export function takeTurns(measurements, rounds) {
  const results = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map((_, index) => median(results.map((round) => round[index])));
}
