import fc from "fast-check";
import { expect, test } from "vitest";
import { TidingsError } from "../../src/task/errors.js";
import { CHANGES_FIELDS } from "../../src/task/fields.js";
import { checkTask } from "../../src/task/task.js";
import { refusal } from "./refusal.js";

const current = "Rain fell.";
const withSpans = (...spans) => ({ current: { text: "Go 😀 on.", spans } });
const withBlock = (block) => ({
  current: { text: "Go on.", blocks: [{ start: 0, end: 2, kind: "title" }, block] },
});

test("a bare task gets every default, and undefined counts as absent", () => {
  expect(checkTask({ current, words: undefined, other: undefined })).toStrictEqual({
    current: [{ id: "0", text: current, time: NaN }],
    previous: [],
    topic: "",
    budget: { unit: "words", amount: 100 },
    method: "auto",
    guards: true,
    knownThreshold: 0.5,
    language: "en",
    stopWords: [],
    abbreviations: [],
    limits: { characters: 50_000_000, sentences: 1_000_000, documents: 200_000 },
    explain: false,
  });
});

test("what is given is kept, and the reserved fields are dropped", () => {
  const reserved = { meta: null, group: 1n, references: [{}] };
  const document = {
    text: current,
    id: "a",
    title: "Rain",
    date: "1970-01-02",
    url: "a.html",
    spans: [[0, 10]],
  };
  const settings = {
    id: "t",
    topic: "rain",
    method: "m",
    options: 7,
    guards: false,
    knownThreshold: 0.8,
    language: "de",
    stopWords: ["so"],
    abbreviations: ["Hr."],
    limits: { characters: 90, sentences: 9, documents: 2 },
    explain: true,
  };
  const previous = [Object.freeze({ ...document, ...reserved }), { text: "" }];
  expect(checkTask({ ...settings, ...reserved, current: [], previous, ratio: 1 })).toStrictEqual({
    ...settings,
    ratio: 1,
    current: [],
    previous: [
      { ...document, time: 86_400_000 },
      { id: "1", text: "", time: NaN },
    ],
    budget: { unit: "ratio", amount: 1 },
  });
});

test("spans may touch, be empty and reach the end of the text", () => {
  expect(checkTask(withSpans([0, 3], [3, 3], [5, 9])).current[0].spans).toHaveLength(3);
});

test.each([
  ["task", "must be an object", current],
  ["current", "is missing", { current: undefined }],
  ["current", "an instance of Uint8Array", { current: Buffer.from(current) }],
  ["current[1]", "not 3", { current: [current, 3] }],
  ["current.text", "is missing", { current: {} }],
  ["current[0].txet", 'Did you mean "text"?', { current: [{ txet: current }] }],
  ["current[1].id", "current[0]", { current: [{ id: "1", text: current }, current] }],
  ["current.date", "2031-07-03", { current: { text: current, date: "01/02/2024" } }],
  ["current", "at offset 3", { current: "😀 \ud83d" }],
  ["topic", "at offset 0", { topic: "\ude00" }],
  ["current.spans[0]", "a pair", withSpans([0, 1, 2])],
  ["current.spans[0][1]", "whole number", withSpans([0, 1.5])],
  ["current.spans[0][1]", "at most 9", withSpans([0, 10])],
  ["current.spans[0][1]", "at least 2", withSpans([2, 1])],
  ["current.spans[1][0]", "span before", withSpans([0, 2], [1, 3])],
  ["current.spans[0][1]", "3 or 5", withSpans([0, 4])],
  ["current.blocks[1].start", "block before", withBlock({ start: 1, end: 4, kind: "paragraph" })],
  ["current.blocks[1].end", "at most 6", withBlock({ start: 3, end: 7, kind: "paragraph" })],
  ["current.blocks[1].kind", 'Did you mean "list-item"?', withBlock({ start: 3, end: 6, kind: "listItem" })],
  ["previus", 'Did you mean "previous"?', { previus: current }],
  ["__proto__", "Unknown field", JSON.parse('{ "__proto__": {} }')],
  ["constructor", "Use one of: id, current,", { constructor: 1 }],
  ["previous", "not null", { previous: null }],
  ["words", "not NaN", { words: NaN }],
  ["words", "at least 1", { words: 0 }],
  ["sentences", "whole number", { sentences: 1.5 }],
  ["ratio", "above 0", { ratio: 0 }],
  ["ratio", "at most 1", { ratio: 20 }],
  ["ratio", "Give only one", { sentences: 2, ratio: 0.5 }],
  ["stopWords[1]", "a string", { stopWords: ["a", 1] }],
])("a bad %s is refused with %j", (field, words, fields) => {
  const error = refusal(() => checkTask(field === "task" ? fields : { current, ...fields }));
  expect(error.field).toBe(field);
  expect(error.message).toContain(field);
  expect(error.message).toContain(words);
});

test("any value in any place passes, or is refused in one line that names a field", () => {
  const strings = fc.string({
    unit: fc.nat(0xffff).map((code) => String.fromCharCode(code % 2 ? code : code >> 8)),
  });
  const anything = fc.anything({
    key: strings,
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
  });
  const taskFields =
    "id current previous topic words sentences ratio method options guards language stopWords abbreviations explain";
  const places = [
    (value) => value,
    (value) => withSpans(value),
    (value) => withSpans([0, value]),
    ...taskFields.split(" ").map((name) => (value) => ({ current, [name]: value })),
    ..."text id title date url spans blocks"
      .split(" ")
      .map((name) => (value) => ({ current: [{ text: current, [name]: value }] })),
  ];
  fc.assert(
    fc.property(fc.oneof(anything, strings), (value) => {
      for (const place of places) {
        try {
          checkTask(place(value));
        } catch (error) {
          expect(error).toBeInstanceOf(TidingsError);
          expect(error.field).toBeTruthy();
          expect(error.message).toContain(error.field);
          expect(error.message).toMatch(/^[^\p{Cc}\p{Cs}\u2028\u2029]{1,500}$/u);
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("changes takes null for its limits", () => {
  expect(CHANGES_FIELDS.limits(null, "limits")).toEqual(CHANGES_FIELDS.limits(undefined, "limits"));
});
