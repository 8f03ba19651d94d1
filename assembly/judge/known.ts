// A logistic model of the chance that some earlier sentences already say all that a later one does.
import { Ints, newInts, newVector, Vector } from "../slice";
import { Text } from "../text/lasting";
import { isSameWord } from "./alignment";
import { Comparison, OTHER_DATE } from "./comparison";
import { IDLE } from "./roles";
import { sharedStart } from "./spelling";
import { DATE, MOST_WORDS, NAME, QUANTITY, STOP_WORD, Statement, TAG } from "./statement";

/** The model's inputs. src/engine/judge/signals.ts explains each, in this order. */
enum Signal {
  Bias,
  Missing,
  OtherForms,
  MissingStopWords,
  LongestGap,
  MissingEnd,
  MissingEndOfRetelling,
  MissingDate,
  OtherDate,
  OtherName,
  DroppedFigure,
  SeveralSources,
  SharedWording,
  CopiedRuns,
  LengthDifference,
  MissingByLength,
  Count,
}

const MOST_SOURCES: i32 = 8;
/** Words that start with this many letters in common may be forms of one word: "Egypt", "Egyptian". */
const SHORTEST_ROOT: i32 = 4;
/** More letters than any word has. */
const WHOLE: i32 = 1 << 16;

@unmanaged
export class KnownModel {
  readonly signals: Vector = newVector(Signal.Count);
  /** The sentences that hold some of its words, the closest first. */
  readonly sources: Ints = newInts(MOST_SOURCES);
  sourceCount: i32 = 0;
  /** The kinds of the words that none has, as bits. */
  missingKinds: i32 = 0;
  /** By word: how much of it a source has, in letters. */
  private readonly found: Ints = newInts(MOST_WORDS);
  private later: Statement = changetype<Statement>(0);
  private covered: f64 = 0;
  private droppedKinds: i32 = 0;

  constructor(
    private readonly text: Text,
    private readonly weights: Vector,
  ) {}

  /** Starts with the closest sentence, which has just been compared with the later one. */
  open(closest: Statement, later: Statement, comparison: Comparison): void {
    const signals = this.signals;
    const source = comparison.alignment.source;
    this.later = later;
    for (let i = 0; i < later.count; i++) this.found[i] = source[i] >= 0 ? WHOLE : 0;
    this.sourceCount = 0;
    this.addSource(closest);
    this.sources[0] = closest.sentence;
    this.sourceCount = 1;

    const paired = f64(comparison.paired);
    const longer = f64(max(1, max(later.count, closest.count)));
    const shorter = f64(max(1, min(later.count, closest.count)));
    this.covered = f64(comparison.shared) / f64(max(1, closest.contentCount));
    this.droppedKinds = comparison.droppedKinds;
    signals[Signal.Bias] = 1;
    signals[Signal.OtherDate] = f64((comparison.differences & OTHER_DATE) !== 0);
    signals[Signal.DroppedFigure] = f64((comparison.droppedKinds >> QUANTITY) & 1);
    signals[Signal.SharedWording] = (paired * paired) / (longer * longer);
    signals[Signal.MissingStopWords] = Math.log(f64(1 + comparison.addedStopWords));
    signals[Signal.CopiedRuns] =
      Math.log(1 + paired / f64(max(1, comparison.stretches))) * Math.log(f64(max(1, later.contentCount)));
    signals[Signal.LengthDifference] = Math.log(longer / shorter);
  }

  /** Lets another sentence account for the words that are still missing. */
  addSource(other: Statement): void {
    const later = this.later;
    let helps = false;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      if (word.kind === STOP_WORD) continue;
      const before = this.found[i];
      let found = before;
      for (let j = 0; j < other.count && found < WHOLE; j++) {
        if (isSameWord(other[j], word)) found = WHOLE;
        else if (other[j].initials === word.initials && !word.isNumber && other[j].kind !== STOP_WORD)
          found = max(found, sharedStart(this.text, word, other[j]));
      }
      this.found[i] = found;
      helps = helps || (before < SHORTEST_ROOT && found >= SHORTEST_ROOT);
    }
    if (helps && this.sourceCount < MOST_SOURCES) this.sources[this.sourceCount++] = other.sentence;
  }

  /** Whether a word of the later statement says something that no source does. */
  isMissing(i: i32): bool {
    const word = this.later[i];
    return word.kind !== STOP_WORD && word.roles !== IDLE && this.found[i] < SHORTEST_ROOT;
  }

  chance(doubt: f64): f64 {
    const later = this.later;
    const signals = this.signals;
    let missing = 0;
    let inexact = 0;
    let gap = 0;
    let longestGap = 0;
    this.missingKinds = 0;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      if (word.kind === STOP_WORD) continue;
      const isMissing = this.isMissing(i);
      missing += i32(isMissing);
      inexact += i32(!isMissing && this.found[i] < WHOLE);
      gap = isMissing ? gap + 1 : 0;
      longestGap = max(longestGap, gap);
      this.missingKinds |= i32(isMissing) << word.kind;
    }
    const content = f64(max(1, later.contentCount));
    signals[Signal.Missing] = f64(missing) / content;
    signals[Signal.OtherForms] = f64(inexact) / content;
    signals[Signal.MissingByLength] = signals[Signal.Missing] * signals[Signal.LengthDifference];
    signals[Signal.LongestGap] = f64(longestGap) / content;
    signals[Signal.MissingEnd] = f64(gap > 0);
    signals[Signal.MissingEndOfRetelling] = gap > 0 ? this.covered : 0;
    signals[Signal.MissingDate] = f64((this.missingKinds & ((1 << DATE) | (1 << TAG))) !== 0);
    signals[Signal.OtherName] = f64(((this.missingKinds & this.droppedKinds) >> NAME) & 1);
    signals[Signal.SeveralSources] = f64(this.sourceCount > 1);
    let odds = -doubt;
    for (let k = 0; k < Signal.Count; k++) odds += this.weights[k] * signals[k];
    return 1 / (1 + Math.exp(-odds));
  }
}
