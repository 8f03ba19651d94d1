import fc from "fast-check";
import { expect, test } from "vitest";
import { digest, Reader } from "../../../src/entries/index.js";
import { chess, comet, flood } from "../../support/stories.js";

const TITLES = {
  flood: "River Senn floods the town of Aldermouth",
  chess: "Karsk ahead in Valdora chess championship",
  comet: "A comet that has two tails",
};
const feed = [comet, ...chess, ...flood].map((one) => ({ ...one, title: TITLES[one.id.split("-")[0]] }));
const leads = ({ stories }) => stories.map(({ lead }) => lead.split("-")[0]);
const grouping = ({ stories }) => stories.map(({ documents }) => documents);
const wordsOf = (text = "") => text.split(/\s+/).filter(Boolean).length;

test.each([
  [
    "two teasers that share a word or two",
    [
      {
        title: "North Valdora fires its coach after a lost season",
        text: "The club has fired the man who led it for six years.",
      },
      {
        title: "Kitchen fire empties a block of flats in North Karsk",
        text: "Crews put out the fire before anyone was hurt.",
      },
    ],
  ],
  [
    "the results of two firms",
    [
      "Halbrook Tiles reported its results. Quarterly revenue rose 4 percent, and the board raised the dividend.",
      "Venmore Shipping reported its results. Quarterly revenue rose 9 percent, and the board raised the dividend.",
    ],
  ],
])("%s are two stories", (_, current) => {
  expect(grouping(digest({ current }))).toEqual([["0"], ["1"]]);
});

test("a feed may be all one story, or have hundreds", () => {
  expect(grouping(digest({ current: flood }))).toHaveLength(1);
  const name = (n) =>
    [...n.toString(20)].map((digit) => `${"bcdfghjklmnpqrstvwxz"[Number.parseInt(digit, 20)]}o`).join("");
  const others = Array.from(
    { length: 400 },
    (_, n) => `The ${[0, 1, 2, 3].map((k) => name(1000 + 4 * n + k)).join(" ")} ended.`,
  );
  const { stories, leftOut } = digest({ current: [flood[0], ...others, ...flood.slice(1)], stories: 1 });
  expect(stories[0].documents).toEqual(flood.map(({ id }) => id));
  expect(leftOut).toHaveLength(400);
});

test("an article that is only loosely tied to its publisher's story keeps its title", () => {
  const from = (source) => [
    {
      source: "Post",
      title: "Man admits shooting at harbour market",
      text: "A Karsk man has admitted a shooting in January, a judge heard, and will be sentenced in autumn.",
    },
    {
      source,
      title: "Man charged with murder after shooting",
      text: "Police charged a Karsk man with murder after a shooting on Mill Street.",
    },
  ];
  expect(digest({ current: from("Post") }).stories).toMatchObject([
    { also: ["Man charged with murder after shooting"] },
  ]);
  expect(digest({ current: from("Herald") }).stories[0]).not.toHaveProperty("also");
});

test("a story says whether it continues, and since when", () => {
  const { stories } = digest({ previous: flood.slice(0, 2), current: [flood[1], flood[2], comet] });
  expect(stories.find(({ continues }) => continues)).toMatchObject({
    since: "2031-07-03",
    lead: "flood-3",
    sources: ["flood-3"],
  });
  expect(stories.find(({ continues }) => !continues)).not.toHaveProperty("since");
});

test("independent sources count for more than one site's articles, or copies of one report", () => {
  const from = (documents, host) =>
    documents.map((one, n) => ({ ...one, url: `https://${host(n)}.example/${n}` }));
  const two = from(chess, (n) => `site${n}`);
  expect(leads(digest({ current: [...from(flood, () => "one"), ...two] }))).toEqual(["chess", "flood"]);
  const wire = from(
    [1, 2, 3].map((n) => ({ ...comet, id: `comet-${n}` })),
    (n) => `paper${n}`,
  );
  expect(leads(digest({ current: [...wire, ...two] }))).toEqual(["chess", "comet"]);
});

test("a story that is nearly all known comes after a new one", () => {
  const current = [{ ...flood[0], id: "flood-4", text: `${flood[0].text} Schools stay shut.` }, comet];
  expect(leads(digest({ previous: flood[0], current }))).toEqual(["comet", "flood"]);
});

test("equal stories take turns by feed", () => {
  const current = [
    ["a#1", comet],
    ["a#2", chess[0]],
    ["b#1", flood[0]],
  ].map(([id, { text }]) => ({ id, text }));
  expect(leads(digest({ current }))).toEqual(["a#1", "b#1", "a#2"]);
});

