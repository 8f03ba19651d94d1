import type { Part, Stemmer } from "../../assembly/index/parts.js";

declare const kind: unique symbol;

/** The address of an object in the core's arena, good until the next task starts. */
export type Pointer<Kind extends string> = number & { readonly [kind]: Kind };

export type Ints = Pointer<"Ints">;
export type Vector = Pointer<"Vector">;
export type Progress = Pointer<"Progress">;
export type SentenceGraph = Pointer<"SentenceGraph">;
type Bigrams = Pointer<"Bigrams">;
type TextRankGraph = Pointer<"TextRankGraph">;
export type Outline = Pointer<"Outline">;
export type Topic = Pointer<"Topic">;
export type Analysis = Pointer<"Analysis">;
export type AutoRanking = Pointer<"AutoRanking">;
type Candidates = Pointer<"Candidates">;
type Rows = Pointer<"Rows">;
type UpdateGraph = Pointer<"UpdateGraph">;
type Weights = Pointer<"Weights">;

export type CorpusPointer = Pointer<"Corpus">;
export type Lexicon = Pointer<"Lexicon">;
export type Text = Pointer<"Text">;

/** The functions of assembly/text/loader.ts and assembly/index/. */
interface TextExports {
  newCorpus(seed: number): CorpusPointer;
  newLexicon(stemmer: Stemmer): Lexicon;
  useLexicon(lexicon: Lexicon): void;
  useStopWords(stems: Ints): void;
  addressOf(part: Part): Ints;
  keepDocuments(count: number, characters: number): void;
  appendText(bytes: number, toNote: boolean): Ints;
  splitDocuments(documents: Vector, regions: Ints, limit: number): void;
  scanWords(cuts: Ints): Text;
  indexWords(first: number): Ints;
  startTask(firstNew: number): void;
  scanPhrase(cuts: Ints): Text;
  phraseTokens(): Ints;
  phraseStems(): Ints;
  closestDocuments(corpus: CorpusPointer, from: number, to: number, most: number): Ints;
  readCopies(corpus: CorpusPointer): Ints;
  /** See assembly/text/thesaurus.ts. */
  synonymClassOf(corpus: CorpusPointer, term: number): number;
}

/** The functions of assembly/outline/. */
interface OutlineExports {
  newOutline(corpus: CorpusPointer, phrases: Ints): Outline;
  flawsOf(outline: Outline): Ints;
  allSignsOf(outline: Outline): Ints;
  newTopic(outline: Outline, terms: Ints, isQuestion: boolean): Topic;
  isTopicFound(topic: Topic): number;
  offTopic(topic: Topic): Ints;
}

/** The functions of assembly/content/. */
interface ContentExports {
  newAnalysis(outline: Outline, topic: Topic, cues: Ints, aspects: Vector | null): Analysis;
  autoWeights(): number;
  newAutoRanking(analysis: Analysis): AutoRanking;
  salienceReport(analysis: Analysis): Vector;
  weighBigrams(analysis: Analysis, weights: Vector): Vector;
  weighPlacement(ranking: AutoRanking, weights: Vector): Vector;
  findBigram(analysis: Analysis, first: number, second: number): number;
}

/** The functions that assembly/select/host.ts declares. */
export interface Host {
  measure(candidate: number): number;
  rank(scores: Vector, standing: Ints, open: Ints, picks: Ints, pickCount: number, room: number): void;
}

export type JudgePointer = Pointer<"Judge">;
type DictionaryPointer = Pointer<"Dictionary">;
export type FindingsPointer = Pointer<"Findings">;

/** The functions of assembly/judge/. */
interface JudgeExports {
  newDictionary(
    corpus: CorpusPointer,
    prefixes: Ints,
    entries: Vector,
    stems: Ints,
    fields: Ints,
    traits: Ints,
  ): DictionaryPointer;
  newJudge(corpus: CorpusPointer, dictionary: DictionaryPointer, threshold: number): JudgePointer;
  admitsSentence(judge: JudgePointer, sentence: number): number;
  knownCount(judge: JudgePointer): number;
  newFindings(judge: JudgePointer): FindingsPointer;
  describeSentence(findings: FindingsPointer, sentence: number): Vector;
  knownSignals(judge: JudgePointer, sentence: number): Vector;
}

