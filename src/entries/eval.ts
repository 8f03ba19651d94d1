export type { RougeScores, Score } from "../research/eval/references.js";
export { novelRouge2, rouge } from "../research/eval/rouge.js";
