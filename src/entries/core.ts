export {
  type PreparedGraph,
  prepare,
  type SimilarityMatrix,
  type TermLists,
} from "../engine/rank/prepare.js";
export { type RankOptions, type RankResult, rank } from "../engine/rank/rank.js";
export { type ErrorCode, TidingsError } from "../task/errors.js";
export type { SolverReport } from "../task/types.js";
