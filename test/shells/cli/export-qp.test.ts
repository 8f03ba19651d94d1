import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";
import { example } from "../../support/example.js";
import { largestDifference, solveQps } from "../../support/highs.js";
import { scratch } from "../../support/scratch.js";
import { run } from "./run.js";

function exported(args, options?) {
  const out = join(scratch(), "new", "flood");
  const { status, stdout, stderr } = run(["export-qp", ...args, "--out", out], options);
  expect([status, stdout, stderr]).toEqual([0, `${out}.qps\n${out}.json\n`, ""]);
  return { qps: readFileSync(`${out}.qps`, "utf8"), ...JSON.parse(readFileSync(`${out}.json`, "utf8")) };
}

test("HiGHS solves the written file to the written answer", () => {
  const args = ["examples/new", "--seen", "examples/read", "--topic", "bridge", "--option", "penalty=0.01"];
  const { qps, x, y, objective, options, residuals } = exported(args);
  const theirs = solveQps(qps);
  expect(options.penalty).toBe(0.01);
  expect(y.length).toBeGreaterThan(0);
  expect(largestDifference(x, theirs.x)).toBeLessThan(1e-6);
  expect(theirs.objective).toBeCloseTo(objective, 9);
  expect(residuals.dual).toBeLessThan(1e-7);
});

test("a task's programme is the one that summarize solves first", () => {
  const task = { ...example, method: "qpsum", options: { leadBoost: 0.3, tolerance: 1e-10 }, explain: true };
  const { x, sentences, previousCount } = exported(["--task", "-"], { input: JSON.stringify(task) });
  const explained = summarize(task).explanation.sentences;
  expect(sentences.slice(previousCount).map(({ text }) => text)).toEqual(explained.map(({ text }) => text));
  const scores = explained.map(({ score }) => score);
  expect(largestDifference(scores, x.slice(previousCount))).toBeLessThan(1e-8);
});

test.each([
  [["--task", "-"], 1, /one task as JSON/],
  [["examples/new", "--task", "-"], 2, /either documents or --task/],
  [["examples/new", "--option", "damping=1"], 2, /--option damping/],
])("%j is refused", (args, status, message) => {
  const result = run(["export-qp", ...args, "--out", join(scratch(), "out")], { input: "{}\n{}" });
  expect([result.status, result.stderr]).toEqual([status, expect.stringMatching(message)]);
});

test("QCQPSum is exported by the flag, or by the task's method", () => {
  const byFlag = exported(["examples/new", "--seen", "examples/read", "--method", "qcqpsum"]);
  const byTask = exported(["--task", "-"], { input: JSON.stringify({ ...example, method: "qcqpsum" }) });
  for (const { qps, options, residuals } of [byFlag, byTask]) {
    expect([qps.includes("QCMATRIX sphere"), options.suppression]).toEqual([true, 0.004]);
    expect(residuals.dual).toBeLessThan(1e-7);
  }
});
