import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Problem } from "../../src/research/programme/problem.js";

/** Small vocabularies give dense graphs and twins; large ones give isolated sentences and no cross edges. */
export const termLists = fc.constantFrom(3, 8, 20, 200).chain((vocabulary) => {
  const sentence = fc.array(
    fc.nat(vocabulary).map((term) => `t${term}`),
    { maxLength: 10 },
  );
  return fc.record({
    previous: fc.array(sentence, { maxLength: 7 }),
    current: fc.array(sentence, { minLength: 1, maxLength: 9 }),
  });
});

/** Term lists with a prior that is not all zero, and some sentences selected. */
export const rankings = termLists.chain((input) => {
  const count = input.previous.length + input.current.length;
  const level = fc.constantFrom(0, 0, 0.1, 0.37, 0.5, 1);
  return fc.record({
    input: fc.constant(input),
    prior: fc
      .array(level, { minLength: count, maxLength: count })
      .filter((prior) => prior.some((p) => p > 0)),
    selected: fc.shuffledSubarray([...input.current.keys()], {
      maxLength: Math.min(3, input.current.length),
    }),
  });
});

export const variants = {
  strategy: fc.constantFrom("separate", "incorporate"),
  normalized: fc.boolean(),
};

/** Sentences whose terms follow Zipf's law, as in real text. */
export function zipfSentences(count, seed, vocabulary = 400) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: count * 10 });
  const terms = draws.map((draw) => `t${Math.floor(vocabulary ** (draw / 10000))}`);
  return Array.from({ length: count }, (_, i) => terms.slice(10 * i, 10 * i + 10));
}

export const problemOf = ({ previous = [], current, topic = [] }, vectors?) =>
  new Problem({
    terms: { previous, current, topic },
    vectors,
    documentStarts: [0, previous.length, previous.length + current.length],
  });

const cases = JSON.parse(readFileSync(new URL("../fixtures/rankers.json", import.meta.url), "utf8"));

export const knownAnswers = (method) =>
  cases.flatMap(({ answers, ...input }) =>
    answers.filter(({ options }) => options.method === method).map((answer) => ({ input, ...answer })),
  );
