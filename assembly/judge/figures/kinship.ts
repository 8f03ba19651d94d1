// Says whether two figures are values of one quantity, however their sentences are worded.
import { Corpus } from "../../text/corpus";
import { FIGURE, termOf } from "../../text/tokens";
import { Dates, isOtherStory } from "../history";
import { first, only, PEOPLE, Quantity, Span, sizeOf, Words } from "./quantity";

export enum Kinship {
  /** They differ in unit, in what is counted or in its state. */
  None,
  /** They are of one kind, but of another place, day or thing. */
  Rival,
  /** Nothing tells them apart, and too little joins them. */
  Possible,
  /** They are one quantity, unless the reader follows several of the kind. */
  Likely,
  Sure,
}

/** The factor by which a value may change, and by which it may if the two are to be sure. */
const MOST_CHANGE: f64 = 25;
const MOST_SURE_CHANGE: f64 = 2.5;
/** Reports of one event come within this many days. After as many, a weekday that both name is another day. */
export const FRESH_DAYS: f64 = 6;
/** A running total is sure to be the same one for this many. */
const RUNNING_DAYS: f64 = 30;
/** Two reports of the same days that share this many words may tell of one event. */
const SAME_EVENT_WORDS: i32 = 3;
/** A sentence with this many figures is a list, in which it is not sure whose each is. */
const LIST: i32 = 6;
/** A sure one may have this many words that the earlier report lacks. */
const SPARE_WORDS: i32 = 2;
/** A sentence's context is this many sentences on each side of it, and as many at the head of its document. */
const CONTEXT: i32 = 3;
/** Beyond this many sentences, shared words must be worth so many nats for each nat of choice, up to a limit. */
const FEW_SENTENCES: f64 = 16;
const CHOICE: f64 = 2.5;
const ENOUGH_SURPRISE: f64 = 14;
/** Up to this many are a report or two, and need no such care. */
const MANY_SENTENCES: i32 = 48;
/** The share of that which is left to them where both figures have the same state. */
const BESIDE_STATE: f64 = 0.6;