test("a headline is not given again as the summary", () => {
  const title = "Tram line to the harbour opens";
  const told = (text) => digest({ current: { title, text } }).stories[0];
  const more = "Fares are free for the first month.";
  expect(told(`The tram line to the harbour opens. ${more}`)).toMatchObject({
    headline: title,
    summary: { text: more },
  });
  expect(told("The tram line to the harbour opens.").headlineOnly).toBe(true);
  expect(told("The tram line to the harbour opens on 3 May.")).not.toHaveProperty("headlineOnly");
});

test("under a budget for the whole, the first stories get sentences and the next their headlines", () => {
  const { stories, leftOut } = digest({ current: feed, totalWords: 56 });
  expect(stories.map(({ headline, headlineOnly }) => [headline, headlineOnly])).toEqual([
    [TITLES.flood, undefined],
    [TITLES.chess, true],
    [TITLES.comet, true],
  ]);
  expect(leftOut).toEqual([]);
  expect(digest({ current: feed, totalWords: 10 }).leftOut.map(({ headline }) => headline)).toEqual([
    TITLES.chess,
    TITLES.comet,
  ]);
});

test("any such budget holds, and what it leaves out comes on a later morning", () => {
  const documents = fc.constantFrom(feed, [comet, ...chess, ...flood]);
  const budgets = fc.constantFrom({}, { words: 30 }, { sentences: 1 });
  const property = fc.property(
    documents,
    fc.integer({ min: 25, max: 150 }),
    budgets,
    (current, totalWords, budget) => {
      const reader = new Reader();
      const heard = [1, 2, 3].flatMap(() => {
        const result = reader.digest({ current, totalWords, ...budget });
        reader.readDigest(current, result);
        const stories = result.stories.filter(({ headlineOnly, summary }) => headlineOnly || summary.text);
        expect(
          stories.reduce((sum, { headline, summary }) => sum + wordsOf(headline) + summary.words, 0),
        ).toBeLessThanOrEqual(totalWords);
        return leads({ stories });
      });
      expect(heard).toEqual(["flood", "chess", "comet"]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [{ words: ["Comets"] }, ["comet"]],
  [{ words: ["deciding chess games", "come", ""] }, ["chess-2"]],
  [{ sources: ["sky.example"] }, ["comet"]],
  [{ sources: ["y.example", "the karsk post"] }, ["chess-1"]],
])("muting %j leaves out %j, which stays unread", (mute, muted) => {
  const current = [
    { ...comet, url: "https://news.sky.example/1" },
    { ...chess[0], source: "The Karsk Post" },
    chess[1],
  ];
  const reader = new Reader();
  const result = reader.digest({ current, mute });
  expect(result.muted).toEqual(muted);
  reader.readDigest(current, result);
  expect(reader.list().map(({ id }) => id)).toEqual(
    grouping(result)
      .flat()
      .sort((a, b) => current.findIndex(({ id }) => id === a) - current.findIndex(({ id }) => id === b)),
  );
  expect(reader.document(muted[0])).toBeUndefined();
});

test("a newsletter's greeting is not its news", () => {
  const news = "The Corvane rocket flew again six days after its failure.";
  const current = { title: "Launch notes", text: `Welcome to Edition 9.07 of Launch Notes! ${news}` };
  expect(digest({ current }).stories[0].summary.text).toBe(news);
});

test("what was read of one event tells a look-alike from it", () => {
  const previous = [
    "A warehouse fire at Brindle Docks burned through the night, and crews pumped seawater onto the blazing timber store.",
    "Crews pumped seawater all night onto the timber store at Brindle Docks, where a warehouse fire still burned.",
    "The timber store at Brindle Docks is blazing. Crews fought the warehouse fire with seawater.",
  ];
  const current = [
    "Investigators say faulty wiring started the warehouse fire in the timber store at Brindle Docks, where crews still pumped seawater.",
    "Investigators say that faulty wiring started a fire in a school gym, and no one was hurt.",
  ];
  const { stories } = digest({ previous, current });
  expect(stories.map(({ documents, continues }) => [documents, continues])).toEqual([
    [["0"], true],
    [["1"], false],
  ]);
});

test("a firm that only its title names is not taken for another", () => {
  const report = (title, who, figure) => ({
    title: `${title} reports results`,
    text: `${who} reported its second quarter on Tuesday. Revenue rose ${figure}% in the quarter.`,
  });
  const current = [report("Pellam Foods", "Pellam Foods", 9), report("Ashby Glass", "The company", 2)];
  expect(grouping(digest({ current }))).toEqual([["0"], ["1"]]);
});

test("a column's edition does not continue the last one", () => {
  const edition = (text) => ({ title: "Morning news brief", text });
  const { stories } = digest({
    previous: edition("Ferries stop as a storm nears, and the mint recalls a coin."),
    current: edition("Teachers end their strike, and a rare whale is seen off the cape."),
  });
  expect(stories[0].continues).toBe(false);
});
