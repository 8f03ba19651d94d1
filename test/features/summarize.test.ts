import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rank } from "../../src/entries/core.js";
import { methodNames, summarize } from "../../src/entries/index.js";
import { zipfSentences } from "../support/graphs.js";
import { refusal } from "../task/refusal.js";

const FLOOD = "The river flooded the lower town on Monday night after three days of rain.";
const CREWS = "Rescue crews moved residents of the lower town to the school gym.";
const PUMPS = "The water works by the river will stay shut until Friday.";

const word = fc.constantFrom(
  ..."river town The crews Dr. café 🌊 12 4.5 not of bridge rain ferry".split(" "),
);
const gap = fc.constantFrom(" ", " ", " ", " ", ". ", ".\n", "\n\n", "\r\n", "? ", ", ", '." ', "\u00a0");
const document = fc
  .array(fc.tuple(word, gap), { maxLength: 40, size: "max" })
  .map((parts) => parts.flat().join(""));
const tasks = fc.record({
  current: fc.array(document, { maxLength: 3 }),
  previous: fc.array(document, { maxLength: 2 }),
  topic: fc.constantFrom("", "river", "volcano"),
  words: fc.integer({ min: 1, max: 40 }),
  guards: fc.boolean(),
  explain: fc.constant(true),
});

