// Says whether two figures are values of one quantity, however their sentences are worded.

import { Corpus } from "../../text/corpus";
import { FIGURE, termOf } from "../../text/tokens";
import { daysBetween, isOtherStory } from "../history";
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
/** "Have killed 12" may be one day's count, and from this size it is seldom. */
const LARGE_COUNT: f64 = 100;
/** Two figures are alike if they share this many of: the noun, the state, and the words about them. */
const ALIKE: i32 = 2;
/** A sure one may have this many words that the earlier report lacks. */
const SPARE_WORDS: i32 = 2;
/** A sentence's context is this many sentences on each side of it, and as many at the head of its document. */
const CONTEXT: i32 = 3;
/** Up to this many sentences are a report or two, in which few words are shared by chance. */
export const FEW_SENTENCES: i32 = 48;

export function kinshipOf(corpus: Corpus, old: Quantity, next: Quantity): Kinship {
  if (!isSameKind(old, next)) return Kinship.None;
  const before = old.report;
  const after = next.report;
  const shared = after.common(after.content, before, before.content);
  const hasNoun = i32(next.noun !== 0 && next.noun !== PEOPLE);
  const hasState = next.state !== 0 && old.state !== 0;
  // Without a subject, it is of whoever speaks: "Lumo said that it has 5 million users".
  const alike = shared & (next.subject ? next.about : next.about | after.names);
  const likeness = sizeOf(alike) + hasNoun + i32(hasState);
  const oldOwn = old.about & ~before.common(old.about, after, after.content);
  old.agreement = next.agreement = likeness - sizeOf(oldOwn);
  if (next.former === old.figure.value && (hasState || likeness >= ALIKE)) return Kinship.Sure;

  const growth = next.figure.value / old.figure.value;
  const change = max(growth, 1 / growth);
  const days = abs(daysBetween(corpus, before.sentence, after.sentence));
  const isFresh = !(days >= FRESH_DAYS);
  const hasDays = before.day !== 0 && after.day !== 0;
  const isSameDay = isFresh && hasDays && after.common(after.day, before, before.day) === after.day;
  const isCount = next.figure.unit === 0;
  const isRevised = next.span === Span.Revised;
  const isOtherTime =
    (hasDays && !isSameDay && next.span < Span.Total) ||
    (after.year && !after.common(after.year, before, before.year));
  // A forecast can be revised into a fact, and a count into a suspected one.
  const isOtherMood = old.isSupposed !== next.isSupposed && !(isRevised && (old.isSupposed || isCount));
  // "Fell from 120 to 80" is no rise from 40.
  const isOtherMove = change > MOST_CHANGE || (next.figure.value - next.former) * (growth - 1) < 0;
  if (isOtherTime || isOtherMove || isOtherMood || isOtherPlace(old, next, shared)) return Kinship.Rival;
  // "The bank cut its rate to 4%" after "inflation stands at 3%".
  if (likeness === 0 && old.subject && next.subject) return Kinship.Rival;
  // "A white loaf" after "a sourdough loaf".
  if (after.common(((next.subject & ~shared) << 1) & shared, before, (oldOwn << 1) & before.content))
    return Kinship.Rival;
  const unknown = unknownOf(corpus, old, next, next.about & ~shared);
  if (isOtherThing(old, next, shared, unknown) || isOtherStory(corpus, before.sentence, after.sentence))
    return Kinship.Rival;

  const span = min(old.span, next.span);
  // What one event came to replaces nothing, unless it is the same event.
  const isRetold =
    sizeOf(unknown) <= i32(next.span > Span.Event && (old.span >= Span.Total || (hasState && isCount))) &&
    likeness >= ALIKE;
  if (next.span < Span.Total && span === Span.Event && !isSameDay && !(isFresh && isRetold))
    return Kinship.Possible;
  // A count or a total that falls unannounced is mostly of a part, or from an older report.
  const falls = growth < 1 && (isCount || span >= Span.Total);
  if (!(growth > 0) || (falls && !isRevised)) return Kinship.Possible;
  // A sum can be of anything, unless both are running totals or both are prices.
  const isOneSum = span >= Span.Total || (old.isLevel && next.isLevel);
  if (!hasState || (!isCount && !isOneSum)) {
    const known = likeness + sizeOf(next.about & ~unknown & ~shared);
    if (isRevised ? known < max(1, sizeOf(unknown)) : !isRetold) return Kinship.Possible;
  }

  const isRunning = max(old.span, next.span) >= Span.Total || !isCount || old.figure.value >= LARGE_COUNT;
  const longest = isRunning ? RUNNING_DAYS : FRESH_DAYS;
  const runs = (isCount ? span > Span.Event : isOneSum || !hasState) && !(days > longest) && !falls;
  const isSteady =
    runs && change <= MOST_SURE_CHANGE && !(old.isSupposed && next.isSupposed) && isSamePlace(old, next);
  const isLong = corpus.count > FEW_SENTENCES;
  // Among many reports, two sentences that have names and share none are of two stories.
  if (isLong && before.names && after.names && !(shared & after.names)) return Kinship.Possible;
  const isTally = hasState && (isCount || span >= Span.Total);
  if (isSteady && isTally && sizeOf(unknown) <= SPARE_WORDS) return Kinship.Sure;
  // Among many sentences, some share a few words by chance.
  const isMostlyShared = likeness >= ALIKE && sizeOf(after.content & ~shared) <= sizeOf(shared);
  // Two outlets differ on many a figure. One that counts nothing must be said to be new or a total.
  if (isSteady && isMostlyShared && unknown === 0 && (hasState || isCount || next.span >= Span.Total))
    return Kinship.Sure;
  const isLikely =
    isMostlyShared &&
    !falls &&
    isSamePlace(old, next) &&
    (isTally
      ? span > Span.Event || next.span >= Span.Total || isSameDay
      : isRevised && change <= MOST_SURE_CHANGE && (shared & after.names) !== 0);
  return isLikely || !isLong ? Kinship.Likely : Kinship.Possible;
}

