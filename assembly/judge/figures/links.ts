// Says which earlier statement a new sentence replaces. When unsure, none. docs/novelty.md has the rules.
//
//     versions   finds an earlier version of the sentence, and says what has changed
//     quantity   reads what a figure is a value of
//     kinship    says whether two figures in other words are of one quantity

import { Slice } from "../../slice";
import { Corpus } from "../../text/corpus";
import { isAfter, isLater, isSameDocument, precedes } from "../history";
import { StatementReader } from "../reader";
import { CURRENT, READ, Search } from "../search";
import { agrees, isSameFigure } from "../words";
import { counterpartOf, distance, isSameKind, isShort, Kinship, kinshipOf } from "./kinship";
import { Quantity, Report, Span, sizeOf } from "./quantity";
import { SPARE_TOPICS, Versions } from "./versions";

/** In a long text a close sentence must have this share of the terms, which spares reading most. */
const CLOSE_SHARE: f64 = 0.3;
/** A word leads to this many of the last sentences that have it, on each side. */
const DEPTH: i32 = 24;
/** The most figures among which a series is sought, and so the most values that it has. */
export const MOST_FIGURES: i32 = 256;

/** Sentences are −1 where there is none. */
@unmanaged
export class Links {
  /** After `find`: the latest read statement that the sentence replaces, and the latest unread one. */
  read: i32 = -1;
  unread: i32 = -1;
  /** The sentence of a later report, read or not, that replaces all that it tells. */
  outdatedBy: i32 = -1;
  /** After `formerValue`: the values of the quantity, oldest first, one for each document that gives it. */
  readonly series: Slice<Quantity> = new Slice<Quantity>(MOST_FIGURES);
  count: i32 = 0;

