// Finds the other values of a quantity, in the read text and in the new reports.
import { keepWith } from "../../arena";
import { Ints, newInts, Slice } from "../../slice";
import { Corpus } from "../../text/corpus";
import { isAfter } from "../history";
import { StatementReader } from "../reader";
import { READ, Search } from "../search";
import { FEW_SENTENCES, isSamePlace, Kinship, kinshipOf } from "./kinship";
import { MOST_QUANTITIES, Quantity, Report, Span } from "./quantity";

/** Of the closest sentences, this many may start a series. */
const COMPARED: i32 = 4;
/** In a long text they must have this share of the terms, which spares reading most. */
const CLOSE_SHARE: f64 = 0.3;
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
  /** The figures among which they were sought. Each then has its `kinship` with the quantity. */
  readonly candidates: Slice<Quantity> = new Slice<Quantity>(MOST_REPORTS * MOST_QUANTITIES);
  candidateCount: i32 = 0;
  /** The open sentence. */
  readonly report: Report;

  private readonly kept: Slice<Report> = new Slice<Report>(KEPT);
  /** By place in `kept`: the last search that used it, or 0 while it is empty. */
  private readonly usedIn: Ints = newInts(KEPT);
  private searches: i32 = 0;
  private reportCount: i32 = 0;
  private lastSide: i32 = READ;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
  ) {
    this.report = new Report(corpus);
  }

  /** Reads a sentence's quantities, and forgets the candidates of the last one. */
  open(sentence: i32, lastSide: i32): void {
    this.searches++;
    this.lastSide = lastSide;
    this.reportCount = this.candidateCount = this.report.count = 0;
    this.report.hasSeries = false;
    if (this.search.hasNumber(sentence)) this.report.read(this.reader.later(sentence));
  }

  /** Takes candidates from the matches that `Search` has for the open sentence. */
  addMatches(most: i32 = COMPARED): void {
    most += this.reportCount;
    const search = this.search;
    const least = this.isLong ? CLOSE_SHARE * this.corpus.terms.size(this.report.sentence) : 0;
    for (let m = 0; m < search.count && this.reportCount < most; m++)
      if (search.overlaps[m] >= least) this.add(search.matches[m]);
  }

  private get isLong(): bool {
    return this.corpus.count > FEW_SENTENCES;
  }

  /** Returns the sentence's report, if it may have a value of the open sentence's quantities. */
  add(sentence: i32): Report | null {
    const document = this.corpus.document;
    if (this.reportCount === MOST_REPORTS || document[sentence] === document[this.report.sentence])
      return null;
    let slot = sentence & (KEPT - 1);
    for (; this.usedIn[slot] === this.searches; slot = (slot + 1) & (KEPT - 1))
      if (this.kept[slot].sentence === sentence) return this.kept[slot];
    if (!this.search.hasNumber(sentence)) return null;
    if (this.usedIn[slot] === 0) {
      this.kept[slot] = new Report(this.corpus);
      keepWith(this);
    }
    const report = this.kept[slot];
    if (report.sentence !== sentence) report.read(this.reader.earlier(sentence));
    this.usedIn[slot] = this.searches;
    this.reportCount++;
    for (let q = 0; q < report.count; q++)
      if (!report.quantities[q].isAside) this.candidates[this.candidateCount++] = report.quantities[q];
    return report;
  }

  /**
   * Finds the series of one of the open sentence's quantities. It starts from the figure that is most like it, or
   * from `anchor` if that is known to belong, and takes in those that are sure to go with one and agree with the other.
   */
  find(quantity: Quantity, anchor: Quantity | null): void {
    this.count = 0;
    const mayRun = !quantity.isAside && (quantity.span > Span.Event || !this.isLong);
    if (quantity.state !== 0 && mayRun) this.addState(quantity.state);
    const weighed = this.candidateCount;
    const closest = this.weighFrom(0, quantity);
    const start = anchor !== null ? anchor : closest;
    // Most figures end here, and are spared the wider search.
    if (start === null) return;
    this.addHolders(quantity.figure.term);
    if (quantity.state === 0 && quantity.nounIndex >= 0)
      this.addHolders(this.reader.later(this.report.sentence)[quantity.nounIndex].term);
    for (let side = READ; side <= this.lastSide; side++) {
      this.search.findClosest(this.report.sentence, side);
      this.addMatches(this.search.count);
    }
    this.weighFrom(weighed, quantity);
    const needed = this.isCrowded(start) ? Kinship.Sure : Kinship.Likely;
    if (anchor === null && start.kinship < needed) return;
    this.insert(start);
    for (let c = 0; c < this.candidateCount; c++)
      if (this.belongs(this.candidates[c], quantity, start, needed)) this.insert(this.candidates[c]);
  }

  isAfter(a: Quantity, b: Quantity): bool {
    return isAfter(this.corpus, a.report.sentence, b.report.sentence);
  }

  private weigh(a: Quantity, b: Quantity): Kinship {
    return this.isAfter(a, b) ? kinshipOf(this.corpus, b, a) : kinshipOf(this.corpus, a, b);
  }

  /** Gives candidates their kinship, and returns the closest, if it is a likely one. */
  private weighFrom(first: i32, quantity: Quantity): Quantity | null {
    let closest: Quantity | null = null;
    for (let c = first; c < this.candidateCount; c++) {
      const other = this.candidates[c];
      other.kinship = this.weigh(other, quantity);
      if (other.kinship < (closest === null ? Kinship.Likely : closest.kinship)) continue;
      if (closest === null || other.kinship > closest.kinship || other.agreement > closest.agreement)
        closest = other;
    }
    return closest;
  }

  private isCrowded(anchor: Quantity): bool {
    let rivals = 0;
    for (let c = 0; c < this.candidateCount; c++) {
      const other = this.candidates[c];
      const isRival = other.kinship === Kinship.Rival || other.kinship === Kinship.Possible;
      rivals += i32(isRival && this.isOtherDocument(other, anchor));
    }
    return rivals >= CROWD;
  }

  private belongs(other: Quantity, quantity: Quantity, anchor: Quantity, needed: Kinship): bool {
    // An older value may be far from the newest, and is reached through those between.
    if (this.isAfter(this.values[0], other) && this.weigh(other, this.values[0]) >= needed) return true;
    if (other.kinship < Kinship.Possible) return false;
    // A value that falls between two of a series, in date and in size, is of it too.
    const value = other.figure.value;
    const isBetween =
      this.isAfter(other, anchor) && value > anchor.figure.value && value <= quantity.figure.value;
    const belongs = other.kinship >= needed || (isBetween && other.state !== 0 && isSamePlace(other, anchor));
    return this.weigh(other, anchor) >= (belongs ? Kinship.Possible : needed);
  }

  private isOtherDocument(a: Quantity, b: Quantity): bool {
    return this.corpus.document[a.report.sentence] !== this.corpus.document[b.report.sentence];
  }

  private insert(quantity: Quantity): void {
    const values = this.values;
    for (let v = 0; v < this.count; v++) if (!this.isOtherDocument(values[v], quantity)) return;
    if (this.count === MOST_VALUES) return;
    let place = this.count++;
    for (; place > 0 && this.isAfter(values[place - 1], quantity); place--) values[place] = values[place - 1];
    values[place] = quantity;
  }

  /** The sentences that have any word for a state: "died", "killed", "toll". */
  private addState(state: i32): void {
    const dictionary = this.reader.dictionary;
    for (let k = 0; k < dictionary.stems.length; k++)
      if (dictionary.meaningOfStem(dictionary.stems[k]).measure === state)
        this.addHolders(this.corpus.vocabulary.find(dictionary.stems[k]));
  }

  private addHolders(term: i32): void {
    const corpus = this.corpus;
    for (let side = READ; side <= this.lastSide && term >= 0; side++) {
      const lowest = this.search.lowestPosting(side);
      let k = this.search.lastPosting(term, side);
      for (let depth = 0; k >= lowest && depth < DEPTH; depth++, k = corpus.earlierPosting[k])
        this.add(corpus.postingSentence[k]);
    }
  }
}
