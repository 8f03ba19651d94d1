// Says whether two figures are values of one quantity, however their sentences are worded.
import { Corpus } from "../../text/corpus";
import { FIGURE, termOf } from "../../text/tokens";
import { Dates, isOtherStory } from "../history";
import { first, only, PEOPLE, Quantity, Report, sizeOf, Words } from "./quantity";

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
/** Among more sentences than this, the words that two share must be worth so many nats for each nat of choice, up to a limit. */
const FEW_SENTENCES: f64 = 16;
const CHOICE: f64 = 2.5;
const ENOUGH_SURPRISE: f64 = 14;
/** Reports of one event come within this many days. After as many, a weekday that both name is another day. */
export const FRESH_DAYS: f64 = 6;
/** Two reports of the same days that share this many words tell of one event. */
const SAME_EVENT_WORDS: i32 = 3;
/** A sentence's context is this many sentences on each side of it, and as many at the head of its document. */
const CONTEXT: i32 = 3;

@unmanaged
export class Kin {
  /** After `weigh`: the number of words by which the two agree, less those by which they differ. */
  agreement: i32 = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly dates: Dates,
  ) {}

  weigh(old: Quantity, next: Quantity): Kinship {
    if (!isSameKind(old, next)) return Kinship.None;
    const before = old.report;
    const after = next.report;
    const shared = after.common(after.content, before, before.content);
    const sharedBefore = before.common(before.content, after, after.content);
    const unknown = this.unknownTo(before, after, next.about & ~shared);
    const hasNoun = next.noun !== 0 && next.noun !== PEOPLE && next.noun === old.noun;
    // "Lumo said that it has 5 million users".
    const alike = shared & (next.subject ? next.about : next.about | after.names);
    const likeness = sizeOf(alike) + i32(hasNoun);
    this.agreement = 2 * likeness - sizeOf(next.about & ~shared) - sizeOf(old.about & ~sharedBefore);

    if (
      isOtherPlace(old, next, sharedBefore, shared) ||
      isOtherThing(old, next, sharedBefore, shared, unknown)
    )
      return Kinship.Rival;
    if (isOtherStory(this.corpus, before.sentence, after.sentence)) return Kinship.Rival;
    if (next.former === old.figure.value && (likeness > 0 || next.state !== 0)) return Kinship.Sure;
    if (old.isSupposed !== next.isSupposed && !(next.isRevised && likeness > 0)) return Kinship.Rival;
    if (differ(before, before.year, after, after.year) || (after.year && !before.year)) return Kinship.Rival;
    const isFresh = !(abs(this.dates.daysBetween(before.sentence, after.sentence)) >= FRESH_DAYS);
    const isSameDay = isFresh && after.day !== 0 && after.common(after.day, before, before.day) === after.day;
    if (!next.isTotal && !isSameDay && before.day && after.day) return Kinship.Rival;

    const growth = next.figure.value / old.figure.value;
    const change = max(growth, 1 / growth);
    if (!(growth > 0 && change <= MOST_CHANGE)) return Kinship.Possible;
    const isRetold = unknown === 0 && likeness + i32(next.state !== 0) >= 2;
    const isSameEvent =
      isSameDay || (isFresh && ((isRetold && !after.day) || sizeOf(shared) >= SAME_EVENT_WORDS));
    if (!next.isTotal && !isSameEvent) return Kinship.Possible;
    if (before.pattern === after.pattern) return Kinship.Sure;
    // A count that falls unannounced is mostly of a part, or from an older report.
    const falls = growth < 1 && (next.figure.unit === 0 || (old.isTotal && next.isTotal));
    if (falls && !next.isRevised) return Kinship.Possible;
    const hasState = next.state !== 0 && old.state !== 0;
    const isSameSpan = isSameDay || (old.isTotal && next.isTotal);
    if (!hasState || (next.figure.unit !== 0 && !isSameSpan)) {
      const known = sizeOf((next.about & ~unknown) | alike) + i32(hasNoun) + i32(hasState);
      if (next.isRevised ? known === 0 || known < sizeOf(unknown) : !isRetold) return Kinship.Possible;
    }
    const isNoChance = this.isNoChance(next, after.common(next.about, before, old.about), hasNoun);
    if (!hasState && !isNoChance) return Kinship.Possible;

    const isSamePlace = !lacksNames(old, next) && !lacksNames(next, old);
    const isSure = isSamePlace && isSameSpan && isFresh && !falls && change <= MOST_SURE_CHANGE;
    return isSure && (hasState || (unknown === 0 && likeness >= 2)) ? Kinship.Sure : Kinship.Likely;
  }

  /** The more has been read, the rarer must be the words that join two figures. */
  private isNoChance(quantity: Quantity, words: Words, hasNoun: bool): bool {
    let surprise = hasNoun ? this.surpriseOf(quantity.nounTerm) : 0;
    for (; words; words &= words - 1) surprise += this.surpriseOf(quantity.report.terms[first(words)]);
    return surprise >= min(ENOUGH_SURPRISE, CHOICE * Math.log(f64(this.corpus.count) / FEW_SENTENCES));
  }

  private surpriseOf(term: i32): f64 {
    return Math.log(f64(this.corpus.count) / f64(max(1, this.corpus.frequency[term])));
  }

  /** Those of some words of a report that the context of another lacks. A sentence with a figure is about that figure. */
  private unknownTo(other: Report, report: Report, words: Words): Words {
    const corpus = this.corpus;
    const tokens = corpus.tokens;
    const start = corpus.documentStarts[corpus.document[other.sentence]];
    const end = min(corpus.documentStarts[corpus.document[other.sentence] + 1], other.sentence + CONTEXT + 1);
    for (let sentence = start; sentence < end && words; sentence++) {
      if (sentence === start + CONTEXT) sentence = max(sentence, other.sentence - CONTEXT);
      let found: Words = 0;
      let flags = 0;
      for (let k = tokens.start(sentence); k < tokens.end(sentence); k++) {
        flags |= tokens.items[k];
        for (let rest = words; rest; rest &= rest - 1)
          if (report.terms[first(rest)] === termOf(tokens.items[k])) found |= only(first(rest));
      }
      if (!(flags & FIGURE) || sentence === start || sentence === other.sentence) words &= ~found;
    }
    return words;
  }
}

