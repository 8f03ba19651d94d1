import fc from "fast-check";
import { countTokens } from "gpt-tokenizer";
import { expect, test } from "vitest";
import { methodNames } from "../../../src/engine/methods/index.js";
import { summarize } from "../../../src/entries/index.js";
import { example } from "../../support/example.js";

/** A line break costs more here than the lines' own counts foretell. */
const dearBreaks = (text) => text.split(" ").length + 9 * (text.split("\n").length - 1);

test("the whole text stays within a budget in tokens or characters, with any method", () => {
  const rulers = [
    ["characters", {}, (text) => text.length],
    ["tokens", { countTokens }, countTokens],
    ["tokens", {}, countTokens],
    ["tokens", { countTokens: dearBreaks }, (text) => text && dearBreaks(text)],
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...rulers),
      fc.integer({ min: 1, max: 400 }),
      fc.constantFrom(...methodNames),
      fc.constantFrom({}, { category: "accident" }, { guards: false }),
      ([unit, fields, measure], amount, method, extra) => {
        const task = { ...example, topic: "flood", ...extra, ...fields, [unit]: amount, method };
        const { text, status, sentences } = summarize(task);
        expect(Number(measure(text))).toBeLessThanOrEqual(amount);
        expect(status).toBe(sentences.length > 0 ? "ok" : "over-budget");
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

test("a text that fills the budget exactly fits", () => {
  const current = "The ferry stays in port today. Dredging starts on Monday at the north quay.";
  expect(summarize({ current, characters: current.length }).sentences).toHaveLength(2);
  expect(summarize({ current, characters: current.length - 1 }).sentences).toHaveLength(1);
  expect(summarize({ current, characters: 29 })).toMatchObject({ status: "over-budget", text: "", words: 0 });
});

test("the budget is used", () => {
  expect(countTokens(summarize({ ...example, tokens: 150, countTokens }).text)).toBeGreaterThan(120);
});

test("countTokens is asked about a few candidates, each once", () => {
  const word = (n) => (n * 2654435761).toString(36).replace(/\d/g, "").slice(0, 7);
  const current = Array.from(
    { length: 1000 },
    (_, i) => `The ${word(i + 1)} crew has moved the ${word(i + 5000)} boat.`,
  );
  const asked = [];
  const summary = summarize({
    previous: "Nobody counts what was read.",
    current: current.join(" "),
    tokens: 60,
    countTokens: (text) => asked.push(text) && countTokens(text),
  });
  expect(summary.sentences.length).toBeGreaterThan(1);
  expect(asked.pop()).toBe(summary.text);
  expect(current).toEqual(expect.arrayContaining(asked));
  expect(new Set(asked).size).toBe(asked.length);
  expect(asked.length).toBeLessThan(100);
});

test("a counter's own error comes through, a bad count is named, and neither harms the next task", () => {
  const expected = summarize(example);
  const broken = () => {
    throw new RangeError("no vocabulary");
  };
  expect(() => summarize({ ...example, tokens: 50, countTokens: broken })).toThrow(RangeError);
  for (const count of [Number.NaN, -1, "3", Promise.resolve(3), [1, 2]]) {
    expect(() => summarize({ ...example, tokens: 50, countTokens: () => count })).toThrow(/countTokens/);
  }
  expect(() => summarize({ ...example, tokens: 50, words: 50 })).toThrow(/both budgets/);
  expect(summarize(example)).toEqual(expected);
});

test("a counter may itself summarize", () => {
  const nested = (text) => summarize({ current: "Another task runs here." }) && countTokens(text);
  const task = { ...example, tokens: 80 };
  expect(summarize({ ...task, countTokens: nested })).toEqual(summarize({ ...task, countTokens }));
});
