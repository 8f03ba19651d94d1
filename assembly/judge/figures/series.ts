// Finds the other values of a quantity, in the read text and in the new reports.
import { keepWith } from "../../arena";
import { Ints, newInts, Slice } from "../../slice";
import { Corpus } from "../../text/corpus";
import { Dates } from "../history";
import { StatementReader } from "../reader";
import { CURRENT, READ, Search } from "../search";
import { isSameKind, isSamePlace, Kin, Kinship } from "./kinship";
import { Quantity, Report } from "./quantity";

/** A word leads to this many of the last sentences that have it, on each side. */
const DEPTH: i32 = 24;
const MOST_REPORTS: i32 = 96;
export const MOST_VALUES: i32 = 64;
/** Reports that are kept for the next search. A power of two, well above `MOST_REPORTS`. */
const KEPT: i32 = 256;
/** With this many figures of its kind that are not its own in other documents, a likely link is too often wrong. */
const CROWD: i32 = 2;

@unmanaged
export class Series {
  /** After `find`: the values of the quantity, oldest first, one for each document that gives it. */
  readonly values: Slice<Quantity> = new Slice<Quantity>(MOST_VALUES);
  count: i32 = 0;
  /** The sentences in which they were sought. The first is the one that was opened. */
  readonly reports: Slice<Report> = new Slice<Report>(MOST_REPORTS);
  reportCount: i32 = 0;

