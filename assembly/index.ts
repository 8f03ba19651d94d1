export { keep, mark, release, reset } from "./arena";
export { crossPairs, raiseClosest } from "./baselines/closest";
export { conceptGains, conceptWeights, planCover, uncovered } from "./baselines/coverage";
export { commonRuns, frequencyCosines, spellingMatches } from "./baselines/smmr";
export { newTextRankGraph, textRank, textRankPairs } from "./baselines/textrank";
export { newBigrams } from "./bigrams";
export { newAnalysis } from "./content/analysis";
export { newAutoRanking, salienceReport } from "./content/auto";
export { autoWeights, findBigram, weighBigrams, weighPlacement } from "./content/signals";
export { cosineMatrix } from "./graph/given";
export { centroidCosines, topicCosines } from "./graph/prior";
export { newRows } from "./graph/rows";
export { completeGraph, corpusGraph, newGraph, withSimilarity } from "./graph/sentence-graph";
export { newUpdateGraph, selectSentence } from "./graph/update-graph";
export { closestDocuments, readCopies } from "./index/related";
export { newDictionary } from "./judge/dictionary";
export { describeSentence, newFindings } from "./judge/findings";
export { admitsSentence, knownCount, knownSignals, newJudge } from "./judge/judge";
export { isSameText, isSameWording, plainForm } from "./judge/same";
export { flawsOf } from "./outline/flaws";
export { newOutline } from "./outline/outline";
export { isTopicFound, newTopic, offTopic } from "./outline/topic";
export { newCandidates } from "./select/candidates";
export { selectSentences } from "./select/selector";
export { newInts, newVector } from "./slice";
export { mrsp } from "./solvers/mrsp";
export { newWeights } from "./solvers/objective";
export { plsa } from "./solvers/plsa";
export { pnr2 } from "./solvers/pnr2";
export { newProgress, outcome } from "./solvers/progress";
export { qcqpsum } from "./solvers/qcqpsum";
export { qpsum } from "./solvers/qpsum";
export { walk } from "./solvers/walk";
export {
  addPhrases,
  addressOf,
  appendText,
  indexWords,
  keepDocuments,
  newCorpus,
  newLexicon,
  phraseStems,
  phraseTokens,
  scanPhrase,
  scanWords,
  splitDocuments,
  startTask,
  useLexicon,
  useStopWords,
} from "./text/loader";
export { synonymClassOf } from "./text/thesaurus";
