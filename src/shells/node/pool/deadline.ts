// A time-out runs from when the worker begins the job. Were a new worker's start counted, one time-out could
// cause the next for ever, since each ends a worker.

/** Shared with the worker: when it began the job, in nanoseconds, or 0 until then. */
export type Clock = BigInt64Array;

export function startClock(clock: Clock): void {
  Atomics.store(clock, 0, process.hrtime.bigint());
}

/** Calls `late` when the clock has run for `timeout` milliseconds. */
export function setDeadline(timeout: number, late: () => void): { clock: Clock; clear(): void } {
  const clock = new BigInt64Array(new SharedArrayBuffer(8));
  const check = () => {
    const began = Atomics.load(clock, 0);
    const spent = began === 0n ? 0 : Number(process.hrtime.bigint() - began) / 1e6;
    if (spent >= timeout) late();
    else timer = setTimeout(check, timeout - spent);
  };
  let timer = setTimeout(check, timeout);
  return { clock, clear: () => clearTimeout(timer) };
}
