// What counts as read after a result was delivered.
import { expect, test } from "vitest";
import { digest, Reader, summarize } from "../../../src/entries/index.js";

const terms = (refund = 14, parking = "five") => ({
  id: "terms",
  text: `The shop opens at nine every weekday. Refunds take ${refund} days. Gift cards need a receipt for refunds. Parking costs ${parking} pounds.`,
});

/** Asks, remembers, and goes through the saved form, as the command does. */
function session() {
  let reader = new Reader();
  const ask = (current, topic?, budget = {}) => {
    const task = { current, topic, ...budget };
    const summary = reader.summarize(task);
    reader.readSummary(task, summary);
    reader = Reader.load(reader.save());
    return summary;
  };
  return { ask, reader: () => reader };
}

test.each([
  ["a document", terms()],
  ["a text without an id", terms().text],
])("one question does not use up %s", (_, current) => {
  const { ask, reader } = session();
  const first = ask(current, "refunds", { sentences: 1 }).text;
  expect(first).toMatch(/refunds/i);
  expect(ask(current, " Refunds", { sentences: 1 })).toMatchObject({ status: "nothing-new", otherNews: 2 });
  expect(ask(current, "parking").text).toBe("Parking costs five pounds.");
  expect(reader().list()).toMatchObject([{ topics: ["refunds", "parking"] }]);
  expect(JSON.parse(reader().save()).version).toBe(3);

  const rest = ask(current).text;
  expect(rest).toContain("The shop opens");
  expect(rest).not.toContain(first);
  expect(rest).not.toContain("Parking");
  expect(JSON.parse(reader().save())).toMatchObject({ version: 1, documents: { length: 1 } });
  expect(ask(current, "shop").status).toBe("nothing-new");
});

test("each topic that watches a page is told its own edits, once", () => {
  const { ask, reader } = session();
  const was = ({ sentences }) => sentences.map(({ text, supersedes }) => [text, supersedes?.[0].text]);
  for (const topic of ["refunds?", "parking?"]) ask(terms(), topic);
  expect(was(ask(terms(30, "six"), "refunds?"))).toEqual([
    ["Refunds take 30 days.", "Refunds take 14 days."],
  ]);
  expect(was(ask(terms(30, "six"), "parking?"))).toEqual([
    ["Parking costs six pounds.", "Parking costs five pounds."],
  ]);
  expect(reader().size.documents).toBe(1);
  expect(was(ask(terms(60, "six")))).toEqual([
    ["The shop opens at nine every weekday.", undefined],
    ["Refunds take 60 days.", "Refunds take 30 days."],
  ]);
});

test("an edit that was off the topic is still told later, and one that was on it is not", () => {
  const { ask } = session();
  ask(terms());
  expect(ask(terms(30, "six"), "refunds?")).toMatchObject({ text: "Refunds take 30 days.", otherNews: 1 });
  expect(ask(terms(30, "six")).text).toBe("Parking costs six pounds.");
});

test("a digest on a topic uses up only its quotes", () => {
  const reader = new Reader();
  const tell = (topic?) => {
    const result = reader.digest({ current: terms(), topic });
    reader.readDigest(terms(), result, topic);
    return result.stories[0].summary.text;
  };
  expect(tell("parking?")).toBe("Parking costs five pounds.");
  expect(tell("parking?")).toBe("");
  expect(tell()).toMatch(/^The shop.*refunds\.$/s);
  expect(tell()).toBe("");
});

test("a digest that is asked the same again says that the topic is there, and how much else is new", () => {
  const reader = new Reader();
  const task = { current: terms(), topic: "refunds?" };
  reader.readDigest(task.current, reader.digest(task), task.topic);
  expect(reader.digest(task).stories).toMatchObject([
    { summary: { status: "nothing-new", topicFound: true, otherNews: 2 } },
  ]);
});

test("otherNews counts the new sentences that are off the topic", () => {
  const task = { previous: "Refunds take 14 days. Gift cards need a receipt for refunds.", current: terms() };
  expect(summarize({ ...task, topic: "refunds?" })).toMatchObject({ status: "nothing-new", otherNews: 2 });
  expect(summarize(task)).not.toHaveProperty("otherNews");
});

test("an entry whose title alone changes is told, once", () => {
  const entry = (title, id = "feed#a") => ({
    id,
    title,
    text: "The orchestra plays in the town hall at eight.",
  });
  const [before, after] = [entry("Concert on Friday"), entry("CANCELLED: Concert on Friday")];
  const told = [{ headline: after.title, summary: { text: after.text } }];
  expect(digest({ previous: { ...before, id: "old#a" }, current: after }).stories).toMatchObject(told);

  const reader = new Reader();
  reader.read(before);
  expect(reader.summarize({ current: entry("Concert on  friday!") }).status).toBe("nothing-new");
  expect(reader.summarize({ current: after }).text).toBe(after.text);
  expect(reader.digest({ current: after }).stories).toMatchObject(told);
  reader.read(after);
  expect(Reader.load(reader.save()).summarize({ current: after }).status).toBe("nothing-new");
});

test("a date in the future hides no update", () => {
  const toll = (id, count, date) => ({ id, date, text: `The flood has killed ${count} people in Marlow.` });
  const [misdated, second, third] = [
    toll("a", 9, "2099-01-01"),
    toll("b", 14, "2020-03-03"),
    toll("c", 20, "2020-03-05"),
  ];
  expect(summarize({ previous: misdated, current: second }).text).toBe(second.text);
  expect(summarize({ current: [misdated, second] }).text).toContain(second.text);

  const { ask, reader } = session();
  ask(misdated);
  expect(ask([misdated, second]).text).toBe(second.text);
  expect(ask(third).sentences).toMatchObject([{ supersedes: [{ text: second.text }] }]);
  expect(ask({ ...third, id: "a", text: third.text.replace("20", "25") }).text).toContain("25");
  expect(reader().document("a")?.text).toContain("25");
});
