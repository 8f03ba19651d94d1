export type { MethodName, Task } from "../engine/methods/index.js";
export { type MethodOptions, methodNames } from "../engine/methods/index.js";
export { type Changes, changes } from "../features/changes/changes.js";
export {
  type Digest,
  type DigestTask,
  digest,
  type Story,
  type StoryOutline,
} from "../features/digest/digest.js";
export { Reader, type ReaderDefaults, type Remembered } from "../features/memory/reader.js";
export { summarize } from "../features/summarize.js";
export { type TimelineEntry, type TimelineOptions, timeline } from "../features/timeline.js";
export type { LanguagePack } from "../languages/pack.js";
export { markChanges } from "../report/diff.js";
export type { Block, BlockKind } from "../task/blocks.js";
export { type ErrorCode, TidingsError } from "../task/errors.js";
export type {
  Aspect,
  Category,
  ChangesOptions,
  Doc,
  Document,
  ExplainedSentence,
  Explanation,
  FigureChange,
  Limits,
  Quote,
  SolverReport,
  Summary,
  SummarySentence,
  Verdict,
} from "../task/types.js";
export { registerLanguage } from "../text/register.js";
export { splitSentences } from "../text/sentences.js";
