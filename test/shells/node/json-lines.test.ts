import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_BYTES } from "../../../src/formats/input.js";
import { parseLine, readLines } from "../../../src/shells/node/json-lines.js";

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

async function parseAll(chunks) {
  const results = [];
  for await (const line of readLines(chunks)) {
    try {
      results.push([line.number, parseLine(line)]);
    } catch (error) {
      results.push([line.number, error.code]);
    }
  }
  return results;
}

test("values and line numbers survive any chunking, line ending, blank lines and marked encoding", async () => {
  const value = fc.oneof(fc.string({ unit: "binary" }), fc.constant("a\u2028b\u010a"));
  const property = fc.asyncProperty(
    fc.array(fc.option(value, { freq: 3 })),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom(["", "utf8"], ["\ufeff", "utf8"], ["\ufeff", "utf16le"]),
    fc.integer({ min: 2, max: 40 }),
    async (values, ending, [mark, encoding], size) => {
      const text = values.map((item) => (item === null ? " " : JSON.stringify(item))).join(ending);
      const expected = values.map((item, index) => [index + 1, item]).filter(([, item]) => item !== null);
      expect(await parseAll(inChunks(Buffer.from(mark + text, encoding), size))).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("bad bytes and bad JSON fail their own line only", async () => {
  const bytes = Buffer.from('1\n"caf\xe9"\n{\n4', "latin1");
  expect(await parseAll(inChunks(bytes, 64))).toEqual([
    [1, 1],
    [2, "unreadable-input"],
    [3, "unreadable-input"],
    [4, 4],
  ]);
});

test("a line over the size limit fails alone", async () => {
  async function* chunks() {
    const chunk = Buffer.alloc(2 ** 20, "x");
    for (let size = 0; size <= MAX_BYTES; size += chunk.length) yield chunk;
    yield Buffer.from("\n2");
  }
  expect(await parseAll(chunks())).toEqual([
    [1, "limit-exceeded"],
    [2, 2],
  ]);
});

test("input is read only as lines are asked for", async () => {
  let pulled = 0;
  async function* endless() {
    for (;;) yield Buffer.from(`${++pulled}\n`);
  }
  for await (const line of readLines(endless())) if (line.number === 3) break;
  expect(pulled).toBe(3);
});
