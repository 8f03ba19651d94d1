import { expect, test } from "vitest";
import { inOrder } from "../../../src/shells/web/state/order.js";

const item = (id, { date, ...rest } = {}) => ({ document: { id, date }, ...rest });

test.each([
  [item("new.txt", { date: "2031-03-01" }), item("old.txt", { date: "2 Apr 2031", read: 1 }), false],
  [item("b.txt", { read: 1 }), item("a.txt"), false],
  [item("terms-march.txt"), item("terms-april.txt", { read: 1 }), true],
  [item("Dec 2030.pdf"), item("January 2031.pdf"), true],
  [item("lease_sept.pdf"), item("lease_October.pdf"), true],
  [item("acme (2).txt"), item("acme (10).txt"), true],
  [item("contract-old.docx", { modified: 9e9 }), item("contract.docx", { modified: 1e9 }), true],
  [item("market.txt", { modified: 1e9 }), item("janitor.txt", { modified: 9e9 }), true],
])("versions are put in order, whichever is given first %#", (earlier, later, isGuess) => {
  for (const result of [inOrder(earlier, later), inOrder(later, earlier)]) {
    expect(result).toEqual({ pair: [earlier, later], isGuess });
  }
});
