import fc from "fast-check";
import { expect, test } from "vitest";
import { markChanges } from "../../src/report/diff.js";

const joined = (pieces) => pieces.map(({ text }) => text).join("");
const shown = (pieces) => pieces.map(({ text, changed }) => (changed ? `<${text}>` : text)).join("");

test.each([
  ["The toll is <1,200>.", "The toll is <1,250>."],
  ["The road is open.", "The road is <not yet> open."],
  ["Fares <rose> by <$>5, to 1,000", "FARES <fell> by <£>5 to 1000."],
  ["The low was 5.", "The low was <->5."],
  ["死亡<12>人", "死亡<15>人"],
  ["", "<New>"],
])("marks %s against %s", (old, fresh) => {
  const { before, after } = markChanges(old.replace(/[<>]/g, ""), fresh.replace(/[<>]/g, ""));
  expect([shown(before), shown(after)]).toEqual([old, fresh]);
});

test("the pieces join up to any input", () => {
  const text = fc.string({ unit: "binary" });
  const property = fc.property(text, text, (old, fresh) => {
    const { before, after } = markChanges(old, fresh);
    expect([joined(before), joined(after)]).toEqual([old, fresh]);
  });
  fc.assert(property, { seed: 1 });
});

test("as many words are kept as a slow search finds in common", () => {
  const slow = (a, b) => {
    if (a.length === 0 || b.length === 0) return 0;
    return a[0] === b[0]
      ? 1 + slow(a.slice(1), b.slice(1))
      : Math.max(slow(a.slice(1), b), slow(a, b.slice(1)));
  };
  const kept = (pieces) => joined(pieces.filter(({ changed }) => !changed)).replaceAll(" ", "");
  const words = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 7 });
  const property = fc.property(words, words, (a, b) => {
    const { before, after } = markChanges(a.join(" "), b.join(" "));
    expect(kept(before)).toBe(kept(after));
    expect(kept(before)).toHaveLength(slow(a, b));
  });
  fc.assert(property, { seed: 1 });
});

test("texts too long to align still have their new words marked", () => {
  const middle = " and so on".repeat(20_000);
  expect(shown(markChanges(`one${middle} two`, `three${middle} four`).after)).toBe(`<three>${middle} <four>`);
});
