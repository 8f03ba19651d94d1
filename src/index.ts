export type { Category } from "./aspects/categories.js";
export { type Changes, type ChangesOptions, changes } from "./changes/changes.js";
export type { SolverReport } from "./core/report.js";
export { type Digest, type DigestTask, digest, type Story } from "./digest/digest.js";
export { type ErrorCode, TidingsError } from "./errors.js";
export type { LanguagePack } from "./languages/pack.js";
export { registerLanguage } from "./languages/register.js";
export { Reader, type ReaderDefaults } from "./memory/reader.js";
export { type MethodOptions, methodNames } from "./methods/index.js";
export { markChanges } from "./novelty/diff.js";
export { summarize } from "./summarize.js";
export { splitSentences } from "./text/sentences.js";
export { type TimelineEntry, type TimelineOptions, timeline } from "./timeline.js";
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
