import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Judge } from "../../../src/engine/judge/judge.js";
import { summarize } from "../../../src/entries/index.js";
import { checkTask } from "../../../src/task/task.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
const judged = (previous, current) => summarize({ previous, current, explain: true }).explanation.sentences;

test("of everyday follow-ups, half of the retellings are known and next to no news is hidden", () => {
  const stories = fixture("retellings.jsonl").trim().split("\n").map(JSON.parse);
  const sentences = stories.flatMap(({ read, sentences }) =>
    sentences.map(({ text, known }) => ({
      known,
      status: summarize({ previous: read, current: text }).status,
    })),
  );
  const shareLeftOut = (label) => {
    const statuses = sentences.filter(({ known }) => known === label).map(({ status }) => status);
    return statuses.filter((status) => status === "nothing-new").length / statuses.length;
  };
  expect(shareLeftOut(false)).toBeLessThanOrEqual(0.017);
  expect(shareLeftOut(true)).toBeGreaterThanOrEqual(0.5);
});

test.each(JSON.parse(fixture("edits.json")))("an edit is news only if it matters: $kind", (edit) => {
  const verdicts = judged(edit.before, edit.after).map(({ verdict }) => verdict);
  expect(verdicts.includes("new") || verdicts.includes("changed")).toBe(edit.matters);
});

test("a match of words that are common in a long read text counts for less", () => {
  const read = "Police closed the harbour road near the market.";
  const retold = "Near the market, the harbour road was shut by police.";
  const others = (words) =>
    Array.from({ length: 400 }, (_, i) => `The ${words[i % words.length]} file went to office${i}.`);
  const noveltyAmong = (words) => judged([read, ...others(words)], retold)[0].novelty;
  const [rare, common] = [
    ["tax", "school"],
    ["police", "harbour", "road", "market"],
  ].map(noveltyAmong);
  expect(common).toBeGreaterThan(rare + 0.1);
});

test("a sentence that may be known comes after one that is surely new, and is still told", () => {
  const previous = "The council will shut four libraries to save money.";
  const unsure = "The council wants four libraries shut to balance its books.";
  const current = `${unsure} The council has sold its vans and sacked a dozen gardeners.`;
  const textOf = (more) => summarize({ previous, current, method: "textrank", sentences: 1, ...more }).text;
  const [{ novelty }] = judged(previous, unsure);
  expect([novelty > 0.5, novelty < 0.9]).toEqual([true, true]);
  expect(textOf({ guards: false })).toBe(unsure);
  expect(textOf({})).not.toBe(unsure);
  expect(textOf({ sentences: 2 })).toContain(unsure);
});

test("a fact that is repeated weeks later is no news", () => {
  const { text } = summarize({
    previous: {
      text: "The captain of the Nordic Star has been charged with negligence.",
      date: "2031-04-15",
    },
    current: {
      text: "The Nordic Star returned to service on Monday. Its captain has been charged with negligence.",
      date: "2031-05-20",
    },
  });
  expect(text).toBe("The Nordic Star returned to service on Monday.");
});

describe("the same words under another heading", () => {
  const page = (heading, sentence) => {
    const text = `Club\n\n${heading}\n\n${sentence}`;
    const block = (kind, part) => ({
      kind,
      start: text.indexOf(part),
      end: text.indexOf(part) + part.length,
    });
    const blocks = [block("title", "Club"), block("heading", heading), block("paragraph", sentence)];
    return { text, blocks };
  };
  const verdictOf = (sentence) => {
    const task = checkTask({ previous: page("Allowed", sentence), current: page("Forbidden", sentence) });
    return withCorpus(task, resolveLanguage("en"), (corpus) => new Judge(corpus).describe(2).verdict);
  };

  test("are news in a rule", () => {
    expect(verdictOf("Members bring guests and dogs to the club garden at weekends.")).toBe("new");
  });

  test("are a repeat in the report of an event", () => {
    expect(verdictOf("Members brought guests and dogs to the club garden on Sunday.")).toBe("repeat");
  });
});

test.each(["Weather permitting", "Funds allowing", "For members"])(
  "a rule that drops %j is news",
  (opening) => {
    const current = "The gate opens at nine.";
    expect(summarize({ previous: `${opening}, the gate opens at nine.`, current }).text).toBe(current);
  },
);

test("a sentence in another language than its task is not known by that language's negations", () => {
  const read = "Ab Montag ist die Brücke für Lastwagen und Busse gesperrt.";
  const fresh = "Die Brücke ist ab Montag nicht für Lastwagen und Busse gesperrt.";
  const report = (sentence) =>
    `The mayor thanked all of the builders for their work on the new hall. ${sentence}`;
  for (const pair of [
    [read, fresh],
    [fresh, read],
  ]) {
    const [previous, current] = pair.map(report);
    const { verdict } = judged(previous, `Rain fell all night. ${current}`).at(-1);
    expect(["new", "changed"]).toContain(verdict);
  }
});

test.each([
  ["A ban on swimming at Lake Orrin remains in force.", "A ban on fishing remains in force."],
  ["Floodwater closed the coast road near Arden overnight.", "Floodwater closed the railway near Arden."],
  ["The mayor denied taking money from the developer.", "The developer denied paying the mayor."],
])(
  "another thing in a known one's place is news, and so are parties that trade places: %s",
  (read, later) => {
    expect(judged(read, later)[0].verdict).not.toBe("restated");
  },
);

test.each([
  ["Rebels captured a town. The army withdrew to the airport.", "Rebels captured the airport."],
  [
    "The college will close its music department and expand its law school.",
    "The college will close its law school.",
  ],
  [
    "Nurses at Fenwick Hospital began a strike. Doctors may join them.",
    "Doctors at Fenwick Hospital began a strike.",
  ],
  ["Brightwell is recalling 60,000 kettles. Its toasters are safe.", "Brightwell is recalling its toasters."],
  ["Bus fares will rise in April. Children's fares are frozen.", "Children's fares will rise in April."],
])("a read word in another's place is news: %s", (read, later) => {
  expect(judged(read, later)[0].verdict).toBe("new");
});
