import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksAfterEdit } from "../../../src/shells/web/state/edit.js";
import { PART_LENGTH, partsOf } from "../../../src/shells/web/views/parts.js";

const TEXT = "Flood\n\nIt shut 9 roads.\n\nSchools are open.";
const BLOCKS = [...TEXT.matchAll(/.+/g)].map(({ 0: line, index }) => ({
  start: index,
  end: index + line.length,
  kind: "paragraph",
}));
const slices = (text) => blocksAfterEdit(BLOCKS, TEXT, text).map(({ start, end }) => text.slice(start, end));

test("an edit inside a block keeps every block, and one across two drops those", () => {
  expect(slices(TEXT.replace("9", "fourteen"))).toEqual([
    "Flood",
    "It shut fourteen roads.",
    "Schools are open.",
  ]);
  expect(slices(TEXT.replace("Flood", "Floods"))[0]).toBe("Floods");
  expect(slices(TEXT.replace("9 roads.\n\nSchools", "them. Shops"))).toEqual(["Flood"]);
});

test("after any edit, the blocks are in order, apart and inside the text", () => {
  const offset = fc.nat(TEXT.length);
  const property = fc.property(
    offset,
    offset,
    fc.string({ unit: fc.constantFrom(..."o.\n ") }),
    (a, b, typed) => {
      const text = TEXT.slice(0, Math.min(a, b)) + typed + TEXT.slice(Math.max(a, b));
      const blocks = blocksAfterEdit(BLOCKS, TEXT, text);
      const edges = [0, ...blocks.flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((x, y) => x - y));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the parts of a long text join up to it, and split no character", () => {
  const text = `a${"😀".repeat(PART_LENGTH)} ${"A line.\n".repeat(3000)}`;
  const parts = partsOf(text).map(({ start, end }) => text.slice(start, end));
  expect(parts.join("")).toBe(text);
  expect(parts.every((part) => part.length <= PART_LENGTH && part.isWellFormed())).toBe(true);
});
