import { describe, expect, test } from "vitest";
import { methodNames, summarize } from "../../../src/entries/index.js";
import { CHANGES, NEWS, REPEATS, RESTATEMENTS, sides } from "./pairs.js";

const byKind = (kinds) => Object.entries(kinds).flatMap(([kind, pairs]) => pairs.map((pair) => [kind, pair]));
const toll = (count) => `The flood has damaged ${count} houses in the lower town.`;
const dated = (count, day) => ({ text: toll(count), date: new Date(Date.UTC(2031, 6, day)).toISOString() });
const links = ({ sentences }) =>
  sentences.flatMap(({ supersedes = [] }) => supersedes.map(({ text }) => text));
const PUMPS = "The water works will stay shut until Friday.";

describe.each(["auto", "qpsum"])("%s", (method) => {
  const update = (previous, current, more = {}) =>
    summarize({ previous, current, method, explain: true, ...more });
  const verdicts = ({ explanation }) => explanation.sentences.map(({ verdict }) => verdict);

  test.each(byKind(REPEATS))("repeat, %s: %s", (_, pair) => {
    const summary = update(...sides(pair));
    expect([summary.status, ...verdicts(summary)]).toEqual(["nothing-new", "repeat"]);
  });

  test.each(byKind(CHANGES))("changed, %s: %s", (_, pair) => {
    const [read, fresh] = sides(pair);
    const summary = update(read, fresh);
    expect([summary.text, ...verdicts(summary), ...links(summary)]).toEqual([fresh, "changed", read]);
  });

  test.each(byKind(NEWS))("news without a link, %s: %s", (_, pair) => {
    const [read, fresh] = sides(pair);
    const summary = update(read, fresh);
    expect([summary.text, ...links(summary)]).toEqual([fresh]);
  });

  test.each(NEWS["another subject"])("look-alikes of two dates both stay: %s", (pair) => {
    const current = sides(pair).map((text, day) => ({ text, date: `2031-07-0${day + 1}` }));
    expect(update([], current).text.split("\n")).toEqual(sides(pair));
  });

  test.each(byKind(RESTATEMENTS))("restated, and never twice in a summary, %s: %s", (_, pair) => {
    expect(verdicts(update(...sides(pair)))).toEqual(["restated"]);
    expect(update([], sides(pair)).sentences).toHaveLength(1);
  });

  test.each([
    [0, 1, 2],
    [2, 1, 0],
    [1, 2, 0],
  ])("the last of a chain stands, in the order %i %i %i", (...order) => {
    const reports = [dated(12, 2), dated(30, 3), dated(47, 4)];
    const summary = update(
      dated(5, 1),
      order.map((i) => reports[i]),
    );
    expect([summary.text, ...links(summary)]).toEqual([toll(47), toll(5), toll(30)]);
  });

  test("the last of a long chain stands, though it is given first", () => {
    const current = Array.from({ length: 400 }, (_, i) => dated(900 - i, 400 - i));
    expect(update([], current).text).toBe(toll(900));
  });

  test("a figure that goes back to one read earlier is news", () => {
    const summary = update([dated(12, 1), dated(30, 2)], dated(12, 3));
    expect([summary.text, ...links(summary)]).toEqual([toll(12), toll(30)]);
  });

  test("an old report is no news after a newer one was read", () => {
    expect(update(dated(47, 3), dated(12, 1)).status).toBe("nothing-new");
  });

  test("the same weekday a week later is another event", () => {
    const patrol = (count, date) => ({ text: `On Monday the patrol stopped ${count} boats.`, date });
    const linksOn = (date) => links(update(patrol(18, "2031-07-07"), patrol(19, date))).length;
    expect(["2031-07-08", "2031-07-14"].map(linksOn)).toEqual([1, 0]);
  });

  test("a chain that was read is nothing new", () => {
    const chain = [dated(12, 1), dated(30, 2), dated(12, 3)];
    expect(update(chain, chain).status).toBe("nothing-new");
  });

  test("reports that disagree both stay when neither is later", () => {
    expect(update([], [toll(12), toll(47)]).sentences).toHaveLength(2);
    expect(update([], [dated(12, 1), dated(47, 1)]).sentences).toHaveLength(2);
  });

  test("a copy is found among any number of look-alikes", () => {
    const previous = Array.from({ length: 600 }, (_, i) => toll(`${i % 30} to ${Math.floor(i / 30)}`));
    expect(update(previous, previous).status).toBe("nothing-new");
  });
});

test.each(methodNames)("%s does not pad with empty sentences, nor give a sentence and its part", (method) => {
  expect(summarize({ current: ["Yes.", PUMPS, "It is so."], method }).text).toBe(PUMPS);
  expect(summarize({ previous: PUMPS, current: ["Yes.", PUMPS], method }).status).toBe("nothing-new");
  const whole = "The ferry hit the pier in thick fog on Monday, injuring nine passengers.";
  const part = "The ferry hit the pier.";
  for (const current of [
    [part, whole],
    [whole, part],
  ]) {
    expect(summarize({ current, topic: "ferry pier", method }).text).toBe(whole);
  }
});

test("a change goes before, and a restatement after, a sentence that scores about the same", () => {
  const pick = (previous, current) =>
    summarize({
      previous,
      current: ["Rain fell across the county all night.", ...current].join(" "),
      method: "mmr",
      options: { lambda: 1 },
      topic: "town",
      sentences: 1,
    }).text;
  const other = "The storm has closed 9 roads in the upper town.";
  const reworded = "The flood has damaged 12 homes in the lower town.";
  expect([pick([], [other, toll(47)]), pick(toll(12), [other, toll(47)])]).toEqual([other, toll(47)]);
  expect([pick([], [reworded, other]), pick(toll(12), [reworded, other])]).toEqual([reworded, other]);
});
