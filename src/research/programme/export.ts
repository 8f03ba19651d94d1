// A programme for other solvers: as matrices, or as a QPS file with our solution.
import { checkOptions, chooseGraphMethod } from "../../engine/methods/index.js";
import type { UpdateSumOptions } from "../../engine/methods/update-sum.js";
import { checkSentences } from "../../engine/rank/similarity.js";
import { groupBy } from "../../task/group-by.js";
import type { Problem } from "./problem.js";
import { type Entry, type Programme, pointAt, programmeOf } from "./programme.js";

/** Q has an entry for each pair of similar sentences, so it grows with the square of their number. */
const MAX_SENTENCES = 3000;

/** Those on and below the diagonal, column by column. */
function entriesOfQ({ sentences: n, timesQ, slackWeights }: Programme): Entry[] {
  checkSentences(n, MAX_SENTENCES, "An exported programme");
  const entries: Entry[] = [];
  for (let j = 0; j < n; j++) {
    const column = timesQ(new Float64Array(n).fill(1, j, j + 1));
    for (let i = j; i < n; i++) if (column[i] !== 0) entries.push([i, j, column[i]]);
  }
  return entries.concat(slackWeights.map((weight, e) => [n + e, n + e, weight]));
}

/** Column j has `values[k]` in row `indices[k]`, for k from `starts[j]` up to `starts[j + 1]`. */
function compressColumns(entries: Entry[], numRows: number, numCols: number) {
  const sorted = entries.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const starts = new Array<number>(numCols + 1).fill(0);
  for (const [, column] of entries) starts[column + 1]++;
  for (let j = 0; j < numCols; j++) starts[j + 1] += starts[j];
  return {
    numRows,
    numCols,
    starts,
    indices: sorted.map(([row]) => row),
    values: sorted.map(([, , value]) => value),
  };
}

/** What the user's own solver is given. Q has both of its triangles. */
export function matricesOf(programme: Programme) {
  const { c, A, b } = programme;
  const lower = entriesOfQ(programme);
  const upper = lower.filter(([i, j]) => i !== j).map(([i, j, value]): Entry => [j, i, value]);
  return {
    Q: compressColumns(lower.concat(upper), c.length, c.length),
    c,
    A: compressColumns(A, b.length, c.length),
    b,
  };
}

/** Free-format MPS with a QUADOBJ section, and QCMATRIX for the sphere. Numbers keep every digit. */
function renderQps(programme: Programme): string {
  const { sentences, onSphere, c, A, b } = programme;
  const name = (index: number) => (index < sentences ? `f${index}` : `s${index - sentences}`);
  const scores = c.slice(0, sentences).map((_, j) => name(j));
  const columns = groupBy(A, ([, column]) => column);
  const sections = {
    ROWS: ["N cost", ...b.map((_, e) => `G e${e}`), ...(onSphere ? ["E sphere"] : [])],
    COLUMNS: c.flatMap((cost, j) => [
      `${name(j)} cost ${cost}`,
      ...(columns.get(j) ?? []).map(([e, , value]) => `${name(j)} e${e} ${value}`),
    ]),
    RHS: [...b.map((margin, e) => `rhs e${e} ${margin}`), ...(onSphere ? ["rhs sphere 1"] : [])],
    BOUNDS: scores.map((score) => `FR bounds ${score}`),
    QUADOBJ: entriesOfQ(programme).map(([i, j, value]) => `${name(j)} ${name(i)} ${value}`),
    ...(onSphere && { "QCMATRIX sphere": scores.map((score) => `${score} ${score} 1`) }),
  };
  const body = Object.entries(sections).flatMap(([title, lines]) => [
    title,
    ...lines.map((line) => ` ${line}`),
  ]);
  return `NAME ${onSphere ? "QCQPSUM" : "QPSUM"}\n${body.join("\n")}\nENDATA\n`;
}

/** The problem of `qpsum` or `qcqpsum` before the first pick. */
export function exportProgramme(problem: Problem, method: string, given?: unknown) {
  const options = checkOptions(method, given, "options") as UpdateSumOptions;
  const programme = programmeOf(problem, options);
  const qps = renderQps(programme);
  const { scores, report } = chooseGraphMethod(method, options)(problem.input())({ picked: [] });
  const { previousCount, count } = problem;
  const counts = { previousCount, currentCount: count - previousCount };
  return { qps, solution: { method, ...counts, options, solver: report, ...pointAt(programme, scores) } };
}
