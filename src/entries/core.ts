export {
  type PreparedGraph,
  prepare,
  type RankOptions,
  type RankResult,
  rank,
  type SimilarityMatrix,
  type TermLists,
} from "../engine/rank/rank.js";
export { type ErrorCode, TidingsError } from "../task/errors.js";
export type { SolverReport } from "../task/types.js";
