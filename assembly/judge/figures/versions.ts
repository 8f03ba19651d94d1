// Finds other versions of a sentence, and says word by word whether a fact has changed between two.

import { keepWith } from "../../arena";
import { Slice } from "../../slice";
import { classOf, UPPER } from "../../text/characters";
import { Corpus } from "../../text/corpus";
import { Text } from "../../text/lasting";
import { Alignment } from "../alignment";
import {
  daysBetween,
  isAfter,
  isLater,
  isOtherStory,
  isSameDocument,
  lengthOfDocument,
  precedes,
} from "../history";
import { Measure, Role } from "../lists";
import { Search } from "../search";
import { DATE, NAME, QUANTITY, TAG, Word } from "../statement";
import { sharedEnd, sharedStart } from "../words";
import { counterpartOf, FRESH_DAYS } from "./kinship";
import { Report } from "./quantity";

/** What has changed. */
export enum Change {
  /** The two are not versions of one sentence, or they tell of different things. */
  Unrelated,
  /** Only the wording. */
  Nothing,
  Figure,
  /** A negation, an opposite, a condition, or a plan's day or place. */
  Fact,
}

/** Versions keep this share of the longer one's words. */
const KEPT_SHARE: f64 = 0.5;
/** Or lose only as many as "did not" has. */
const NEGATION_WORDS: i32 = 2;
/** For each this many words that they keep, they may swap one more. Such sentences are not alike by chance. */
const LONG_SENTENCE: i32 = 8;
/** Remarks with fewer words than this in common are alike by chance: "Is that fair?", "Life isn't fair". */
const SHORT_REMARK: i32 = 5;
/** An edit in one place leaves at most this many stretches, as a stop word in it may find a partner. */
const ONE_PLACE: i32 = 3;
/** Two spellings of a name start with this many letters in common, or end with as many. */
const SAME_LETTERS: i32 = 3;

/** The roles of the verbs that tell how things are or will be. */
const STATE_OR_PLAN: i32 = Role.auxiliaries | Role.modals | Role.futureVerbs;

/** Of the closest sentences, this many may be versions. */
const COMPARED: i32 = 4;
/** Documents are versions of one if most sentences within this many of the two are the same. */
const NEIGHBOURS: i32 = 2;
/** A sentence that is replaced may have this many words of its own, and still be left out. */
export const SPARE_TOPICS: i32 = 1;
const PAGE: i32 = 256;

@unmanaged
export class Versions {
  /** Set by `find`: an earlier version with another figure, and a later one that replaces all that the sentence tells. */
  withOtherFigure: i32 = -1;
  outdatedBy: i32 = -1;
  /** By sentence, once it is asked for. In pages, or each task would clear an entry for all that was ever read. */
  private readonly pages: Slice<Slice<Report | null> | null>;

  constructor(
    private readonly corpus: Corpus,
    private readonly search: Search,
    private readonly alignment: Alignment,
  ) {
    this.pages = new Slice<Slice<Report | null> | null>(1 + corpus.count / PAGE);
  }

  reportOf(sentence: i32): Report {
    const page = this.pages[sentence / PAGE] || new Slice<Report | null>(PAGE);
    this.pages[sentence / PAGE] = page;
    if (page[sentence % PAGE] === null) {
      page[sentence % PAGE] = new Report(this.corpus, this.alignment.reader.earlier(sentence));
      keepWith(this);
    }
    return page[sentence % PAGE] as Report;
  }

  /** The latest version of the sentence on one side, if the sentence changes a fact of it other than a figure, or −1. */
  find(sentence: i32, side: i32): i32 {
    const search = this.search;
    const corpus = this.corpus;
    const before = this.alignment.before;
    let latest = -1;
    let latestChange = Change.Nothing;
    search.findClosest(sentence, side);
    for (let m = 0; m < min(search.count, COMPARED); m++) {
      const other = search.matches[m];
      if (!search.isVeryClose(m)) continue;
      if (isLater(corpus, other, sentence)) {
        if (
          this.compare(sentence, other) > Change.Nothing &&
          !before.has(NAME) &&
          before.topics <= SPARE_TOPICS
        )
          this.outdatedBy = other;
      } else if (precedes(corpus, other, sentence) && isAfter(corpus, other, latest)) {
        const change = this.compare(other, sentence);
        if (change === Change.Unrelated) continue;
        latest = other;
        latestChange = change;
      }
    }
    if (latestChange === Change.Figure && this.withOtherFigure < 0) this.withOtherFigure = latest;
    return latestChange > Change.Figure ? latest : -1;
  }

