// Timing work that may take microseconds, with a browser's clock, on a device that has other things to do.

/** Short enough that most batches are not interrupted. A clock that is rounded to a millisecond needs longer ones. */
const BATCH_MS = { fine: 0.5, coarse: 2 };
const BATCHES = 5;
/** Longer work is interrupted every time, if at all, so repeating it would only make the user wait. */
const SHORT_MS = 5;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Repeats the work from one tick of the clock until a batch is full, and gives the time of one go. */
function timeBatch(work: () => unknown, now: () => number): number {
  const before = now();
  let began = before;
  while (began === before) began = now();
  const length = began - before < BATCH_MS.fine ? BATCH_MS.fine : BATCH_MS.coarse;
  for (let count = 1; ; count++) {
    work();
    const elapsed = now() - began;
    if (elapsed >= length) return elapsed / count;
  }
}

/** The milliseconds that the work takes. The median drops a batch during which another program had the processor. */
export function timeOf(work: () => unknown, expected: number, now = () => performance.now()): number {
  const length = expected < SHORT_MS ? BATCHES : 1;
  return median(Array.from({ length }, () => timeBatch(work, now)));
}
