import loadHighs from "highs";
import { expect, test } from "vitest";
import { summarize } from "../../../src/entries/index.js";
import { sum } from "../../support/dense.js";
import { documentOf, drawer } from "../../support/prose.js";

const highs = await loadHighs();

/** Documents whose sentences share phrases, as reports of one event do. */
function reports(seed, documents = 8, sentences = 10, stock = 90) {
  const draw = drawer(seed, stock * 12 + documents * sentences * 20);
  const several = (count, make) => Array.from({ length: count }, make);
  const phrases = several(stock, () => several(2 + draw(4), () => (draw(5) ? `t${draw(300)}` : "the")));
  const sentence = () => several(2 + draw(7), () => phrases[draw(1 + draw(stock))]).flat();
  return several(documents, () => several(sentences, sentence));
}

const bigramsOf = (sentences) =>
  new Set(
    sentences
      .flatMap((words) => words.slice(1).map((word, k) => `${words[k]}_${word}`))
      .filter((bigram) => bigram !== "the_the"),
  );

function conceptsOf(documents) {
  const weights = new Map();
  for (const [first, ...later] of documents) {
    for (const bigram of bigramsOf([first])) weights.set(bigram, (weights.get(bigram) ?? 0) + 3);
    for (const bigram of bigramsOf(later)) weights.set(bigram, (weights.get(bigram) ?? 0) + 1);
  }
  return [...weights].filter(([, weight]) => weight >= 4);
}

function worth(sentences, concepts) {
  const held = bigramsOf(sentences);
  return sum(concepts.map(([bigram, weight]) => (held.has(bigram) ? weight : 0)));
}

function optimum(documents, budget) {
  const concepts = conceptsOf(documents);
  const sentences = documents.flat().filter((words) => words.length >= 10);
  const held = sentences.map((words) => bigramsOf([words]));
  const holders = (bigram) => held.map((set, i) => (set.has(bigram) ? ` - s${i}` : "")).join("");
  const result = highs.solve(`Maximize
    ${concepts.map(([bigram, weight]) => `${weight} ${bigram}`).join(" + ")}
    Subject To
    ${sentences.map((words, i) => `${budget.words ? words.length : 1} s${i}`).join(" + ")} <= ${budget.words ?? budget.sentences}
    ${concepts.map(([bigram]) => `${bigram}${holders(bigram)} <= 0`).join("\n")}
    Bounds
    ${concepts.map(([bigram]) => `${bigram} <= 1`).join("\n")}
    Binary
    ${sentences.map((_, i) => `s${i}`).join(" ")}
    End`);
  expect(result.Status).toBe("Optimal");
  return result.ObjectiveValue;
}

const cover = (task) => summarize({ method: "coverage", ...task });
const picksOf = (documents, task) =>
  cover({ current: documents.map((sentences) => documentOf(sentences)), ...task }).sentences.map(({ text }) =>
    text.split(" "),
  );

test.each([{ words: 50 }, { words: 100 }, { sentences: 4 }])(
  "is within 2 percent of the optimum for %o",
  (budget) => {
    const shares = [1, 2, 3, 4, 5, 6].map((seed) => {
      const documents = reports(seed);
      const picks = picksOf(documents, { ...budget, guards: false });
      return worth(picks, conceptsOf(documents)) / optimum(documents, budget);
    });
    expect(Math.max(...shares)).toBeLessThan(1 + 1e-4);
    expect(sum(shares) / shares.length).toBeGreaterThan(0.98);
  },
);

test("does not pad, however large the budget", () => {
  const documents = reports(7, 30, 30, 900);
  const concepts = conceptsOf(documents);
  const picks = picksOf(documents, { ratio: 1, guards: false });
  const all = worth(
    documents.flat().filter((words) => words.length >= 10),
    concepts,
  );
  expect(picks.length).toBeGreaterThan(64);
  expect(worth(picks, concepts)).toBe(all);
  for (const pick of picks)
    expect(
      worth(
        picks.filter((other) => other !== pick),
        concepts,
      ),
    ).toBeLessThan(all);
});

test("plans again when the guards refuse a planned sentence", () => {
  const documents = reports(8);
  const read = picksOf(documents, { sentences: 3 });
  const picks = picksOf(documents, { sentences: 3, previous: documentOf(read) });
  expect(picks).toHaveLength(3);
  for (const sentence of read) expect(picks).not.toContainEqual(sentence);
});

const long = "The northern embankment gave way on Tuesday after six days of heavy rain.";

test.each([
  ["short sentences", { current: "Rivers rose. Roads shut." }, "Rivers rose.\nRoads shut."],
  ["one word", { current: "Flood" }, "Flood"],
  ["no heavy bigram", { current: `Rivers rose. ${long}` }, long],
  ["heavy bigrams in short sentences only", { current: [`Rivers rose. ${long}`, "Rivers rose."] }, long],
  ["room for a short sentence only", { current: `${long} Roads shut.`, words: 5 }, "Roads shut."],
  ["room for nothing", { current: `Roads shut. ${long}`, words: 1 }, long],
  ["every long sentence read", { previous: long, current: `${long} Roads shut.` }, "Roads shut."],
  ["no text", { current: "" }, ""],
])("gives a sensible summary with %s", (_, task, text) => {
  expect(cover(task).text).toBe(text);
});

test("a short article gets a summary, and not its headline alone", () => {
  const body = [
    "The river bridge was closed on Monday after engineers found a crack in one of its piers.",
    "Drivers face a detour of twenty miles until the repairs are finished in the spring.",
    "A ferry will carry schoolchildren across the water twice a day from next week.",
  ];
  const current = `River bridge closed after engineers found a crack\n\n${body.join(" ")}`;
  expect(summarize({ current, method: "coverage" }).text.split("\n")).toEqual(body);
});