  /** The figures of its kind among which they were sought. */
  private readonly candidates: Slice<Quantity> = new Slice<Quantity>(MOST_FIGURES);
  private candidateCount: i32 = 0;
  private searches: i32 = 0;
  /** The new documents are searched too if they have several dates, as one can then outdate another. */
  private lastSide: i32 = READ;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    readonly versions: Versions,
  ) {
    for (let d = corpus.readDocuments, first = NaN; d < corpus.documentCount; d++) {
      if (abs(corpus.times[d] - first) > 0) this.lastSide = CURRENT;
      if (Number.isNaN(first)) first = corpus.times[d];
    }
  }

  /** It searches, so `Search` no longer has the matches that it had. */
  find(sentence: i32): void {
    const versions = this.versions;
    this.outdatedBy = this.read = this.unread = versions.outdatedBy = versions.withOtherFigure = -1;
    if (this.corpus.readCount === 0 && this.lastSide === READ) return;
    this.read = versions.find(sentence, READ);
    if (this.lastSide === CURRENT) this.unread = versions.find(sentence, CURRENT);
    this.outdatedBy = versions.outdatedBy;
    if (this.search.hasNumber(sentence) || versions.withOtherFigure >= 0)
      this.followFigures(this.versions.reportOf(sentence));
    if (this.read >= 0 && this.unread >= 0 && this.reader.areTwins(this.read, this.unread)) this.unread = -1;
  }

  private followFigures(report: Report): void {
    const corpus = this.corpus;
    for (let q = 0; q < report.count; q++) {
      const quantity = report.quantities[q];
      const was = this.formerValue(quantity);
      if (this.count > 0 && this.isOutdated(quantity)) this.outdatedBy = this.series[this.count - 1].sentence;
      if (was === null) continue;
      if (was.sentence < corpus.readCount && isAfter(corpus, was.sentence, this.read))
        this.read = was.sentence;
      const between = this.latestValue(quantity, CURRENT);
      if (between === null || agrees(between.figure, quantity.figure)) continue;
      if (between === was || !agrees(was.figure, between.figure)) this.unread = between.sentence;
    }
  }

  /** After `find`: the latest value that one of the sentence's quantities replaces, a read one if it can. */
  formerValue(quantity: Quantity): Quantity | null {
    this.findSeries(quantity);
    const was = this.latestValue(quantity, READ) || this.latestValue(quantity, CURRENT);
    return was !== null && this.changes(was, quantity) ? was : null;
  }

  /** It starts from the figure that is most like the quantity, and takes in those that go with both. */
  private findSeries(quantity: Quantity): void {
    const corpus = this.corpus;
    let start = this.partnerOf(quantity);
    this.count = 0;
    if (start === null && (quantity.isAside || (quantity.span === Span.Event && !isShort(corpus)))) return;
    this.gather(quantity);
    for (let c = 0, least = start === null ? i32.MAX_VALUE : 0; c < this.candidateCount; c++) {
      const other = this.candidates[c];
      if (distance(other, quantity) >= least || kinshipOf(corpus, other, quantity) !== Kinship.Sure) continue;
      start = other;
      least = distance(other, quantity);
    }
    if (start === null) return;
    // The value itself may have been read.
    this.addHolders(quantity.figure.term, quantity);
    this.insert(start);
    for (let c = 0; c < this.candidateCount; c++) {
      const other = this.candidates[c];
      const oldest = this.series[0];
      // An older value may be far from the newest, and is reached through those between.
      const isOlder =
        isAfter(corpus, oldest.sentence, other.sentence) && kinshipOf(corpus, other, oldest) === Kinship.Sure;
      const kinship = kinshipOf(corpus, other, quantity) + kinshipOf(corpus, other, start);
      if (isOlder || kinship >= Kinship.Sure + Kinship.Possible) this.insert(other);
    }
  }

  /** The quantity that stands in its place in an earlier version of its sentence. */
  private partnerOf(quantity: Quantity): Quantity | null {
    const version = this.versions.withOtherFigure;
    return version < 0 ? null : counterpartOf(quantity, this.versions.reportOf(version));
  }

  /** Takes candidates from the closest sentences, and from those with any word for its state: "died", "toll". */
  private gather(quantity: Quantity): void {
    const search = this.search;
    const dictionary = this.reader.dictionary;
    const least = isShort(this.corpus) ? 0 : CLOSE_SHARE * this.corpus.terms.size(quantity.sentence);
    this.candidateCount = 0;
    this.searches++;
    for (let side = READ; side <= this.lastSide; side++) {
      search.findClosest(quantity.sentence, side);
      for (let m = 0; m < search.count; m++)
        if (search.overlaps[m] >= least) this.add(search.matches[m], quantity);
    }
    for (let k = 0; k < dictionary.stems.length && quantity.state !== 0; k++)
      if (dictionary.meaningOfStem(dictionary.stems[k]).measure === quantity.state)
        this.addHolders(this.corpus.vocabulary.find(dictionary.stems[k]), quantity);
  }

  private addHolders(term: i32, quantity: Quantity): void {
    const corpus = this.corpus;
    for (let side = READ; side <= this.lastSide && term >= 0; side++) {
      const lowest = this.search.lowestPosting(side);
      let k = this.search.lastPosting(term, side);
      for (let depth = 0; k >= lowest && depth < DEPTH; depth++, k = corpus.earlierPosting[k])
        this.add(corpus.postingSentence[k], quantity);
    }
  }

  private add(sentence: i32, quantity: Quantity): void {
    if (isSameDocument(this.corpus, sentence, quantity.sentence) || !this.search.hasNumber(sentence)) return;
    const report = this.versions.reportOf(sentence);
    if (report.lastSearch === this.searches) return;
    report.lastSearch = this.searches;
    // The series needs room for a version's figure too.
    for (let q = 0; q < report.count && this.candidateCount < MOST_FIGURES - 1; q++)
      if (report.quantities[q].figure.unit === quantity.figure.unit)
        this.candidates[this.candidateCount++] = report.quantities[q];
  }

  private insert(quantity: Quantity): void {
    const series = this.series;
    for (let v = 0; v < this.count; v++)
      if (isSameDocument(this.corpus, series[v].sentence, quantity.sentence)) return;
    let place = this.count++;
    for (; place > 0 && isAfter(this.corpus, series[place - 1].sentence, quantity.sentence); place--)
      series[place] = series[place - 1];
    series[place] = quantity;
  }

  /** The last value of `series` on one side that comes before a quantity. */
  private latestValue(quantity: Quantity, side: i32): Quantity | null {
    for (let v = this.count - 1; v >= 0; v--) {
      const other = this.series[v].sentence;
      if (
        other < this.corpus.readCount === (side === READ) &&
        precedes(this.corpus, other, quantity.sentence)
      )
        return this.series[v];
    }
    return null;
  }

  /** Whether a quantity has a new value, rather than one that the reader has had from some report. */
  private changes(was: Quantity, quantity: Quantity): bool {
    const figure = quantity.figure;
    if (was === this.partnerOf(quantity) || quantity.former === was.figure.value) return true;
    // A sentence that gives the old value too has not replaced it.
    if (agrees(was.figure, figure) || quantity.report.has(was.figure)) return false;
    if (figure.value < was.figure.value) return kinshipOf(this.corpus, was, quantity) === Kinship.Sure;
    for (let c = 0; c < this.candidateCount; c++) {
      const other = this.candidates[c];
      if (other.sentence >= this.corpus.readCount || !isSameKind(other, quantity)) continue;
      // Counts that go up and down are of several events, or this one is from an old report.
      const isHigher =
        figure.unit === 0 &&
        other.state !== 0 &&
        other.figure.value > figure.value &&
        quantity.span < Span.Total;
      if (agrees(other.figure, figure) || (isHigher && kinshipOf(this.corpus, other, quantity))) return false;
    }
    return true;
  }

  /** Whether the last value of `series` has replaced a quantity, and leaves its sentence nothing to tell. */
  private isOutdated(quantity: Quantity): bool {
    const corpus = this.corpus;
    const report = quantity.report;
    const last = this.series[this.count - 1];
    const own = report.except(report.content, last.report, last.report.content);
    if (
      report.count > 1 ||
      sizeOf(own) > SPARE_TOPICS ||
      own & report.names ||
      agrees(quantity.figure, last.figure)
    )
      return false;
    // A figure goes back only where the sentence says so, or is the last one with another figure.
    const isTemplate = !own && corpus.words[last.sentence] === corpus.words[quantity.sentence];
    for (let v = 0; v < this.count && !isTemplate && quantity.span < Span.Revised; v++)
      if (isSameFigure(this.series[v].figure, quantity.figure)) return true;
    return isLater(corpus, last.sentence, quantity.sentence);
  }
}
