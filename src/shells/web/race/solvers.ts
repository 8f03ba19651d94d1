export interface Solver {
  name: string;
  method: string;
  solver?: string;
  /** An SVG path around the origin, so that colour is not all that tells lines apart. */
  marker: string;
}

const CIRCLE = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const SQUARE = "M-3.5-3.5h7v7h-7z";

export const SOLVERS: Solver[] = [
  { name: "QPSum, Newton", method: "qpsum", solver: "newton", marker: CIRCLE },
  { name: "QPSum, dual", method: "qpsum", solver: "dual", marker: CIRCLE },
  { name: "QCQPSum, Newton", method: "qcqpsum", solver: "newton", marker: SQUARE },
  { name: "QCQPSum, Lagrangian", method: "qcqpsum", solver: "lagrangian", marker: SQUARE },
  { name: "Decayed DivRank", method: "ddrank", marker: "M0-5l5 5l-5 5l-5-5z" },
  { name: "MRSP", method: "mrsp", marker: "M0-5l4.5 8h-9z" },
  { name: "PNR²", method: "pnr2", marker: "M0 5l4.5-8h-9z" },
  { name: "LexRank", method: "lexrank", marker: "M-4-4l8 8m0-8l-8 8" },
];

/** The problems that have two solvers, with the indices of those, and the parameters that can be chosen. */
export const CONTESTS = [
  { name: "QPSum", method: "qpsum", rivals: [0, 1], parameters: ["smoothness", "fit", "penalty", "margin"] },
  {
    name: "QCQPSum",
    method: "qcqpsum",
    rivals: [2, 3],
    parameters: ["smoothness", "fit", "penalty", "suppression"],
  },
] as const;

export interface Point {
  iterations: number;
  residual: number;
  milliseconds: number;
}

/** One solver's run. */
export interface Lane {
  /** Solves that were stopped after ever more iterations. The last is the whole solve. */
  points: Point[];
  outcome: "solved" | "iteration-limit" | "time-limit";
  /** The time of the whole solve in each round. */
  rounds: number[];
  scores: Float64Array;
}

export interface RaceResult {
  previousCount: number;
  currentCount: number;
  /** In the order of `SOLVERS`, as far as they have run. */
  lanes: Lane[];
  /** The value of each parameter, by method and name, as in `qpsum.penalty`. */
  parameters: Record<string, number>;
}
