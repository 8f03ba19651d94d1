import { afterEach, expect, test, vi } from "vitest";
import { prepareOffTheClock, setDeadline, startClock } from "../../../../src/shells/node/pool/deadline.js";

afterEach(() => vi.useRealTimers());

/** The milliseconds of work, after `preparation`, at which a job is stopped. The clock is a fake one. */
function stoppedAfter(timeout, preparation = 0) {
  let isLate = false;
  const { clock } = setDeadline(timeout, () => (isLate = true));
  vi.advanceTimersByTime(1000);
  startClock(clock, timeout);
  prepareOffTheClock(() => vi.advanceTimersByTime(preparation));
  let worked = 0;
  for (; !isLate; worked++) vi.advanceTimersByTime(1);
  return worked;
}

test("a worker's start and preparation do not count, and only its first jobs get more time", () => {
  vi.useFakeTimers();
  expect([stoppedAfter(10), stoppedAfter(500)]).toEqual([40, 600]);
  for (let job = 0; job < 30; job++) startClock(undefined);
  expect([stoppedAfter(10), stoppedAfter(10, 5000)]).toEqual([10, 10]);
});
