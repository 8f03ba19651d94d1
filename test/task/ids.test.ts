import fc from "fast-check";
import { expect, test } from "vitest";
import { idDispenser, unnumberedId, withUniqueIds } from "../../src/task/ids.js";

test("a repeated id is numbered from 2, around the ids that other documents have", () => {
  const documents = ["a", "a", "a~2", "b", "a"].map((id) => ({ id }));
  expect(withUniqueIds(documents).map(({ id }) => id)).toEqual(["a", "a~3", "a~2", "b", "a~4"]);
});

test("a dispenser numbers from 1, and never gives an id twice or one that is taken", () => {
  expect(["a", "b", "b"].map(idDispenser(new Set(["a"])))).toEqual(["a~1", "b", "b~1"]);
  const ids = fc.array(fc.constantFrom("a", "a~1", "a~2", "a~1~1", "b"));
  const property = fc.property(ids, ids, (taken, wanted) => {
    const given = wanted.map(idDispenser(new Set(taken)));
    expect(new Set([...taken, ...given]).size).toBe(new Set(taken).size + wanted.length);
    for (const [k, id] of given.entries()) expect([id, unnumberedId(id)]).toContain(wanted[k]);
  });
  fc.assert(property, { seed: 1 });
});
