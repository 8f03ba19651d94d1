import { expect, test } from "vitest";
import { checkOptions, describeOptions } from "../../../src/engine/methods/index.js";
import { refusal } from "../../task/refusal.js";

test("options that are absent take their defaults, and a summary solves more roughly", () => {
  expect(checkOptions("mmr", { lambda: undefined, leadBoost: 1 })).toEqual({ lambda: 0.7, leadBoost: 1 });
  expect(checkOptions("qpsum").tolerance).toBe(1e-8);
  expect(describeOptions("qpsum").properties.tolerance.default).toBe(1e-5);
  expect(describeOptions("divrank").properties.tolerance.default).toBe(1e-8);
});

test("a bad option is named by its path", () => {
  expect(refusal(() => checkOptions("mmr", { lambda: null }, "options")).field).toBe("options.lambda");
  expect(refusal(() => checkOptions("mmr", { lambda: -1 })).field).toBe("lambda");
  expect(refusal(() => checkOptions("mmr", null, "options")).field).toBe("options");
});

test("an unknown option gets the nearest name, or word that there are none", () => {
  expect(refusal(() => checkOptions("mmr", { lamda: 1 }, "options"))).toMatchObject({
    code: "unknown-option",
    message: 'Unknown option options.lamda. Did you mean "lambda"?',
  });
  expect(refusal(() => checkOptions("lead", { lambda: 1 })).message).toContain("takes no options");
});
