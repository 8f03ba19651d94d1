import fc from "fast-check";
import { expect, test } from "vitest";
import { prepare, rank } from "../../../src/entries/core.js";
import { changes, digest, Reader, summarize, timeline } from "../../../src/entries/index.js";
import { JOBS } from "../../../src/features/jobs/jobs.js";
import { cosine, dot, largestGap } from "../../support/dense.js";
import { rankings, variants } from "../../support/graphs.js";
import { refusal } from "../../task/refusal.js";

const matrixOf = ({ previous, current }) => {
  const all = [...previous, ...current];
  return { similarity: all.map((a) => all.map((b) => cosine(a, b))), previousCount: previous.length };
};

test.each([
  [{ method: "qpsum", penalty: 0.05 }, variants],
  [{ method: "qpsum", solver: "dual" }, variants],
  [{ method: "qcqpsum" }, variants],
  ...["ddrank", "divrank", "pnr2", "lexrank", "mmr", "relevance"].map((method) => [{ method }, {}]),
])("the matrix of the terms' cosines ranks as the terms do: %j", (options, more) => {
  const property = fc.property(rankings, fc.record(more), ({ input, prior, selected }, variant) => {
    const all = { ...options, ...variant, prior, selected };
    expect(largestGap(rank(prepare(matrixOf(input)), all).scores, rank(input, all).scores)).toBeLessThan(
      1e-5,
    );
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});

test("without a prior, and in the sink of mrsp, the centroid stands in", () => {
  // One read sentence is its own centroid, and the union of its terms.
  const input = { previous: [["a", "b"]], current: [["a", "c"], ["c", "d", "b"], ["e"], ["d"]] };
  for (const method of ["qpsum", "mrsp"]) {
    const [given, terms] = [matrixOf(input), input].map((graph) => rank(graph, { method }).scores);
    expect(largestGap(given, terms)).toBeLessThan(1e-7);
  }
});

test("textrank walks the given weights, however small", () => {
  const { similarity } = matrixOf({ previous: [], current: [["a"], ["a", "b"], ["b", "c"], ["c", "a"]] });
  const faint = { similarity: similarity.map((row) => Float64Array.from(row, (w) => w * 1e-9)) };
  const expected = rank({ similarity }, { method: "lexrank" }).scores.map((score) => 4 * score);
  expect(largestGap(rank(faint, { method: "textrank" }).scores, expected)).toBeLessThan(1e-6);
  const [weak, strong] = [faint, { similarity }].map((graph) => rank(graph, { prior: [1, 0, 0, 0] }).scores);
  expect(largestGap(weak, strong)).toBeLessThan(1e-7);
});

const pair = (w, mirror = w) => [
  [1, w],
  [mirror, 1],
];

test("a weight within 1e-9 of 0.3 is an edge", () => {
  const score = (w) =>
    rank({ similarity: pair(w), previousCount: 1 }, { prior: [1, 1], penalty: 1 }).scores[0];
  expect(score(0.3 - 5e-10)).toBeCloseTo(score(0.3), 7);
  expect(score(0.3 - 1e-8)).toBeGreaterThan(score(0.3) + 0.1);
});

test.each([
  [{ similarity: [[1, 0], [0]] }, "similarity[1]"],
  [{ similarity: pair(0.5, 0.4) }, "similarity[1][0]"],
  [{ similarity: pair(NaN) }, "similarity[0][1]"],
  [{ similarity: pair(0.5, Infinity) }, "similarity[1][0]"],
  [{ similarity: pair(-0.2) }, "similarity[0][1]"],
  [{ similarity: pair("0.5") }, "similarity[0][1]"],
  [{ similarity: pair(0.5), previousCount: 3 }, "previousCount"],
  [{ similarity: pair(0.5), current: [] }, "current"],
  [{ similarity: new Array(5001) }, "similarity"],
])("a bad matrix is refused by its entry: %#", (input, field) => {
  expect(refusal(() => prepare(input)).field).toBe(field);
});

function embedded(sentences, vectors) {
  let end = -1;
  const spans = sentences.map(({ length }) => {
    end += length + 1;
    return [end - length, end];
  });
  return { text: sentences.join(" "), spans, vectors, date: "2031-07-03" };
}

const VECTORS = [
  [1, 0, 0],
  [3, 1, 0],
  [0, 2, 1],
  [-1, 1, 1],
];
const previous = embedded(["The river rose overnight."], [Float32Array.from(VECTORS[0])]);
const current = embedded(
  ["Water levels went up in the dark.", " ", "Schools will stay shut.", "Pupils are told to keep home."],
  [VECTORS[1], [9, 9, 9], VECTORS[2], VECTORS[3]],
);

test.each(["qpsum", "qcqpsum", "ddrank", "mmr"])(
  "%s ranks by the cosines of the documents' vectors",
  (method) => {
    const similarity = VECTORS.map((a) =>
      VECTORS.map((b) => Math.max(0, dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)))),
    );
    const { explanation } = JOBS.summarize.run({ previous, current, method, explain: true });
    const scores = explanation.sentences.map(({ score }) => score);
    expect(largestGap(scores, rank({ similarity, previousCount: 1 }, { method }).scores)).toBeLessThan(1e-3);
  },
);

test.each([
  [{ previous: "The river rose.", current }, "previous[0].vectors"],
  [{ previous: { ...previous, vectors: [[1, 0]] }, current }, "current[0].vectors[0]"],
  [{ current: { ...current, vectors: VECTORS.slice(1) } }, "current.vectors"],
  [{ current: { text: "No spans.", vectors: [[1]] } }, "current.vectors"],
  [{ current: { ...previous, vectors: [[1, NaN]] } }, "current.vectors[0][1]"],
])("vectors that do not fit are refused: %#", (task, field) => {
  expect(refusal(() => summarize({ ...task, method: "qpsum" })).field).toBe(field);
});

test("every job that would lose the vectors refuses them", () => {
  const reader = new Reader();
  for (const job of [
    () => reader.summarize({ current }),
    () => reader.read(current),
    () => digest({ current }),
    () => timeline([current]),
    () => changes(previous, current),
  ]) {
    expect(refusal(job).message).toMatch(/vectors work only in a plain summary/);
  }
});
