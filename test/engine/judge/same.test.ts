import { expect, test } from "vitest";
import { readOneDocument } from "../../../src/task/document.js";
import { NO_LIMITS } from "../../../src/task/limits.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";

/** Whether the last sentences of two texts are the same. */
function isSame(one, other) {
  const [previous, current] = [one, other].map((text) => [readOneDocument(text, "text")]);
  return withCorpus(
    { previous, current, stopWords: [], limits: NO_LIMITS },
    resolveLanguage("en"),
    (corpus) =>
      Boolean(corpus.workspace.core.isSameText(corpus.pointer, corpus.readCount - 1, corpus.count - 1)),
  );
}

test.each([
  ["The office is open on weekdays.", "The office  is\u00a0open on week\u00addays ."],
  ['She called it "a fair deal" - for now...', "She called it ‘a fair deal’—for now…"],
  ["It ends -- for now -- in May.", "It ends – for now – in May."],
  ["the tower is of granite,[2] and old.[3]", "The tower is of granite,[7][8] and old.¹²"],
  ["No warranty is given.", "NO WARRANTY IS GIVEN."],
  ["Backups ✔ today", "Backups ✔\ufe0f today"],
  ["# Ridge Trail\n\nIt is closed.", "# Ridge trail\n\nIt is closed."],
  ["# News\n\n## Ridge Trail\n\nIt is closed.", "It is closed."],
])("only the typing differs: %s", (one, other) => {
  expect([isSame(one, other), isSame(other, one)]).toEqual([true, true]);
});

test.each([
  ["The backup is ✅ today.", "The backup is ❌ today."],
  ["Take < 5 mg.", "Take > 5 mg."],
  ["Take .5 mg.", "Take 5 mg."],
  ["It is rated AA+ now.", "It is rated AA- now."],
  ["Use version 3.1 now.", "Use version 3.10 now."],
  ["It went from open to closed.", "It went from closed to open."],
  ["DISK: 100 Mb", "DISK: 100 MB"],
  ["It binds our affiliates.", "It binds our Affiliates."],
  ["It may be shut.", "It maybe shut."],
  ["Take lanes 1, 5 or 9.", "Take lanes 1,5 or 9."],
  ["Run it with --force now.", "Run it with -force now."],
  ["Read items[1] of 5 m² first.", "Read items[2] of 5 m² first."],
  ["It holds 5 m² of sand.", "It holds 5 m³ of sand."],
  ["Cut 5' of rope.", 'Cut 5" of rope.'],
  ["The gate opens.", "The gate opened."],
  ["The café is ✅ today.", "The cafe\u0301 is ❌ today."],
  ["## Ridge Trail\n\nIt is closed.", "## Lake Loop\n\nIt is closed."],
])("the text differs: %s, %s", (one, other) => {
  expect([isSame(one, other), isSame(other, one)]).toEqual([false, false]);
});
