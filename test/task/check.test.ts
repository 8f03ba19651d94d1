import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { choice, flag, list, number, record, text } from "../../src/task/check.js";
import { refusal } from "./refusal.js";

test.each([
  [{ min: 0, max: 1 }, [0, 1], [-0.1, 1.1], "a finite number that is at least 0 and at most 1"],
  [{ above: 0, below: 1 }, [0.5], [0, 1], "a finite number that is above 0 and below 1"],
  [{ integer: true }, [-3, 7], [0.5], "a whole number"],
  [{}, [1e300], [NaN, Infinity, -Infinity, "1", null], "a finite number"],
])("a number keeps to %o, and its error states the range", (range, good, bad, wanted) => {
  for (const value of good) expect(number(range)(value, "x")).toBe(value);
  for (const value of bad)
    expect(refusal(() => number(range)(value, "x")).message).toContain(`x must be ${wanted}, not`);
});

test("a choice suggests a near name, and lists them all when none is near", () => {
  const solver = choice(["newton", "dual"]);
  expect(solver("dual", "solver")).toBe("dual");
  for (const slip of ["DUAL", "daul", "duel"]) {
    expect(refusal(() => solver(slip, "solver")).message).toBe(
      `solver cannot be "${slip}". Did you mean "dual"?`,
    );
  }
  expect(refusal(() => solver("simplex", "solver")).message).toContain("Use one of: newton, dual.");
});

test("a hole in an array is a missing item, however long the array", () => {
  expect(refusal(() => list(text)(new Array(2 ** 31), "x"))).toMatchObject({
    code: "missing-field",
    field: "x[0]",
  });
});

test("a record comes from any realm, but is no array, Map or Promise", () => {
  for (const value of [runInNewContext("({ a: 1 })"), Object.create(null)])
    expect(record(value, "x", ["a"])).toBe(value);
  for (const value of [[], new Map(), Promise.resolve(), null]) {
    expect(refusal(() => record(value, "x", ["a"]))).toMatchObject({ code: "invalid-value", field: "x" });
  }
});

test("what was given is shown briefly, with control characters escaped", () => {
  const circular = [];
  circular.push(circular);
  const shown = (value) =>
    refusal(() => flag(value, "x")).message.replace("x must be true or false, not ", "");
  expect(shown("a\n\u001b\u009b\u2028\u202e")).toBe(String.raw`"a\n\u001b\u009b\u2028\u202e".`);
  expect(shown("a".repeat(1e6))).toBe(`"${"a".repeat(40)}...".`);
  expect([Symbol("\n"), 1n, circular, new Date()].map(shown)).toEqual([
    "a symbol.",
    "a bigint.",
    "an array of length 1.",
    "an instance of Date.",
  ]);
});
