// A logistic model of the chance that some earlier sentences already say all that a later one does.
import { COMMON_WORD } from "../../generated/thesaurus";
import { Vector } from "../../slice";
import { traitsOf } from "../../text/thesaurus";
import { Alignment } from "../alignment";
import { QUANTITY, STOP_WORD } from "../statement";
import { Match } from "../words";
import { Coverage } from "./coverage";
import { substituteOf } from "./parties";
import { Signal } from "./signals";
import { WEIGHTS } from "./weights";

/** It leaves its inputs in `signals`. */
export function logOdds(alignment: Alignment, coverage: Coverage, signals: Vector): f64 {
  signals.clear();
  signals[Signal.Bias] = 1;
  describeWords(alignment, coverage, signals);
  describePair(alignment, signals);
  let odds = 0.0;
  for (let k = 0; k < Signal.Count; k++) odds += load<f64>(WEIGHTS + 8 * k) * signals[k];
  return odds;
}

function describeWords(alignment: Alignment, coverage: Coverage, signals: Vector): void {
  const later = coverage.later;
  const share = 1 / f64(max(1, later.contentCount));
  let gap = 0;
  let longestGap = 0;
  for (let i = 0; i < later.count; i++) {
    const word = later[i];
    if (word.kind === STOP_WORD) continue;
    const match = coverage.matches[i];
    gap = match === Match.None ? gap + 1 : 0;
    longestGap = max(longestGap, gap);
    const partner = alignment.after.partners[i];
    if (word.isPerfect && !alignment.earlier[partner].isPerfect) signals[Signal.Perfect] = share;
    if (match === Match.None) {
      signals[Signal.Missing] += share;
      if (traitsOf(word.entry) & COMMON_WORD) signals[Signal.MissingCommon] += share;
    } else {
      if (match === Match.Loose && word.isVerb) signals[Signal.LooseVerb] = 1;
      if (word.kind === QUANTITY) signals[Signal.Figures] += share;
      for (let side = -1; side <= 1; side += 2) {
        const other = substituteOf(alignment, i, side);
        if (other >= 0 && coverage.isMissing(other)) signals[Signal.Replaced] += share;
      }
    }
  }
  signals[Signal.LongestGap] = Math.log(1 + longestGap);
  signals[Signal.MissingEnd] = f64(gap > 0);
}

function describePair(alignment: Alignment, signals: Vector): void {
  const earlier = alignment.earlier;
  const later = alignment.later;
  const paired = f64(alignment.paired);
  const longer = f64(max(1, max(later.count, earlier.count)));
  const length = Math.log(max(1, later.contentCount));
  const retold = 1 - f64(alignment.before.count) / f64(max(1, earlier.contentCount));
  signals[Signal.DroppedFigure] = f64(alignment.before.has(QUANTITY));
  signals[Signal.Retold] = retold;
  signals[Signal.Copied] = retold * length * Math.log(1 + paired / max(1, alignment.stretches));
  signals[Signal.SharedWording] = (paired * paired) / (longer * longer);
  signals[Signal.Length] = length;
  signals[Signal.LengthRatio] = Math.log(longer / max(1, min(later.count, earlier.count)));
}
