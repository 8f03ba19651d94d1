// Finds the earlier report whose figure a sentence replaces, however that was worded.

import { Ints, newInts, newVector, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { Comparison, OTHER_DATE } from "./comparison";
import { Dates, isOtherStory } from "./history";
import { hasFigure, isSameValue, Linker } from "./linker";
import { DURATION, isMove, measureNear } from "./quantity";
import { StatementReader } from "./reader";
import { MODAL, ORIGIN, RESCHEDULING } from "./roles";
import { READ, Search } from "./search";
import { DATE, QUANTITY, Statement, Word } from "./statement";

/** Of a sentence with more figures, only the first are followed up. */
const MOST_FIGURES: i32 = 4;
const FRESH_DAYS: f64 = 4;
const RECENCY: f64 = 0.7;
const DOUBT_OF_AGE: f64 = 0.4;
/** By the logarithm of the number of read sentences; more where the place differs or the value falls. */
const DOUBT_OF_CHOICE: f64 = 0.08;
const DOUBT_OF_ODD_CHOICE: f64 = 0.12;
const VALUE_TRIES: i32 = 12;
/** An equal figure is taken for the same quantity from these log odds on: equality is strong evidence itself. */
const SAME_VALUE_ODDS: f64 = -4;

@unmanaged
export class FigureLinks {
  /** The result: an earlier sentence, or −1, with its word and the later one's. */
  earlier: i32 = -1;
  earlierWord: i32 = 0;
  laterWord: i32 = 0;

  /** By figure: its word, the latest sentence that has the same value, and the best that has another. */
  private readonly words: Ints = newInts(MOST_FIGURES);
  private readonly repeated: Ints = newInts(MOST_FIGURES);
  private readonly best: Ints = newInts(MOST_FIGURES);
  private readonly bestWord: Ints = newInts(MOST_FIGURES);
  private readonly bestRank: Vector = newVector(MOST_FIGURES);
  private count: i32 = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    private readonly comparison: Comparison,
    private readonly dates: Dates,
    readonly linker: Linker,
  ) {}

  find(sentence: i32): bool {
    const search = this.search;
    const later = this.reader.later(sentence);
    this.earlier = -1;
    this.count = 0;
    if (later.quantityCount === 0) return false;
    search.open(sentence);
    search.voteByTerms(READ);
    for (let i = 0, measure = 0; i < later.count && this.count < MOST_FIGURES; i++) {
      if (later[i].kind !== QUANTITY) continue;
      this.words[this.count] = i;
      this.repeated[this.count] = this.best[this.count] = -1;
      this.bestRank[this.count++] = 0;
      if (measureNear(later, i) === measure) continue;
      measure = measureNear(later, i);
      if (measure > DURATION) search.voteByMeasure(measure);
    }
    search.countVotes(true);
    for (let m = 0; m < search.count; m++) {
      const other = search.matches[m];
      if (!this.dates.isLater(other, sentence)) this.consider(this.reader.earlier(other), later);
    }
    let rank: f64 = 0;
    for (let f = 0; f < this.count; f++) {
      if (this.best[f] < 0 || this.bestRank[f] <= rank) continue;
      this.seekValue(later, f);
      if (this.repeated[f] >= 0) continue;
      rank = this.bestRank[f];
      this.earlier = this.best[f];
      this.earlierWord = this.bestWord[f];
      this.laterWord = this.words[f];
    }
    return this.earlier >= 0;
  }

  /** Finds the read plan to which "The hearing has been postponed to 6 May" gives another day. */
  findMovedDate(sentence: i32): bool {
    const search = this.search;
    const later = this.reader.later(sentence);
    if (!later.hasStance(RESCHEDULING)) return false;
    search.findClosest(sentence, READ);
    if (
      search.count === 0 ||
      search.overlaps[0] < 2 ||
      5 * search.overlaps[0] < 2 * this.corpus.terms.size(sentence)
    )
      return false;
    const earlier = this.reader.earlier(search.matches[0]);
    this.earlier = earlier.sentence;
    this.earlierWord = lastDate(earlier);
    this.laterWord = lastDate(later);
    if (this.earlierWord < 0 || this.laterWord < 0 || !(earlier.roles & MODAL)) return false;
    this.comparison.compare(earlier, later);
    return (this.comparison.differences & OTHER_DATE) !== 0;
  }

  /** After `find`: whether every figure was already given, in a report that is no older than `since`. */
  areAllRepeated(since: i32): bool {
    for (let f = 0; f < this.count; f++) {
      if (this.repeated[f] < 0 || this.dates.latest(this.repeated[f], since) === since) return false;
    }
    return this.count > 0;
  }

  /** Looks for the figure itself among the last read sentences that have its digits. */
  private seekValue(later: Statement, f: i32): void {
    const corpus = this.corpus;
    const i = this.words[f];
    let k = this.search.lastReadPosting(later[i].term);
    for (
      let tries = 0;
      k >= 0 && tries < VALUE_TRIES && this.repeated[f] < 0;
      tries++, k = corpus.earlierPosting[k]
    ) {
      const earlier = this.reader.earlier(corpus.postingSentence[k]);
      for (let j = 0; j < earlier.count; j++) {
        const isSame = earlier[j].kind === QUANTITY && isSameValue(earlier[j], later[i]);
        if (isSame && this.linker.odds(earlier, j, later, i) > SAME_VALUE_ODDS)
          this.repeated[f] = earlier.sentence;
      }
    }
  }

  private consider(earlier: Statement, later: Statement): void {
    const days = this.dates.daysBetween(earlier.sentence, later.sentence);
    // The model was fitted on single pairs. The best of many is more often right by chance, and an old figure has
    // more often been replaced already.
    const age = days > FRESH_DAYS ? Math.log(days / FRESH_DAYS) : 0;
    // Of several earlier values, the latest is the one that is replaced.
    const recency = days < FRESH_DAYS ? RECENCY * (FRESH_DAYS - days) : 0;
    const choice = Math.log(f64(this.corpus.readCount));
    for (let f = 0; f < this.count; f++) {
      const i = this.words[f];
      for (let j = 0; j < earlier.count; j++) {
        if (earlier[j].kind !== QUANTITY) continue;
        const odds = this.linker.odds(earlier, j, later, i);
        if (odds <= SAME_VALUE_ODDS) continue;
        if (isMove(earlier, j) || isMove(later, i)) continue;
        if (isSameValue(earlier[j], later[i])) {
          this.repeated[f] = this.dates.latest(this.repeated[f], earlier.sentence);
          continue;
        }
        const doubt =
          DOUBT_OF_AGE * age + choice * (this.linker.isOdd ? DOUBT_OF_ODD_CHOICE : DOUBT_OF_CHOICE);
        const rank = odds - doubt + recency;
        if (odds <= doubt || rank <= this.bestRank[f] || !this.canReplace(earlier, j, later, i)) continue;
        this.best[f] = earlier.sentence;
        this.bestWord[f] = j;
        this.bestRank[f] = rank;
      }
    }
  }

  /** What the model cannot see against linking the two figures that it has just weighed. */
  private canReplace(earlier: Statement, j: i32, later: Statement, i: i32): bool {
    // A tally that falls is seldom a correction, and mostly of another place or an older report.
    if (this.linker.isFallingTally && !hasFigure(later, earlier[j])) return false;
    if (agrees(earlier[j], later[i]) || hasFigure(earlier, later[i]) || restates(later, earlier[j]))
      return false;
    if (isOtherStory(this.corpus, earlier.sentence, later.sentence)) return false;
    const comparison = this.comparison;
    comparison.compare(earlier, later);
    return !comparison.isLookAlike && !(comparison.isEdit && this.dates.isOtherWeek(earlier, later.sentence));
  }
}

/** Whether a figure only tells an earlier one more loosely: "over 30" after "32", or "500" after "250 to 500". */
function agrees(old: Word, figure: Word): bool {
  if (figure.value < figure.high) return false;
  return (
    figure.value <= old.high &&
    (figure.value >= old.value || (figure.bound !== 0 && figure.value >= 0.9 * old.value))
  );
}

/** Whether a statement still gives an earlier figure, other than as the value that it rose or fell from. */
function restates(statement: Statement, figure: Word): bool {
  for (let i = 0; i < statement.count; i++) {
    const isSame = statement[i].kind === QUANTITY && isSameValue(statement[i], figure);
    if (isSame && !(statement[i - 1].roles & ORIGIN)) return true;
  }
  return false;
}

function lastDate(statement: Statement): i32 {
  let i = statement.count - 1;
  while (i >= 0 && statement[i].kind !== DATE) i--;
  return i;
}
