// Says which earlier statement a new sentence replaces. When unsure, none. docs/novelty.md has the rules.
//
//     edit       compares two versions of one sentence
//     quantity   reads what a figure is a value of
//     kinship    says whether two figures in other words are of one quantity
//     series     finds all the values of that quantity

import { Corpus } from "../../text/corpus";
import { Alignment } from "../alignment";
import { dateOf, daysBetween, isAfter, isLater, isOtherStory } from "../history";
import { StatementReader } from "../reader";
import { CURRENT, READ, Search } from "../search";
import { NAME } from "../statement";
import { agrees, isSameFigure } from "../words";
import { Change, Edit } from "./edit";
import { FRESH_DAYS, isSamePlace, Kinship } from "./kinship";
import { Quantity, Span, sizeOf } from "./quantity";
import { Series } from "./series";

/** Of the closest sentences, this many may be versions. */
const COMPARED: i32 = 4;
/** Documents are versions of one if most sentences within this many of the two are the same. */
const NEIGHBOURS: i32 = 2;
/** A sentence that is replaced may have this many words of its own, and still be left out. */
const SPARE_WORDS: i32 = 1;

/** Sentences are −1 where there is none. */
@unmanaged
export class Links {
  /** After `find`: the latest read statement that the sentence replaces, and the latest unread one. */
  read: i32 = -1;
  unread: i32 = -1;
  /** The sentence of a later report, read or not, that replaces all that it tells, or -1. */
  outdatedBy: i32 = -1;