  compare(first: i32, second: i32): Change {
    const alignment = this.alignment;
    alignment.align(first, second);
    const earlier = alignment.earlier;
    const later = alignment.later;
    const before = alignment.before;
    const after = alignment.after;
    const shared = later.contentCount - after.count;
    const movesDate = alignment.swaps(DATE);
    const edited = max(earlier.count, later.count) - alignment.paired;
    if (edited > max<f64>(NEGATION_WORDS, (1 - KEPT_SHARE) * (edited + alignment.paired)))
      return Change.Unrelated;
    if ((before.hasSubject && after.hasSubject) || isOtherStory(this.corpus, first, second))
      return Change.Unrelated;

    // A line that opens with its own date is a post or a dateline, and the next is another.
    if (later[0].kind === DATE && movesDate) return Change.Unrelated;

    // What happened on another day, or in another place, is another event. A state or a plan can change in both.
    const isEvent = later.isPast && (!(later.roles & Role.totals) || later[0].measure === Measure.Indefinite);
    const swapsName = alignment.swaps(NAME) || alignment.swaps(TAG);
    const isRevision = this.isRevision(first, second);
    if (alignment.swaps(QUANTITY)) {
      const isOtherEvent = isEvent && (movesDate || daysBetween(this.corpus, first, second) >= FRESH_DAYS);
      const isClose = min(before.topics, after.topics) <= shared / LONG_SENTENCE;
      // Between two outlets, a figure is left to its series.
      if (!isRevision || !isClose || swapsName || isOtherEvent) return Change.Unrelated;
      const report = this.reportOf(second);
      for (let q = 0; q < report.count; q++)
        if (counterpartOf(report.quantities[q], this.reportOf(first))) return Change.Figure;
      return Change.Unrelated;
    }

    const differences = before.topics + after.topics;
    const isNegated = earlier.negations !== later.negations;
    const isLong = shared >= SHORT_REMARK;
    let changesFact = false;
    if (alignment.isReordered) changesFact = false;
    else if (isNegated || alignment.swapsOpposites) {
      const isOnlyEdit = isNegated ? differences === 0 : max(before.topics, after.topics) <= 1;
      // "Without water" says what "no water" does.
      const isRephrased = isNegated && (before.roles | after.roles) & Role.limits;
      changesFact =
        isOnlyEdit && !isRephrased && !movesDate && (isLong || (isRevision && edited <= NEGATION_WORDS));
    } else if (later.isHeadline) changesFact = false;
    else if (movesDate) {
      // A date with a year is corrected, and a plan is moved. "Today" may be the other's "on Monday".
      const isCorrected =
        isRevision && isLong && !(after.roles & Role.days) && this.reportOf(second).periods !== 0;
      const isMoved =
        !isEvent && (isRevision || later.roles & STATE_OR_PLAN) && earlier.count === later.count;
      changesFact = differences === 0 && (isCorrected || isMoved);
    } else if (isRevision && alignment.stretches <= ONE_PLACE) {
      // Between two outlets, another name or "may" for "will" is a matter of style.
      changesFact = swapsName ? this.changesName(shared, isEvent) : this.changesTerms;
    }
    return changesFact ? Change.Fact : differences === 0 && !movesDate ? Change.Nothing : Change.Unrelated;
  }

  /** Whether two sentences have the same neighbours in documents of one length, as in two versions of one text. */
  private isRevision(a: i32, b: i32): bool {
    const corpus = this.corpus;
    let compared = 0;
    let twins = 0;
    for (let step = -NEIGHBOURS; step <= NEIGHBOURS; step++) {
      if (step === 0 || !isSameDocument(corpus, a, a + step) || !isSameDocument(corpus, b, b + step))
        continue;
      compared++;
      twins += i32(this.alignment.reader.areTwins(a + step, b + step));
    }
    // A report that grows as it is sent again is reworded too.
    const growth = lengthOfDocument(corpus, b) - lengthOfDocument(corpus, a);
    return (compared === 0 || twins > compared - twins) && abs(growth) <= 1;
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
  private changesName(shared: i32, isEvent: bool): bool {
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    if (shared < LONG_SENTENCE && (isEvent || !(later.roles & STATE_OR_PLAN))) return false;
    for (let i = 0; i < later.count; i++) {
      for (let j = 0; j < earlier.count && alignment.after.isOwn(i) && later[i].kind === NAME; j++)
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
