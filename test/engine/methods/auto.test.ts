import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "../../../src/engine/content/analyse.js";
import { BIGRAM_SIGNALS, SENTENCE_SIGNALS } from "../../../src/engine/content/signals.js";
import { summarize } from "../../../src/entries/index.js";
import { checkTask } from "../../../src/task/task.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";
import { termOf } from "../../../src/text/tokens.js";
import { Graph } from "../../../src/wasm/graph.js";
import { sum } from "../../support/dense.js";

const FLOOD = [
  "The river flooded the lower town of Eastmere after three days of heavy rain.",
  "Rescue crews moved residents of the lower town to the school on the hill.",
  "The flood closed both roads into the lower town and cut the railway.",
  "Engineers expect the river to stay above its banks until the weekend.",
];
const LIBRARY = "The public library lost its collection of old maps when the cellar filled.";
const STRIKE = "Ferry crews voted to strike over pay at a meeting in the harbour.";

function withModel(given, work) {
  return withCorpus(checkTask(given), resolveLanguage("en"), (corpus) => {
    const { documentStarts } = corpus;
    return work(
      analyse({ graph: new Graph(corpus.workspace, corpus), corpus, topic: [], documentStarts }).model,
      corpus,
    );
  });
}

const only = (signal) => ({
  bigram: BIGRAM_SIGNALS.map((name) => Number(name === signal)),
  sentence: SENTENCE_SIGNALS.map((name) => Number(name === signal)),
});

test("the core's counts and rates are those of a plain tally", () => {
  const sentence = fc.array(fc.constantFrom("the", "of", "dam", "rain", "town", "said"), { minLength: 1 });
  const documents = fc.array(
    fc
      .array(sentence, { minLength: 1, maxLength: 4 })
      .map((lines) => lines.map((words) => words.join(" ")).join("\n\n")),
    { minLength: 1, maxLength: 3 },
  );
  const property = fc.property(documents, documents, (previous, current) =>
    withModel({ previous, current }, (model, corpus) => {
      const { readCount, offsets, tokens, document } = corpus;
      const held = document.map((_, i) => {
        const terms = Array.from(tokens.subarray(offsets[i], offsets[i + 1]), termOf);
        return new Set(terms.slice(1).map((term, k) => model.find(terms[k], term)));
      });
      const holders = (b, read) => [...held.keys()].filter((i) => i < readCount === read && held[i].has(b));
      const documentCount = (b, read) => new Set(holders(b, read).map((i) => document[i])).size;
      const tallies = {
        sentences: (b) => Math.log(holders(b, false).length),
        documents: (b) => Math.log(documentCount(b, false)),
        readDocuments: (b) => Math.log(1 + documentCount(b, true)),
        length: (b) =>
          sum(holders(b, false).map((i) => Math.log(offsets[i + 1] - offsets[i]))) / holders(b, false).length,
      };
      for (const [signal, tally] of Object.entries(tallies)) {
        for (const [b, value] of model.logOdds(only(signal)).entries())
          expect(value).toBeCloseTo(tally(b), 9);
      }
    }),
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a topic wins over the main story", () => {
  const task = { current: [...FLOOD, LIBRARY].join(" "), sentences: 1 };
  expect(FLOOD).toContain(summarize(task).text);
  expect(summarize({ ...task, topic: "library maps" }).text).toBe(LIBRARY);
});

test("of two stories, the one that was not read wins, though no sentence is a repeat", () => {
  const flood = "Heavy rain flooded the lower town of Eastmere, where the river is still high.";
  const strike = [
    "A meeting in the harbour was told that ferry crews could strike over pay.",
    "Ferry crews voted last year.",
  ];
  const pick = (previous) => summarize({ previous, current: [flood, STRIKE], sentences: 1 }).text;
  expect([pick(FLOOD), pick(strike)]).toEqual([STRIKE, flood]);
});

test("an update of the main story wins a place", () => {
  const toll = (count) => `Officials said the flood has damaged ${count} houses in the lower town.`;
  const summary = summarize({
    previous: toll(12),
    current: [...FLOOD, LIBRARY, STRIKE, toll(47)].join(" "),
    sentences: 2,
  });
  expect(summary.text).toContain(toll(47));
});

test("room is left unused rather than filled with flawed sentences", () => {
  const current = ["By Ann Writer", FLOOD[0], "Who will pay?", "Click here to subscribe"].join("\n");
  expect(summarize({ current, words: 100 }).text).toBe(FLOOD[0]);
  expect(summarize({ current, words: 6 })).toMatchObject({ status: "over-budget", text: FLOOD[0] });
});

test("a dangling sentence is returned when it is the only news, but furniture is not", () => {
  const news = "He resigned from the council on Friday.";
  expect(summarize({ previous: FLOOD[0], current: `${FLOOD[0]} ${news}` }).text).toBe(news);
  const page = `${FLOOD[0]}\nClick here to subscribe to our newsletter`;
  expect(summarize({ previous: FLOOD[0], current: page }).status).toBe("nothing-new");
});

test("an update is kept even if it opens with a pronoun", () => {
  const opening = "A fire broke out on the moor above Eastmere.";
  const { sentences } = summarize({
    previous: `${opening} It has burned 200 hectares of heather so far.`,
    current: `${opening} It has burned 900 hectares of heather so far. Crews ate their lunch in the village hall.`,
    sentences: 1,
  });
  expect(sentences[0].text).toContain("900");
  expect(sentences[0].supersedes[0].text).toContain("200");
});
