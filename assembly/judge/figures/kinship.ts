// Says whether two figures are values of one quantity, however their sentences are worded. They are not, unless the
// later one is told as a value that stands, and the earlier report accounts for what it is of.

import { Corpus } from "../../text/corpus";
import { FIGURE, termOf } from "../../text/tokens";
import { daysBetween, isAfter, isOtherStory, lengthOfDocument, startOfDocument } from "../history";
import { agrees } from "../words";
import { PEOPLE, Quantity, Report, Span, sizeOf, WORDS, Words } from "./quantity";

export enum Kinship {
  /** They are of another kind, place, day or thing. */
  None,
  /** Nothing tells them apart, and too little joins them. */
  Possible,
  Sure,
}

/** The factor by which a value may change, and by which a running one grows between two reports. */
const MOST_CHANGE: f64 = 25;
const STEADY_CHANGE: f64 = 2.5;
/** Reports of one event come within this many days. After as many, a weekday that both name is another day. */
export const FRESH_DAYS: f64 = 6;
/** A running total is taken for the same one for this many. */
const RUNNING_DAYS: f64 = 30;
/** "Have killed 12" may be one day's count, and from this size it is seldom. */
const LARGE_COUNT: f64 = 100;
/** Two figures are alike if they share this many of: the noun, the state, and the words about them. */
const ALIKE: i32 = 2;
/** A running tally may have this many words that the earlier report lacks. */
const SPARE_WORDS: i32 = 4;
/** A sentence's context is this many sentences on each side of it, and as many at the head of its document. */
const CONTEXT: i32 = 3;
/** In two reports of up to this many sentences, or more reports of this many, few words are shared by chance. */
const SHORT_PAIR: i32 = 24;
const FEW_SENTENCES: i32 = 8;

export function isShort(corpus: Corpus): bool {
  return corpus.count <= (corpus.documentCount > 2 ? FEW_SENTENCES : SHORT_PAIR);
}

export function kinshipOf(corpus: Corpus, a: Quantity, b: Quantity): Kinship {
  const old = isAfter(corpus, a.sentence, b.sentence) ? b : a;
  const next = old === a ? b : a;
  if (!isSameKind(old, next)) return Kinship.None;
  // "The toll rose from 12 to 47" names the value that it replaces.
  const isMovedTally = next.span === Span.Moved && old.state !== 0 && next.former >= LARGE_COUNT;
  if (next.former === old.figure.value && (isMovedTally || isShort(corpus))) return Kinship.Sure;
  if (areRivals(corpus, old, next)) return Kinship.None;
  return continues(corpus, old, next) ? Kinship.Sure : Kinship.Possible;
}

/** Whether something tells apart two figures of one kind. */
function areRivals(corpus: Corpus, old: Quantity, next: Quantity): bool {
  // In a report or two, "the toll rose to 47" need not say again where, and may be the first to say it.
  const isImplied =
    isShort(corpus) && (!(old.place | (old.about & old.report.located)) || covers(old, next, true));
  // A sum may be of whoever tells of it: "its costs have reached $2bn, BP said".
  const isSamePlace = isImplied || (covers(old, next, !next.isCount) && covers(next, old, !next.isCount));
  const isSamePeriod =
    old.period && next.period
      ? !next.report.except(next.period, old.report, old.period)
      : isShort(corpus) || !(old.period | next.period);
  // A forecast can be revised into a fact, and a count into a suspected one.
  const isSameMood =
    old.isSupposed === next.isSupposed ||
    (next.span >= Span.Revised && (next.isCount || (old.isSupposed && isShort(corpus))));
  // Where neither says whose it is, their documents must.
  const isApart = !(old.place && next.place) && isOtherStory(corpus, old.sentence, next.sentence);
  return !isSamePlace || !isSamePeriod || !isSameMood || isApart;
}

