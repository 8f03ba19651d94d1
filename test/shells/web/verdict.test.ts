import { expect, test } from "vitest";
import { timingOf } from "../../../src/research/bench/runs.js";
import { verdictOn } from "../../../src/shells/web/race/verdict.js";

const newton = (times, solved = true) => ({ solver: "newton", solved, ...timingOf(times) });
const dual = (times, solved = true) => ({ ...newton(times, solved), solver: "dual" });

test("a solver wins if its interval is below the other's", () => {
  expect(verdictOn([newton([5, 6, 9]), dual([2, 3, 4])])).toEqual({
    headline: "Dual wins, 2× as fast",
    details: "Newton took 6 (5–9) ms. Dual took 3 (2–4) ms.",
  });
});

test("one lucky round wins nothing, and one unlucky round loses nothing", () => {
  expect(verdictOn([newton([1, 5, 5, 5]), dual([3, 3, 3, 3])]).headline).toBe("Too close to call");
  const steady = (time) => Array(14).fill(time);
  expect(verdictOn([newton([1, ...steady(4)]), dual([90, ...steady(2)])]).headline).toBe(
    "Dual wins, 2× as fast",
  );
});

test("a solver that did not finish cannot win", () => {
  expect(verdictOn([newton([9, 9, 9]), dual([1, 1, 1], false)]).headline).toBe("Newton wins");
  expect(verdictOn([newton([1], false), dual([1], false)]).headline).toBe("No winner");
});
