import { describe, expect, test } from "vitest";
import { summarize } from "../../src/entries/index.js";
import { read } from "./samples.js";

describe("JSON", () => {
  const values = ["It held.", { id: 7, text: "It fell.", title: null, date: "2031-07-03", meta: { a: 1 } }];
  const lines = values.map((value) => JSON.stringify(value)).join("\r\n");

  test.each([
    ["a.json", JSON.stringify(values, null, 2)],
    ["a.json", JSON.stringify({ documents: values })],
    ["a.jsonl", `\ufeff${lines}\n\n`],
    ["a", JSON.stringify(values)],
  ])("%s holds documents that a task takes", async (name, content) => {
    const current = await read(name, content);
    expect(current).toEqual([
      { id: `${name}#1`, text: "It held." },
      { id: "7", text: "It fell.", date: "2031-07-03", meta: { a: 1 } },
    ]);
    expect(summarize({ current, method: "lead" }).status).toBe("ok");
  });

  test("JSON Lines are known under another name", async () => {
    expect(await read("a.json", '{"text":"A."}\n{"text":"B."}')).toHaveLength(2);
  });

  test("unknown fields and bad dates are left out, with one warning each", async () => {
    const warnings = [];
    const line = '{"text":"A.","titel":"T","author":"N","date":"03/07/2031"}\n';
    const documents = await read("a.jsonl", line.repeat(2), {
      onWarning: (message) => warnings.push(message),
    });
    expect(documents[0]).toEqual({ id: "a.jsonl#1", text: "A." });
    expect(warnings).toEqual([
      expect.stringContaining('"titel" (did you mean "title"?), "author";'),
      expect.stringMatching(/03\/07\/2031.* line 1, and 1 more/),
    ]);
  });

  test.each([
    ["a.jsonl", '"A."\n\n{"text":', /line 3 is not JSON/],
    ["a.json", '[{"body":"A."}]', /item 1 has no string in a "text" field \(it has "body"\)/],
    ["a.json", '{"current":"A."}', /tidings batch/],
    ["a.json", '{"text":"A.","spans":[[0,9]]}', /spans\[0\]\[1\] must be at most 2/],
  ])("%s with %j is refused", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });
});

describe("JSON with fields of its own", () => {
  const posts = [
    { data: { key: 7, headline: "Dam", body: ["It held.", "It rained."], at: 1940833800 }, title: { a: 1 } },
    { data: { key: 8, body: null } },
  ];
  const fields = {
    textField: "data.body",
    titleField: "data.headline",
    dateField: "data.at",
    idField: "data.key",
  };

  test.each([
    ["a.json", JSON.stringify({ count: 2, links: ["a"], page: { results: posts } })],
    ["a.jsonl", posts.map((post) => JSON.stringify(post)).join("\n")],
  ])("the records of %s are found, and one without text is skipped", async (name, content) => {
    const warnings = [];
    expect(await read(name, content, { ...fields, onWarning: (message) => warnings.push(message) })).toEqual([
      { id: "7", title: "Dam", date: "2031-07-03T08:30:00Z", text: "It held.\n\nIt rained." },
    ]);
    expect(warnings).toEqual([`1 of the records in ${name}, for having no "data.body"`]);
  });

  test("a field that no record has is refused, with those that there are", async () => {
    const content = '[{"body":"A.","head":"B"}]';
    await expect(read("a.json", content, { textField: "bdy" })).rejects.toThrow(
      /"bdy" field \(it has "body", "head"\)/,
    );
    await expect(read("a.json", content, { textField: "body", idField: "key" })).rejects.toThrow(
      /has no "key" field/,
    );
  });
});

test.each([
  ["a.json", '["A.", {"text": "B \\"], [", "meta": ["x", "y", "z"]}', ', "C."', "]"],
  ["a.json", '{"tags": ["x", "y", "z"], "documents": ["A.", "B."', ', "C."', "]}"],
  ["a.jsonl", '{"text": "A.", "meta": ["x", "y", "z"]}\n"B."\n', '"C."', ""],
])("the documents of %s, %s, are counted against the limit", async (name, two, third, end) => {
  expect(await read(name, two + end, { limits: { documents: 2 } })).toHaveLength(2);
  await expect(read(name, two + third + end, { limits: { documents: 2 } })).rejects.toThrow(
    /limits.documents is 2, and a.jsonl? has more/,
  );
});

test.each([
  ["a.txt", "It held."],
  ["a.json", '["It", " held."]'],
])("the characters of %s are counted against the limit", async (name, content) => {
  expect(await read(name, content, { limits: { characters: 8 } })).not.toEqual([]);
  await expect(read(name, content, { limits: { characters: 7 } })).rejects.toThrow(/limits.characters is 7/);
});

test("more objects than any task could hold are refused before they are parsed", async () => {
  await expect(read("a.json", `[${"{},".repeat(5_000_000)}`)).rejects.toThrow(/5000000 objects and arrays/);
});
