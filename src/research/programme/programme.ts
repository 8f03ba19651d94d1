// A QPSum problem for other solvers: the quadratic programme as a QPS file, and our solution of it.
import { priorOf } from "../../engine/methods/prior.js";
import { qpsum } from "../../engine/methods/qpsum.js";
import { numberTerms, type TermLists } from "../../engine/rank/prepare.js";
import { TidingsError } from "../../task/errors.js";
import { readOptions } from "../../task/parameters.js";
import type { SolverReport } from "../../task/types.js";
import { Graph } from "../../wasm/graph.js";
import { type QpSumSettings, updateSum } from "../../wasm/update-sum.js";
import { withWorkspace } from "../../wasm/workspace.js";
import { qpsumMatrices } from "./matrices.js";
import { type Point, pointAt } from "./optimality.js";
import { renderQps } from "./qps.js";

/** The file has a line for each pair of similar sentences, so it grows with the square of their number. */
const MAX_SENTENCES = 3000;

export interface ProgrammeSolution extends Point {
  previousCount: number;
  currentCount: number;
  options: QpSumSettings;
  solver: SolverReport;
}

/** `options` are those of `qpsum`. Without `documentStarts`, each set counts as one document for `leadBoost`. */
export function qpsumProgramme(
  { documentStarts, ...lists }: TermLists & { documentStarts?: readonly number[] },
  options?: unknown,
): { qps: string; solution: ProgrammeSolution } {
  const settings = readOptions(qpsum.parameters, options, "options");
  const terms = numberTerms(lists);
  const sentences = [...(lists.previous ?? []), ...lists.current].map((list) => new Set(list));
  const { readCount, topic } = terms;
  const count = sentences.length;
  if (count === readCount) throw new TidingsError("invalid-value", "There is no new sentence to rank.");
  if (count > MAX_SENTENCES) {
    const message = `A programme takes at most ${MAX_SENTENCES} sentences, and this input has ${count}.`;
    throw new TidingsError("limit-exceeded", message);
  }

  const { prior, scores, report } = withWorkspace((workspace) => {
    workspace.clear();
    const graph = new Graph(workspace, terms);
    const input = { graph, topic, documentStarts: documentStarts ?? [0, readCount, count] };
    const prior = priorOf(input, settings.leadBoost);
    return { prior, ...updateSum(graph, prior, settings, 0)([]) };
  });
  if (report.edgesPruned) {
    throw new TidingsError(
      "limit-exceeded",
      "The sentences are too alike to write every cross edge. Give fewer.",
    );
  }
  const programme = qpsumMatrices(sentences, readCount, prior, settings);
  const counts = { previousCount: readCount, currentCount: count - readCount };
  const solution = { ...counts, options: settings, solver: report, ...pointAt(programme, scores) };
  return { qps: renderQps(programme), solution };
}
