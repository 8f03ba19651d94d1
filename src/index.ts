export type { Category } from "./aspects/categories.js";
export type { SolverReport } from "./core/report.js";
export { type ErrorCode, TidingsError } from "./errors.js";
export { type MethodOptions, methodNames } from "./methods/index.js";
export { summarize } from "./summarize.js";
export { splitSentences } from "./text/sentences.js";
export type {
  Aspect,
  Doc,
  Document,
  ExplainedSentence,
  Explanation,
  Limits,
  MethodName,
  Quote,
  Summary,
  SummarySentence,
  Task,
  Verdict,
} from "./types.js";
