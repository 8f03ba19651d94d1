// Compares two versions of one sentence word by word, and says whether a fact has changed between them.

import { classOf, UPPER } from "../../text/characters";
import { Text } from "../../text/lasting";
import { HYPHEN } from "../../text/passage";
import { Alignment } from "../alignment";
import { Measure, Role, Stance } from "../lists";
import { CONTENT, DATE, NAME, QUANTITY, STOP_WORD, TAG, Word } from "../statement";
import { agrees, isRounding, sharedEnd, sharedStart } from "../words";
import { isMove } from "./quantity";

/** What has changed. */
export enum Change {
  /** The two are not versions of one sentence, or they tell of different things. */
  Unrelated,
  /** Only the wording. */
  Nothing,
  Figure,
  /** A negation, an opposite, a condition, or a plan's day or place. */
  Fact,
  /** The day of a plan, in a sentence that says so in other words: "postponed to 6 May". */
  Postponed,
}

/** Versions keep this share of the longer one's words. */
const KEPT_SHARE: f64 = 0.5;
/** Or lose only as many as "did not" has. */
const NEGATION_WORDS: i32 = 2;
/** For each this many words that they keep, they may swap one more. Such sentences are not alike by chance. */
const LONG_SENTENCE: i32 = 8;
/** Remarks with fewer words than this in common are alike by chance: "Is that fair?", "Life isn't fair". */
const SHORT_REMARK: i32 = 5;
/** Between two outlets, a figure is left to its series if its sentences share fewer. */
const FEWEST_SHARED: i32 = 3;
/** An edit in one place leaves at most this many stretches, as a stop word in it may find a partner. */
const ONE_PLACE: i32 = 3;
/** Two spellings of a name start with this many letters in common, or end with as many. */
const SAME_LETTERS: i32 = 3;

@unmanaged
export class Edit {
  /** The number of content words that both have. */
  private shared: i32 = 0;
  /** Whether their documents are versions of one too. */
  isRevision: bool = false;

  constructor(readonly alignment: Alignment) {}

  /** After `align`. `isFresh` says that they are of the same days. */
  compare(isFresh: bool): Change {
    const isRevision = this.isRevision;
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    const before = alignment.before;
    const after = alignment.after;
    this.shared = later.contentCount - after.count;
    const movesDate = alignment.swaps(DATE);
    if (
      movesDate &&
      later.hasStance(Stance.reschedulings) &&
      earlier.roles & Role.modals &&
      after.topics <= 1
    )
      return Change.Postponed;
    const edited = max(earlier.count, later.count) - alignment.paired;
    if (edited > max<f64>(NEGATION_WORDS, (1 - KEPT_SHARE) * (edited + alignment.paired)))
      return Change.Unrelated;
    if (before.hasSubject && after.hasSubject) return Change.Unrelated;

    // A line that opens with its own date is a post or a dateline, and the next is another.
    if (later[0].kind === DATE && earlier[0].kind === DATE && (movesDate || alignment.after.isOwn(1)))
      return Change.Unrelated;

    // What happened on another day, or in another place, is another event. A state or a plan can change in both.
    const isEvent = later.isPast && (!(later.roles & Role.totals) || later[0].measure === Measure.Indefinite);
    const swapsName = alignment.swaps(NAME) || alignment.swaps(TAG);
    for (let i = 0; i < later.count; i++) {
      if (this.replacedBy(i) < 0) continue;
      if (swapsName || (isEvent && (movesDate || !isFresh))) return Change.Unrelated;
      return this.changesFigure(i) ? Change.Figure : Change.Unrelated;
    }

    const differences = before.topics + after.topics;
    const isNegated = earlier.negations !== later.negations;
    const isLong = this.shared >= SHORT_REMARK;
    let changesFact = false;
    if (alignment.isReordered) changesFact = false;
    else if (isNegated || alignment.swapsOpposites) {
      const isOnlyEdit = isNegated
        ? differences === 0 && (earlier.negations > later.negations ? before : after).count === 0
        : max(before.topics, after.topics) <= 1;
      // "Without water" says what "no water" does.
      const isRephrased = isNegated && (before.roles | after.roles) & Role.limits;
      changesFact =
        isOnlyEdit && !isRephrased && !movesDate && (isLong || (isRevision && edited <= NEGATION_WORDS));
    } else if (later.isHeadline) changesFact = false;
    else if (movesDate) {
      // A report's year is corrected, and a plan is moved. "Today" may be the other's "on Monday".
      const isCorrected = isRevision && isLong && !after.hasDay;
      const isMoved =
        !isEvent &&
        (isRevision || later.roles & (Role.auxiliaries | Role.modals | Role.futureVerbs)) &&
        earlier.count === later.count;
      changesFact = differences === 0 && (isCorrected || isMoved);
    } else if (isRevision && alignment.stretches <= ONE_PLACE) {
      // Between two outlets, another name or "may" for "will" is a matter of style.
      changesFact = swapsName ? this.changesName(isEvent) : this.changesTerms;
    }
    return changesFact ? Change.Fact : differences === 0 && !movesDate ? Change.Nothing : Change.Unrelated;
  }

