// A memory too large to be a task's read side.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Reader, summarize, timeline } from "../../../src/entries/index.js";
import { Archive } from "../../../src/features/memory/archive.js";
import { CopySieve } from "../../../src/features/memory/copy-sieve.js";
import { PhraseTable } from "../../../src/features/memory/phrase-table.js";
import { readDocuments } from "../../../src/task/document.js";
import { checkTask } from "../../../src/task/task.js";
import { chess, comet, flood } from "../../support/stories.js";

/** Articles of 2,000 characters in made-up words. */
function filler(count, seed = 1) {
  const next = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const word = () => Array.from({ length: 3 }, () => "bdfgklmnprtvz"[next(13)] + "aiou"[next(4)]).join("");
  const sentence = () => `The ${Array.from({ length: 14 }, word).join(" ")}.`;
  return Array.from({ length: count }, () => Array.from({ length: 20 }, sentence).join(" "));
}

const [before, after] = filler(2, 7);
const buried = (sentence) => ({ id: "buried", date: "2031-07-01", text: `${before} ${sentence} ${after}` });

function largeReader(...first) {
  const reader = new Reader();
  reader.read(first);
  reader.read(filler(150));
  return reader;
}

test("a table finds the newest values of a key, as a list would, also after it has grown", () => {
  const property = fc.property(fc.array(fc.integer({ min: -20, max: 20 }), { maxLength: 60 }), (keys) => {
    const table = new PhraseTable();
    for (const [value, key] of keys.entries()) table.add(key, value);
    const found = new Int32Array(3);
    for (let key = -20; key <= 20; key++) {
      const newest = [...keys.keys()].filter((value) => keys[value] === key).reverse();
      expect([...found.subarray(0, table.find(key, found))]).toEqual(newest.slice(0, 3));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("the sieve sees a sentence through other quotes and line breaks, in any script", () => {
  const sieve = new CopySieve();
  const texts = [
    "A heading\nThe mayor's plan won't pass, he said.",
    "堤防は夜のうちに決壊しました。",
    "Nothing alike is here.",
  ];
  sieve.add(texts.map((text) => ({ text })));
  expect(sieve.search([{ text: "First. The mayor’s plan won’t\npass,  he said" }])).toEqual([0]);
  expect(sieve.search([{ text: "速報。堤防は夜のうちに決壊しました。" }])).toEqual([1]);
  expect(sieve.search([{ text: "\n".repeat(50_000) }])).toEqual([]);
});

test("a summary finds an old sentence in the middle of an unrelated document, and quotes it in place", () => {
  const old = "About 800 people have been evacuated from their homes in Aldermouth.";
  const reader = largeReader(buried(old), ...[3, 4, 5].map((seed) => filler(1, seed)[0]));
  expect(reader.summarize({ current: old }).status).toBe("nothing-new");
  const { sentences } = reader.summarize({ current: [flood[1], ...filler(12)] });
  const [{ document, start, end }] = sentences.flatMap(({ supersedes = [] }) => supersedes);
  expect(reader.document(document).text.slice(start, end)).toBe(old);
});

test("a digest finds an old story, and a sentence copied from another", () => {
  const copied = "The comet will be visible through binoculars in the autumn.";
  const { stories } = largeReader(flood[0], buried(copied)).digest({ current: [flood[1], comet] });
  const [floodStory, cometStory] = ["flood-2", "comet"].map((id) => stories.find(({ lead }) => lead === id));
  expect(floodStory).toMatchObject({ continues: true, since: "2031-07-03" });
  expect(floodStory.summary.sentences.flatMap(({ supersedes = [] }) => supersedes)).toMatchObject([
    { document: "flood-1" },
  ]);
  expect(cometStory.continues).toBe(false);
  expect(cometStory.summary.text).toBe(
    "Astronomers at the Pellam Observatory have found a comet with two tails.",
  );
});

test("the index follows what is read and forgotten", () => {
  const reader = largeReader(chess[0]);
  const isNews = (current) =>
    [reader.summarize({ current }), reader.digest({ current }).stories[0].summary].map(
      ({ status }) => status === "ok",
    );
  expect([isNews(chess[0].text), isNews(comet.text)]).toEqual([
    [false, false],
    [true, true],
  ]);
  reader.read(comet);
  reader.forget(({ id }) => id === "chess-1");
  expect([isNews(chess[0].text), isNews(comet.text)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("what is recalled does not grow with the archive, even if all of it is alike", () => {
  const task = checkTask({ current: flood[1] });
  const [small, large] = [1200, 6000].map((count) => {
    const texts = Array.from({ length: count }, (_, n) => `${flood[0].text} This is bulletin ${n}.`);
    return new Archive(readDocuments(texts, "read")).recall(task).previous.length;
  });
  expect(small).toBeGreaterThan(0);
  expect(large).toBeLessThan(2 * small);
});

test("a long timeline still knows its first day", () => {
  const middle = filler(150).map((text, n) => ({ text, date: `2031-07-0${4 + (n % 4)}` }));
  const last = { date: "2031-07-09", text: `${flood[0].text} ${comet.text}` };
  expect(
    timeline([flood[0], ...middle, last])
      .at(-1)
      .summary.text.replaceAll("\n", " "),
  ).toBe(comet.text);
});

test("a large memory gives the verdicts and links that summarize gives with all of it", () => {
  const read = [
    "The flood in Aldermouth killed 12 people, the police said.",
    "Engineers from the county closed the Senn bridge after cracks appeared in its northern pier.",
    "Repairs to the harbour wall have cost $40 million so far.",
  ].map((sentence, k) => ({ ...buried(sentence), id: `buried-${k}` }));
  const previous = [...read, ...filler(150).map((text, n) => ({ id: `filler-${n}`, text }))];
  const current = {
    date: "2031-07-03",
    text: [
      "The death toll in Aldermouth has risen to 19.",
      "The Senn bridge was closed by county engineers after cracking appeared in its northern pier.",
      "The cost of the harbour wall's repairs is now put at $55 million.",
      "The county's engineers closed a school.",
    ].join(" "),
  };
  const reader = new Reader();
  reader.read(previous);
  const findings = ({ explanation }) =>
    explanation.sentences.map(({ verdict, novelty, supersedes }) => [verdict, novelty, supersedes?.[0].text]);
  const whole = findings(summarize({ previous, current, explain: true }));
  expect(whole.map(([verdict]) => verdict)).toEqual(["changed", "restated", "changed", "new"]);
  expect(findings(reader.summarize({ current, explain: true }))).toEqual(whole);
});

test("a short notice is not taken to be issued again because a long report once had its sentence", () => {
  const notice = "The Senn bridge is closed to all traffic.";
  const reader = largeReader({ id: "report", date: "2031-07-01", text: `${notice} ${before}` });
  expect(reader.summarize({ current: { text: notice, date: "2031-07-20" } }).status).toBe("nothing-new");
});
