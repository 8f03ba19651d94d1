import { expect, test } from "vitest";
import { summarize } from "../../../src/features/summarize.js";
import { marksOf } from "../../../src/shells/web/worker/marks.js";

test("only what was read is marked as known, and not what the summary says already", () => {
  const read = "The ferry sails again from the old quay.";
  const fresh = "Otters have come back to the harbour at last.";
  const summary = summarize({
    previous: read,
    current: `${fresh} ${read} ${fresh}`,
    explain: true,
    showKnown: true,
  });
  const marks = marksOf([summary], ({ set }) => set).get("current");
  expect(marks.map(({ verdict }) => verdict)).toEqual(["new", "known", "covered"]);
});
