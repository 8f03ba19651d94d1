import { expect, test } from "vitest";
import { verdictOn } from "../../../src/shells/web/race/verdict.js";

const lane = (rounds, scores = [0.5, 0.25], outcome = "solved") => ({ rounds, scores, outcome });

test("the faster in nearly every round wins, with the spread and the difference of the answers", () => {
  const { headline, details } = verdictOn([lane([4, 5, 9]), lane([2, 3, 4], [0.5, 0.251])], [0, 1]);
  expect(headline).toBe("Dual wins, 2× as fast");
  expect(details.replaceAll("\u00a0", " ")).toBe(
    "Dual was faster in 3 of 3 rounds, taking 2 ms to 4 ms against 4 ms to 9 ms. " +
      "Their scores differ by at most 1.0e−3, where the largest is 0.50.",
  );
});

test("mixed rounds have no winner, and a solver that did not finish cannot win", () => {
  expect(verdictOn([lane([1, 5, 1, 5]), lane([3, 3, 3, 3])], [0, 1]).headline).toBe("Too close to call");
  const unfinished = lane([1, 1, 1], undefined, "iteration-limit");
  expect(verdictOn([lane([9, 9, 9]), unfinished], [0, 1]).headline).toBe("Newton wins");
  expect(verdictOn([unfinished, unfinished], [0, 1]).headline).toBe("No winner");
});
