import fc from "fast-check";
import { summarize } from "../../src/entries/index.js";

/** A document with exactly these sentences, each a list of words. */
export function documentOf(sentences, fields = {}) {
  const lines = sentences.map((words) => words.join(" "));
  let start = 0;
  const spans = lines.map((line) => {
    start += line.length + 1;
    return [start - line.length - 1, start - 1];
  });
  return { text: lines.join("\n"), spans, ...fields };
}

/** Every current sentence's score before the first pick. */
export const firstScores = (task) =>
  summarize({ ...task, explain: true }).explanation.sentences.map(({ score }) => score);

/** A reproducible stream of whole numbers, each below the bound asked for. */
export function drawer(seed, count) {
  const draws = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: count });
  return (bound) => draws.pop() % bound;
}
