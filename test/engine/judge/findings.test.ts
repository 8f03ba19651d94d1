import { describe, expect, test } from "vitest";
import { dictionaryOf } from "../../../src/engine/judge/dictionary.js";
import { changes, registerLanguage, summarize } from "../../../src/entries/index.js";
import * as shipped from "../../../src/languages/packs.js";
import { NO_LIMITS } from "../../../src/task/limits.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";
import { sides } from "./pairs.js";

for (const pack of Object.values(shipped)) registerLanguage(pack);

const judged = (previous, current, more = {}) =>
  summarize({ previous, current, explain: true, ...more }).explanation.sentences;
const texts = (quotes = []) => quotes.map(({ text }) => text);

const FIRE = "Forty firefighters needed three hours to bring the blaze under control.";
const RETOLD = "It took forty firefighters three hours to get the blaze under control.";
const CAUSE = "Investigators traced the cause to a faulty heater.";
const DEATHS = "At least 12 people died when a grain warehouse collapsed in Pellwick on Monday.";

describe("a known sentence", () => {
  test("is left out of any budget, and counted", () => {
    const summary = summarize({ previous: FIRE, current: `${RETOLD} ${CAUSE}`, words: 500 });
    expect([summary.text, summary.leftOutAsKnown]).toEqual([CAUSE, 1]);
    expect(summary.sentences[0].novelty).toBeGreaterThan(0.9);
  });

  test("comes back under a threshold above its chance", () => {
    const [{ novelty, knownFrom }] = judged(FIRE, RETOLD);
    expect([novelty < 0.5, texts(knownFrom)]).toEqual([true, [FIRE]]);
    const textAt = (knownThreshold) => summarize({ previous: FIRE, current: RETOLD, knownThreshold }).text;
    expect([0.99 - novelty, 1.001 - novelty, 1].map(textAt)).toEqual(["", RETOLD, RETOLD]);
  });

  test("can be told by two read sentences together", () => {
    const read = ["The harbour ferry struck the pier.", "The crash injured nine passengers."];
    const [{ verdict, knownFrom }] = judged(
      read.join(" "),
      "Nine passengers were injured as the ferry struck the pier.",
    );
    expect([verdict, texts(knownFrom).sort()]).toEqual(["restated", read.sort()]);
  });

  test("is not made of words scattered over 2,000 articles", () => {
    const words = "council approved harbour tunnel despite protests residents".split(" ");
    const previous = Array.from({ length: 2000 }, (_, i) => {
      const [first, second] = [words[i % 7], words[Math.floor(i / 7) % 7]];
      return `A ${first} report came from district${i}. The ${second} file for ${first} went to office${i}.`;
    });
    const [{ verdict, novelty }] = judged(
      previous,
      "The council approved the harbour tunnel despite protests by residents.",
    );
    expect([verdict, novelty > 0.8]).toEqual(["new", true]);
    expect(judged([FIRE, ...previous], RETOLD)[0].verdict).toBe("restated");
  });

  test("is found in a language without word lists, where a swapped figure or an added word is still news", () => {
    const read =
      "Wczoraj wieczorem strażacy ugasili duży pożar starej szkoły w centrum miasta, ratując 12 osób.";
    const verdictOf = (text) => judged(read, text, { language: "pl" })[0].verdict;
    const retold = "Duży pożar starej szkoły w centrum strażacy opanowali wczoraj wieczorem.";
    const edits = [read.replace("12", "15"), read.replace("ugasili", "nie ugasili")];
    expect([retold, ...edits].map(verdictOf)).toEqual(["restated", "changed", "new"]);
  });
});

test("a summary does not tell one fact twice", () => {
  expect(summarize({ current: [FIRE, RETOLD, CAUSE], words: 500 }).sentences).toHaveLength(2);
});

test("the new part of a sentence is given as offsets into its document", () => {
  const text = "Rain fell. The harbour ferry struck the north pier on Monday, injuring nine passengers.";
  const { newParts } = judged("The harbour ferry struck the north pier on Monday.", text)[1];
  expect(newParts.map((span) => text.slice(...span))).toEqual(["injuring nine passengers"]);
});

test("a sentence that is mostly new has no scattered marks", () => {
  const [{ verdict, newParts }] = judged(
    "The harbour ferry struck the north pier on Monday.",
    "Angry dockers blamed the harbour ferry for cracking rotten beams under the north pier, unions claim.",
  );
  expect([verdict, newParts]).toEqual(["new", undefined]);
});

test.each([
  "{Is that fair?|Life isn't fair.}",
  "{This is not a simple matter|It is a matter of hours now}.",
  "They do not know exactly how {or|and} why the gas escaped.",
  "{At least 11,651 are missing and 2,612 are injured|Fourteen people were injured and six are missing}.",
  "{So far the firm has sent 32 vessels to the spill|It has now brought in more than 30 cleanup vessels}.",
  "The index {lost 8.91|added 3.54} points.",
  "Acme shares fell {2.7|0.5} percent in London.",
  "Officials said {a no-fly|such a} zone would be complicated and risky.",
])("between two reports, nothing is replaced in: %s", (pair) => {
  const [read, fresh] = sides(pair);
  const [, sentence] = judged(
    `Rain fell all night. ${read} Trains ran late.`,
    `Rain eased at noon. ${fresh} Crowds went home.`,
  );
  expect([sentence.text, sentence.supersedes]).toEqual([fresh, undefined]);
});

