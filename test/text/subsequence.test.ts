import fc from "fast-check";
import { expect, test } from "vitest";
import { commonSubsequence } from "../../src/text/subsequence.js";

function longest(a, b) {
  if (a.length === 0 || b.length === 0) return 0;
  if (a[0] === b[0]) return 1 + longest(a.slice(1), b.slice(1));
  return Math.max(longest(a.slice(1), b), longest(a, b.slice(1)));
}

test("pairs equal items in order, as many as the definition allows", () => {
  const items = fc.array(fc.nat(3), { maxLength: 7 });
  const property = fc.property(items, items, (a, b) => {
    const pairs = commonSubsequence(a, b);
    expect(pairs).toHaveLength(longest(a, b));
    for (const [place, [i, j]] of pairs.entries()) {
      expect(a[i]).toBe(b[j]);
      if (place > 0) expect(i > pairs[place - 1][0] && j > pairs[place - 1][1]).toBe(true);
    }
  });
  fc.assert(property, { seed: 1 });
});
