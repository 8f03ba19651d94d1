import { analyse } from "../../src/engine/content/analyse.js";
import { BIGRAM_SIGNALS, SENTENCE_SIGNALS } from "../../src/engine/content/signals.js";
import { checkTask } from "../../src/task/task.js";
import { withCorpus } from "../../src/text/corpus.js";
import { resolveLanguage } from "../../src/text/language.js";
import { termOf } from "../../src/text/tokens.js";
import { Graph } from "../../src/wasm/graph.js";

export const SIGNALS = [...BIGRAM_SIGNALS, ...SENTENCE_SIGNALS];

/** Of the bigrams that are in one sentence and no reference, one in this many is kept, and counts for all. */
const THINNING = 12;

/** A task's bigrams with their signals, as the library computes them, and the share of references that hold each. */
export function examplesOf(given, taskWeight) {
  const task = checkTask(given);
  return withCorpus(task, resolveLanguage(task.language), (corpus) => {
    const topic = corpus.termsOf(task.topic);
    const { documentStarts } = corpus;
    const { model } = analyse({ graph: new Graph(corpus.workspace, corpus), corpus, topic, documentStarts });
    const columns = SIGNALS.map((signal) => {
      const only = (name) => Number(name === signal);
      return model.logOdds({ bigram: BIGRAM_SIGNALS.map(only), sentence: SENTENCE_SIGNALS.map(only) });
    });
    const shares = new Float64Array(columns[0].length);
    for (const reference of given.references) {
      const terms = corpus.tokensOf(reference).map(termOf);
      const held = new Set(terms.slice(1).map((term, k) => model.find(terms[k], term)));
      for (const bigram of held) if (bigram >= 0) shares[bigram] += 1 / given.references.length;
    }
    const repeated = columns[SIGNALS.indexOf("sentences")];
    return Array.from(shares).flatMap((y, bigram) => {
      const stride = y > 0 || repeated[bigram] > 0 ? 1 : THINNING;
      return bigram % stride === 0
        ? { x: Float32Array.from(columns, (column) => column[bigram]), y, weight: stride * taskWeight }
        : [];
    });
  });
}
