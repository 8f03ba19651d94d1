// A logistic model of the chance that some earlier sentences already say all that a later one does.
import { COMMON_WORD } from "../../generated/thesaurus";
import { newVector, Vector } from "../../slice";
import { traitsOf } from "../../text/thesaurus";
import { DATE, NAME, QUANTITY } from "../statement";
import { Alignment } from "./alignment";
import { Coverage, isContent, Match } from "./coverage";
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
      if (!isContent(word)) continue;
      const match = coverage.matches[i];
      gap = match === Match.None ? gap + 1 : 0;
      longestGap = max(longestGap, gap);
      if (word.isPerfect) signals[Signal.Perfect] = share;
      if (match === Match.None) {
        signals[Signal.Missing] += share;
        if (traitsOf(word.entry) & COMMON_WORD) signals[Signal.MissingCommon] += share;
        if (word.kind === NAME && !this.isKnownName(i - 1) && !this.isKnownName(i + 1))
          signals[Signal.MissingName] = 1;
        if (word.kind === DATE) signals[Signal.MissingDate] = 1;
        if (word.isVerb && this.alignment.dropsVerb) signals[Signal.OtherVerb] = 1;
      } else {
        if (match === Match.Loose && word.isVerb) signals[Signal.LooseVerb] = 1;
        if (match === Match.Synonym) signals[Signal.Synonyms] += share;
        if (!coverage.isInClosest(i)) signals[Signal.Elsewhere] += share;
        if (!coverage.isAsserted[i]) signals[Signal.Unasserted] += share;
      }
    }
    signals[Signal.LongestGap] = Math.log(1 + longestGap);
    signals[Signal.MissingEnd] = f64(gap > 0);
  }

  private isKnownName(i: i32): bool {
    return this.coverage.later[i].kind === NAME && !this.coverage.isMissing(i);
  }

  private describePair(): void {
    const signals = this.signals;
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    const paired = f64(alignment.paired);
    const longer = f64(max(1, max(later.count, earlier.count)));
    const length = Math.log(max(1, later.contentCount));
    const retold = 1 - f64(alignment.dropped) / f64(max(1, earlier.contentCount));
    signals[Signal.DroppedFigure] = (alignment.droppedKinds >> QUANTITY) & 1;
    signals[Signal.Retold] = retold;
    signals[Signal.Copied] = retold * length * Math.log(1 + paired / max(1, alignment.stretches));
    signals[Signal.SharedWording] = (paired * paired) / (longer * longer);
    signals[Signal.Length] = length;
    signals[Signal.LengthRatio] = Math.log(longer / max(1, min(later.count, earlier.count)));
  }
}
