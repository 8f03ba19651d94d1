import fc from "fast-check";
import { expect, test } from "vitest";
import { rank } from "../../../src/entries/core.js";
import { largestGap, solve, sum } from "../../support/dense.js";
import { termLists, zipfSentences } from "../../support/graphs.js";

function denseTextRank(sentences, damping) {
  const sets = sentences.map((terms) => new Set(terms));
  const w = sets.map((a) =>
    sets.map((b) => {
      const shared = a === b ? 0 : [...a].filter((term) => b.has(term)).length;
      return shared && shared / (Math.log(a.size) + Math.log(b.size) || 1);
    }),
  );
  const system = w.map((row, i) =>
    row.map((value, j) => Number(i === j) - (value && (damping * value) / sum(w[j]))),
  );
  return solve(system, new Array(w.length).fill(1 - damping));
}

test("solves the dense equations", () => {
  const property = fc.property(termLists, fc.constantFrom(0, 0.5, 0.85), (input, damping) => {
    const { scores, status } = rank(input, { method: "textrank", damping, tolerance: 1e-11 });
    expect(status).toBe("solved");
    expect(largestGap(denseTextRank(input.current, damping), scores)).toBeLessThan(1e-8);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("says so when it hits the cap", () => {
  const result = rank(
    { previous: [], current: zipfSentences(30, 1) },
    { method: "textrank", maxIterations: 2 },
  );
  expect(result).toMatchObject({ status: "iteration-limit", iterations: 2 });
});

test("refuses sentences of very many lengths, and names another method", () => {
  const terms = Array.from({ length: 540 }, (_, k) => `t${k}`);
  const current = terms.map((_, k) => terms.slice(k));
  expect(() => rank({ previous: [], current }, { method: "textrank" })).toThrow(
    expect.objectContaining({
      code: "limit-exceeded",
      message: expect.stringMatching(/50,000,000.*lexrank/),
    }),
  );
});
