// A logistic model of the chance that some earlier sentences already say all that a later one does.
import { COMMON_WORD } from "../../generated/thesaurus";
import { Vector } from "../../slice";
import { NO_ENTRY, traitsOf } from "../../text/thesaurus";
import { Alignment } from "../alignment";
import { DATE, NAME, QUANTITY, STOP_WORD } from "../statement";
import { Match } from "../words";
import { Coverage } from "./coverage";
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
  let isSubject = later.hasVerb;
  for (let i = 0; i < later.count; i++) {
    const word = later[i];
    if (word.kind === STOP_WORD) continue;
    if (word.isVerb) isSubject = false;
    const match = coverage.matches[i];
    gap = match === Match.None ? gap + 1 : 0;
    longestGap = max(longestGap, gap);
    const partner = alignment.after.partners[i];
    if (word.isPerfect && !alignment.earlier[partner].isPerfect) signals[Signal.Perfect] = share;
    if (match === Match.None) {
      signals[Signal.Missing] += share;
      if (traitsOf(word.entry) & COMMON_WORD) signals[Signal.MissingCommon] += share;
      if (isMissingName(coverage, i)) signals[Signal.MissingName] += share;
      if (isReplacement(alignment, i, -1) || isReplacement(alignment, i, 1))
        signals[Signal.Replaced] += share;
      if (isSubject) signals[Signal.MissingSubject] += share;
      if (word.kind === DATE) signals[Signal.MissingDate] = 1;
      if (word.isVerb && alignment.before.hasVerb) signals[Signal.OtherVerb] = 1;
    } else {
      if (match === Match.Loose && word.isVerb) signals[Signal.LooseVerb] = 1;
      if (match !== Match.Same) signals[Signal.Synonyms] += share;
      if (word.kind === QUANTITY) signals[Signal.Figures] += share;
    }
  }
  signals[Signal.LongestGap] = Math.log(1 + longestGap);
  signals[Signal.MissingEnd] = f64(gap > 0);
}

/** Whether the word on one side of it has a partner, which has a content word of its own on that side. */
function isReplacement(alignment: Alignment, i: i32, side: i32): bool {
  if (u32(i + side) >= u32(alignment.later.count) || alignment.after.isOwn(i + side)) return false;
  const j = alignment.after.partners[i + side] - side;
  return alignment.before.isOwn(j) && alignment.earlier[j].kind !== STOP_WORD;
}

/** At the start and in a headline, a name is a word with a capital that the thesaurus lacks. Part of a known one is none. */
function isMissingName(coverage: Coverage, i: i32): bool {
  const later = coverage.later;
  for (let k = i - 1; k <= i + 1; k++) if (later[k].kind === NAME && !coverage.isMissing(k)) return false;
  return later[i].hasCapital !== 0 && later[i].entry === NO_ENTRY;
}

function describePair(alignment: Alignment, signals: Vector): void {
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