@unmanaged
export class Kin {
  /** After `weigh`: the number of words by which the two agree, less those by which they differ. */
  agreement: i32 = 0;
  // The pair being weighed. Of the words of each sentence, those that the other has too.
  private old: Quantity = changetype<Quantity>(0);
  private next: Quantity = changetype<Quantity>(0);
  private sharedBefore: Words = 0;
  private shared: Words = 0;
  /** The words about the later figure that are not even in the context of the earlier. */
  private unknown: Words = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly dates: Dates,
  ) {}

  weigh(old: Quantity, next: Quantity): Kinship {
    if (!isSameKind(old, next)) return Kinship.None;
    const growth = next.figure.value / old.figure.value;
    const change = max(growth, 1 / growth);
    const before = old.report;
    const after = next.report;
    this.old = old;
    this.next = next;
    this.shared = after.common(after.content, before, before.content);
    this.sharedBefore = before.common(before.content, after, after.content);
    this.unknown = this.findUnknown();
    const hasNoun = next.noun !== 0 && next.noun !== PEOPLE && next.noun === old.noun;
    const hasState = next.state !== 0 && old.state !== 0;
    // Without a subject, it is of whoever speaks: "Lumo said that it has 5 million users".
    const alike = this.shared & (next.subject ? next.about : next.about | after.names);
    const likeness = sizeOf(alike) + i32(hasNoun);
    this.agreement =
      2 * likeness - sizeOf(next.about & ~this.shared) - sizeOf(old.about & ~this.sharedBefore);

    if (next.former === old.figure.value && (hasState || likeness > 1)) return Kinship.Sure;
    if (this.isOtherPlace || this.isOtherThing || isOtherStory(this.corpus, before.sentence, after.sentence))
      return Kinship.Rival;
    const span = next.isIntroduced ? Span.Event : next.span;
    const isRevised = next.span === Span.Revised;
    const days = abs(this.dates.daysBetween(before.sentence, after.sentence));
    const isFresh = !(days >= FRESH_DAYS);
    const hasDays = before.day !== 0 && after.day !== 0;
    const isSameDay = isFresh && hasDays && after.common(after.day, before, before.day) === after.day;
    const isOtherDay = hasDays && !isSameDay;
    if (old.isSupposed !== next.isSupposed && !(isRevised && likeness > 0)) return Kinship.Rival;
    if (after.year && !after.common(after.year, before, before.year)) return Kinship.Rival;
    if ((isOtherDay && next.span < Span.Total) || change > MOST_CHANGE) return Kinship.Rival;

    // What one event came to replaces nothing, unless it is the same event.
    const isRetold =
      !(next.setting & ~this.shared) &&
      sizeOf(this.unknown) <= i32(next.verb !== 0 && old.span >= Span.Total) &&
      likeness + i32(hasState) >= 2;
    const isSameEvent = isFresh && ((isRetold && !after.day) || sizeOf(this.shared) >= SAME_EVENT_WORDS);
    if (span < Span.Total && min(old.span, span) === Span.Event && !isSameDay && !isSameEvent)
      return Kinship.Possible;
    // A count or a total that falls unannounced is mostly of a part, or from an older report.
    const runs = min(old.span, span) > Span.Event;
    const falls = growth < 1 && (next.figure.unit === 0 || min(old.span, next.span) >= Span.Total);
    // "Fell from 120 to 80" is no rise from 40.
    if ((next.figure.value - next.former) * (growth - 1) < 0) return Kinship.Rival;
    const mayFall = hasState ? next.mayFall && change <= MOST_SURE_CHANGE : isRevised;
    if (!(growth > 0) || (falls && !mayFall)) return Kinship.Possible;
    // A sum can be of anything, unless both are running totals or both are prices.
    const isOneSum = min(old.span, next.span) >= Span.Total || (old.isLevel && next.isLevel);
    if (!hasState || (next.figure.unit !== 0 && !isOneSum)) {
      const known = sizeOf((next.about & ~this.unknown) | alike) + i32(hasNoun) + i32(hasState);
      if (isRevised ? known === 0 || known < sizeOf(this.unknown) : !isRetold) return Kinship.Possible;
    }

    const isSameSpan =
      isSameDay ||
      (!(days > (max(old.span, span) >= Span.Total || old.isLevel ? RUNNING_DAYS : FRESH_DAYS)) &&
        (next.figure.unit === 0 ? runs && !isOtherDay : isOneSum || !hasState));
    const isSure =
      isSameSpan && !falls && change <= MOST_SURE_CHANGE && !next.isPlanned && isSamePlace(old, next);
    if (isSure && hasState && sizeOf(this.unknown) <= SPARE_WORDS && max(before.count, after.count) < LIST)
      return Kinship.Sure;
    if (this.corpus.count > MANY_SENTENCES) {
      // Among many sentences, some share a few words by chance.
      const words = hasState ? this.shared : after.common(next.about, before, old.about);
      const isMostlyOther = sizeOf(after.content & ~this.shared) > max(SPARE_WORDS, sizeOf(this.shared));
      if (isMostlyOther || (old.span === Span.Event && before.day && !isFresh)) return Kinship.Possible;
      if (!this.isNoChance(words, hasNoun, hasState ? BESIDE_STATE : 1)) return Kinship.Possible;
    }
    return isSure && !hasState && this.unknown === 0 && likeness >= 2 ? Kinship.Sure : Kinship.Likely;
  }

  private get isOtherPlace(): bool {
    const old = this.old;
    const next = this.next;
    const before = old.report;
    const after = next.report;
    // In "a Shanxi mine" and "Mexico's toll", a place has no preposition.
    const oldNames = old.place | (old.about & before.names);
    const names = next.place | (next.about & after.names);
    if (!oldNames || !names) return false;
    if (old.place && next.place)
      return !before.common(old.place, after, names) && !after.common(next.place, before, oldNames);
    if (after.common(names, before, oldNames)) return false;
    return !((old.place || oldNames) & this.sharedBefore) && !((next.place || names) & this.shared);
  }

  private get isOtherThing(): bool {
    const old = this.old;
    const next = this.next;
    const after = next.report;
    const unknown = this.unknown;
    // "Has delivered 60 desks" after "ordered 140 desks".
    if (next.verb & ~this.shared || (old.verb & ~this.sharedBefore && old.state !== 0)) return true;
    // "A bus crash killed 30" after a heatwave, and "the Greens have 3,100 votes".
    const isOtherSubject = next.subject !== 0 && !(next.subject & ~unknown);
    if (isOtherSubject && (next.span === Span.Event || old.subject !== 0)) return true;
    const isKnownTotal = min(old.span, next.span) > Span.Event && (next.state || this.shared & after.names);
    if (unknown & after.names && next.span !== Span.Revised && !isKnownTotal) return true;
    // "19 dolphin deaths".
    if (next.noun === PEOPLE && unknown & after.modifiers & only(next.index + 1)) return true;
    // "Food inflation" after "inflation", and "a child ticket" after "an adult ticket".
    const modifiers = next.about & after.modifiers & ~this.shared;
    if (next.state === 0 && ((modifiers & unknown & next.subject) << 1) & this.shared & ~after.names)
      return true;
    const oldModifiers = old.about & old.report.modifiers & ~this.sharedBefore;
    return after.common(modifiers << 1, old.report, (oldModifiers << 1) & old.report.content) !== 0;
  }

  /** The more has been read, the rarer must be the words of the later sentence that join the two. */
  private isNoChance(words: Words, hasNoun: bool, share: f64): bool {
    let surprise = hasNoun ? this.surpriseOf(this.next.nounTerm) : 0;
    for (; words; words &= words - 1) surprise += this.surpriseOf(this.next.report.terms[first(words)]);
    return (
      surprise >= share * min(ENOUGH_SURPRISE, CHOICE * Math.log(f64(this.corpus.count) / FEW_SENTENCES))
    );
  }

  private surpriseOf(term: i32): f64 {
    return Math.log(f64(this.corpus.count) / f64(max(1, this.corpus.frequency[term])));
  }

  /** Another sentence with a figure is about that figure. The first tells the story too, unless this one names its own. */
  private findUnknown(): Words {
    const other = this.old.report;
    const report = this.next.report;
    const hasOwnSubject =
      this.old.subject !== 0 && !(this.old.subject & this.sharedBefore) && this.old.figure.unit !== 0;
    let words = this.next.about & ~this.shared;
    const corpus = this.corpus;
    const tokens = corpus.tokens;
    const document = corpus.document[other.sentence];
    const start = corpus.documentStarts[document];
    const end = min(corpus.documentStarts[document + 1], other.sentence + CONTEXT + 1);
    for (let sentence = start; sentence < end && words; sentence++) {
      if (sentence === start + CONTEXT) sentence = max(sentence, other.sentence - CONTEXT);
      let found: Words = 0;
      let flags = 0;
      for (let k = tokens.start(sentence); k < tokens.end(sentence); k++) {
        flags |= tokens.items[k];
        for (let rest = words; rest; rest &= rest - 1)
          if (report.terms[first(rest)] === termOf(tokens.items[k])) found |= only(first(rest));
      }
      if (!(flags & FIGURE) || (sentence === start && !hasOwnSubject) || sentence === other.sentence)
        words &= ~found;
      else if (sentence === start) words &= ~(found & report.names);
    }
    return words;
  }
}

