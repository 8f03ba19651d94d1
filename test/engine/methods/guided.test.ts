import { expect, test } from "vitest";
import { methodNames, registerLanguage, summarize } from "../../../src/entries/index.js";
import { es } from "../../../src/languages/packs/es.js";
import { zipfSentences } from "../../support/graphs.js";
import { refusal } from "../../task/refusal.js";

const CRASH = "A freight train left the rails and ploughed into a grain store.";
const TOLL = "Two drivers were killed and 14 passengers were injured.";
const CAUSE = "Investigators blamed a faulty signal for the derailment.";
const RESCUE = "Firefighters and volunteers evacuated nearby streets by bus.";
const FILLER = [
  "The freight train was carrying grain from the grain store to a mill.",
  "The freight line has carried grain by train for a century.",
  "Grain traders said the freight train was the longest on the line.",
];
const current = [CRASH, ...FILLER, TOLL, CAUSE, RESCUE].join(" ");

const byAspect = ({ sentences }) => Object.fromEntries(sentences.map(({ aspect, text }) => [aspect, text]));

test("a category covers each aspect found, and names the rest", () => {
  const summary = summarize({ current, category: "accident", sentences: 4, method: "ddrank" });
  expect(byAspect(summary)).toEqual({
    "what happened": CRASH,
    casualties: TOLL,
    reasons: CAUSE,
    "rescue efforts": RESCUE,
  });
  expect(summary.missingAspects).toEqual(["date", "location", "damages"]);
  expect(summary.aspects).toHaveLength(7);
});

test.each(methodNames)("%s covers the user's own aspects within a tight budget", (method) => {
  const aspects = [
    { name: "signals", keywords: ["signal"] },
    { name: "bus" },
    { name: "weather", keywords: ["fog"] },
  ];
  const summary = summarize({ current, aspects, words: 17, method });
  expect(byAspect(summary)).toEqual({ signals: CAUSE, bus: RESCUE });
  expect(summary.missingAspects).toEqual(["weather"]);
});

test("an aspect whose sentences were all read is missing", () => {
  const summary = summarize({
    previous: TOLL,
    current,
    aspects: [{ name: "casualties" }, { name: "cause" }],
  });
  expect(summary.missingAspects).toEqual(["casualties"]);
  expect(summary.text).toContain(CAUSE);
});

test("run 12 scores by the topic, and run 26 by pLSA", () => {
  const task = { current, topic: "grain", method: "ddrank", explain: true };
  const scores = (more) => summarize({ ...task, ...more }).explanation.sentences.map(({ score }) => score);
  const aspects = [{ name: "casualties" }];
  expect(scores({ aspects, options: { guide: "topic" } })).toEqual(scores({}));
  const guided = scores({ aspects });
  expect(guided.indexOf(Math.max(...guided))).toBe(4);
});

test("pLSA carries an aspect to a sentence that shares its context but no keyword", () => {
  const related = [
    "The vaccine reached rural clinics.",
    "Nurses at rural clinics gave the vaccine.",
    "Rural clinics need nurses.",
  ];
  const unrelated = zipfSentences(60, 1).map((terms) => terms.join(" "));
  const summary = summarize({
    current: [...unrelated, ...related],
    aspects: [{ name: "vaccine" }],
    guards: false,
    method: "ddrank",
  });
  expect(summary.text.split("\n")).toEqual(related);
});

test.each([
  [{ category: "acident" }, "category"],
  [{ category: "trial", aspects: [{ name: "a" }] }, "aspects"],
  [{ aspects: [{ name: "a" }, { name: "a" }] }, "aspects[1].name"],
  [{ aspects: [{ name: "a", keyword: [] }] }, "aspects[0].keyword"],
  [{ aspects: Array.from({ length: 65 }, (_, i) => ({ name: `a${i}` })) }, "aspects"],
])("refuses bad aspects %#", (fields, field) => {
  expect(refusal(() => summarize({ current, ...fields })).field).toBe(field);
});

test("a sentence that only has a word of an aspect gets no label", () => {
  const aside = "The mill will stay shut on Monday.";
  const { sentences } = summarize({ current: `${CRASH} ${TOLL} ${aside}`, category: "accident" });
  expect(sentences.map(({ aspect }) => aspect)).toEqual(["what happened", "casualties", undefined]);
});

test("a category in a language without its words gives a plain summary, and says so", () => {
  const task = {
    current: "Un tren descarriló el lunes. Dos personas murieron en el accidente.",
    language: "es",
  };
  registerLanguage(es);
  expect(summarize({ ...task, category: "accident" })).toEqual({
    ...summarize(task),
    aspects: [],
    missingAspects: [],
    categoryUnsupported: true,
  });
});

test("what happened is told by the lead, not by the headline above it", () => {
  const lead = "A freight train left the rails at a level crossing.";
  const { sentences } = summarize({
    current: `Train off rails\n\n${lead} Two people were injured.`,
    category: "accident",
  });
  expect(sentences.find(({ aspect }) => aspect === "what happened").text).toBe(lead);
});