describe.each(methodNames)("%s", (method) => {
  test("quotes its sources exactly, within the budget, the same on every run", () => {
    const property = fc.property(tasks, (task) => {
      const summary = summarize({ ...task, method });
      for (const { text, document, start, end, score } of [
        ...summary.sentences,
        ...summary.explanation.sentences,
      ]) {
        expect(text).toBe(task.current[document].slice(start, end).replace(/\s+/g, " "));
        expect(Number.isFinite(score)).toBe(true);
      }
      expect(summary.words).toBe(summary.text.split(/\s+/).filter(Boolean).length);
      expect(summary.words > task.words).toBe(summary.status === "over-budget");
      expect(summarize({ ...task, method })).toEqual(summary);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("finds nothing new in what was read", () => {
    const property = fc.property(tasks, ({ current, previous }) => {
      const summary = summarize({ current, previous: [...previous, ...current], method });
      expect(summary.status).toBe(
        summarize({ current, method }).status === "empty" ? "empty" : "nothing-new",
      );
    });
    fc.assert(property, { seed: 2, numRuns: 50 });
  });
});

test.each(["separate", "incorporate"])(
  "picks as UpdateSum does with a new graph each time (%s)",
  (strategy) => {
    const lists = { previous: zipfSentences(30, 6), current: zipfSentences(40, 7), topic: ["t3", "t9"] };
    const options = { strategy, penalty: 0.02, normalized: true, tolerance: 1e-10 };
    const selected = [];
    const expected = [];
    while (selected.length < 6) {
      const scores = [...rank(lists, { ...options, selected }).scores].map((s, i) =>
        selected.includes(i) ? -1 : s,
      );
      selected.push(scores.indexOf(Math.max(...scores)));
      expected.push([selected.at(-1), expect.closeTo(Math.max(...scores), 7)]);
    }
    const texts = (sentences) => sentences.map((terms) => terms.join(" "));
    const task = {
      previous: texts(lists.previous),
      current: texts(lists.current),
      topic: "t3 t9",
      sentences: 6,
    };
    const { sentences } = summarize({ ...task, method: "qpsum", options, guards: false });
    expect(sentences.map(({ document, score }) => [Number(document), score])).toEqual(
      expected.sort((a, b) => a[0] - b[0]),
    );
  },
);

test("a sentence that does not fit is passed over for one that does", () => {
  const summary = summarize({ current: [FLOOD, PUMPS], topic: "flooded town", words: 12, method: "qpsum" });
  expect(summary).toMatchObject({ status: "ok", text: PUMPS, words: 11 });
});

test("when none fits, the best unread sentence is returned over budget", () => {
  const summary = summarize({ previous: FLOOD, current: [FLOOD, CREWS], topic: "flood rain", words: 3 });
  expect(summary).toMatchObject({ status: "over-budget", text: CREWS });
});

test("a ratio is rounded up, but not by a rounding error, and long extracts are whole", () => {
  const current = zipfSentences(100, 8).map((terms) => terms.join(" "));
  const count = (ratio) => summarize({ current, ratio, guards: false, method: "qpsum" }).sentences.length;
  expect([0.001, 0.07, 0.071, 0.93, 1].map(count)).toEqual([1, 7, 8, 93, 100]);
});

test("sentences come by date, then document, then position", () => {
  const current = [
    { text: "Buses replace the trains until the line is dry." },
    { text: PUMPS, date: "2031-07-03" },
    { text: `${FLOOD} ${CREWS}`, date: "2031-07-02T10:00:00Z" },
  ];
  expect(summarize({ current }).text.split("\n")).toEqual([FLOOD, CREWS, PUMPS, current[0].text]);
});

test("a tie goes to the earlier sentence, and without guards a twin may follow", () => {
  const documents = (more) =>
    summarize({ current: [FLOOD, FLOOD], ...more }).sentences.map((s) => s.document);
  expect(documents({})).toEqual(["0"]);
  expect(documents({ guards: false, method: "qpsum" })).toEqual(["0", "1"]);
});

test("the first-sentence boost favours a document's opening", () => {
  const task = { current: `${PUMPS} ${FLOOD} ${CREWS}`, topic: "rescue", sentences: 1, method: "qpsum" };
  const pick = (leadBoost) => summarize({ ...task, options: { leadBoost, smoothness: 0.01 } }).text;
  expect([pick(0), pick(1)]).toEqual([CREWS, PUMPS]);
});

test("takes the caller's own sentences and abbreviations", () => {
  const spans = [
    [0, 13],
    [13, 14],
    [14, 27],
  ];
  const own = summarize({ current: { text: "Rain. Floods.  ferries stop", spans }, method: "qpsum" });
  expect(own.sentences).toMatchObject([
    { text: "Rain. Floods." },
    { text: "ferries stop", start: 15, end: 27 },
  ]);
  const current = "The Hbr. Board met on the quay.";
  expect(summarize({ current, abbreviations: ["Hbr."] }).text).toBe(current);
});

test("explain gives every sentence's verdict and every solve's report", () => {
  const task = { id: "a", previous: FLOOD, current: [FLOOD, CREWS, PUMPS], method: "qpsum" };
  const { explanation, ...summary } = summarize({ ...task, explain: true });
  expect(summary).toEqual(summarize(task));
  expect(summary.id).toBe("a");
  expect(explanation.sentences.map(({ verdict, selected }) => [verdict, selected])).toEqual([
    ["repeat", false],
    ["new", true],
    ["new", true],
  ]);
  expect(explanation.solves.length).toBeGreaterThan(1);
  for (const solve of explanation.solves) expect(solve.status).toBe("solved");
});

test.each([
  [{ method: "qpsun" }, "unknown-method", "qpsum"],
  [{ method: "qpsum", options: { penalti: 1 } }, "unknown-option", "penalty"],
  [{ method: "qpsum", options: { fit: 0 } }, "invalid-value", "options.fit"],
  [{ words: -1 }, "invalid-value", "words"],
])("refuses %j", (fields, code, hint) => {
  const error = refusal(() => summarize({ current: FLOOD, ...fields }));
  expect(error.code).toBe(code);
  expect(error.message).toContain(hint);
});

test("a solve that stops at its cap is reported without explain", () => {
  const task = { current: [FLOOD, CREWS, PUMPS], topic: "rescue", method: "qpsum" };
  expect(summarize({ ...task, options: { maxIterations: 1 } }).iterationLimit).toBe(true);
  expect(summarize(task)).not.toHaveProperty("iterationLimit");
});

test.each([
  ["characters", FLOOD.length + CREWS.length + PUMPS.length + 1],
  ["sentences", 3],
  ["documents", 2],
])("takes a task at its limit of %s, and names the limit past it", (name, size) => {
  const task = { previous: { text: FLOOD }, current: [`${CREWS} ${PUMPS}`] };
  expect(summarize({ ...task, limits: { [name]: size } }).status).toBe("ok");
  const error = refusal(() => summarize({ ...task, limits: { [name]: size - 1 } }));
  expect(error).toMatchObject({ code: "limit-exceeded", field: `limits.${name}` });
});
