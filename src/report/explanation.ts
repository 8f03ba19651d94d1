import type { ExplainedSentence, Explanation } from "../task/types.js";
import type { Locate } from "./sources.js";

/** Rows of cells that are not escaped yet. The first row is the header. */
export type Table = string[][];

function sentenceTable(sentences: ExplainedSentence[], locate: Locate): Table {
  const rows = sentences.map((sentence) => {
    const { selected, score, verdict, text, novelty, knownFrom = [] } = sentence;
    const chance = novelty === undefined ? "" : `${Math.round(100 * novelty)}%`;
    const evidence = knownFrom.map((quote) => `${quote.text} (${locate(quote).place})`).join(" ");
    return [selected ? "*" : "", score.toFixed(4), verdict, locate(sentence).place, text, chance, evidence];
  });
  return [["picked", "score", "verdict", "source", "sentence", "new", "known from"], ...rows];
}

function solveTable(solves: Explanation["solves"]): Table {
  const certifies = solves.some(({ certified }) => certified !== undefined);
  const rows = solves.map(({ status, iterations, residual, certified }, index) => {
    const certificate = certifies ? [certified ? "yes" : "no"] : [];
    return [String(index + 1), status, String(iterations), residual.toExponential(1), ...certificate];
  });
  return [["solve", "status", "steps", "residual", ...(certifies ? ["certified"] : [])], ...rows];
}

/** The tables of `--explain` that have any rows. */
export function explanationTables({ sentences, solves }: Explanation, locate: Locate): Table[] {
  return [sentenceTable(sentences, locate), solveTable(solves)].filter((table) => table.length > 1);
}