/** Whether enough says that the later figure is the next value of the earlier. */
function continues(corpus: Corpus, old: Quantity, next: Quantity): bool {
  const before = old.report;
  const after = next.report;
  const short = isShort(corpus);
  const span = min(old.span, next.span);
  const isRevised = next.span >= Span.Revised;
  const hasState = next.state !== 0 && old.state !== 0;
  const isTally = hasState && (next.isCount || (span >= Span.Total && (span < Span.Moved || short)));
  const growth = next.figure.value / old.figure.value;
  const change = max(growth, 1 / growth);
  const isSlight = change <= STEADY_CHANGE;
  // A count that falls unannounced is mostly of a part, or from an older report. Among many, so is any tally.
  const mayFall = isTally ? short && isSlight && (isRevised || !next.isCount) : isRevised || !next.isCount;
  if (!(growth > 0) || change > MOST_CHANGE || (growth < 1 && !mayFall)) return false;

  const own = after.except(after.content, before, before.content);
  const shared = after.content ^ own;
  const unknown = unknownOf(corpus, old, next, next.about & own);
  const likeness = sizeOf(next.about & shared) + i32(next.noun !== 0 && next.noun !== PEOPLE) + i32(hasState);
  const isRetold = !unknown && likeness >= ALIKE;
  // "The shelter now has 81 dogs" may leave out "animal", as its verb says that it is the same one.
  const isWider = isNarrower(old, next) && (!isRevised || sizeOf(next.subject) === 1);
  // Reports word one tally in many ways, so only what stands before its noun makes it a part: "youth unemployment".
  const parts = isTally ? unknown & next.subject & (after.nouns >> 1) : unknown | next.subject;
  if ((isWider && !isTally) || after.narrowing(parts & ~after.names, before)) return false;

  // What one event came to replaces nothing, unless it is the same event.
  const days = abs(daysBetween(corpus, old.sentence, next.sentence));
  const isFresh = !(days >= FRESH_DAYS);
  const isSameDay = after.day !== 0 && !after.except(after.day, before, before.day);
  const stands =
    span > Span.Event ||
    (isFresh && (isSameDay || next.span >= (short && isSlight ? Span.Present : Span.Total)));
  if (short) {
    // "A bus crash killed 30" after a heatwave, though a total may be "the company's". "Rovers have 41" after "United have 52".
    const isOtherThing = isTally
      ? next.subject &&
        !(next.subject & ~unknown) &&
        span < Span.Total &&
        (next.span < Span.Total || old.subject)
      : next.subject & own & 1 && before.except(old.subject & 1, after, after.content);
    const known = sizeOf(next.about ^ unknown) + i32(next.noun !== 0);
    const isAnnounced =
      isRevised && likeness + i32(next.isCount) > 0 && sizeOf(unknown) < known && !(unknown & after.names);
    if (stands) return !isOtherThing && (isTally || isAnnounced || isRetold);
    return isRetold && (old.span >= Span.Total || (isTally && isFresh && !after.day));
  }

  const isRunning = max(old.span, next.span) >= Span.Total || old.figure.value >= LARGE_COUNT;
  const isOneStory = !before.names || !after.names || (shared & after.names) !== 0;
  const isRecent = isRunning ? !(days > RUNNING_DAYS) : isFresh;
  if (!stands || !isRecent || !isOneStory || (next.isSupposed && !isRevised)) return false;
  // A large tally of one place may have grown for two reports.
  const isPlaced = isTally && old.place && next.place && old.figure.value >= LARGE_COUNT;
  const isSteady = span > Span.Event && (isSlight || (isPlaced && change <= STEADY_CHANGE ** 2));
  const isCopied = isRetold && sizeOf(own) <= sizeOf(shared);
  // Two outlets differ on many a figure. One that counts nothing must be in the same words.
  if (!isTally) return isCopied && isSteady && (next.isCount || !own);
  const isSpare =
    sizeOf(unknown) <= (isRunning ? SPARE_WORDS : 0) && !(unknown & (after.names | after.located));
  return isCopied || (isSteady && isSpare);
}

/** Whether a word that the other lacks comes before one that both have: "food inflation" beside "inflation". */
function isNarrower(one: Quantity, other: Quantity): bool {
  return one.report.narrowing(one.about & ~one.report.names, other.report) !== 0;
}

