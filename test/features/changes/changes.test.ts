import fc from "fast-check";
import { expect, test } from "vitest";
import { changes, markChanges } from "../../../src/entries/index.js";

const STATEMENT = [
  "Recent indicators suggest that activity has grown at a solid pace.",
  "Job gains have been strong, and unemployment has stayed low.",
  "Inflation remains somewhat elevated.",
  "The Committee decided to keep its well-known rate at 4.25 percent.",
  "The Committee will watch the incoming data.",
  "Dr. Vale voted against this action.",
];
const NONE = { added: [], removed: [], changed: [] };

function differences(before, after) {
  const { added, removed, changed } = changes(before, after);
  return {
    added: added.map(({ text }) => text),
    removed: removed.map(({ text }) => text),
    changed: changed.map((pair) => [pair.before.text, pair.after.text]),
  };
}

const wrap = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n");

test("moving and re-wrapping are no change", () => {
  const order = fc.shuffledSubarray(STATEMENT, { minLength: STATEMENT.length });
  const width = fc.integer({ min: 14, max: 90 });
  const property = fc.property(order, width, width, (moved, first, second) => {
    const after = wrap(moved.join(" "), second).replace("well-", "well-\n").replaceAll("\n", "\r\n");
    expect(differences(wrap(STATEMENT.join(" "), first), after)).toEqual(NONE);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("unrelated sentences that come and go are added and removed", () => {
  const some = fc.subarray(STATEMENT);
  const property = fc.property(some, some, (before, after) => {
    expect(differences(before.join(" "), after.join(" "))).toEqual({
      added: after.filter((sentence) => !before.includes(sentence)),
      removed: before.filter((sentence) => !after.includes(sentence)),
      changed: [],
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [2, "Inflation remains elevated."],
  [2, "Inflation has eased but remains elevated."],
  [1, "Job gains have slowed, and unemployment has edged up but stayed low."],
  [3, "The Committee decided to lower its well-known rate to 4 percent."],
  [4, "The Committee will not watch the incoming data."],
  [4, "The Committee will watch the incoming data, and is ready to act if risks to its goals emerge."],
])("an edit of sentence %i is a change, in place or moved: %s", (index, edited) => {
  const rest = STATEMENT.toSpliced(index, 1);
  for (const place of [index, 0]) {
    expect(differences(STATEMENT.join(" "), rest.toSpliced(place, 0, edited).join(" "))).toEqual({
      ...NONE,
      changed: [[STATEMENT[index], edited]],
    });
  }
});

test("lines of one pattern are each paired with their own", () => {
  const table = (rise) =>
    Array.from({ length: 200 }, (_, n) => `The fee for zone Z${n} is ${500 + n + rise} euros.`);
  const [before, after] = [table(0), table(1000)];
  expect(differences(before.join("\n"), after.toReversed().join("\n")).changed).toEqual(
    before.map((line, n) => [line, after[n]]).reverse(),
  );
});

test("one copy of a repeated sentence can go", () => {
  expect(
    differences("Stay indoors. Roads are shut. Stay indoors.", "Stay indoors. Roads are shut.").removed,
  ).toEqual(["Stay indoors."]);
});

test("the style of quotes and accents is no change", () => {
  expect(differences('The café is "closed" today.', "The cafe\u0301 is\u00a0“closed” today.")).toEqual(NONE);
});

test("quotes index their own version", () => {
  const before = { id: "old", text: "Hello.  Winds reach 40 mph." };
  const after = { id: "new", text: "Winds reach 65 mph. Hello." };
  expect(changes(before, after).changed).toMatchObject([
    {
      before: { text: "Winds reach 40 mph.", set: "previous", document: "old", start: 8, end: 27 },
      after: { text: "Winds reach 65 mph.", set: "current", document: "new", start: 0, end: 19 },
    },
  ]);
});

test("where only a mark or the case changed, that is marked", () => {
  const marked = (pieces) => pieces.filter(({ changed }) => changed).map(({ text }) => text);
  const { before, after } = markChanges("We shall pack, ship or sell.", "We SHALL pack, ship, or sell.");
  expect([marked(before), marked(after)]).toEqual([
    ["shall", "ship"],
    ["SHALL", "ship,"],
  ]);
});

test("refuses what is not one document", () => {
  expect(() => changes(["a"], "b")).toThrow(expect.objectContaining({ field: "before" }));
  expect(() => changes("a")).toThrow(expect.objectContaining({ code: "missing-field", field: "after" }));
});

test("a line whose figures all change is changed", () => {
  expect(differences("Position: 24.1N 86.3W", "Position: 25.3N 86.1W").changed).toHaveLength(1);
});

test("a line break before a bullet is no change", () => {
  const points = ["Dam holds for now", "Roads reopen on Monday", "Schools stay shut"];
  expect(differences(points.join(" * "), points.join("\n* "))).toEqual(NONE);
});

test.each([
  [
    "We take two steps: (1) copyright the work, and (2) offer you this licence.",
    "We take two steps:\n(1) copyright the work, and\n(2) offer you this licence.",
  ],
  ["NO WARRANTY IS GIVEN", "NO\n\nWARRANTY IS GIVEN"],
])("a line break that makes a list mark or a short line is no change: %s", (one, other) => {
  expect(changes(one, other)).toEqual({ added: [], removed: [], changed: [] });
  expect(changes(other, one)).toEqual({ added: [], removed: [], changed: [] });
});

/** A document of headings, which start with "#", and paragraphs. */
function structured(lines) {
  let end = -2;
  const texts = lines.map((line) => line.replace("# ", ""));
  const blocks = lines.map((line, index) => {
    end += 2 + texts[index].length;
    return { start: end - texts[index].length, end, kind: line.startsWith("#") ? "heading" : "paragraph" };
  });
  return { text: texts.join("\n\n"), blocks };
}

const TERMS = [
  structured([
    "# Welcome",
    "We are glad to have you with us in the boat club.",
    "Members recieve a newsletter with the tide tables.",
    "# Payment",
    "The berth costs £40 a month.",
    "Money is sent back when a season is cancelled.",
  ]),
  structured([
    "# Welcome",
    "We are delighted to have you with us in the boat club.",
    "Members receive a newsletter with the tide tables.",
    "# Payment",
    "The berth costs £55 a month.",
  ]),
];
const listed = ({ added, removed, changed }) =>
  [...added, ...removed, ...changed.map(({ after }) => after)].map(({ text }) => text);

test("a budget keeps the most important changes, and counts the rest", () => {
  const berth = "The berth costs £55 a month.";
  for (const budget of [{ sentences: 1 }, { words: 14 }, { characters: 60 }, { tokens: 40 }, { words: 1 }]) {
    const result = changes(...TERMS, budget);
    expect(listed(result)).toEqual([berth]);
    expect(result.omitted.substantive + result.omitted.cosmetic).toBe(3);
  }
  expect(listed(changes(...TERMS, { sentences: 2 }))).toEqual([expect.stringMatching(/^Money/), berth]);
  expect(changes(...TERMS, { sentences: 4 })).toEqual(changes(...TERMS));
  expect(() => changes(...TERMS, { words: 9, tokens: 9 })).toThrow(/both budgets/);
});

test("a topic keeps the changes that treat it", () => {
  const result = changes(...TERMS, { topic: "the cost of berths" });
  expect([result.topicFound, listed(result)]).toEqual([true, ["The berth costs £55 a month."]]);
  expect(changes(...TERMS, { topic: "privacy" })).toEqual({ ...NONE, topicFound: false, otherChanges: 3 });
});

test("a sentence that is retold in other words is no edit", () => {
  const [before, after] = [
    "Rescuers said that 12 people died when the old footbridge over the Senn at Aldermouth gave way.",
    "The death toll from the Aldermouth footbridge collapse has risen to 19.",
  ];
  expect(differences([before, ...STATEMENT].join(" "), [...STATEMENT, after].join(" "))).toEqual({
    ...NONE,
    added: [after],
    removed: [before],
  });
});

test("an edit's kind says what it touches, and orders it", () => {
  const edits = [
    ["figure", "The deposit for a locker is £20.", "The deposit for a locker is £35."],
    ["negation", "Dogs are allowed on the pontoons.", "Dogs are not allowed on the pontoons."],
    ["duty", "Owners may insure their boats against theft.", "Owners must insure their boats against theft."],
    ["date", "The season opens on 3 April.", "The season opens on 3 May."],
    ["name", "Disputes go to the court of Tessen.", "Disputes go to the court of Harle."],
    ["other", "We hope that you enjoy the quiet harbour.", "We hope that you enjoy the lively harbour."],
    ["cosmetic", "Members recieve the tide tables.", "Members receive the tide tables."],
  ];
  const { changed } = changes(...[1, 2].map((side) => edits.map((edit) => edit[side]).join(" ")));
  expect(changed.map(({ kind }) => kind)).toEqual(edits.map(([kind]) => kind));
  const importance = changed.map((change) => change.importance);
  expect(Math.min(...importance.slice(0, 5))).toBeGreaterThan(importance[5]);
  expect(importance[6]).toBe(0);
});