function isSameKind(old: Quantity, next: Quantity): bool {
  if (next.isAside || old.isAside || old.figure.unit !== next.figure.unit || old.rate !== next.rate)
    return false;
  if (old.state !== 0 && next.state !== 0 && old.state !== next.state) return false;
  if (next.figure.unit !== 0) return true;
  // "2,000 prisoners were arrested" after "1,000 prisoners escaped".
  if (old.noun === next.noun && old.noun !== 0)
    return old.state === next.state || (old.noun !== PEOPLE && old.state !== 0);
  // "Scaled back to 66" counts what the other does, and "the toll rose to 47" whoever died.
  if (old.state !== next.state) return false;
  if (old.state === 0) return old.noun !== 0 && next.noun === 0 && next.span === Span.Revised;
  return next.noun === 0 || (next.noun === PEOPLE && (old.noun === 0 || next.span === Span.Revised));
}

/** Whether each has a place or a name, and the other's sentence lacks it. In "a Shanxi mine" it has no preposition. */
function isOtherPlace(old: Quantity, next: Quantity, shared: Words): bool {
  const before = old.report;
  const after = next.report;
  const oldNames = old.place || old.about & before.names;
  const names = next.place || next.about & after.names;
  if (!oldNames || !names) return false;
  if (old.place && next.place) return !before.common(old.place, after, next.place | next.about);
  return !(names & shared) && !before.common(oldNames, after, after.content);
}

function isOtherThing(old: Quantity, next: Quantity, shared: Words, unknown: Words): bool {
  // "A bus crash killed 30" after a heatwave, and "the Greens have 3,100 votes". A total may be "the company's".
  const isOneTotal =
    next.state !== 0 &&
    !next.isLevel &&
    min(old.span, next.span) >= Span.Total &&
    !(old.subject & old.report.names && next.subject & next.report.names);
  const hasOtherSubject = next.subject !== 0 && !(next.subject & ~unknown) && !isOneTotal;
  if (hasOtherSubject && (old.subject !== 0 || next.span === Span.Event)) return true;
  // "19 dolphin deaths".
  if (next.noun === PEOPLE && unknown & only(next.index + 1) && next.nounIndex > next.index + 1) return true;
  // "Food inflation" after "inflation", and "a child ticket" after "an adult ticket".
  return next.state === 0 && (((unknown & next.subject) << 1) & shared & ~next.report.names) !== 0;
}

/** Those of some words of the later figure that are not in the context of the earlier. A sentence with a figure is about that. */
function unknownOf(corpus: Corpus, old: Quantity, next: Quantity, words: Words): Words {
  const tokens = corpus.tokens;
  const at = old.report.sentence;
  const start = corpus.documentStarts[corpus.document[at]];
  const end = min(corpus.documentStarts[corpus.document[at] + 1], at + CONTEXT + 1);
  for (let sentence = start; sentence < end && words; sentence++) {
    if (sentence === start + CONTEXT) sentence = max(sentence, at - CONTEXT);
    let found: Words = 0;
    let flags = 0;
    for (let k = tokens.start(sentence); k < tokens.end(sentence); k++) {
      flags |= tokens.items[k];
      for (let rest = words; rest; rest &= rest - 1)
        if (next.report.terms[first(rest)] === termOf(tokens.items[k])) found |= only(first(rest));
    }
    if (!(flags & FIGURE) || sentence === start) words &= ~found;
  }
  return words;
}

/** Whether neither figure is of a place or an owner that the other is not said to be of. */
export function isSamePlace(a: Quantity, b: Quantity): bool {
  return covers(a, b) && covers(b, a);
}

function covers(one: Quantity, other: Quantity): bool {
  const words = one.place | one.about;
  const owner = other.subject & other.report.names;
  return (
    other.report.common(other.place, one.report, words) === other.place &&
    (!owner || other.report.common(owner, one.report, words) !== 0)
  );
}
