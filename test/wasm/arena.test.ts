// A graph builds its indexes on first use, which may be inside a solver's scratch space. They must outlive it.
import { expect, test } from "vitest";
import { chooseGraphMethod } from "../../src/engine/methods/index.js";
import { numberTerms } from "../../src/engine/rank/rank.js";
import { Graph } from "../../src/wasm/graph.js";
import { withWorkspace } from "../../src/wasm/workspace.js";
import { zipfSentences } from "../support/graphs.js";

const METHODS = ["lexrank", "qpsum", "qcqpsum", "ddrank", "mrsp", "pnr2", "mmr", "textrank"];
const TERMS = numberTerms({ previous: zipfSentences(40, 1), current: zipfSentences(70, 2), topic: ["t2"] });

/** The scores of each method in turn, all on one graph. */
function scoresOf(methods) {
  return withWorkspace((workspace) => {
    workspace.clear();
    const graph = new Graph(workspace, TERMS);
    const input = { graph, topic: TERMS.topic, documentStarts: [0, graph.readCount, graph.count] };
    return methods.map((method) => chooseGraphMethod(method, {})(input)({ picked: [3] }).scores);
  });
}

test.each(METHODS)("what %s builds in a graph serves every method after it", (first) => {
  const methods = [first, ...METHODS];
  expect(scoresOf(methods)).toEqual(methods.flatMap((method) => scoresOf([method])));
});
