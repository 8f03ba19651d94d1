import fc from "fast-check";
import { expect, test } from "vitest";
import { rank } from "../../../src/entries/core.js";
import { summarize } from "../../../src/entries/index.js";
import { cosine } from "../../support/dense.js";
import { rankings } from "../../support/graphs.js";

test("scores by the prior, and 0 above the threshold", () => {
  const property = fc.property(rankings, fc.constantFrom(0, 0.3, 0.5, 1), ({ input, prior }, threshold) => {
    const expected = input.current.map((sentence, i) =>
      input.previous.some((read) => cosine(read, sentence) > threshold)
        ? 0
        : prior[input.previous.length + i],
    );
    expect([...rank(input, { method: "relevance", threshold, prior }).scores]).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("does not fill the budget with a removed sentence", () => {
  const task = {
    previous: "The river flooded the town.",
    current: "The river flooded the old town. Schools closed.",
    method: "relevance",
    guards: false,
  };
  expect(summarize(task).text).toBe("Schools closed.");
  expect(summarize({ ...task, options: { threshold: 1 } }).sentences).toHaveLength(2);
});