function isSameKind(old: Quantity, next: Quantity): bool {
  if (old.isAside || next.isAside || old.figure.unit !== next.figure.unit) return false;
  if (old.rate !== next.rate) return false;
  if (old.state !== 0 && next.state !== 0 && old.state !== next.state) return false;
  if (next.figure.unit !== 0) return true;
  if (old.noun === next.noun && old.noun !== 0 && old.noun !== PEOPLE) return true;
  // "The toll rose to 47" counts whoever died, and "rose to 66" whatever it names: see `isOtherThing`.
  if (old.state !== next.state) return false;
  if (old.state === 0) return next.noun === 0 ? next.isRevised && old.noun !== 0 : next.noun === old.noun;
  return old.noun === 0 || next.noun === 0 || (old.noun === PEOPLE && next.noun === PEOPLE);
}

/** Whether both have such words, and none in common. */
function differ(before: Report, old: Words, after: Report, next: Words): bool {
  return old !== 0 && next !== 0 && after.common(next, before, old) === 0;
}

/** Whether one figure is of a place or a name that the other is not said to be of. */
function lacksNames(one: Quantity, other: Quantity): bool {
  const report = one.report;
  const names = one.subject & report.names;
  if (one.place && !report.common(one.place, other.report, other.place | other.about)) return true;
  return names !== 0 && !report.common(names, other.report, other.place | other.about);
}

function isOtherPlace(old: Quantity, next: Quantity, sharedBefore: Words, shared: Words): bool {
  const before = old.report;
  const after = next.report;
  // In "a Shanxi mine" and "Mexico's toll", a place has no preposition.
  const oldNames = old.place | (old.about & before.names);
  const names = next.place | (next.about & after.names);
  if (old.place && next.place && differ(before, old.place, after, names))
    return differ(before, oldNames, after, next.place);
  if (old.place || next.place)
    return differ(before, oldNames, after, names) && !(old.place & sharedBefore) && !(next.place & shared);
  return oldNames !== 0 && names !== 0 && !(oldNames & sharedBefore) && !(names & shared);
}

function isOtherThing(
  old: Quantity,
  next: Quantity,
  sharedBefore: Words,
  shared: Words,
  unknown: Words,
): bool {
  const before = old.report;
  const after = next.report;
  // "Has delivered 60 desks" after "ordered 140 desks".
  if (next.verb & ~shared || (old.verb & ~sharedBefore && old.state !== 0)) return true;
  // "A bus crash killed 30" after a heatwave, and "the Greens have 3,100 votes".
  const isOtherSubject = next.subject !== 0 && !(next.subject & ~unknown);
  if (isOtherSubject && !(next.isTotal && old.subject === 0)) return true;
  if (
    unknown & after.names &&
    !next.isRevised &&
    !((next.state || shared & after.names) && next.isTotal && old.isTotal)
  )
    return true;
  // "Food inflation".
  if (next.state === 0 && ((unknown & next.subject & after.modifiers) << 1) & shared & ~after.names)
    return true;
  // "An adult ticket" and "a child ticket".
  const oldModifiers = old.about & before.modifiers & ~sharedBefore;
  const modifiers = next.about & after.modifiers & ~shared;
  return after.common(modifiers << 1, before, oldModifiers << 1) !== 0;
}
