import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { digest, Reader, summarize } from "../../../src/entries/index.js";
import { chess, comet, flood } from "../../support/stories.js";

afterEach(() => vi.useRealTimers());

const code = (code) => expect.objectContaining({ code });
const texts = [...flood, ...chess, comet].map(({ text }) => text);

test("after any reading and asking, it answers as summarize does with all that was read", () => {
  const documents = fc.array(fc.constantFrom(...texts, ""), { maxLength: 3 });
  const settings = fc.constantFrom(
    {},
    { method: "qpsum", topic: "flood rescue" },
    { stopWords: ["aldermouth"] },
    { abbreviations: ["overnight"] },
    { category: "accident", topic: "unheard of" },
  );
  const steps = fc.array(fc.tuple(documents, documents, documents, settings), { maxLength: 5 });
  const property = fc.property(steps, (turns) => {
    const reader = new Reader();
    const read = [];
    for (const [more, previous, current, rest] of turns) {
      reader.read(more);
      read.push(...more);
      const task = { ...rest, previous, current, explain: true };
      const whole = { ...task, previous: [...read, ...previous] };
      expect(reader.summarize(task)).toEqual(summarize(whole));
      expect(Reader.load(reader.save()).digest(task)).toEqual(digest(whole));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("asking marks nothing as read, and reading does", () => {
  const reader = new Reader();
  const saved = reader.save();
  expect(reader.summarize({ current: flood }).status).toBe("ok");
  expect(reader.save()).toBe(saved);
  reader.read(flood);
  expect(reader.summarize({ current: flood }).status).toBe("nothing-new");
});

test("in a long memory, one old statement is still found", () => {
  const reader = new Reader();
  reader.read(flood[0]);
  reader.read(
    Array.from({ length: 300 }, (_, n) => `Ship ${n} left the port of Karsk with ${n % 7} crates of pumps.`),
  );
  const { sentences } = reader.summarize({ current: flood[1], sentences: 1 });
  expect(sentences[0].supersedes).toMatchObject([
    { document: "flood-1", text: expect.stringContaining("800") },
  ]);
});

test("an edited page yields its changes, also when it goes back, and what it dropped stays read", () => {
  const standing = "The ferry runs between Aldermouth and Karsk.";
  const notice = "The waiting room is being painted this month.";
  const page = (fare, ...more) => ({
    id: "ferry",
    text: [standing, `A single ticket costs ${fare} euros.`, ...more].join(" "),
  });
  const reader = new Reader();
  reader.read(page(12, notice));
  for (const [before, after] of [
    [12, 15],
    [15, 12],
  ]) {
    const { sentences } = reader.summarize({ current: page(after) });
    expect(sentences.map(({ text }) => text)).toEqual([`A single ticket costs ${after} euros.`]);
    const [{ document, start, end }] = sentences[0].supersedes;
    expect(reader.documents.find(({ id }) => id === document).text.slice(start, end)).toContain(
      `${before} euros`,
    );
    reader.read(page(after));
  }
  expect(reader.summarize({ current: notice }).status).toBe("nothing-new");
  expect(reader.documents.map(({ id }) => id)).toEqual(["ferry~1", "ferry"]);
});

const status = (...sentences) => ({
  id: "status",
  text: ["This page shows our status.", ...sentences].join(" "),
});
const news = ({ sentences }) =>
  sentences.map(({ text, supersedes = [] }) => [text, ...supersedes.map((old) => old.text)]);

test.each([
  ["The API is operational.", "The API is degraded."],
  ["Refunds are open to adults until June.", "Refunds are open to adults."],
  ["The office opens at 9 am.", "The office opens at 10 am."],
])("any edit of a known page is a change, both ways: %s", (one, other) => {
  const reader = new Reader();
  for (const [before, after] of [
    [one, other],
    [other, one],
  ]) {
    reader.read(status(before));
    const current = status(after);
    expect(news(reader.summarize({ current }))).toEqual([[after, before]]);
    expect(reader.digest({ current }).stories[0].summary).toEqual(reader.summarize({ current }));
    const { explanation } = reader.summarize({ current, explain: true });
    expect(explanation.sentences[1]).toMatchObject({ verdict: "changed", selected: true });
  }
});

test("edits keep to the budget, and neither typing nor what was read elsewhere is one", () => {
  const reader = new Reader();
  reader.read([
    comet,
    status(
      "Refunds are open to adults until June.",
      "Parking is free for guests on Sundays.",
      "Yes, we ship abroad.",
    ),
  ]);
  const current = status(
    "Refunds are open to adults.",
    "Parking is free for guests.",
    "YES , WE SHIP ABROAD.",
    comet.text,
  );
  expect(reader.summarize({ current })).toMatchObject({ status: "ok", words: 10 });
  expect(reader.summarize({ current, words: 9 })).toMatchObject({ status: "ok", words: 5 });
  expect(reader.summarize({ current, words: 2 })).toMatchObject({ status: "over-budget", words: 5 });
});

test("a notice that comes back is news each time, and is kept once", () => {
  const notice = "The site is down for maintenance.";
  const reader = new Reader();
  for (const _ of [1, 2, 3]) {
    expect(reader.summarize({ current: status(notice) }).text).toContain(notice);
    reader.read(status(notice));
    reader.read(status());
  }
  expect(reader.documents).toHaveLength(2);
});

test("a name that is used again for other news links nothing and forgets nothing", () => {
  const first = { id: "today", text: `${flood[0].text} The mayor opened the school on Monday.` };
  const second = {
    id: "today",
    text: `${chess[0].text} ${comet.text} The mayor opened the match with a speech.`,
  };
  const reader = new Reader();
  reader.read(first);
  expect(reader.summarize({ current: second }).sentences.filter(({ supersedes }) => supersedes)).toEqual([]);
  reader.read(second);
  expect(reader.summarize({ current: first }).status).toBe("nothing-new");
});

test("an entry that only moves to another's id is no edit", () => {
  const list = (...ships) =>
    ships.map((ship, place) => ({ id: `${place}`, text: `The ${ship} has left the port.` }));
  const reader = new Reader();
  reader.read(list("tanker", "ferry"));
  expect(reader.summarize({ current: list("trawler", "tanker") }).text).toBe(
    "The trawler has left the port.",
  );
});

test("a new date on an old report does not bring its figures back", () => {
  const reader = new Reader();
  reader.read(flood);
  const current = { ...flood[0], date: "2031-08-01" };
  expect(reader.summarize({ current }).status).toBe("nothing-new");
  reader.read(current);
  expect(reader.documents).toEqual(flood);
});

test("reading a document again does not store it twice", () => {
  const reader = new Reader();
  reader.read(flood);
  reader.read(flood);
  expect(reader.documents).toEqual(flood);
});

test("an earlier version that is read after a later one is kept beside it, once", () => {
  const reader = new Reader();
  const [early, late] = flood.map((document) => ({ ...document, id: "page" }));
  for (const version of [late, early, early]) reader.read(version);
  expect(reader.documents).toEqual([late, { ...early, id: "page~1" }]);
  expect(reader.summarize({ current: early }).status).toBe("nothing-new");
});

test("a task's own budget displaces the default, and the defaults are saved", () => {
  const reader = Reader.load(new Reader({ sentences: 1 }).save());
  expect(reader.summarize({ current: flood }).sentences).toHaveLength(1);
  expect(reader.summarize({ current: flood, words: 60 }).sentences.length).toBeGreaterThan(1);
});

test("it forgets by a document's date, or else by when it was last read", () => {
  vi.useFakeTimers({ now: Date.parse("2031-07-01") });
  const reader = new Reader();
  reader.read([...flood, { id: "once", text: texts[3] }, { id: "twice", text: texts[5] }]);
  vi.setSystemTime(Date.parse("2031-07-09"));
  reader.read({ id: "twice", text: texts[5] });
  expect(reader.forget("2031-07-05")).toBe(3);
  expect(reader.documents.map(({ id }) => id)).toEqual(["flood-3", "twice"]);
  expect(reader.summarize({ current: texts[3] }).status).toBe("ok");
});

test("a refused reading or task leaves it as it was", () => {
  const reader = new Reader({ limits: { sentences: 7 } });
  reader.read(flood[0]);
  const saved = reader.save();
  expect(() => reader.read([flood[1], flood[2]])).toThrow(code("limit-exceeded"));
  expect(() => reader.read([comet, { txt: "" }])).toThrow(code("unknown-field"));
  expect(() => reader.summarize({ current: flood })).toThrow(code("limit-exceeded"));
  expect(reader.save()).toBe(saved);
  expect(reader.summarize({ current: flood[1] })).toEqual(
    summarize({ previous: flood[0], current: flood[1] }),
  );
});

test.each([
  [{ wrds: 5 }, "unknown-field"],
  [{ method: "best" }, "unknown-method"],
  [{ previous: "Read." }, "invalid-value"],
])("bad defaults are refused at once: %j", (defaults, expected) => {
  expect(() => new Reader(defaults)).toThrow(code(expected));
});

const version1 = readFileSync(new URL("../../fixtures/version-1.tidings", import.meta.url), "utf8");

test("a version 1 file opens whole", () => {
  const reader = Reader.load(version1);
  const file = JSON.parse(version1);
  expect(reader.documents).toEqual(file.documents.map(({ read, ...document }) => document));
  expect(JSON.parse(reader.save())).toEqual(file);
  expect(reader.summarize({ current: flood[0].text }).status).toBe("nothing-new");
  expect(reader.summarize({ current: flood[1] }).sentences).toHaveLength(1);
});

test("a file that is cut off anywhere, is something else, or is newer is refused", () => {
  for (let length = 0; length < version1.trimEnd().length; length += 7) {
    expect(() => Reader.load(version1.slice(0, length))).toThrow(code("damaged-memory"));
  }
  for (const other of [
    "[]",
    "{}",
    version1.replace('"text"', '"txet"'),
    version1.replace('"read":"2', '"read":"x'),
  ]) {
    expect(() => Reader.load(other)).toThrow(code("damaged-memory"));
  }
  expect(() => Reader.load(version1.replace('"version":1', '"version":4'))).toThrow(code("newer-memory"));
});

test("a version 1 file with an edited page becomes version 2 once it has blocks, and loses nothing", () => {
  const saved = readFileSync(new URL("../../fixtures/version-1-edited.tidings", import.meta.url));
  const reader = Reader.load(saved);
  expect(JSON.parse(reader.save())).toEqual(JSON.parse(saved));
  const fresh = { ...comet, source: "Sky News of Karsk", blocks: [{ start: 0, end: 72, kind: "title" }] };
  reader.read(fresh);

  const [old, migrated] = [saved, reader.save()].map((file) => JSON.parse(file));
  expect(migrated).toEqual({
    ...old,
    version: 2,
    documents: [...old.documents, { ...fresh, read: expect.any(String) }],
  });
  const later = Reader.load(reader.save());
  expect(later.document("comet")).toEqual(fresh);
  const notice = "The waiting room is being painted this month.";
  expect(later.summarize({ current: notice }).status).toBe("nothing-new");
  const current = { id: "ferry", text: `${later.document("ferry").text} ${notice}` };
  expect(later.summarize({ current }).text).toBe(notice);
});

test("a page that goes back to a state is news, though the states have nothing in common", () => {
  const down = {
    id: "status",
    text: "Card payments are failing. Our engineers are investigating the fault.",
  };
  const up = { id: "status", text: "All services are operating normally. No incidents are open." };
  const reader = new Reader();
  for (const current of [down, up, down, up]) {
    expect(reader.summarize({ current }).text.replace("\n", " ")).toBe(current.text);
    expect(reader.digest({ current }).stories[0].summary.sentences).toHaveLength(2);
    reader.read(current);
    expect(reader.summarize({ current }).status).toBe("nothing-new");
  }
});

test("a state that comes back in other words is news too", () => {
  const page = (text) => ({ id: "status", text });
  const reader = new Reader();
  reader.read(page("Card payments are failing. Our engineers are investigating the fault."));
  reader.read(page("All services are operating normally. No incidents are open."));
  const again = ["Card payments fail.", "The fault is being investigated by our engineers."];
  expect(news(reader.summarize({ current: page(again.join(" ")) }))).toEqual(again.map((one) => [one]));
});

test("a full memory says how to make room, and an edit takes no more than it adds", () => {
  const reader = new Reader({ limits: { characters: flood[0].text.length + 5 } });
  reader.read(flood[0]);
  expect(() => reader.read(comet)).toThrow(/memory is full.*--keep/);
  reader.read({ ...flood[0], text: flood[0].text.replace("800", "2,000") });
  expect(reader.size).toEqual({ documents: 1, characters: flood[0].text.length + 2 });
});

test("a default that counts tokens is used, and is not saved", () => {
  const reader = new Reader({ tokens: 1, countTokens: (text) => text.split("\n").length });
  expect(reader.summarize({ current: flood[0] }).sentences).toHaveLength(1);
  expect(JSON.parse(reader.save()).defaults).toEqual({ tokens: 1 });
});

test("bytes open as their text does, however they are laid out or damaged", () => {
  const outcome = (saved) => {
    try {
      const reader = Reader.load(saved);
      return [reader.save(), JSON.parse(Buffer.concat([...reader.savedPieces()]))];
    } catch ({ code }) {
      return code;
    }
  };
  const layouts = fc.constantFrom(
    version1,
    `\ufeff${version1}`,
    version1.replaceAll("\n", "\r\n"),
    JSON.stringify(JSON.parse(version1), null, 2),
    new Reader().save(),
  );
  const breaks = [...version1.matchAll(/\n/g)].map(({ index }) => index);
  const places = fc.tuple(fc.constantFrom(...breaks), fc.integer({ min: -2, max: 2 }));
  const property = fc.property(
    layouts,
    places,
    fc.nat(2),
    fc.constantFrom("", ",", "\n", " "),
    (text, [place, shift], cut, put) => {
      const saved = text.slice(0, place + shift) + put + text.slice(place + shift + cut);
      expect(outcome(Buffer.from(saved))).toEqual(outcome(saved));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test("a document that is read again is saved with the new time", () => {
  const reader = Reader.load(Buffer.from(version1));
  vi.useFakeTimers({ now: Date.parse("2040-01-01") });
  reader.read(flood[0]);
  const saved = String(Buffer.concat([...reader.savedPieces()]));
  expect(JSON.parse(saved)).toEqual(JSON.parse(reader.save()));
  expect(saved).toContain("2040-01-01");
});
