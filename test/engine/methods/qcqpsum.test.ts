import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rank } from "../../../src/entries/core.js";
import { completeScores, dot, largestGap, updateProblem } from "../../support/dense.js";
import { knownAnswers, rankings, variants, zipfSentences } from "../../support/graphs.js";
import { refusal } from "../../task/refusal.js";

const parameters = fc.record({
  ...variants,
  smoothness: fc.constantFrom(0, 0.5, 0.938),
  fit: fc.constantFrom(0.01, 0.05, 1),
  pair: fc.constantFrom([0, 0], [0, 0.1], [0.004, 0.008], [0.05, 0.1], [0.3, 20]),
});

/** By Cholesky's elimination. */
function isPositiveDefinite(matrix) {
  const rows = matrix.map((row) => [...row]);
  return rows.every((pivot, c) => {
    for (const row of rows.slice(c + 1))
      for (let k = rows.length - 1; k >= c; k--) row[k] -= (row[c] / pivot[c]) * pivot[k];
    return pivot[c] > 0;
  });
}

const large = { previous: zipfSentences(60, 1), current: zipfSentences(70, 2), topic: ["t1", "t5"] };

describe.each(["newton", "lagrangian"])("with the %s solver", (solver) => {
  const method = "qcqpsum";

  test("matches every known answer", () => {
    const answers = knownAnswers(method);
    expect(answers).toHaveLength(24);
    for (const { input, options, scores } of answers) {
      const result = rank(input, { ...options, solver, tolerance: 1e-10 });
      expect(result.status).toBe("solved");
      expect(largestGap(result.scores, scores)).toBeLessThan(1e-6);
    }
  });

  test("ends at a stationary point on the sphere, and certifies exactly the convex cases", () => {
    const seen = new Set();
    // With the read sentences passed as selected ones, every score is returned.
    const property = fc.property(rankings, parameters, ({ input: lists, prior }, { pair, ...chosen }) => {
      const input = { previous: [], current: [...lists.previous, ...lists.current] };
      const options = {
        ...chosen,
        suppression: pair[0],
        penalty: pair[1],
        prior,
        selected: [...lists.previous.keys()],
      };
      const result = rank(input, { ...options, method, solver, tolerance: 1e-10 });
      expect(result.status).toBe("solved");
      const f = [...result.scores];
      const problem = updateProblem(input, options);
      const gradient = problem.gradient(f);
      const multiplier = -dot(gradient, f);
      expect(dot(f, f)).toBeCloseTo(1, 9);
      expect(
        largestGap(
          gradient,
          f.map((value) => -multiplier * value),
        ),
      ).toBeLessThan(1e-8);
      const convex = (slack) =>
        isPositiveDefinite(
          problem.quadratic.map((row, i) => row.map((q, j) => q + (i === j ? multiplier + slack : 0))),
        );
      expect(result.certified).toBe(convex(result.certified ? 1e-6 : 0));
      // Without cross edges it is a trust-region problem, whose optimum always has a certificate.
      if (problem.edges.length === 0) expect(result.certified).toBe(true);
      seen.add(result.certified);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
    expect(seen.size).toBe(2);
  });

  test("read sentences share the sphere", () => {
    const input = { previous: zipfSentences(8, 3, 30), current: zipfSentences(9, 4, 30) };
    const options = { smoothness: 0.938, fit: 0.05, suppression: 0.004, penalty: 0.008, normalized: true };
    const prior = Array.from({ length: 17 }, (_, i) => (i % 3) / 2);
    const { scores } = rank(input, { ...options, method, solver, prior, tolerance: 1e-10 });
    const problem = updateProblem(input, { ...options, prior });
    let [low, high] = [0, 1];
    let f = [];
    for (let round = 0; round < 40; round++) {
      f = completeScores(problem, 8, scores, (low + high) / 2);
      if (dot(f, f) > 1) low = (low + high) / 2;
      else high = (low + high) / 2;
    }
    expect(
      largestGap(
        problem.gradient(f),
        f.map((value) => -low * value),
      ),
    ).toBeLessThan(1e-7);
  });

  test("adds the lowest eigenvector when the topic matches only an isolated sentence", () => {
    const result = rank(
      { current: [["lonely"], ["a", "b"], ["a", "c"]], topic: ["lonely"] },
      { method, solver },
    );
    const lonely = 0.05 / 0.938;
    const rest = Math.sqrt((1 - lonely ** 2) / 2);
    expect(result).toMatchObject({ status: "solved", certified: true });
    expect(largestGap(result.scores, [lonely, rest, rest])).toBeLessThan(1e-6);
  });

  test.each([
    { prior: [1e-300, 0] },
    { prior: [1e-12, 0], smoothness: 1e6 },
    { prior: [1, 0], smoothness: 1e6 },
  ])("reaches the sphere with %j", (options) => {
    const result = rank({ current: [["a"], ["b"]] }, { method, solver, ...options });
    expect(result).toMatchObject({ status: "solved", certified: true });
    expect(largestGap(result.scores, [1, 0])).toBeLessThan(1e-6);
  });

  test("converges when the prior outweighs all else", () => {
    const result = rank({ previous: [["a"]], current: [[], []] }, { method, solver, fit: 1e6 });
    expect(result).toMatchObject({ status: "solved", certified: true });
  });

  test("says so when it stops at its cap, and certifies nothing", () => {
    const result = rank(large, { method, solver, maxIterations: 3 });
    expect(result).toMatchObject({ status: "iteration-limit", iterations: 3, certified: false });
  });
});

test("the penalty must exceed the suppression", () => {
  const error = refusal(() => rank(large, { method: "qcqpsum", penalty: 0.004 }));
  expect(error).toMatchObject({ code: "invalid-value", field: "penalty" });
});
