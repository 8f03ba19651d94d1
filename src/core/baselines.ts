import type { Ints, Pointer, Progress, SentenceGraph, Vector } from "./exports.js";

type Bigrams = Pointer<"Bigrams">;
type TextRankGraph = Pointer<"TextRankGraph">;

/** The functions of assembly/baselines.ts. */
export interface BaselineExports {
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
}
