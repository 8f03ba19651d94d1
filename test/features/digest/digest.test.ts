import fc from "fast-check";
import { expect, test } from "vitest";
import { digest, summarize } from "../../../src/entries/index.js";
import { chess, comet, flood } from "../../support/stories.js";

const feed = [comet, chess[0], flood[0], flood[1], chess[1], flood[2]];
const ids = (documents) => documents.map(({ id }) => id);
const grouping = ({ stories }) => stories.map(({ documents }) => documents);

test("each story gets its own summary, the one with the most documents first", () => {
  const { stories, omitted } = digest({ current: feed, sentences: 2 });
  expect(grouping({ stories })).toEqual([ids(flood), ids(chess), ["comet"]]);
  expect(stories.map(({ summary }) => summary)).toEqual(
    [flood, chess, comet].map((current) => summarize({ current, sentences: 2 })),
  );
  expect(omitted).toEqual([]);
});

test("stories on the topic come first", () => {
  expect(grouping(digest({ current: feed, topic: "comets" }))[0]).toEqual(["comet"]);
});

test("boilerplate joins no stories, and is quoted once", () => {
  const plea = "The Example Gazette of Northshire needs Gazette Club members to fund Northshire reporting.";
  const current = [
    "The tram line opens in May.",
    "Snow has shut the schools.",
    "The bank held its rates.",
  ].map((text) => `${text} ${plea}`);
  const result = digest({ current });
  expect(grouping(result)).toEqual([["0"], ["1"], ["2"]]);
  expect(result.stories.filter(({ summary }) => summary.text.includes(plea))).toHaveLength(1);
});

test("a cap counts only the stories with news, and omits the rest", () => {
  const { stories, omitted } = digest({ previous: flood, current: feed, stories: 1 });
  expect(stories.map(({ documents, summary }) => [documents, summary.status])).toEqual([
    [ids(chess), "ok"],
    [ids(flood), "nothing-new"],
  ]);
  expect(omitted).toEqual(["comet"]);
});

test("in any order and under any cap, every document is in one place", () => {
  const documents = fc.shuffledSubarray([
    ...feed,
    { id: "blank", text: "" },
    { id: "slight", text: "It is." },
  ]);
  const property = fc.property(documents, fc.integer({ min: 1, max: 4 }), (current, stories) => {
    const result = digest({ current, stories });
    expect([...grouping(result).flat(), ...result.omitted].sort()).toEqual(ids(current).sort());
    for (const { documents, lead } of result.stories) {
      expect(documents).toContain(lead);
      expect(new Set(documents.map((id) => id.split("-")[0])).size).toBe(1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [{ current: [], stories: 0 }, "stories"],
  [{ current: [], method: "best" }, "method"],
  [{ current: feed, previus: [] }, "previus"],
])("refuses a bad task %#", (task, field) => {
  expect(() => digest(task)).toThrow(expect.objectContaining({ field }));
});

test("a story with no sentence within the budget gives its headline, or is left out", () => {
  const current = [
    { id: "titled", title: "Ferry stays in port", text: "No boat will leave before the harbour is dredged." },
    { id: "untitled", text: "A school choir from Tessen won the national singing prize." },
  ];
  for (const totalWords of [undefined, 100]) {
    expect(digest({ current, characters: 10, totalWords })).toMatchObject({
      stories: [{ lead: "titled", headlineOnly: true }],
      omitted: ["untitled"],
    });
  }
});

test("a budget for the whole digest never lets a story pass its own", () => {
  const current = feed.map(({ id, text }) => ({ id, text }));
  for (let characters = 60; characters < 300; characters += 15) {
    for (const totalWords of [10, 30, 45]) {
      for (const { summary } of digest({ current, characters, totalWords }).stories)
        expect(summary.text.length).toBeLessThanOrEqual(characters);
    }
  }
});
