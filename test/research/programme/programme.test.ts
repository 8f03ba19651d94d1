import fc from "fast-check";
import { expect, test } from "vitest";
import { priorOf } from "../../../src/engine/methods/prior.js";
import { rank } from "../../../src/entries/core.js";
import { exportProgramme, matricesOf } from "../../../src/research/programme/export.js";
import { programmeOf } from "../../../src/research/programme/programme.js";
import { dot, updateProblem } from "../../support/dense.js";
import { problemOf, termLists, zipfSentences } from "../../support/graphs.js";
import { largestDifference, solveQps } from "../../support/highs.js";

const qpsumProgramme = (terms, options?) => exportProgramme(problemOf(terms), "qpsum", options);

const TERMS = { previous: zipfSentences(25, 1), current: zipfSentences(30, 2), topic: ["t2", "t7"] };

test.each([{}, { penalty: 0.5, margin: 0.01 }, { penalty: 0.05, normalized: true, leadBoost: 0.3 }])(
  "HiGHS solves the file to our answer with %j",
  (options) => {
    const { qps, solution } = qpsumProgramme(TERMS, options);
    const theirs = solveQps(qps);
    expect(solution.y.length).toBeGreaterThan(20);
    expect(theirs.x).toHaveLength(solution.x.length);
    expect(largestDifference(theirs.x, solution.x)).toBeLessThan(1e-6);
    expect(largestDifference(theirs.y, solution.y)).toBeLessThan(1e-6);
    expect(theirs.objective).toBeCloseTo(solution.objective, 9);
    expect(solution.x.slice(25, 55)).toEqual([...rank(TERMS, options).scores]);
  },
);

test("the core's answer meets the conditions for an optimum of the explicit matrices", () => {
  const options = fc.record({ penalty: fc.constantFrom(0, 0.0003, 0.5), normalized: fc.boolean() });
  const property = fc.property(termLists, options, (terms, given) => {
    const { residuals } = qpsumProgramme(terms, given).solution;
    for (const residual of Object.values(residuals)) expect(residual).toBeLessThan(1e-7);
  });
  fc.assert(property, { seed: 1 });
});

test("the core finds every cross edge among frequent terms, rare ones and very long sentences", () => {
  const long = (seed) => zipfSentences(60, seed, 3000).flat();
  const side = (seed) => [
    ...zipfSentences(300, seed, 3000),
    [],
    ["t1"],
    long(seed),
    long(9),
    long(9).slice(0, 60),
  ];
  const { y, residuals } = qpsumProgramme({ previous: side(1), current: side(2) }).solution;
  expect(y.length).toBeGreaterThan(500);
  // One edge more or less would leave about 1e-4.
  expect(residuals.dual).toBeLessThan(1e-7);
});

test("the residuals show a solve that was cut short", () => {
  const { solver, residuals } = qpsumProgramme(TERMS, { maxIterations: 1 }).solution;
  expect(solver.status).toBe("iteration-limit");
  expect(residuals.dual).toBeGreaterThan(1e-5);
});

test("a problem that is empty or too large to write is refused", () => {
  const alike = (count) => Array(count).fill(["a"]);
  expect(() => qpsumProgramme({ current: [] })).toThrow(/no new sentence/);
  expect(() => qpsumProgramme({ current: alike(3001) })).toThrow(/at most 3000 sentences/);
  expect(() => qpsumProgramme({ previous: alike(800), current: alike(800) })).toThrow(/too alike/);
});

test("QCQPSum's file has the paper's cost on the sphere, and our answer is stationary there", () => {
  const { qps, solution } = exportProgramme(problemOf(TERMS), "qcqpsum");
  const section = (title) =>
    qps
      .split(`\n${title}\n`)[1]
      .split(/\n(?! )/)[0]
      .split("\n")
      .map((line) => line.trim().split(" "));
  const value = (name) => solution.x[Number(name.slice(1)) + (name[0] === "s" ? 55 : 0)];
  const form = (title, mirrored) =>
    section(title).reduce((sum, [i, j, q]) => sum + q * value(i) * value(j) * (i === j ? 1 : mirrored), 0);
  const linear = section("COLUMNS").reduce(
    (sum, [j, row, c]) => sum + (row === "cost" ? c * value(j) : 0),
    0,
  );
  const dense = updateProblem(TERMS, {
    ...solution.options,
    prior: [...priorOf(problemOf(TERMS).input(), 0)],
  });
  expect(form("QUADOBJ", 2) / 2 + linear).toBeCloseTo(dense.cost(solution.x.slice(0, 55)), 10);
  expect(form("QCMATRIX sphere", 1)).toBeCloseTo(1, 10);
  expect(qps).toMatch(/^ E sphere$.*^ rhs sphere 1$/ms);
  for (const residual of Object.values(solution.residuals)) expect(residual).toBeLessThan(1e-7);
});

test("the compressed columns hold all of Q", () => {
  const { options, x, objective } = qpsumProgramme(TERMS).solution;
  const { Q, c } = matricesOf(programmeOf(problemOf(TERMS), options));
  const Qx = x.map(() => 0);
  for (let j = 0; j < Q.numCols; j++) {
    for (let k = Q.starts[j]; k < Q.starts[j + 1]; k++) Qx[Q.indices[k]] += Q.values[k] * x[j];
  }
  expect(dot(x, Qx) / 2 + dot(c, x)).toBeCloseTo(objective, 12);
});
