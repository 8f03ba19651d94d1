import fc from "fast-check";
import { expect, test } from "vitest";
import { rank } from "../../../src/entries/core.js";
import { largestGap, similarities } from "../../support/dense.js";
import { rankings } from "../../support/graphs.js";

test("trades relevance against the closest read or selected sentence", () => {
  const property = fc.property(rankings, fc.constantFrom(0, 0.7, 1), ({ input, prior, selected }, lambda) => {
    const read = input.previous.length;
    const expected = similarities([...input.previous, ...input.current]).map((row, i) => {
      const known = row.filter((_, j) => j < read || selected.includes(j - read));
      return lambda * prior[i] - (1 - lambda) * Math.max(0, ...known);
    });
    const { scores } = rank(input, { method: "mmr", lambda, prior, selected });
    expect(largestGap(expected.slice(read), scores)).toBeLessThan(1e-12);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("refuses more than a billion pairs, and names another method", () => {
  const many = new Array(32_000).fill(["flood"]);
  expect(() => rank({ previous: many, current: many }, { method: "mmr" })).toThrow(
    expect.objectContaining({
      code: "limit-exceeded",
      message: expect.stringMatching(/1,000,000,000.*qpsum/),
    }),
  );
});
