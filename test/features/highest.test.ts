import fc from "fast-check";
import { expect, test } from "vitest";
import { highest } from "../../src/features/highest.js";

test("it gives what sorting would", () => {
  const property = fc.property(fc.array(fc.nat(5)), fc.nat(6), (values, count) => {
    const sorted = [...values.keys()].sort((a, b) => values[b] - values[a] || b - a);
    expect(highest([...values.keys()], values, count)).toEqual(sorted.slice(0, count));
  });
  fc.assert(property, { seed: 1 });
});
