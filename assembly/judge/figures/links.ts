// Says which earlier statement a new sentence replaces. When unsure, none. docs/novelty.md has the rules.
//
//     edit       compares two versions of one sentence
//     quantity   reads what a figure is a value of
//     kinship    says whether two figures in other words are of one quantity
//     series     finds all the values of that quantity
import { Slice } from "../../slice";
import { Corpus } from "../../text/corpus";
import { Dates, isOtherStory } from "../history";
import { agrees, isSameFigure } from "../numbers";
import { StatementReader } from "../reader";
import { CURRENT, READ, Search } from "../search";
import { NAME } from "../statement";
import { Change, Edit } from "./edit";
import { FRESH_DAYS, isSamePlace, Kinship } from "./kinship";
import { MOST_QUANTITIES, Quantity, Report, Span, sizeOf } from "./quantity";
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

  /** By quantity of the sentence: the value that it replaces, if any. */
  readonly replacedValues: Slice<Quantity | null> = new Slice<Quantity | null>(MOST_QUANTITIES);

  private readonly edit: Edit;
  readonly series: Series;
  private readonly hasSeveralDates: bool;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    private readonly dates: Dates,
  ) {
    this.edit = new Edit(corpus.text, reader.dictionary);
    this.series = new Series(corpus, reader, search, dates);
    this.hasSeveralDates = dates.varyAmongCurrent;
  }

  /** It searches, so `Search` no longer has the matches that it had. */
  find(sentence: i32): void {
    const hasUnread = this.hasSeveralDates && !Number.isNaN(this.dates.of(sentence));
    this.outdatedBy = -1;
    this.read = this.unread = -1;
    this.replacedValues.clear();
    if (this.corpus.readCount === 0 && !hasUnread) return;
    const hasFigure = this.search.hasNumber(sentence);
    if (hasFigure) this.series.open(sentence);
    for (
      let side = this.corpus.readCount > 0 ? READ : CURRENT;
      side <= (hasUnread ? CURRENT : READ);
      side++
    ) {
      const version = this.findVersion(sentence, side);
      if (side === READ) this.read = version;
      else this.unread = version;
      if (hasFigure && version >= 0) this.series.add(version);
      if (hasFigure && this.series.reports[0].hasSeries) this.series.gather(side, COMPARED);
    }
    if (hasFigure) this.followFigures(this.series.reports[0]);
    if (this.read >= 0 && this.unread >= 0 && this.reader.areTwins(this.read, this.unread)) this.unread = -1;
  }

  get replaced(): i32 {
    return this.read >= 0 ? this.read : this.unread;
  }

  /** After `find`: fills `series` with all the values of a quantity, which takes a wider search. */
  findHistory(quantity: Quantity, was: Quantity): void {
    for (let side = READ; side <= CURRENT; side++) {
      this.search.findClosest(quantity.report.sentence, side);
      this.series.gather(side, this.search.count);
    }
    this.series.find(quantity, was);
  }

  /** The latest version of the sentence on one side, if the sentence changes a fact of it. */
  private findVersion(sentence: i32, side: i32): i32 {
    const search = this.search;
    const dates = this.dates;
    let latest = -1;
    let latestChange = Change.Nothing;
    search.findClosest(sentence, side);
    for (let m = -1; m < min(search.count, COMPARED); m++) {
      const other = m >= 0 ? search.matches[m] : search.isCrowded ? this.templateOf(sentence, side) : -1;
      if (other < 0 || other === sentence || (m >= 0 && !search.isVeryClose(m))) continue;
      if (dates.isLater(other, sentence)) {
        const isReplaced = this.compare(sentence, other) > Change.Nothing && !this.edit.before.has(NAME);
        if (isReplaced && this.edit.before.count <= SPARE_WORDS) this.outdatedBy = other;
      } else if (this.precedes(other, sentence) && dates.latest(latest, other) === other) {
        const change = this.compare(other, sentence);
        if (change === Change.Unrelated) continue;
        latest = other;
        latestChange = change;
      }
    }
    return latestChange === Change.Nothing ? -1 : latest;
  }

  private templateOf(sentence: i32, side: i32): i32 {
    return this.dates.latestCopy(
      side === READ ? this.corpus.readCopies : this.corpus.newCopies,
      sentence,
      true,
    );
  }

  compare(earlier: i32, later: i32): Change {
    if (isOtherStory(this.corpus, earlier, later)) return Change.Unrelated;
    const isFresh = !(this.dates.daysBetween(earlier, later) >= FRESH_DAYS);
    const reader = this.reader;
    return this.edit.compare(
      reader.earlier(earlier),
      reader.later(later),
      this.isRevision(earlier, later),
      isFresh,
    );
  }

  /** Whether two sentences have the same neighbours in documents of one length, as in two versions of one text. */
  private isRevision(a: i32, b: i32): bool {
    const corpus = this.corpus;
    const document = corpus.document;
    const starts = corpus.documentStarts;
    // A report that grows as it is sent again is reworded too.
    const growth =
      starts[document[b] + 1] - starts[document[b]] - (starts[document[a] + 1] - starts[document[a]]);
    let balance = 0;
    for (let step = -NEIGHBOURS; step <= NEIGHBOURS; step++) {
      if (step === 0 || min(a, b) + step < 0 || max(a, b) + step >= corpus.count) continue;
      if (document[a + step] === document[a] && document[b + step] === document[b])
        balance += this.reader.areTwins(a + step, b + step) ? 1 : -1;
    }
    return balance >= 0 && abs(growth) <= 1;
  }

  /** What was read comes first, unless its date is later. New reports of one date disagree, and both stay. */
  precedes(other: i32, sentence: i32): bool {
    const isRead = other < this.corpus.readCount;
    return isRead ? !this.dates.isLater(other, sentence) : this.dates.isLater(sentence, other);
  }

  /** Moves the links to the latest values of the sentence's quantities, or drops them if those are its own. */
  private followFigures(report: Report): void {
    const series = this.series;
    const version = this.replaced;
    let read = -1;
    let unread = -1;
    let changes = 0;
    let repeats = 0;
    for (let q = 0; q < report.count; q++) {
      const quantity = report.quantities[q];
      series.find(quantity, version < 0 ? null : this.partnerOf(quantity, version));
      if (series.count === 0) continue;
      const last = series.values[series.count - 1];
      if (this.outdates(last, quantity, version)) this.outdatedBy = last.report.sentence;
      const lastRead = this.latestValue(quantity, READ);
      const lastUnread = this.latestValue(quantity, CURRENT);
      const was = lastRead !== null ? lastRead : lastUnread;
      if (was === null) continue;
      if (!this.changes(was, quantity, version)) {
        repeats += i32(version >= 0 && was.report.sentence !== version);
        continue;
      }
      changes++;
      this.replacedValues[q] = was;
      if (lastRead !== null && (read < 0 || series.isAfter(was.report.sentence, read)))
        read = was.report.sentence;
      if (lastUnread !== null && !agrees(lastUnread.figure, quantity.figure))
        if (lastRead === null || !agrees(lastRead.figure, lastUnread.figure))
          unread = lastUnread.report.sentence;
    }
    if (changes === 0 && repeats === 0) return;
    this.read = read;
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
  private changes(was: Quantity, quantity: Quantity, version: i32): bool {
    const series = this.series;
    if (was.report.sentence === version) return !isSameFigure(was.figure, quantity.figure);
    if (agrees(was.figure, quantity.figure) || gives(was.report, quantity)) return false;
    if (gives(quantity.report, was) && quantity.former !== was.figure.value) return false;
    if (quantity.span === Span.Revised && quantity.figure.value < was.figure.value) return true;
    for (let r = 1; r < series.reportCount; r++) {
      const report = series.reports[r];
      for (let q = 0; q < report.count && report.sentence < this.corpus.readCount; q++) {
        const other = report.quantities[q];
        if (agrees(other.figure, quantity.figure) && series.weigh(other, quantity) !== Kinship.None)
          return false;
        // Counts that go up and down are of several events, or this one is from an old report.
        const isHigher =
          other.state !== 0 &&
          other.figure.unit === 0 &&
          other.figure.value > quantity.figure.value &&
          quantity.span < Span.Revised;
        if (
          isHigher &&
          other.report !== was.report &&
          series.weigh(other, quantity) >= Kinship.Possible &&
          isSamePlace(other, quantity)
        )
          return false;
      }
    }
    // A chain of reports may join the two, but must not turn the count round.
    return quantity.figure.value > was.figure.value || series.weigh(was, quantity) >= Kinship.Likely;
  }

  /** Whether a later value leaves a quantity's sentence nothing to tell. */
  private outdates(last: Quantity, quantity: Quantity, version: i32): bool {
    const report = quantity.report;
    const isTemplate = version >= 0 && this.corpus.words[version] === this.corpus.words[report.sentence];
    let isOld = this.dates.isLater(last.report.sentence, report.sentence);
    for (let r = 1; r < this.series.reportCount && !isTemplate && quantity.span < Span.Revised; r++) {
      const other = this.series.reports[r].quantities[0];
      if (this.series.reports[r].count === 0 || !isSameFigure(other.figure, quantity.figure)) continue;
      if (
        this.series.isAfter(last.report.sentence, other.report.sentence) &&
        this.series.weigh(other, quantity) >= Kinship.Likely
      )
        isOld = true;
    }
    if (!isOld || agrees(quantity.figure, last.figure)) return false;
    const own = report.content & ~report.common(report.content, last.report, last.report.content);
    return report.count === 1 && sizeOf(own) <= SPARE_WORDS && !(own & report.names);
  }

  /** The quantity of a version that stands in the place of one of the open sentence. */
  private partnerOf(quantity: Quantity, version: i32): Quantity | null {
    const later = this.reader.later(quantity.report.sentence);
    this.edit.align(this.reader.earlier(version), later);
    const j = this.edit.replacedBy(quantity.index);
    for (let r = 1; r < this.series.reportCount; r++) {
      const report = this.series.reports[r];
      for (let q = 0; q < report.count && report.sentence === version; q++)
        if (report.quantities[q].index === j) return report.quantities[q];
    }
    return null;
  }
}

function gives(report: Report, quantity: Quantity): bool {
  for (let q = 0; q < report.count; q++)
    if (isSameFigure(report.quantities[q].figure, quantity.figure)) return true;
  return false;
}
