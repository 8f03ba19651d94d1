import { expect, test } from "vitest";
import { prepare, rank } from "../../../src/entries/core.js";
import { withWorkspace } from "../../../src/wasm/workspace.js";
import { cosine, largestGap } from "../../support/dense.js";
import { zipfSentences } from "../../support/graphs.js";
import { refusal } from "../../task/refusal.js";

const input = { previous: zipfSentences(20, 3), current: zipfSentences(25, 4), topic: ["t2", "absent"] };
/** Without smoothing or suppression the scores are the prior itself. */
const priorOnly = { smoothness: 0, penalty: 0 };

test("a prepared graph ranks like its term lists, whatever ran in between", () => {
  const graph = prepare(input);
  const other = prepare({ current: zipfSentences(9, 5) });
  for (const options of [{}, { selected: [3, 1] }, { strategy: "incorporate", selected: [2] }, {}]) {
    const [first, second] = [rank(graph, options), rank(graph, options)];
    expect(first).toEqual(rank(input, options));
    expect(second).toEqual(first);
    rank(other);
  }
});

test("the prior is the cosine with the topic, absent terms included", () => {
  const expected = input.current.map((sentence) => cosine(sentence, input.topic));
  expect(largestGap(rank(input, priorOnly).scores, expected)).toBeLessThan(1e-6);
});

test("a topic that no current sentence matches gives way to the centroid", () => {
  const lists = { previous: [["volcano"]], current: [["a", "b"], ["a", "c"], ["d"]] };
  const { scores } = rank({ ...lists, topic: ["volcano"] }, priorOnly);
  expect(largestGap(scores, [0.75, 0.75, 0.5])).toBeLessThan(1e-6);
});

test("a prior that is all zero becomes uniform", () => {
  expect(largestGap(rank({ current: [[], []] }, priorOnly).scores, [1, 1])).toBeLessThan(1e-6);
  expect(largestGap(rank({ current: [["a"]] }, { ...priorOnly, prior: [0] }).scores, [1])).toBeLessThan(1e-6);
});

test("no sentences give no scores", () => {
  expect(rank({ current: [] })).toMatchObject({ scores: new Float64Array(0), status: "solved" });
});

test("a pruned graph keeps the edge to a close match, however early it was read", () => {
  const alike = (prefix) => Array.from({ length: 800 }, (_, i) => ["a", "b", prefix + i]);
  const [known, unknown] = [
    ["x", "y", "z"],
    ["u", "v", "w"],
  ].map((terms) => [...terms, "a"]);
  const lists = { previous: [known, ...alike("p")], current: [known, unknown, ...alike("c")], topic: ["a"] };
  const { scores, edgesPruned } = rank(lists);
  expect(edgesPruned).toBe(true);
  expect(scores[0]).toBeLessThan(scores[1] - 1e-5);
});

test("a graph with too many cross edges keeps the strongest and says so", () => {
  const alike = (prefix) => Array.from({ length: 800 }, (_, i) => ["a", "b", prefix + i]);
  const result = rank({ previous: alike("p"), current: alike("c") });
  expect(result).toMatchObject({ status: "solved", edgesPruned: true });
  const unsuppressed = rank({ previous: alike("p"), current: alike("c") }, { penalty: 0 });
  expect(result.scores.every((score, i) => score < unsuppressed.scores[i])).toBe(true);
  expect(rank(input).edgesPruned).toBeUndefined();
});

test.each([
  [{ current: "text" }, {}, "invalid-value", "current"],
  [{ current: [["a", 1]] }, {}, "invalid-value", "current[0][1]"],
  [{ current: [], previus: [] }, {}, "unknown-field", "previus"],
  [null, {}, "invalid-value", "input"],
  [input, null, "invalid-value", "options"],
  [input, { method: "toString" }, "unknown-method", "method"],
  [input, { penalti: 1 }, "unknown-option", "penalti"],
  [input, { fit: 0 }, "invalid-value", "fit"],
  [input, { penalty: Number.NaN }, "invalid-value", "penalty"],
  [input, { selected: [25] }, "invalid-value", "selected[0]"],
  [input, { selected: [1, 1] }, "invalid-value", "selected"],
  [input, { prior: [0.5] }, "invalid-value", "prior"],
  [input, { prior: new Float64Array(45).fill(2) }, "invalid-value", "prior[0]"],
])("refuses bad input %#", (lists, options, code, field) => {
  expect(refusal(() => rank(lists, options))).toMatchObject({ code, field });
});

test("running out of memory is an error, and the next task gets a new instance", () => {
  const before = withWorkspace((workspace) => workspace);
  const error = refusal(() => withWorkspace(({ core }) => core.newVector(2 ** 30)));
  expect(error.code).toBe("core-failure");
  expect(error.message).toContain("out of memory");
  expect(withWorkspace((workspace) => workspace === before)).toBe(false);
  expect(rank(input).status).toBe("solved");
});
