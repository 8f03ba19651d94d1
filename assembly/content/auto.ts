import { Role } from "../outline/topic";
import { Standing } from "../select/kinds";
import { Ints, newInts, newVector, Vector } from "../slice";
import { outcome } from "../solvers/progress";
import { Phrase } from "../text/lists";
import { FIGURE } from "../text/tokens";
import { power } from "../vectors";
import { Analysis, Genre } from "./analysis";
import { bigramOdds } from "./bigram-signals";
import { ExpectedCover } from "./expected-cover";
import { Log } from "./logarithms";
import { placementOf } from "./placement";
import { ContentWeights, PlacementWeights, weightsAt } from "./weights";

/** A sentence's gain is divided by this power of its length. */
const LENGTH_POWER: f64 = 0.75;
/** Where a topic or aspects leave few sentences to choose from, a fuller one is the better pick. */
const FOCUSED_LENGTH_POWER: f64 = 0.6;
/** What is left of the score of a sentence that has nothing of the aspects, or of a topic that only favours. */
const OFF_FOCUS: f64 = 0.35;
/** Under a topic that leads, each unit of relevance multiplies a score by e to this power. */
const SHARPNESS: f64 = 2;
/** The power of the models' own score that is left then. */
const LED_POWER: f64 = 0.3;
/** Shares of the best sentence's part of the topic: from the first it is relevant, and from the second an answer. */
const RELEVANT: f64 = 0.15;
const ANSWER: f64 = 0.5;
/** A sentence may be an update if this share of its bigrams was read, but not all. */
const READ_WITH_FIGURE: f64 = 0.65;
const READ_WITHOUT_FIGURE: f64 = 0.75;
/** An update has few unread bigrams, which the content model holds against it. This more than makes up. */
const UPDATE_WORTH: f64 = 4;

/** The ranking of `auto`: expected coverage under the content model, weighed by placement and by the topic. */
@unmanaged
export class AutoRanking {
  readonly cover: ExpectedCover;
  readonly standing: Ints;
  /** Each sentence's score under the content model alone. */
  readonly rates: Vector;
  /** What each sentence's score is multiplied by if it is an update. 1 if it is not worth asking. */
  readonly updateFactors: Vector;
  private readonly firstGains: Vector;
  private readonly firstScores: Vector;
  private readonly genre: Genre;

  constructor(readonly analysis: Analysis) {
    const outline = analysis.outline;
    const genre = analysis.genre;
    const odds = bigramOdds(analysis, weightsAt<ContentWeights>(genre));
    const cover = new ExpectedCover(analysis, odds);
    const rates = newVector(outline.count);
    this.genre = genre;
    this.firstGains = newVector(outline.count);
    this.firstScores = newVector(outline.count);
    this.updateFactors = newVector(outline.count);
    this.cover = cover;
    this.rates = rates;
    this.standing = newInts(outline.count).fill(Standing.Allowed);

    const lengthPower = analysis.hasFocus ? FOCUSED_LENGTH_POWER : LENGTH_POWER;
    for (let s = 0; s < outline.count; s++) {
      this.firstGains[s] = cover.gain(s);
      this.updateFactors[s] = this.updateFactor(s);
      rates[s] = this.firstGains[s] * NativeMath.exp(-lengthPower * Log.of(outline.words(s)));
    }

    let scores = rates.clone();
    if (genre === Genre.Document) {
      scores = placementOf(analysis, rates, cover.readShares, weightsAt<PlacementWeights>(3));
      for (let s = 0; s < outline.count; s++) scores[s] = NativeMath.exp(scores[s]);
    }
    this.scoreTheRest(scores);
    // In a narrative the answer is spread over a scene, which the content model is fitted to find.
    if (analysis.topic.role === Role.Leads && genre !== Genre.Narrative && !analysis.aspects)
      this.follow(scores);
    else if (analysis.hasFocus)
      for (let s = 0; s < outline.count; s++)
        scores[s] *= OFF_FOCUS + (1 - OFF_FOCUS) * sqrt(analysis.focus[s]);
    this.firstScores.assign(scores);
  }

  /** A score falls as the picks take the sentence's bigrams. One author's shared wording seldom is a shared fact. */
  rate(scores: Vector): void {
    for (let s = 0; s < scores.length; s++) {
      const left = this.cover.gain(s) / this.firstGains[s];
      scores[s] = this.firstScores[s] * (this.genre === Genre.Document ? sqrt(left) : left);
    }
  }

  /** A pick is padding if this share of all sentences is better, but too long. Much of a story or of many reports can serve. */
  get paddingShare(): f64 {
    return this.genre === Genre.Document ? 0.08 : 0.25;
  }

  private updateFactor(s: i32): f64 {
    const outline = this.analysis.outline;
    const share = this.cover.readShares[s];
    if (outline.corpus.documentCount === 1) return 1;
    if (!outline.isProse(s)) return UPDATE_WORTH;
    // In one document any sentence is worth a verdict, and the placement model holds what was read against it again.
    if (this.genre === Genre.Document) return UPDATE_WORTH * (1 + share);
    // Verdicts are much of a task's time, and among reports hardly any other sentence turns out to be an update.
    const least = this.analysis.tallies.flags[s] & FIGURE ? READ_WITH_FIGURE : READ_WITHOUT_FIGURE;
    return share >= least && share < 1 ? UPDATE_WORTH : 1;
  }

  /** The models know only prose. Anything else gets its mean score, the earlier a little more. */
  private scoreTheRest(scores: Vector): void {
    const outline = this.analysis.outline;
    const prose = outline.prose;
    if (prose.length === outline.count) return;
    let mean = f64(i32(prose.length === 0));
    for (let p = 0; p < prose.length; p++) mean += scores[prose[p]] / prose.length;
    for (let s = 0; s < outline.count; s++)
      if (!outline.isProse(s)) scores[s] = mean * (1 - (0.5 * s) / outline.count);
  }

  /** Has the topic lead the ranking. If the text treats it, the summary ends when the relevant sentences do. */
  private follow(scores: Vector): void {
    const outline = this.analysis.outline;
    const topic = this.analysis.topic;
    const focus = this.analysis.focus;
    for (let s = 0; s < outline.count; s++) {
      const lag = min(SHARPNESS * (topic.best - topic.relevance[s]), 60);
      scores[s] = power(scores[s], LED_POWER) * NativeMath.exp(-lag);
      const before = outline.before(s);
      const carriesOn =
        before >= 0 && focus[before] >= ANSWER && (outline.opening(s) & Phrase.pointsBack) !== 0;
      if (focus[s] >= ANSWER || carriesOn) this.standing[s] = Standing.Wanted;
      else if (focus[s] < RELEVANT && topic.isFound) this.standing[s] = Standing.Excluded;
    }
  }
}

export function newAutoRanking(analysis: Analysis): AutoRanking {
  return new AutoRanking(analysis);
}

export function salienceReport(analysis: Analysis): Vector {
  return outcome(analysis.progress);
}
