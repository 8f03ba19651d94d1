export interface Solver {
  name: string;
  options: { method: string; solver?: string };
  /** An SVG path around the origin, so that colour is not all that tells lines apart. */
  marker: string;
}

const CIRCLE = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const SQUARE = "M-3.5-3.5h7v7h-7z";

export const SOLVERS: Solver[] = [
  { name: "QPSum, Newton", options: { method: "qpsum", solver: "newton" }, marker: CIRCLE },
  { name: "QPSum, dual", options: { method: "qpsum", solver: "dual" }, marker: CIRCLE },
  { name: "QCQPSum, Newton", options: { method: "qcqpsum", solver: "newton" }, marker: SQUARE },
  { name: "QCQPSum, Lagrangian", options: { method: "qcqpsum", solver: "lagrangian" }, marker: SQUARE },
  { name: "Decayed DivRank", options: { method: "ddrank" }, marker: "M0-5l5 5l-5 5l-5-5z" },
  { name: "MRSP", options: { method: "mrsp" }, marker: "M0-5l4.5 8h-9z" },
  { name: "PNR²", options: { method: "pnr2" }, marker: "M0 5l4.5-8h-9z" },
  { name: "LexRank", options: { method: "lexrank" }, marker: "M-4-4l8 8m0-8l-8 8" },
];
