import { symlinkSync, truncateSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { MAX_BYTES } from "../../../src/formats/input.js";
import { readDocumentSets } from "../../../src/shells/node/documents.js";
import { scratch } from "../../support/scratch.js";

async function read(folder, current, previous = []) {
  const warnings = [];
  const inside = (names) => names.map((name) => `${folder}/${name}`);
  const sets = await readDocumentSets(
    { current: inside(current), previous: inside(previous) },
    { onWarning: (message) => warnings.push(message) },
  );
  return { ...sets, warnings, names: sets.current.map(({ id }) => relative(folder, id)) };
}

test("a folder is read to any depth, in natural order, without its hidden files", async () => {
  const names = ["a.txt", "B/2.txt", "B/10.txt", "part9.txt", "Part10.txt", "z.txt", "é.txt"];
  const folder = scratch(
    Object.fromEntries([".git/x", ".hidden", ...names].reverse().map((name) => [name, "."])),
  );
  expect((await read(folder, ["."])).names).toEqual(names);
  expect((await read(folder, [".hidden"])).names).toEqual([".hidden"]);
});

test("a file is read once, through links, loops and other spellings", async () => {
  const folder = scratch({ "in/a.txt": "A." });
  symlinkSync(folder, join(folder, "in/loop"));
  symlinkSync("a.txt", join(folder, "in/b.txt"));
  const { names, warnings } = await read(folder, ["in", "in/../in/a.txt", "in"]);
  expect(names).toEqual(["in/a.txt"]);
  expect(warnings).toEqual([]);
});

test("a file in both sets counts as read, and stays new only if no other file is", async () => {
  const folder = scratch({ "a.txt": "A.", "b.txt": "B." });
  expect((await read(folder, ["."], ["./a.txt"])).names).toEqual(["b.txt"]);
  const { current, previous } = await read(folder, ["a.txt"], ["a.txt"]);
  expect(current).toHaveLength(1);
  expect(current).toEqual(previous);
});

test("a bad file in a folder is a warning, and an error once it is named", async () => {
  const folder = scratch({ "a.png": Buffer.from([0x89, 0x50, 0]), "b.txt": "B." });
  symlinkSync("gone", join(folder, "dangling"));
  const { names, warnings } = await read(folder, ["."]);
  expect(names).toEqual(["b.txt"]);
  expect(warnings).toEqual([
    expect.stringMatching(/dangling: no such file/),
    expect.stringMatching(/a.png is in an unsupported format/),
  ]);
  await expect(read(folder, [".", "a.png"])).rejects.toThrow(/a.png is in an unsupported format/);
});

test.each([
  ["2031-07-03.txt", "2031-07-03"],
  ["report_2031-07-03T0830.txt", "2031-07-03"],
  ["2031-02-30.txt", undefined],
  ["12031-07-03.txt", undefined],
  ["2031-07-03/report.txt", undefined],
])("the date of %s is %s", async (name, date) => {
  expect((await read(scratch({ [name]: "A." }), [name])).current[0].date).toBe(date);
});

const TEXT = "Café “Senn” 🌊 is shut.";

test.each([
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s gives the same text", async (_, bytes) => {
  expect((await read(scratch({ a: bytes }), ["a"])).current[0].text).toBe(TEXT);
});

test.each([
  ["Latin-1", Buffer.from("Café is shut.", "latin1")],
  ["UTF-16 with no mark", Buffer.from("It is shut.", "utf16le")],
])("%s is refused, not garbled", async (_, bytes) => {
  await expect(read(scratch({ a: bytes }), ["a"])).rejects.toThrow(/save it as UTF-8/);
});

test("a file over the size limit is refused", async () => {
  const folder = scratch({ big: "" });
  truncateSync(join(folder, "big"), MAX_BYTES + 1);
  await expect(read(folder, ["big"])).rejects.toMatchObject({ code: "limit-exceeded" });
});