  /** The word of the earlier version whose value a word of the later one replaces, or −1. */
  replacedBy(i: i32): i32 {
    const before = this.alignment.before;
    const after = this.alignment.after;
    const earlier = before.statement;
    const later = after.statement;
    if (later[i].kind !== QUANTITY || !after.isOwn(i)) return -1;
    // It stands between the same words, and after as many other figures.
    let j = 0;
    let skipped = 0;
    for (let k = i - 1; k >= 0 && j === 0; k--) {
      if (later[k].kind !== STOP_WORD) j = after.partners[k] + 1;
      skipped += i32(j === 0 && later[k].kind === QUANTITY && later[k].unit === later[i].unit);
    }
    for (; j < earlier.count && (before.isOwn(j) || earlier[j].kind === STOP_WORD); j++) {
      if (earlier[j].kind !== QUANTITY || earlier[j].unit !== later[i].unit || skipped-- > 0) continue;
      // "12 cows" and "47 people", "found 3" and "sealed 2", "rose by 5" and "rose to 7", "12" and "another 3".
      const countsOther = this.isSwap(j + 1, i + 1) || this.isSwap(j - 1, i - 1);
      const steps =
        (earlier[j - 1].roles ^ later[i - 1].roles) & (Role.increments | Role.agents | Role.origins);
      // Between two outlets, a rounding is no change.
      const isLooser =
        earlier[j].value < earlier[j].high
          ? later[i].value === later[i].high && agrees(earlier[j], later[i])
          : !this.isRevision && isRounding(later[i].value, earlier[j].value);
      return countsOther || steps || isLooser ? -1 : j;
    }
    return -1;
  }

  private isSwap(j: i32, i: i32): bool {
    const alignment = this.alignment;
    return (
      alignment.before.isOwn(j) &&
      alignment.after.isOwn(i) &&
      alignment.earlier[j].kind === CONTENT &&
      alignment.later[i].isPlain
    );
  }

  /** Whether the rest is the same enough for the figure at `i` to be of the same thing. */
  private changesFigure(i: i32): bool {
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    const text = alignment.reader.text;
    const spare = this.shared / LONG_SENTENCE;
    if (min(alignment.before.topics, alignment.after.topics) > spare) return false;
    if ((alignment.before.hasSubject || alignment.after.hasSubject) && spare === 0) return false;
    // "So far 500 have been rescued" and "12 were rescued overnight".
    if (earlier.roles & Role.totals && !(later.roles & Role.totals) && later.isPast) return false;
    // "Must refund 80" and "has refunded 20".
    if ((earlier.roles ^ later.roles) & Role.modals) return false;
    // "A two-year loan at 5%" and "a five-year loan at 4%".
    for (let k = i + 1; k < later.count; k++)
      if (this.replacedBy(k) >= 0 && (text[later[i].end] === HYPHEN) !== (text[later[k].end] === HYPHEN))
        return false;
    if (this.isRevision) return true;
    // A day's move, a length of time and a smaller count of what happened are mostly other ones.
    const isSmaller = later[i].unit === 0 && later[i].value < earlier[this.replacedBy(i)].value;
    const passes =
      (later.isPast && (isMove(later, i) || isSmaller)) || later[i + 1].measure === Measure.Duration;
    return (
      this.shared >= FEWEST_SHARED &&
      !alignment.isReordered &&
      !passes &&
      !alignment.after.has(NAME) &&
      earlier.negations === later.negations
    );
  }

  /** Whether a condition has come or gone, or "may" has become "must". In a report, "with" only brings in a detail. */
  private get changesTerms(): bool {
    const before = this.alignment.before;
    const after = this.alignment.after;
    const limits =
      this.alignment.later.isPast && this.alignment.reader.dictionary.knowsTense
        ? Role.conditions
        : Role.conditions | Role.limits;
    if (before.topics + after.topics === 0) return (before.roles & after.roles & Role.modals) !== 0;
    return min(before.topics, after.topics) === 0 && ((before.opening ^ after.opening) & limits) !== 0;
  }

  /** Whether another name is the one edit, and is not the same name in short or in another spelling. */
  private changesName(isEvent: bool): bool {
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    if (max(alignment.before.topics, alignment.after.topics) > this.shared) return false;
    if (
      this.shared < LONG_SENTENCE &&
      (isEvent || !(later.roles & (Role.auxiliaries | Role.modals | Role.futureVerbs)))
    )
      return false;
    for (let i = 0; i < later.count; i++) {
      if (!alignment.after.isOwn(i) || later[i].kind === STOP_WORD) continue;
      // It stands where the other stood.
      if (
        !alignment.after.isOwn(i - 1) &&
        !alignment.before.isOwn(i > 0 ? alignment.after.partners[i - 1] + 1 : 0)
      )
        return false;
      for (let j = 0; j < earlier.count && later[i].kind === NAME; j++)
        if (alignment.before.isOwn(j) && isSameName(alignment.reader.text, earlier[j], later[i]))
          return false;
    }
    return true;
  }
}

/** "US" and "United", "Qaddafi" and "Gaddafi". */
function isSameName(text: Text, a: Word, b: Word): bool {
  const isShort = (classOf(text[a.end - 1]) | classOf(text[b.end - 1])) & UPPER;
  return sharedStart(text, a, b) >= (isShort ? 1 : SAME_LETTERS) || sharedEnd(text, a, b) >= SAME_LETTERS;
}