/** The functions of assembly/index.ts. */
export interface Exports extends ContentExports, JudgeExports, OutlineExports, TextExports {
  isSameText(corpus: CorpusPointer, a: number, b: number): number;
  isSameWording(corpus: CorpusPointer, a: number, b: number): number;
  plainForm(corpus: CorpusPointer, sentence: number, isHeading: boolean): Text;
  memory: { readonly buffer: ArrayBuffer };
  reset(): void;
  keep(): void;
  mark(): number;
  release(position: number): void;
  newInts(length: number): Ints;
  newVector(length: number): Vector;
  newRows(offsets: Ints, items: Ints): Rows;

  newGraph(tokens: Rows, readCount: number, termCount: number): SentenceGraph;
  corpusGraph(corpus: Pointer<"Corpus">): SentenceGraph;
  /** Both take the addresses of vectors. */
  cosineMatrix(vectors: Ints): Ints;
  withSimilarity(graph: SentenceGraph, rows: Ints): SentenceGraph;
  completeGraph(graph: SentenceGraph): void;
  topicCosines(graph: SentenceGraph, topic: Ints): Vector;
  centroidCosines(graph: SentenceGraph): Vector;
  newUpdateGraph(
    graph: SentenceGraph,
    incorporate: boolean,
    normalized: boolean,
    suppress: boolean,
  ): UpdateGraph;
  selectSentence(graph: UpdateGraph, sentence: number, f: Vector): void;

  newProgress(tolerance: number, maxIterations: number): Progress;
  outcome(progress: Progress): Vector;
  newWeights(smoothness: number, fit: number, suppression: number, penalty: number, margin: number): Weights;
  qpsum(
    graph: UpdateGraph,
    prior: Vector,
    weights: Weights,
    byDual: boolean,
    f: Vector,
    progress: Progress,
  ): void;
  qcqpsum(
    graph: UpdateGraph,
    prior: Vector,
    weights: Weights,
    augmented: boolean,
    f: Vector,
    progress: Progress,
  ): void;
  walk(
    graph: SentenceGraph,
    withRead: boolean,
    relevance: Vector,
    exponent: Vector,
    damping: number,
    move: number,
    f: Vector,
    progress: Progress,
  ): void;
  mrsp(
    graph: SentenceGraph,
    prior: Vector,
    sinks: Ints,
    damping: number,
    f: Vector,
    progress: Progress,
  ): void;
  pnr2(
    graph: SentenceGraph,
    prior: Vector,
    across: number,
    damping: number,
    f: Vector,
    progress: Progress,
  ): void;
  plsa(
    graph: SentenceGraph,
    aspects: number,
    anchors: Vector,
    cues: Vector,
    mixture: Vector,
    progress: Progress,
  ): void;

  crossPairs(graph: SentenceGraph): number;
  raiseClosest(graph: SentenceGraph, from: number, to: number, closest: Vector): void;

  newTextRankGraph(graph: SentenceGraph): TextRankGraph;
  textRankPairs(graph: TextRankGraph): number;
  textRank(graph: TextRankGraph, damping: number, f: Vector, progress: Progress): void;

  commonRuns(graph: SentenceGraph): Vector;
  frequencyCosines(graph: SentenceGraph, topic: Ints): Vector;
  spellingMatches(graph: SentenceGraph, topic: Ints, spellings: Pointer<"Rows">): Vector;

  newBigrams(graph: SentenceGraph): Bigrams;
  conceptWeights(bigrams: Bigrams, documentStarts: Ints, least: number): Ints;
  uncovered(bigrams: Bigrams, weights: Ints, taken: Ints): Ints;
  conceptGains(bigrams: Bigrams, weights: Ints, gains: Vector): void;
  planCover(bigrams: Bigrams, weights: Ints, candidates: Ints, costs: Ints, room: number): Ints;

  newCandidates(
    outline: Outline,
    isStrict: boolean,
    costs: Vector,
    edits: Ints,
    judge: JudgePointer | null,
  ): Candidates;
  selectSentences(
    candidates: Candidates,
    room: number,
    overshoots: boolean,
    auto: AutoRanking | null,
    callsRank: boolean,
    firstScores: Vector,
  ): Vector;
}