  private readonly edit: Edit;
  readonly series: Series;
  /** Whether one new document can outdate another. */
  private hasSeveralDates: bool = false;
  /** The earlier version of the sentence that it changes. */
  private version: i32 = -1;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    alignment: Alignment,
  ) {
    this.edit = new Edit(alignment);
    this.series = new Series(corpus, reader, search);
    for (let d = corpus.readDocuments, first = NaN; d < corpus.documentCount; d++) {
      if (abs(corpus.times[d] - first) > 0) this.hasSeveralDates = true;
      if (Number.isNaN(first)) first = corpus.times[d];
    }
  }

  /** It searches, so `Search` no longer has the matches that it had. */
  find(sentence: i32): void {
    this.outdatedBy = this.read = this.unread = -1;
    if (this.corpus.readCount === 0 && !this.hasSeveralDates) return;
    this.findVersions(sentence);
    this.followFigures();
    if (this.read >= 0 && this.unread >= 0 && this.reader.areTwins(this.read, this.unread)) this.unread = -1;
  }

  /** The first half of `find`, after which `formerValue` can be asked. */
  findVersions(sentence: i32): void {
    const hasUnread = this.hasSeveralDates && !Number.isNaN(dateOf(this.corpus, sentence));
    this.series.open(sentence, hasUnread ? CURRENT : READ);
    this.read = this.findVersion(sentence, READ);
    this.unread = hasUnread ? this.findVersion(sentence, CURRENT) : -1;
    this.version = this.read >= 0 ? this.read : this.unread;
  }

  /** The latest value before one of the sentence's quantities, a read one if it can. It fills `series`. */
  formerValue(quantity: Quantity): Quantity | null {
    this.series.find(quantity, this.partnerOf(quantity));
    const read = this.latestValue(quantity, READ);
    return read !== null ? read : this.latestValue(quantity, CURRENT);
  }

  /** The latest version of the sentence on one side, if the sentence changes a fact of it. */
  private findVersion(sentence: i32, side: i32): i32 {
    const search = this.search;
    const corpus = this.corpus;
    let latest = -1;
    let latestChange = Change.Nothing;
    search.findClosest(sentence, side);
    if (this.series.report.hasSeries) this.series.addMatches();
    for (let m = 0; m < min(search.count, COMPARED); m++) {
      const other = search.matches[m];
      if (!search.isVeryClose(m)) continue;
      if (isLater(corpus, other, sentence)) {
        const isReplaced =
          this.compare(sentence, other) > Change.Nothing && !this.edit.alignment.before.has(NAME);
        if (isReplaced && this.edit.alignment.before.topics <= SPARE_WORDS) this.outdatedBy = other;
      } else if (this.precedes(other, sentence) && isAfter(corpus, other, latest)) {
        const change = this.compare(other, sentence);
        if (change === Change.Unrelated) continue;
        latest = other;
        latestChange = change;
      }
    }
    return latestChange === Change.Nothing ? -1 : latest;
  }

  compare(earlier: i32, later: i32): Change {
    if (isOtherStory(this.corpus, earlier, later)) return Change.Unrelated;
    this.align(earlier, later);
    return this.edit.compare(!(daysBetween(this.corpus, earlier, later) >= FRESH_DAYS));
  }

  private align(earlier: i32, later: i32): void {
    this.edit.alignment.align(earlier, later);
    this.edit.isRevision = this.isRevision(earlier, later);
  }

  /** Whether two sentences have the same neighbours in documents of one length, as in two versions of one text. */
  private isRevision(a: i32, b: i32): bool {
    const corpus = this.corpus;
    const document = corpus.document;
    const starts = corpus.documentStarts;
    // A report that grows as it is sent again is reworded too.
    const growth =
      starts[document[b] + 1] - starts[document[b]] - (starts[document[a] + 1] - starts[document[a]]);
    let compared = 0;
    let twins = 0;
    for (let step = -NEIGHBOURS; step <= NEIGHBOURS; step++) {
      if (step === 0 || min(a, b) + step < 0 || max(a, b) + step >= corpus.count) continue;
      if (document[a + step] !== document[a] || document[b + step] !== document[b]) continue;
      compared++;
      twins += i32(this.reader.areTwins(a + step, b + step));
    }
    return (compared === 0 || twins > compared - twins) && abs(growth) <= 1;
  }

  /** What was read comes first, unless its date is later. New reports of one date disagree, and both stay. */
  precedes(other: i32, sentence: i32): bool {
    const isRead = other < this.corpus.readCount;
    return isRead ? !isLater(this.corpus, other, sentence) : isLater(this.corpus, sentence, other);
  }

  /** Moves the links to the latest values of the sentence's quantities, or drops them if those are its own. */
  private followFigures(): void {
    const series = this.series;
    let read: Quantity | null = null;
    let unread = -1;
    let isFollowed = false;
    for (let q = 0; q < series.report.count; q++) {
      const quantity = series.report.quantities[q];
      const was = this.formerValue(quantity);
      if (series.count > 0 && this.isOutdated(quantity))
        this.outdatedBy = series.values[series.count - 1].report.sentence;
      if (was === null) continue;
      const changes = this.changes(was, quantity);
      if (changes || (this.version >= 0 && was.report.sentence !== this.version)) isFollowed = true;
      if (!changes) continue;
      const isRead = was.report.sentence < this.corpus.readCount;
      if (isRead && (read === null || series.isAfter(was, read))) read = was;
      const between = this.latestValue(quantity, CURRENT);
      if (
        between !== null &&
        !agrees(between.figure, quantity.figure) &&
        !(isRead && agrees(was.figure, between.figure))
      )
        unread = between.report.sentence;
    }
    if (!isFollowed) return;
    this.read = read === null ? -1 : read.report.sentence;
    this.unread = unread;
  }

  /** The last value of `series` on one side that comes before a quantity. */
  private latestValue(quantity: Quantity, side: i32): Quantity | null {
    for (let v = this.series.count - 1; v >= 0; v--) {
      const other = this.series.values[v].report.sentence;
      if (other < this.corpus.readCount === (side === READ) && this.precedes(other, quantity.report.sentence))
        return this.series.values[v];
    }
    return null;
  }

  /** Whether a quantity has a new value, rather than one that the reader has had from some report. */
  changes(was: Quantity, quantity: Quantity): bool {
    const series = this.series;
    const figure = quantity.figure;
    if (was.report.sentence === this.version) return !isSameFigure(was.figure, figure);
    for (let q = 0; q < was.report.count; q++)
      if (
        agrees(was.report.quantities[q].figure, figure) &&
        was.report.quantities[q].figure.unit === figure.unit
      )
        return false;
    // A sentence that gives the old value too has not replaced it, unless it says "up from".
    for (let q = 0; q < series.report.count && quantity.former !== was.figure.value; q++)
      if (isSameFigure(series.report.quantities[q].figure, was.figure)) return false;
    // A chain of reports may join the two, but must not turn the count round or lead to another place.
    const grows = figure.value > was.figure.value;
    if (
      was.kinship < Kinship.Likely &&
      !(grows && was.kinship === Kinship.Possible && isSamePlace(was, quantity))
    )
      return false;
    if (quantity.span === Span.Revised && !grows) return true;
    for (let c = 0; c < series.candidateCount; c++) {
      const other = series.candidates[c];
      if (other.report.sentence >= this.corpus.readCount || other.kinship === Kinship.None) continue;
      if (agrees(other.figure, figure)) return false;
      // Counts that go up and down are of several events, or this one is from an old report.
      const isHigher =
        other.state !== 0 &&
        figure.unit === 0 &&
        other.figure.value > figure.value &&
        quantity.span < Span.Revised;
      if (isHigher && other !== was && other.kinship >= Kinship.Possible && isSamePlace(other, quantity))
        return false;
    }
    return true;
  }

  /** Whether the last value of `series` has replaced a quantity, and leaves its sentence nothing to tell. */
  private isOutdated(quantity: Quantity): bool {
    const series = this.series;
    const report = quantity.report;
    const last = series.values[series.count - 1];
    const own = report.content & ~report.common(report.content, last.report, last.report.content);
    if (
      report.count > 1 ||
      sizeOf(own) > SPARE_WORDS ||
      own & report.names ||
      agrees(quantity.figure, last.figure)
    )
      return false;
    // A figure goes back only where the sentence says so, or is the last one with another figure.
    const isTemplate =
      this.version >= 0 && this.corpus.words[this.version] === this.corpus.words[report.sentence];
    for (let c = 0; c < series.candidateCount && !isTemplate && quantity.span < Span.Revised; c++) {
      const other = series.candidates[c];
      if (
        other.kinship >= Kinship.Likely &&
        isSameFigure(other.figure, quantity.figure) &&
        series.isAfter(last, other)
      )
        return true;
    }
    return isLater(this.corpus, last.report.sentence, report.sentence);
  }

  /** The quantity of the earlier version that stands in the place of one of the sentence's. */
  private partnerOf(quantity: Quantity): Quantity | null {
    if (this.version < 0) return null;
    const report = this.series.add(this.version);
    if (report === null) return null;
    this.align(this.version, quantity.report.sentence);
    const j = this.edit.replacedBy(quantity.index);
    for (let q = 0; q < report.count; q++) if (report.quantities[q].index === j) return report.quantities[q];
    return null;
  }
}
