import fc from "fast-check";
import { expect, test } from "vitest";
import { rank } from "../../../src/entries/core.js";
import { largestGap, normalize, similarities, solve, sum, times } from "../../support/dense.js";
import { knownAnswers, rankings, zipfSentences } from "../../support/graphs.js";

const damping = fc.constantFrom(0, 0.5, 0.85);
const identityLess = (matrix, factor) =>
  matrix.map((row, i) => row.map((value, j) => Number(i === j) - factor * value));
const transpose = (matrix) => matrix.map((row, i) => row.map((_, j) => matrix[j][i]));
const transitions = (sentences, move) =>
  similarities(sentences).map((row, i) =>
    row.map((w, j) => (sum(row) > 0 ? (move * w) / sum(row) + (i === j ? 1 - move : 0) : Number(i === j))),
  );

function check(options, expected) {
  const property = fc.property(rankings, fc.record(options), ({ input, ...state }, chosen) => {
    const { scores } = rank(input, { ...chosen, ...state, tolerance: 1e-13 });
    expect(largestGap(scores, expected(input, { ...chosen, ...state }).slice(-scores.length))).toBeLessThan(
      1e-8,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

test.each(["ddrank", "divrank", "mrsp", "pnr2"])("%s matches every known answer", (method) => {
  const answers = knownAnswers(method);
  expect(answers.length).toBeGreaterThan(2);
  for (const { input, options, scores } of answers) {
    const result = rank(input, { ...options, tolerance: 1e-10 });
    expect(result.status).toBe("solved");
    expect(largestGap(result.scores, scores)).toBeLessThan(1e-6);
  }
});

test.each(["ddrank", "divrank"])("%s takes the steps of the dense walk", (method) => {
  const options = {
    method: fc.constant(method),
    damping,
    move: fc.constantFrom(0, 0.25, 0.9),
    maxIterations: fc.constant(12),
  };
  check(options, ({ previous, current }, { damping, move, prior }) => {
    const p0 = transitions([...previous, ...current], move);
    let f = prior.map(() => 1 / prior.length);
    for (let step = 0; step < 12; step++) {
      const visits = f.map((value, i) => value ** (method === "ddrank" ? 1 - prior[i] : 1));
      const shares = times(p0, visits).map((total, i) => (total > 0 ? f[i] / total : 0));
      f = times(transpose(p0), shares).map(
        (flow, i) => damping * visits[i] * flow + ((1 - damping) * prior[i]) / sum(prior),
      );
    }
    return f;
  });
});

test("identical sentences keep equal scores, however their terms are ordered", () => {
  const others = zipfSentences(20, 5, 40);
  const twin = others[0].concat("t1", "t2", "t3");
  const input = { current: [twin, ...others, twin.toReversed()], topic: ["t7"] };
  const { scores } = rank(input, { method: "divrank", damping: 0.95, move: 0.25, tolerance: 1e-15 });
  expect(scores[0]).toBe(scores[21]);
});

test("mrsp solves its equation, with what was read as one sink", () => {
  check({ method: fc.constant("mrsp"), damping }, ({ previous, current }, { damping, prior, selected }) => {
    const spread = normalize(similarities([previous.flat(), ...current])).map((row) =>
      row.map((value, j) => (j === 0 || selected.includes(j - 1) ? 0 : value)),
    );
    return solve(
      identityLess(spread, damping),
      [0, ...prior.slice(previous.length)].map((p) => (1 - damping) * p),
    );
  });
});

test("pnr2 solves its equation", () => {
  const options = { method: fc.constant("pnr2"), damping, across: fc.constantFrom(0, -0.5, -2) };
  check(options, ({ previous, current }, { damping, across, prior }) => {
    const signed = similarities([...previous, ...current]).map((row, i) =>
      row.map((w, j) => (i < previous.length === j < previous.length ? w : across * w)),
    );
    const sums = signed.map((row) => sum(row.map(Math.abs)));
    return solve(
      identityLess(
        signed.map((row) => row.map((m, j) => (sums[j] > 0 ? m / sums[j] : 0))),
        damping,
      ),
      prior,
    );
  });
});

test("lexrank is the stationary distribution of its walk", () => {
  const property = fc.property(rankings, ({ input }) => {
    const jump = input.current.map(() => 0.15 / input.current.length);
    const expected = solve(identityLess(transpose(transitions(input.current, 1)), 0.85), jump);
    expect(largestGap(rank(input, { method: "lexrank", tolerance: 1e-12 }).scores, expected)).toBeLessThan(
      1e-9,
    );
  });
  fc.assert(property, { seed: 1 });
});

test.each(["ddrank", "divrank", "mrsp", "pnr2", "lexrank"])(
  "%s says so when it stops at its cap",
  (method) => {
    const result = rank({ current: zipfSentences(50, 1) }, { method, maxIterations: 2 });
    expect(result).toMatchObject({ status: "iteration-limit", iterations: 2 });
  },
);