/** Grows with the words about a quantity that another figure lacks, and less with that figure's own. */
export function distance(other: Quantity, quantity: Quantity): i32 {
  const lacked = sizeOf(quantity.report.except(quantity.about, other.report, other.about));
  const own = sizeOf(other.report.except(other.about, quantity.report, quantity.about));
  return WORDS * (lacked + i32(other.state !== quantity.state)) + own;
}

/** The figure of an earlier version of its sentence that a quantity replaces. Those that have changed keep their order. */
export function counterpartOf(next: Quantity, version: Report): Quantity | null {
  const report = next.report;
  const unit = next.figure.unit;
  if (version.has(next.figure)) return null;
  let skipped = 0;
  for (let q = 0; report.quantities[q] !== next; q++)
    skipped += i32(report.quantities[q].figure.unit === unit && !version.has(report.quantities[q].figure));
  for (let q = 0; q < version.count; q++) {
    const old = version.quantities[q];
    if (old.figure.unit !== unit || report.has(old.figure) || skipped-- > 0) continue;
    // "12 cows" and "47 people", "rose by 5" and "rose to 7", "must pay 80" and "paid 20".
    const isOtherKind =
      (old.noun !== next.noun && old.noun !== 0 && next.noun !== 0) ||
      old.isAside !== next.isAside ||
      old.isSupposed !== next.isSupposed;
    // "500 so far" and "12 overnight", "this year" and "next year".
    const isOtherTime =
      (old.span >= Span.Total && next.span === Span.Event) ||
      (old.period && report.except(next.period, version, old.period));
    // "20%" and "20 to 30%".
    const isLooser = old.figure.isRange !== next.figure.isRange && agrees(old.figure, next.figure);
    return isOtherKind || isOtherTime || isLooser || isNarrower(old, next) || isNarrower(next, old)
      ? null
      : old;
  }
  return null;
}

export function isSameKind(old: Quantity, next: Quantity): bool {
  if (next.isAside || old.isAside || old.figure.unit !== next.figure.unit || old.rate !== next.rate)
    return false;
  if (old.state !== 0 && next.state !== 0 && old.state !== next.state) return false;
  if (!next.isCount) return true;
  // "2,000 prisoners were arrested" after "1,000 prisoners escaped".
  if (old.noun === next.noun && old.noun !== 0)
    return old.state === next.state || (old.noun !== PEOPLE && old.state !== 0);
  // "Scaled back to 66" counts what the other does, and "the toll rose to 47" whoever died.
  if (old.state !== next.state) return false;
  if (old.state === 0) return next.noun === 0 && next.span >= Span.Revised;
  return next.noun === 0 || (next.noun === PEOPLE && old.noun === 0);
}

/** Whether one figure is said to be of the other's place or owner. If it has none, any word of its sentence `mayImply` it. */
function covers(one: Quantity, other: Quantity, mayImply: bool): bool {
  const words = mayImply && !one.place ? one.report.content : one.place | one.about;
  return !other.report.except(other.place, one.report, words);
}

/** Those of some words of the later figure that are not in the context of the earlier. A sentence with a figure is about that. */
function unknownOf(corpus: Corpus, old: Quantity, next: Quantity, words: Words): Words {
  const tokens = corpus.tokens;
  const at = old.sentence;
  const start = startOfDocument(corpus, at);
  const end = min(start + lengthOfDocument(corpus, at), at + CONTEXT + 1);
  for (let sentence = start; sentence < end && words; sentence++) {
    if (sentence === start + CONTEXT) sentence = max(sentence, at - CONTEXT);
    let rest = words;
    let flags = 0;
    for (let k = tokens.start(sentence); k < tokens.end(sentence); k++) {
      flags |= tokens.items[k];
      rest = next.report.without(rest, termOf(tokens.items[k]));
    }
    if (!(flags & FIGURE) || sentence === start) words = rest;
  }
  return words;
}
