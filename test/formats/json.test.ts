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
