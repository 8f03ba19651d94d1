import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rank } from "../../../src/entries/core.js";
import { completeScores, largestGap, updateProblem } from "../../support/dense.js";
import { knownAnswers, rankings, variants, zipfSentences } from "../../support/graphs.js";

const parameters = fc.record({
  ...variants,
  smoothness: fc.constantFrom(0, 0.5, 0.9497, 3),
  fit: fc.constantFrom(0.01, 0.05, 1),
  penalty: fc.constantFrom(0, 0.0003, 0.05, 0.5, 20),
  margin: fc.constantFrom(0, 0.02, 1),
});

const large = { previous: zipfSentences(60, 1), current: zipfSentences(70, 2), topic: ["t1", "t5"] };

describe.each(["newton", "dual"])("with the %s solver", (solver) => {
  test("matches every known answer", () => {
    const answers = knownAnswers("qpsum");
    expect(answers).toHaveLength(48);
    for (const { input, options, scores } of answers) {
      const result = rank(input, { ...options, solver, tolerance: 1e-10 });
      expect(result.status).toBe("solved");
      expect(result.residual).toBeLessThanOrEqual(1e-10);
      expect(largestGap(result.scores, scores)).toBeLessThan(1e-6);
    }
  });

  test("leaves no gradient in the dense problem", () => {
    const property = fc.property(rankings, parameters, ({ input, ...state }, chosen) => {
      const options = { ...chosen, ...state };
      const result = rank(input, { ...options, solver, tolerance: 1e-10, maxIterations: 1e6 });
      expect(result.status).toBe("solved");
      const problem = updateProblem(input, options);
      const gradient = problem.gradient(completeScores(problem, input.previous.length, result.scores));
      expect(Math.max(...gradient.map(Math.abs))).toBeLessThan(1e-6);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("says so when it stops at its cap", () => {
    const result = rank(large, { solver, penalty: 0.5, maxIterations: 2 });
    expect(result).toMatchObject({ status: "iteration-limit", iterations: 2 });
    expect(result.residual).toBeGreaterThan(1e-8);
    expect(result.scores.every(Number.isFinite)).toBe(true);
  });
});

test.each([0.0003, 0.5])("the solvers agree at penalty %d, and the duality gap closes", (penalty) => {
  const [primal, dual] = ["newton", "dual"].map((solver) =>
    rank(large, { solver, penalty, tolerance: 1e-10 }),
  );
  expect(largestGap(primal.scores, dual.scores)).toBeLessThan(1e-7);
  expect(dual.gap).toBeLessThan(1e-8);
  expect(rank(large, { solver: "dual", penalty, maxIterations: 1 }).gap).toBeGreaterThan(dual.gap);
});

test("newton copes with a very large penalty", () => {
  expect(rank(large, { penalty: 1e4, margin: 0.02 }).status).toBe("solved");
});

test("a cosine of exactly 0.3 is an edge", () => {
  const terms = (prefix, shared) => Array.from({ length: 10 }, (_, k) => (k < shared ? `s${k}` : prefix + k));
  const score = (shared) =>
    rank({ previous: [terms("a", shared)], current: [terms("b", shared)] }, { prior: [1, 1], penalty: 0.5 })
      .scores[0];
  expect(score(3)).toBeLessThan(0);
  expect(score(2)).toBeCloseTo(0.05 / 0.9997, 7);
});
