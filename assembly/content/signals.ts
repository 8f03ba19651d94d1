// For fitting and tests: with a single weight of 1, a model's output is that signal.
import { Vector } from "../slice";
import { Analysis } from "./analysis";
import { AutoRanking } from "./auto";
import { bigramOdds } from "./bigram-signals";
import { WEIGHTS } from "./fitted";
import { placementOf } from "./placement";
import { ContentWeights, PlacementWeights } from "./weights";

/** For a fit to write trial weights over. */
export function autoWeights(): StaticArray<f64> {
  return WEIGHTS;
}

export function weighBigrams(analysis: Analysis, weights: Vector): Vector {
  return bigramOdds(analysis, changetype<ContentWeights>(weights));
}

export function weighPlacement(ranking: AutoRanking, weights: Vector): Vector {
  return placementOf(
    ranking.analysis,
    ranking.rates,
    ranking.cover.readShares,
    changetype<PlacementWeights>(weights),
  );
}

/** The id of the bigram of two terms, or −1. */
export function findBigram(analysis: Analysis, first: i32, second: i32): i32 {
  const numbers = analysis.outline.corpus.newTerms.numbers;
  return analysis.bigrams.table.find(numbers[first], numbers[second]);
}
