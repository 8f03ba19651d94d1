export { crossPairs, raiseClosest } from "./baselines/closest";
export { commonRuns } from "./baselines/common-runs";
export { conceptGains, conceptWeights, uncovered } from "./baselines/concepts";
export { planCover } from "./baselines/cover";
export { newTextRankGraph, textRank, textRankPairs } from "./baselines/textrank";
export { frequencyCosines, spellingMatches } from "./baselines/topic-match";
export { newBigrams } from "./bigrams";
