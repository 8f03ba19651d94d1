// A time-out runs from when the worker begins the job, and pauses while the worker gets ready for it. A time-out
// ends its worker, so if the next worker's start counted, one time-out could cause the next for ever.

/** Shared with the worker: the moment from which the time counts, in nanoseconds, or one of these two. */
export type Clock = BigInt64Array;
const WAITING = 0n;
const PAUSED = -1n;

/** Even after a warm-up, a thread's first jobs run several times slower, while V8 optimizes. They get more time. */
const COLD = { jobs: 32, slowdown: 4, mostExtraMs: 100 };

/** In a worker: the clock of the job that it runs, if that has a time-out, and how many jobs it has begun. */
let running: Clock | undefined;
let jobsBegun = 0;

export function startClock(clock: Clock | undefined, timeout = 0): void {
  running = clock;
  const extraMs = jobsBegun++ < COLD.jobs ? Math.min((COLD.slowdown - 1) * timeout, COLD.mostExtraMs) : 0;
  if (clock) Atomics.store(clock, 0, process.hrtime.bigint() + BigInt(Math.round(extraMs * 1e6)));
}

/** Gives the job its whole time-out again, for a job whose time-out is for each of its steps. */
export function restartClock(): void {
  if (running) Atomics.store(running, 0, process.hrtime.bigint());
}

/** Does some bounded preparation without counting its time. With no time-out, there is no need for it. */
export function prepareOffTheClock(prepare: () => void): void {
  if (!running) return;
  const spent = process.hrtime.bigint() - Atomics.exchange(running, 0, PAUSED);
  try {
    prepare();
  } finally {
    Atomics.store(running, 0, process.hrtime.bigint() - spent);
  }
}

/** Calls `late` when the clock has run for `timeout` milliseconds. */
export function setDeadline(
  timeout: number,
  late: () => void,
): { clock: Clock; hasBegun(): boolean; clear(): void } {
  const clock = new BigInt64Array(new SharedArrayBuffer(8));
  const check = () => {
    const began = Atomics.load(clock, 0);
    const spent = began <= WAITING ? 0 : Number(process.hrtime.bigint() - began) / 1e6;
    if (spent >= timeout) late();
    else timer = setTimeout(check, timeout - spent);
  };
  let timer = setTimeout(check, timeout);
  return { clock, hasBegun: () => Atomics.load(clock, 0) !== WAITING, clear: () => clearTimeout(timer) };
}
