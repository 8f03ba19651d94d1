import fc from "fast-check";
import { expect, test } from "vitest";
import { dot, largestGap, sum } from "../../support/dense.js";
import { documentOf, firstScores } from "../../support/prose.js";

function jaroWinkler(a, b) {
  const reach = Math.max(0, Math.floor(Math.max(a.length, b.length) / 2) - 1);
  const used = [];
  const inA = [...a].filter((letter, i) => {
    const j = [...b].findIndex((other, k) => other === letter && Math.abs(k - i) <= reach && !used[k]);
    used[j] = true;
    return j >= 0;
  });
  const inB = [...b].filter((_, j) => used[j]);
  const m = inA.length;
  const swaps = Math.floor(inA.filter((letter, k) => letter !== inB[k]).length / 2);
  const jaro = m && (m / a.length + m / b.length + (m - swaps) / m) / 3;
  const prefix = [1, 2, 3, 4].filter((k) => a[k - 1] && a.slice(0, k) === b.slice(0, k)).length;
  return jaro + 0.1 * prefix * (1 - jaro);
}

function longestRun(a, b) {
  const runFrom = (i, j) => (i < a.length && a[i] === b[j] ? 1 + runFrom(i + 1, j + 1) : 0);
  return Math.max(0, ...a.flatMap((_, i) => b.map((_, j) => runFrom(i, j))));
}

/** Words that are their own stems, and one stop word. */
const WORDS = ["the", "cat", "cart", "track", "tact", "martha", "marhta"];
const content = (words) => words.filter((word) => word !== "the");
const counts = (words) => WORDS.map((word) => content(words).filter((other) => other === word).length);

function slowScore(sentence, previous, topic) {
  const own = content(sentence);
  if (own.length === 0) return 0;
  const [x, y] = [counts(sentence), counts(topic)];
  const matches = [...new Set(content(topic))].map((term) =>
    Math.max(...own.map((word) => jaroWinkler(term, word))),
  );
  const relevance =
    (0.7 * dot(x, y)) / Math.sqrt(dot(x, x) * dot(y, y)) + (0.3 * sum(matches)) / matches.length;
  const run = Math.max(0, ...previous.map((read) => longestRun(own, content(read))));
  return relevance * Math.sqrt(1 - run / own.length);
}

test("scores as the definition does", () => {
  expect(jaroWinkler("martha", "marhta")).toBeCloseTo(0.961, 3);
  const tasks = fc.constantFrom(3, 4, 7).chain((size) => {
    const sentence = fc.array(fc.constantFrom(...WORDS.slice(0, size)), {
      minLength: 1,
      maxLength: 14,
      size: "max",
    });
    return fc.tuple(fc.array(sentence), fc.array(sentence), sentence);
  });
  const property = fc.property(tasks, ([previous, current, topic]) => {
    fc.pre(content(topic).some((term) => current.flat().includes(term)));
    const task = { previous: documentOf(previous), current: documentOf(current), topic: topic.join(" ") };
    const expected = current.map((sentence) => slowScore(sentence, previous, topic));
    expect(largestGap(expected, firstScores({ ...task, method: "smmr" }))).toBeLessThan(1e-12);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("uses the shared prior without a topic that matches", () => {
  const task = {
    current: "Rivers rose. Rivers fell fast. Pumps ran.",
    topic: "rival",
    options: { leadBoost: 0.3 },
  };
  expect(firstScores({ ...task, method: "smmr" })).toEqual(firstScores({ ...task, method: "relevance" }));
});

test("refuses a topic of more than 500 terms", () => {
  const topic = Array.from({ length: 501 }, (_, k) => `t${k}`).join(" ");
  expect(() => firstScores({ current: "Rivers rose.", topic, method: "smmr" })).toThrow(
    expect.objectContaining({ code: "limit-exceeded" }),
  );
});
