// A logistic model of the chance that some earlier sentences already say all that a later one does.
import { COMMON_WORD } from "../../generated/thesaurus";
import { newVector, Vector } from "../../slice";
import { NO_ENTRY, traitsOf } from "../../text/thesaurus";
import { Alignment } from "../alignment";
import { DATE, NAME, QUANTITY, STOP_WORD } from "../statement";
import { Match } from "../words";
import { Coverage } from "./coverage";
import { Signal } from "./signals";
import { WEIGHTS } from "./weights";

@unmanaged
export class KnownModel {
  readonly signals: Vector = newVector(Signal.Count);

  constructor(
    private readonly coverage: Coverage,
    private readonly alignment: Alignment,
  ) {}

  logOdds(): f64 {
    this.signals.clear();
    this.signals[Signal.Bias] = 1;
    this.describeWords();
    this.describePair();
    let odds = 0.0;
    for (let k = 0; k < Signal.Count; k++) odds += load<f64>(WEIGHTS + 8 * k) * this.signals[k];
    return odds;
  }

  private describeWords(): void {
    const coverage = this.coverage;
    const later = coverage.later;
    const signals = this.signals;
    const share = 1 / f64(max(1, later.contentCount));
    let gap = 0;
    let longestGap = 0;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      if (word.kind === STOP_WORD) continue;
      const match = coverage.matches[i];
      gap = match === Match.None ? gap + 1 : 0;
      longestGap = max(longestGap, gap);
      const partner = this.alignment.after.partners[i];
      if (word.isPerfect && !this.alignment.earlier[partner].isPerfect) signals[Signal.Perfect] = share;
      if (match === Match.None) {
        signals[Signal.Missing] += share;
        if (traitsOf(word.entry) & COMMON_WORD) signals[Signal.MissingCommon] += share;
        if (this.isMissingName(i)) signals[Signal.MissingName] += share;
        if (word.kind === DATE) signals[Signal.MissingDate] = 1;
        if (word.isVerb && this.alignment.before.hasVerb) signals[Signal.OtherVerb] = 1;
      } else {
        if (match === Match.Loose && word.isVerb) signals[Signal.LooseVerb] = 1;
        if (match !== Match.Same) signals[Signal.Synonyms] += share;
        if (word.kind === QUANTITY) signals[Signal.Figures] += share;
      }
    }
    signals[Signal.LongestGap] = Math.log(1 + longestGap);
    signals[Signal.MissingEnd] = f64(gap > 0);
  }

  /** At the start and in a headline, a name is a word with a capital that the thesaurus lacks. Part of a known one is none. */
  private isMissingName(i: i32): bool {
    const later = this.coverage.later;
    for (let k = i - 1; k <= i + 1; k++)
      if (later[k].kind === NAME && !this.coverage.isMissing(k)) return false;
    return later[i].hasCapital !== 0 && later[i].entry === NO_ENTRY;
  }

  private describePair(): void {
    const signals = this.signals;
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    const paired = f64(alignment.paired);
    const longer = f64(max(1, max(later.count, earlier.count)));
    const length = Math.log(max(1, later.contentCount));
    const retold = 1 - f64(alignment.before.count) / f64(max(1, earlier.contentCount));
    signals[Signal.DroppedFigure] = f64(alignment.before.has(QUANTITY));

    signals[Signal.OtherTense] =
      i32(earlier.isPast !== later.isPast) + i32(earlier.negations !== later.negations);
    signals[Signal.Retold] = retold;
    signals[Signal.Copied] = retold * length * Math.log(1 + paired / max(1, alignment.stretches));
    signals[Signal.SharedWording] = (paired * paired) / (longer * longer);
    signals[Signal.Length] = length;
    signals[Signal.LengthRatio] = Math.log(longer / max(1, min(later.count, earlier.count)));
  }
}
