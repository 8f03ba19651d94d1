export { basicElements } from "../research/eval/basic-elements.js";
export { type Pyramid, type PyramidScores, pyramid } from "../research/eval/pyramid.js";
export type { RougeScores, Score } from "../research/eval/rouge.js";
export { novelRouge2, rouge } from "../research/eval/rouge.js";
