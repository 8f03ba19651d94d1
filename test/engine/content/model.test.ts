import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTENT, PLACEMENT, weightsIn } from "../../../scripts/fit/weights.js";
import { analyse } from "../../../src/engine/methods/auto.js";
import { matchTopic, outlineOf } from "../../../src/engine/outline.js";
import { checkTask } from "../../../src/task/task.js";
import { withCorpus } from "../../../src/text/corpus.js";
import { resolveLanguage } from "../../../src/text/language.js";
import { termOf } from "../../../src/text/tokens.js";
import { sum } from "../../support/dense.js";

const sentence = fc.array(fc.constantFrom("the", "of", "dam", "rain", "town", "said"), { minLength: 1 });
const documents = fc.array(
  fc
    .array(sentence, { minLength: 1, maxLength: 4 })
    .map((lines) => lines.map((words) => words.join(" ")).join("\n\n")),
  { minLength: 1, maxLength: 3 },
);

/** Gives `work` each sentence's bigrams, and the core's log-odds under any weights. */
function withModel(task, work) {
  return withCorpus(checkTask(task), resolveLanguage("en"), (corpus) => {
    const { workspace } = corpus;
    const outline = outlineOf(corpus);
    const analysis = analyse({ corpus, outline, topicMatch: matchTopic(corpus, outline, "", []) });
    const held = corpus.map((i) => {
      const terms = Array.from(corpus.sentenceTokens(i), termOf);
      return new Set(terms.slice(1).map((term, k) => workspace.core.findBigram(analysis, terms[k], term)));
    });
    const table = (weights) => CONTENT.map((name) => weights[name] ?? 0);
    const odds = (weights) =>
      workspace.getVector(workspace.core.weighBigrams(analysis, workspace.putVector(table(weights))));
    const rates = (weights) => {
      const fitted = weightsIn(workspace).slice();
      weightsIn(workspace).set([0, 1, 2].flatMap(() => table(weights)));
      const ranking = workspace.core.newAutoRanking(analysis);
      weightsIn(workspace).set(fitted);
      const content = workspace.putVector(PLACEMENT.map((name) => Number(name === "content")));
      return workspace.getVector(workspace.core.weighPlacement(ranking, content)).map(Math.exp);
    };
    work(corpus, held, odds, rates);
  });
}

test("the core's signals and expected coverage are those of a plain tally", () => {
  const property = fc.property(
    documents,
    documents,
    fc.integer({ min: -12, max: 12 }),
    (previous, current, bias) =>
      withModel({ previous, current }, (corpus, held, odds, rates) => {
        const { readCount } = corpus;
        const holders = (b, read) => [...held.keys()].filter((i) => i < readCount === read && held[i].has(b));
        const documentCount = (b, read) => new Set(holders(b, read).map((i) => corpus.placeOf(i))).size;
        const tallies = {
          sentences: (b) => Math.log(holders(b, false).length),
          documents: (b) => Math.log(documentCount(b, false)),
          readDocuments: (b) => (previous.length / 8) * Math.log(1 + documentCount(b, true)),
          length: (b) =>
            sum(holders(b, false).map((i) => Math.log(corpus.sentenceTokens(i).length))) /
            holders(b, false).length,
        };
        for (const [signal, tally] of Object.entries(tallies)) {
          for (const [b, value] of odds({ [signal]: 1 }).entries()) expect(value).toBeCloseTo(tally(b), 5);
        }

        const chance = 1 / (1 + Math.exp(-bias));
        for (const [s, rate] of rates({ bias }).entries()) {
          const worth = sum(
            [...held[readCount + s]].map((b) => chance * (documentCount(b, true) > 0 ? 1 : 3)),
          );
          expect(rate / ((worth + 1e-4) / corpus.wordsOf(readCount + s) ** 0.75)).toBeCloseTo(1, 2);
        }
      }),
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