  private readonly kin: Kin;
  private readonly kept: Slice<Report> = new Slice<Report>(KEPT);
  /** By place in `kept`: the last search that used it, or 0 while it is empty. */
  private readonly usedIn: Ints = newInts(KEPT);
  private searches: i32 = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    private readonly dates: Dates,
  ) {
    this.kin = new Kin(corpus, dates);
  }

  /** Reads a sentence's quantities, and forgets the sentences that were gathered for the last one. */
  open(sentence: i32): Report {
    this.searches++;
    this.reportCount = 0;
    this.add(sentence);
    return this.reports[0];
  }

  /** Gathers some of the matches that `Search` has for the open sentence, and those that name what it counts. */
  gather(side: i32, most: i32): void {
    const search = this.search;
    const dictionary = this.reader.dictionary;
    const report = this.reports[0];
    most += this.reportCount;
    for (let m = 0; m < search.count && this.reportCount < most; m++)
      if (search.hasNumber(search.matches[m])) this.add(search.matches[m]);
    for (let q = 0; q < report.count; q++) {
      const quantity = report.quantities[q];
      const state = quantity.state;
      // Without a state, only a close match can start a series.
      if (quantity.isAside || (state === 0 && this.closestTo(quantity) === null)) continue;
      this.addHolders(quantity.figure.term, side);
      if (state === 0) this.addHolders(quantity.nounTerm, side);
      for (let k = 0; k < dictionary.listed.length && state !== 0; k += 3) {
        const term = dictionary.listed[k];
        if (dictionary.listed[k + 2] === state && dictionary.meaningOf(term).measure === state)
          this.addHolders(term, side);
      }
    }
  }

  add(sentence: i32): void {
    if (this.reportCount === MOST_REPORTS) return;
    let slot = sentence & (KEPT - 1);
    for (; this.usedIn[slot] === this.searches; slot = (slot + 1) & (KEPT - 1))
      if (this.kept[slot].sentence === sentence) return;
    if (this.usedIn[slot] === 0) {
      this.kept[slot] = new Report(this.corpus);
      keepWith(this);
    }
    const report = this.kept[slot];
    if (report.sentence !== sentence) report.read(this.reader.earlier(sentence));
    this.usedIn[slot] = this.searches;
    this.reports[this.reportCount++] = report;
  }

  /**
   * Finds the series of one of the open sentence's quantities. It starts from the figure that is most like it, or
   * from `anchor` if that is known to belong, and takes in those that are sure to go with one and agree with the other.
   */
  find(quantity: Quantity, anchor: Quantity | null): void {
    this.count = 0;
    if (anchor === null) anchor = this.closestTo(quantity);
    if (anchor === null) return;
    this.insert(anchor);
    const isCrowded = this.isCrowded(quantity, anchor);
    for (let r = 1; r < this.reportCount; r++) {
      const report = this.reports[r];
      for (let q = 0; q < report.count && this.isOtherDocument(report, quantity.report); q++)
        if (this.belongs(report.quantities[q], quantity, anchor, isCrowded))
          this.insert(report.quantities[q]);
    }
  }

  private belongs(other: Quantity, quantity: Quantity, anchor: Quantity, isCrowded: bool): bool {
    if (!isSameKind(other, anchor) && !isSameKind(anchor, other)) return false;
    const needed = isCrowded ? Kinship.Sure : Kinship.Likely;
    // An older value may be far from the newest, and is reached through those between.
    const oldest = this.values[0];
    if (this.isAfter(oldest.report.sentence, other.report.sentence) && this.weigh(other, oldest) >= needed)
      return true;
    const direct = this.weigh(other, quantity);
    if (direct < Kinship.Possible) return false;
    const indirect = this.weigh(other, anchor);
    if (indirect < Kinship.Possible) return false;
    // A value that falls between two of a series, in date and in size, is of it too.
    const value = other.figure.value;
    const isBetween =
      this.isAfter(other.report.sentence, anchor.report.sentence) &&
      value > anchor.figure.value &&
      value <= quantity.figure.value;
    return (
      direct >= needed ||
      (isCrowded ? isBetween && other.state !== 0 && isSamePlace(other, anchor) : indirect >= needed)
    );
  }

  /** Whether one sentence comes after another: by date, and with the read ones first where that does not tell. */
  isAfter(a: i32, b: i32): bool {
    return this.dates.isLater(a, b) || (!this.dates.isLater(b, a) && a > b);
  }

  private closestTo(quantity: Quantity): Quantity | null {
    let closest: Quantity | null = null;
    let best = Kinship.Likely;
    let agreement = i32.MIN_VALUE;
    for (let r = 1; r < this.reportCount; r++) {
      const report = this.reports[r];
      for (let q = 0; q < report.count && this.isOtherDocument(report, quantity.report); q++) {
        const kinship = this.weigh(report.quantities[q], quantity);
        if (kinship < best || (kinship === best && this.kin.agreement <= agreement)) continue;
        closest = report.quantities[q];
        best = kinship;
        agreement = this.kin.agreement;
      }
    }
    return closest !== null && (best === Kinship.Sure || !this.isCrowded(quantity, closest)) ? closest : null;
  }

  private isCrowded(quantity: Quantity, closest: Quantity): bool {
    let rivals = 0;
    for (let r = 1; r < this.reportCount && rivals < CROWD; r++) {
      const report = this.reports[r];
      for (let q = 0; q < report.count && this.isOtherDocument(report, closest.report); q++) {
        const kinship = this.weigh(report.quantities[q], quantity);
        rivals += i32(kinship === Kinship.Rival || kinship === Kinship.Possible);
      }
    }
    return rivals >= CROWD;
  }

  weigh(a: Quantity, b: Quantity): Kinship {
    return this.isAfter(a.report.sentence, b.report.sentence) ? this.kin.weigh(b, a) : this.kin.weigh(a, b);
  }

  private isOtherDocument(a: Report, b: Report): bool {
    return this.corpus.document[a.sentence] !== this.corpus.document[b.sentence];
  }

  private insert(quantity: Quantity): void {
    const values = this.values;
    for (let v = 0; v < this.count; v++) if (!this.isOtherDocument(values[v].report, quantity.report)) return;
    if (this.count === MOST_VALUES) return;
    let place = this.count++;
    for (; place > 0 && this.isAfter(values[place - 1].report.sentence, quantity.report.sentence); place--)
      values[place] = values[place - 1];
    values[place] = quantity;
  }

  private addHolders(term: i32, side: i32): void {
    if (term < 0) return;
    const corpus = this.corpus;
    const lowest = side === CURRENT ? corpus.terms.start(corpus.readCount) : 0;
    let k = side === READ ? this.search.lastReadPosting(term) : corpus.lastPosting[term];
    for (let depth = 0; k >= lowest && depth < DEPTH; depth++, k = corpus.earlierPosting[k])
      if (this.search.hasNumber(corpus.postingSentence[k])) this.add(corpus.postingSentence[k]);
  }
}
