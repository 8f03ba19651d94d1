export { type ErrorCode, TidingsError } from "../errors.js";
export { type PreparedGraph, prepare, type TermLists } from "../rank/prepare.js";
export { type RankOptions, type RankResult, rank } from "../rank/rank.js";
export type { SolverReport } from "./report.js";
