import { expect, test } from "vitest";
import { timeOf } from "../../../src/shells/web/race/timing.js";

/** A pretend device with a rounded clock, which gives `pause` ms to other programs after each 4 ms of ours. */
function device(tick, pause) {
  let own = 0;
  const now = () => {
    own += 0.0001;
    return Math.floor((own + pause * Math.floor(own / 4)) / tick) * tick;
  };
  const spend = (milliseconds) => {
    own += milliseconds;
  };
  return { now, spend };
}

test.each([
  [0.005, 20],
  [0.1, 20],
  [1, 0],
])("a solve's time is found with a clock that ticks every %f ms and pauses of %i ms", (tick, pause) => {
  const { now, spend } = device(tick, pause);
  for (let round = 0; round < 20; round++) expect(timeOf(() => spend(0.03), 0.03, now)).toBeCloseTo(0.03, 2);
});

test("long work is done once", () => {
  const { now, spend } = device(0.1, 0);
  let count = 0;
  timeOf(() => spend(100 * ++count), 100, now);
  expect(count).toBe(1);
});