test("one entry of a list does not replace another with the same version", () => {
  const previous = "* Fix a crash on startup\n* deps: type-is@1.3.1\n* Add a flag for colours";
  const current = "* Speed up the router\n* deps: finalhandler@1.3.1\n* Drop an unused option";
  expect(judged(previous, current).filter(({ supersedes }) => supersedes)).toEqual([]);
});

test.each([
  ["de", "changed", "Die Anhörung zum Steinbruch findet am {14. April|6. Mai} statt."],
  ["de", "changed", "Das Sommerkonzert des Chors findet in der {Stadthalle|Marienkirche} statt."],
  ["de", "changed", "Wir geben Ihre Daten {mit Ihrer Einwilligung |}an Werbepartner weiter."],
  ["de", "changed", "{In Pellwick sind 12 Menschen gestorben|Die Zahl der Toten in Pellwick stieg auf 19}."],
  ["de", "new", "Die Mühle brannte am {14. April|6. Mai}."],
  ["de", "restated", "Zuletzt aktualisiert vor {5 Minuten|2 Stunden}."],
  ["de", "repeat", "{1.204|1.377} Aufrufe"],
  ["es", "changed", "La audiencia sobre la cantera se celebrará el {14 de abril|6 de mayo}."],
  ["es", "changed", "Compartimos sus datos con anunciantes{ con su consentimiento|}."],
  [
    "es",
    "changed",
    "{Al menos 12 personas murieron en Pellwick|El número de muertos en Pellwick subió a 19}.",
  ],
  ["es", "new", "El molino ardió el {14 de abril|6 de mayo}."],
  ["es", "restated", "Actualizado hace {5 minutos|2 horas}."],
  ["es", "new", "Los socios {pagarán|pegarán} el aviso."],
  ["fr", "restated", "Mis à jour il y a {5 minutes|2 heures}."],
])("in %s, the verdict is %s: %s", (language, verdict, pair) => {
  expect(judged(...sides(pair), { language })[0].verdict).toBe(verdict);
});

describe("a figure in other words", () => {
  test("is linked to the value that it replaces", () => {
    const [link] = judged(
      DEATHS,
      "The death toll from the Pellwick warehouse collapse rose to 19 on Tuesday.",
    );
    expect(link).toMatchObject({
      verdict: "changed",
      reworded: true,
      figures: [{ before: "12", after: "19" }],
    });
    expect(texts(link.supersedes)).toEqual([DEATHS]);
  });

  test.each([
    "About 40 people gave blood at the Pellwick clinic on Tuesday.",
    "The Pellwick warehouse collapse has injured 19 people.",
    "Three more people have died since the Pellwick warehouse collapse.",
    "The death toll from the Pellwick warehouse collapse stands at twelve.",
    "Floods in Estavia killed 4,000 people in 1987.",
  ])("is not linked in: %s", (text) => {
    expect(judged(DEATHS, text)[0].supersedes).toBeUndefined();
  });

  test("is not linked once its value has been read", () => {
    const toll = "The death toll from the Pellwick warehouse collapse has risen to 19.";
    expect(
      judged([DEATHS, toll], "Officials in Pellwick say that 19 people have died.")[0].supersedes,
    ).toBeUndefined();
  });
});

test("a figure that another report gives in the same words is not reworded", () => {
  const [read, fresh] = sides("Crews have laid {800|900} feet of boom.");
  const [, link] = judged(`Rain fell. ${read} Trains ran late.`, `Rain eased. ${fresh} Crowds went home.`);
  expect([texts(link.supersedes), Boolean(link.reworded)]).toEqual([[read], false]);
});

describe("a short notice", () => {
  const notice = (text, day) => ({ text: `Card payments status.\n\n${text}`, date: `2031-07-${day}` });
  const [DOWN, UP] = ["Some checkouts are failing.", "All services are operating normally."];

  test("is news when it is issued again days later, and not when it is passed on", () => {
    const textOn = (day) => summarize({ previous: notice(DOWN, 10), current: notice(DOWN, day) }).text;
    expect([11, 20].map((day) => textOn(day).includes(DOWN))).toEqual([false, true]);
  });

  test("is news when its state comes back", () => {
    expect(
      summarize({ previous: [notice(DOWN, 10), notice(UP, 11)], current: notice(DOWN, 12) }).text,
    ).toContain(DOWN);
  });
});

test.each([
  ["cosmetic", "Members will {recieve|receive} a reminder before books are due."],
  ["figure", "Fees are set out in Section {4|5} of these terms."],
  ["figure", "We keep your data for {30|90} days."],
  ["date", "These terms apply from {3 May|9 June}."],
  ["name", "Disputes go to the courts of {Norland|Estavia}."],
  ["negation", "We {do not |}sell your personal data."],
  ["duty", "You {may|must} give notice in writing."],
  ["other", "Send your notice by {post|email} to our office."],
])("an edit is of the kind %s: %s", (kind, pair) => {
  expect(changes(...sides(pair)).changed.map((change) => change.kind)).toEqual([kind]);
});

test.each(["en", ...Object.keys(shipped)])("each stemmed entry of %s is one word", (code) => {
  const language = resolveLanguage(code);
  const { stemmed, fields } = dictionaryOf(language.pack);
  const source = { previous: [], current: [], stopWords: [], limits: NO_LIMITS };
  const count = withCorpus(source, language, (corpus) => corpus.vocabulary.find(stemmed).length);
  expect(count).toBe(fields.length / 2);
});
