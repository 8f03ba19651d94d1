import { analyse, auto } from "../../src/engine/methods/auto.js";
import { matchTopic, outlineOf } from "../../src/engine/outline.js";
import { summarize } from "../../src/entries/index.js";
import { checkTask } from "../../src/task/task.js";
import { withCorpus } from "../../src/text/corpus.js";
import { resolveLanguage } from "../../src/text/language.js";
import { termOf } from "../../src/text/tokens.js";
import { CONTENT, PLACEMENT } from "./weights.js";

/** Of the bigrams that are in one sentence and no reference, one in this many is kept, and counts for all. */
const THINNING = 12;
const ORACLE_PICKS = 4;
/** The gravest `Flaw` with which a sentence is picked freely. */
const LEANING = 1;

function withInput(given, work) {
  const task = checkTask(given);
  return withCorpus(task, resolveLanguage(task.language), (corpus) => {
    const tokens = corpus.tokensOf(task.topic);
    const outline = outlineOf(corpus);
    return work({ corpus, outline, topicMatch: matchTopic(corpus, outline, task.topic, tokens) });
  });
}

/** A model's signals, as the library computes them: what its output gains by one weight of 1 at a time. */
function columnsOf({ workspace }, names, weigh) {
  const outputWith = (signal) =>
    workspace.getVector(weigh(workspace.putVector(names.map((name) => Number(name === signal)))));
  const unfitted = outputWith();
  return names.map((signal) => outputWith(signal).map((value, k) => value - unfitted[k]));
}

/** By bigram, the share of the references that hold it. */
function referenceShares(corpus, analysis, references) {
  const shares = new Map();
  for (const reference of references) {
    for (const bigram of bigramsOf(corpus, analysis, corpus.tokensOf(reference)))
      shares.set(bigram, (shares.get(bigram) ?? 0) + 1 / references.length);
  }
  return shares;
}

function bigramsOf({ workspace }, analysis, tokens) {
  const terms = Array.from(tokens, termOf);
  const found = terms.slice(1).map((term, k) => workspace.core.findBigram(analysis, terms[k], term));
  return [...new Set(found)].filter((bigram) => bigram >= 0);
}

/** For the content model: a task's bigrams with their signals, and the share of references that hold each. */
export function bigramExamples(task, taskWeight) {
  return withInput(task, (input) => {
    const { corpus } = input;
    const analysis = analyse(input);
    const columns = columnsOf(corpus, CONTENT, (weights) =>
      corpus.workspace.core.weighBigrams(analysis, weights),
    );
    const shares = referenceShares(corpus, analysis, task.references);
    const repeated = columns[CONTENT.indexOf("sentences")];
    return [...repeated.keys()].flatMap((bigram) => {
      const y = shares.get(bigram) ?? 0;
      const stride = y > 0 || repeated[bigram] > 0 ? 1 : THINNING;
      return bigram % stride === 0
        ? { x: Float32Array.from(columns, (column) => column[bigram]), y, weight: stride * taskWeight }
        : [];
    });
  });
}

/**
 * For the placement model: the sentences that could be picked, with their signals and their worth.
 * A sentence is worth its share of the `facts` that it states, or else the reference bigrams that it adds to
 * the best summary.
 */
export function sentenceExamples(task, facts) {
  const { sentences } = summarize({ ...task, explain: true }).explanation;
  return withInput(task, (input) => {
    const { corpus } = input;
    const { core } = corpus.workspace;
    const ranking = auto.start(input).auto;
    const columns = columnsOf(corpus, PLACEMENT, (weights) => core.weighPlacement(ranking, weights));
    const flaws = corpus.workspace.getInts(core.flawsOf(input.outline));
    const open = [...sentences.keys()].filter(
      (s) => flaws[s] <= LEANING && ["new", "changed"].includes(sentences[s].verdict),
    );
    const worth = new Float64Array(sentences.length);
    for (const fact of facts ?? []) {
      const stating = open.filter((s) => fact.test(sentences[s].text));
      for (const s of stating) worth[s] += 1 / stating.length;
    }
    if (!facts) {
      const analysis = analyse(input);
      const shares = referenceShares(corpus, analysis, task.references);
      const held = open.map((s) => bigramsOf(corpus, analysis, corpus.sentenceTokens(corpus.readCount + s)));
      for (let turn = 0; turn < ORACLE_PICKS; turn++) {
        const gains = held.map((bigrams) =>
          bigrams.reduce((sum, bigram) => sum + (shares.get(bigram) ?? 0), 0),
        );
        const rates = gains.map((gain, k) => gain / Math.sqrt(corpus.wordsOf(corpus.readCount + open[k])));
        const best = rates.indexOf(Math.max(...rates));
        worth[open[best]] += gains[best];
        for (const bigram of held[best]) shares.delete(bigram);
      }
    }
    return open.map((s) => ({ x: columns.map((column) => column[s]), y: worth[s] }));
  });
}