export function isSameKind(old: Quantity, next: Quantity): bool {
  if (old.isAside || next.isAside || old.figure.unit !== next.figure.unit || old.rate !== next.rate)
    return false;
  if (old.state !== 0 && next.state !== 0 && old.state !== next.state) return false;
  // "2,000 prisoners were arrested" after "1,000 prisoners escaped".
  if (next.figure.unit === 0 && old.state === 0 && next.state !== 0 && next.span < Span.Revised) return false;
  if (next.figure.unit !== 0 || (old.noun === next.noun && old.noun !== 0 && old.noun !== PEOPLE))
    return true;
  if (old.state !== next.state) return false;
  // "Scaled back to 66" counts what the other does, and "the toll rose to 47" whoever died.
  if (old.state === 0)
    return old.noun !== 0 && (next.noun === 0 ? next.span === Span.Revised : next.noun === old.noun);
  const isAnybody = old.noun === 0 || old.noun === PEOPLE || next.span === Span.Revised;
  return next.noun === 0 || (next.noun === PEOPLE && isAnybody);
}

/** Whether neither figure is of a place, a name or a stretch of time that the other is not said to be of. */
export function isSamePlace(a: Quantity, b: Quantity): bool {
  return covers(a, b) && covers(b, a);
}

function covers(one: Quantity, other: Quantity): bool {
  const report = other.report;
  const words = one.place | one.about;
  const owner = other.subject & report.names;
  const period = other.about & report.durations;
  return (
    (!other.place || report.common(other.place, one.report, words) !== 0) &&
    (!owner || report.common(owner, one.report, words) !== 0) &&
    report.common(period, one.report, words) === period
  );
}
