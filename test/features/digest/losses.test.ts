import { expect, test } from "vitest";
import { parseDocuments } from "../../../src/entries/formats.js";
import { digest } from "../../../src/entries/index.js";
import { rss } from "../../formats/samples.js";
import { chess, comet } from "../../support/stories.js";

test("two short entries on one event in other words are one story", () => {
  const theft = [
    { id: "a", title: "Thief steals painting", text: "A valuable painting was stolen from the city museum." },
    {
      id: "b",
      title: "Museum robbed of artwork",
      text: "Police are hunting a burglar after the theft of a picture.",
    },
  ];
  const { stories } = digest({ current: [...theft, chess[0], comet] });
  expect(stories.map(({ documents }) => documents)).toEqual([["a", "b"], ["chess-1"], ["comet"]]);
});

test("a report that is merged into a story and gets no quote is named", () => {
  const current = [
    [
      "Senate passes the bridge bill",
      "The Senate passed the bridge repair bill on Tuesday. Senator Holt praised the vote.",
    ],
    [
      "Bridge bill clears the Senate",
      "The bridge repair bill cleared the Senate on Tuesday in a vote led by Senator Holt.",
    ],
    [
      "Holt unveils a school budget",
      "Senator Holt unveiled a school budget on Tuesday, hours after the Senate vote on the bridge bill. Teachers would get a rise.",
    ],
  ].map(([title, text], index) => ({ title, text, url: `https://site${index}.example/` }));
  const { stories } = digest({ current, sentences: 1 });
  expect(stories).toMatchObject([{ also: expect.arrayContaining(["Holt unveils a school budget"]) }]);
});

const textsOf = async (...bodies) => {
  const items = bodies.map(
    (body, n) => `<item><title>Title ${"AB"[n]}</title><description><![CDATA[${body}]]></description></item>`,
  );
  return (await parseDocuments(new TextEncoder().encode(rss(items.join(""))))).map(({ text }) => text);
};

test.each([
  ["12 Stimmen · 4 Antworten", "7 Stimmen · 0 Antworten"],
  ["▲ 1.2k boosts 14 favs", "▲ 3 boosts 1,204 favs"],
  ['<a href="https://example.org/1">Discuss</a> | 31 kudos', "Karma: 5<br>Thread: https://example.org/2"],
])("an entry of links and counts is its title: %s", async (...bodies) => {
  expect(await textsOf(...bodies)).toEqual(["Title A", "Title B"]);
});

test.each([
  ["3 dead, 2 missing", "Closed until 5"],
  ['Flood kills 12 people <a href="https://example.org/">more</a>', "Magnitude 5.2 https://example.org/"],
])("a short text with figures stays: %s", async (...bodies) => {
  for (const text of await textsOf(...bodies)) expect(text).toMatch(/\d/);
});
