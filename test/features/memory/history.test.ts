// What has been read stays indexed, and must give what indexing it afresh gives.
import fc from "fast-check";
import { expect, test } from "vitest";
import { digest, Reader, summarize, timeline } from "../../../src/entries/index.node.js";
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

test("after any reading and forgetting, a reader gives exactly what summarize gives with its documents", () => {
  const german = { text: "Die Wahl findet am 3. Mai statt, und die Briefwahl ist schon möglich." };
  const texts = [...flood, ...chess, comet, german, ...filler(3).map((text) => ({ text }))].map(
    ({ id, ...one }) => one,
  );
  const some = fc.array(fc.constantFrom(...texts), { maxLength: 3 });
  const settings = fc.constantFrom(
    {},
    {},
    { topic: "flood" },
    { language: "de" },
    { stopWords: ["Senn"] },
    { method: "qpsum" },
  );
  const step = fc.record({ read: some, id: fc.nat(5), forget: fc.nat(90), current: some, settings });
  const property = fc.property(fc.constantFrom(0, 5, 60), fc.array(step, { maxLength: 8 }), (size, steps) => {
    const reader = new Reader();
    reader.read(filler(size));
    for (const { read, id, forget, current, settings } of steps) {
      reader.read(read.map((one, k) => ({ ...one, id: `page-${id + k}` })));
      reader.forget((one) => one.id === String(forget));
      const task = { ...settings, current, explain: true };
      const previous = reader.documents;
      expect(reader.summarize(task)).toEqual(summarize({ ...task, previous }));
      expect(reader.digest(task)).toEqual(digest({ ...task, previous }));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the graph methods see the related part of a long history, in a reader as in summarize", () => {
  const reader = largeReader(flood[0], ...filler(150, 9));
  for (const settings of [{ method: "qpsum" }, { aspects: [{ name: "evacuation" }] }]) {
    const task = { ...settings, current: [flood[1], flood[0].text] };
    const summary = reader.summarize(task);
    expect(summary).toEqual(summarize({ ...task, previous: reader.documents }));
    expect(summary.text).toContain("2,000 people");
    expect(summary.text).not.toContain("sending pumps");
  }
});

test.each([[[]], [filler(5)]])(
  "a file of the same name in another folder is a version, as it is to summarize",
  (others) => {
    const text = `${comet.text} The dome is open to visitors. Tickets are sold at the gate.`;
    const previous = [...others, { id: "monday/notice.txt", text }];
    const current = { id: "tuesday/notice.txt", text: text.replace("at the gate", "by the gate") };
    const reader = new Reader();
    reader.read(previous);
    expect(reader.summarize({ current }).text).toBe("Tickets are sold by the gate.");
    expect(reader.summarize({ current })).toEqual(summarize({ previous, current }));
  },
);

test("a refused task leaves the index as it was", () => {
  const reader = largeReader(flood[0]);
  const task = { current: flood[1], explain: true };
  const before = reader.summarize(task);
  expect(() => reader.summarize({ current: filler(1), limits: { sentences: 5 } })).toThrow(
    "limits.sentences",
  );
  expect(reader.summarize(task)).toEqual(before);
});

test("hundreds of readers keep their own histories", () => {
  const readers = Array.from({ length: 200 }, (_, k) => {
    const reader = new Reader();
    reader.read([...filler(5), k % 2 ? comet.text : chess[0].text]);
    return reader;
  });
  const hasNews = readers.map((reader) => reader.summarize({ current: comet.text }).status === "ok");
  expect(hasNews).toEqual(readers.map((_, k) => k % 2 === 0));
});

test("each document is split and stemmed in its own language, and a topic meets it there", () => {
  const current = [flood[0].text, "Die Wahlen finden am 3. Mai statt, und die Briefwahl ist schon möglich."];
  expect(summarize({ current, topic: "Wahlen?", sentences: 1 })).toMatchObject({
    text: current[1],
    topicFound: true,
  });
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
