// Compares two versions of one sentence word by word, and says whether a fact has changed between them.
import { reserve } from "../../arena";
import { Ints, newInts } from "../../slice";
import { classOf, lowerCase, UPPER } from "../../text/characters";
import { Text } from "../../text/lasting";
import { Dictionary } from "../dictionary";
import { agrees, isSameFigure } from "../numbers";
import {
  AGENT,
  AUXILIARY,
  CONDITION,
  DAY,
  DISTINGUISHER,
  FUTURE,
  INCREMENT,
  LIMIT,
  LOCATIVE,
  MODAL,
  NEGATION,
  ORIGIN,
  PREPOSITION,
  RESCHEDULING,
  TOTAL,
} from "../roles";
import { CONTENT, DATE, MOST_WORDS, NAME, QUANTITY, STOP_WORD, Statement, TAG, Word } from "../statement";
import { Measure } from "./measures";
import { isMove, isPlain } from "./quantity";

/** What has changed. */
export enum Change {
  /** The two are not versions of one sentence, or they tell of different things. */
  Unrelated,
  /** Only the wording. */
  Nothing,
  Figure,
  /** A negation, an opposite, or a plan's day. */
  Fact,
  /** The day of a plan, in a sentence that says so in other words: "postponed to 6 May". */
  Postponed,
}

/** Versions keep this share of the shorter one's words in order, and this share of the longer one's. */
const KEPT_OF_SHORTER: f64 = 0.7;
const KEPT_OF_LONGER: f64 = 0.5;
/** For each this many words that they keep, they may swap one more. Such sentences are not alike by chance. */
const LONG_SENTENCE: i32 = 8;
/** Remarks with fewer words than this in common are alike by chance: "Is that fair?", "Life isn't fair". */
const SHORT_REMARK: i32 = 5;
/** Two spellings of a name start with this many letters in common, or end with as many. */
const SAME_LETTERS: i32 = 3;
const OPENING_PARENTHESIS: i32 = 0x28;
const HYPHEN: i32 = 0x2d;
const FIRST_YEAR: f64 = 1000;

/** One of the two versions, and what it has that the other lacks. */
@unmanaged
class Side {
  statement: Statement = changetype<Statement>(0);
  /** By word: its partner in the other version, or −1. */
  readonly partners: Ints = newInts(MOST_WORDS);
  /** Of its own words: their kinds and roles as bits, and the number of those that say something. */
  kinds: i32 = 0;
  roles: i32 = 0;
  count: i32 = 0;
  negations: i32 = 0;
  /** The number of places in which they stand, and of the kept words before the last of those. */
  places: i32 = 0;
  position: i32 = 0;
  /** The roles of the words that open each run of them. */
  opening: i32 = 0;
  /** Whether one of them is in its subject, before any word that both have. */
  hasOwnSubject: bool = false;
  /** Whether one is a day such as "today", which may be the other's "on Monday". */
  hasLooseDay: bool = false;

  isOwn(i: i32): bool {
    return u32(i) < u32(this.statement.count) && this.partners[i] < 0;
  }

  has(kind: i32): bool {
    return ((this.kinds >> kind) & 1) !== 0;
  }

  sumUp(): void {
    const statement = this.statement;
    this.kinds = this.roles = this.count = this.negations = this.places = this.opening = 0;
    this.hasOwnSubject = this.hasLooseDay = false;
    for (let i = 0, kept = 0, isSubject = true; i < statement.count; i++) {
      const word = statement[i];
      this.negations += i32((word.roles & NEGATION) !== 0);
      if (!this.isOwn(i)) {
        kept += i32(word.kind !== STOP_WORD);
        // The subject of "Gate 4 is closed" goes on after its first word.
        if (word.kind === CONTENT || word.kind === NAME)
          isSubject = isSubject && (statement[i + 1].kind === NAME || statement[i + 1].kind === TAG);
        continue;
      }
      this.roles |= word.roles;
      if (!this.isOwn(i - 1)) this.opening |= word.roles;
      if (word.kind !== DATE && word.kind !== TAG && !isPlain(word) && word.measure < Measure.FirstTally)
        continue;
      // Where every noun has a capital, one that says where is taken for a name.
      const isPlace = word.hasCapital && (statement[i - 1].roles | statement[max(0, i - 2)].roles) & LOCATIVE;
      this.kinds |=
        1 << (word.roles & DISTINGUISHER ? TAG : isPlace && word.kind === CONTENT ? NAME : word.kind);
      if (word.roles & DAY && !(statement[i - 1].roles & PREPOSITION)) this.hasLooseDay = true;
      if (word.kind === DATE) continue;
      this.places += i32(this.count++ === 0 || kept !== this.position);
      this.position = kept;
      if (isSubject) this.hasOwnSubject = true;
    }
  }
}

@unmanaged
export class Edit {
  readonly before: Side = new Side();
  readonly after: Side = new Side();
  /** The number of words that both have in order, and of those that are no stop words. */
  private kept: i32 = 0;
  private shared: i32 = 0;
  private isReordered: bool = false;
  /** The table of a longest common subsequence. */
  private readonly lengths: usize = reserve(2 * (MOST_WORDS + 1) * (MOST_WORDS + 1));

  constructor(
    private readonly text: Text,
    private readonly dictionary: Dictionary,
  ) {}

  /** `isRevision` says that their documents are versions of one too, and `isFresh` that they are of the same days. */
  compare(earlier: Statement, later: Statement, isRevision: bool, isFresh: bool): Change {
    const before = this.before;
    const after = this.after;
    this.align(earlier, later);
    const movesDate = before.has(DATE) && after.has(DATE);
    if (movesDate && later.hasStance(RESCHEDULING) && earlier.roles & MODAL && after.count <= 1)
      return Change.Postponed;
    const longer = max(earlier.count, later.count);
    const shorter = min(earlier.count, later.count);
    const kept = this.kept + i32(this.isReversed);
    if (longer === MOST_WORDS || kept < KEPT_OF_SHORTER * shorter || kept < KEPT_OF_LONGER * longer)
      return Change.Unrelated;
    if (before.hasOwnSubject && after.hasOwnSubject && !this.isReversed) return Change.Unrelated;
    if (this.shared === 0 && later.isHeadline) return Change.Unrelated;
    // A line that opens with its own date is a post or a dateline, and the next is another.
    if (movesDate && earlier[0].kind === DATE && later[0].kind === DATE) return Change.Unrelated;

    // What happened on another day, or in another place, is another event. A state or a plan can change in both.
    const isEvent =
      (earlier.isPast || later.isPast) && (!(later.roles & TOTAL) || later[0].measure === Measure.Indefinite);
    const swaps = min(before.count, after.count);
    const swapsName = (before.has(NAME) && after.has(NAME)) || (before.has(TAG) && after.has(TAG));
    for (let i = 0; i < later.count; i++) {
      if (
        this.replacedBy(i) < 0 ||
        (!isRevision && this.text[max(0, later[i].start - 1)] === OPENING_PARENTHESIS)
      )
        continue;
      if (swapsName || swaps > this.shared / LONG_SENTENCE || this.swapsLabel) return Change.Unrelated;
      if ((before.hasOwnSubject || after.hasOwnSubject) && this.shared < LONG_SENTENCE)
        return Change.Unrelated;
      if (before.negations !== after.negations && !isRevision) return Change.Unrelated;
      // "Must refund 80" and "has refunded 20".
      if ((earlier.roles ^ later.roles) & MODAL) return Change.Unrelated;
      if (isEvent && (movesDate || !isFresh)) return Change.Unrelated;
      const isDoubtful =
        after.has(NAME) ||
        this.isReordered ||
        (later.isPast && isMove(later, i)) ||
        later[i + 1].measure === Measure.Duration ||
        later[i - 1].roles & MODAL;
      return isDoubtful && !isRevision ? Change.Unrelated : Change.Figure;
    }

    const differences = before.count + after.count;
    if (this.isReordered) return differences === 0 ? Change.Nothing : Change.Unrelated;
    if (this.isReversed) {
      const isOnlyEdit =
        longer - kept <= 1 &&
        differences <= (before.negations === after.negations ? 2 : 0) &&
        !movesDate &&
        !swapsName;
      const isLong = this.shared >= SHORT_REMARK;
      return (isRevision || isLong) && (isOnlyEdit || (isLong && differences === 0))
        ? Change.Fact
        : Change.Unrelated;
    }
    if (before.hasLooseDay || after.hasLooseDay) return Change.Unrelated;
    if (movesDate)
      return differences === 0 &&
        (!isEvent || this.correctsYear) &&
        ((isRevision && !later.isHeadline) || later.roles & (AUXILIARY | MODAL | FUTURE))
        ? Change.Fact
        : Change.Unrelated;
    if (later.isHeadline) return Change.Unrelated;
    // Between two outlets, another name or "may" for "will" is a matter of style.
    if (
      isRevision &&
      max(before.places, after.places) <= 1 &&
      (swapsName ? this.changesName(isEvent) : swaps === 0 && this.changesTerms)
    )
      return Change.Fact;
    return differences === 0 ? Change.Nothing : Change.Unrelated;
  }

  /** After `align`: the word of the earlier version whose value a word of the later one replaces, or −1. */
  replacedBy(i: i32): i32 {
    const j = this.after.partners[i];
    if (j < 0) return -1;
    const old = this.before.statement[j];
    const figure = this.after.statement[i];
    if (figure.kind !== QUANTITY || old.kind !== QUANTITY || isSameFigure(old, figure)) return -1;
    if (old.value < old.high && figure.value === figure.high && agrees(old, figure)) return -1;
    // "12 cows" and "47 people", "found 3" and "sealed 2", "rose by 5" and "rose to 7", "12" and "another 3".
    const countsOther = this.isSwap(j + 1, i + 1) || this.isSwap(j - 1, i - 1);
    const steps = this.before.statement[j - 1].roles ^ this.after.statement[i - 1].roles;
    return countsOther || steps & (INCREMENT | AGENT | ORIGIN) ? -1 : j;
  }

  private isSwap(j: i32, i: i32): bool {
    const isOwn = this.before.isOwn(j) && this.after.isOwn(i);
    return isOwn && this.before.statement[j].kind === CONTENT && isPlain(this.after.statement[i]);
  }

  /** Pairs the words in order, any figure with any other of its unit, and then the words that have moved. */
  align(earlier: Statement, later: Statement): void {
    const before = this.before;
    const after = this.after;
    before.statement = earlier;
    after.statement = later;
    memory.fill(before.partners.address(0), 0xff, 4 * earlier.count);
    memory.fill(after.partners.address(0), 0xff, 4 * later.count);
    for (let j = earlier.count; j >= 0; j--) {
      for (let i = later.count; i >= 0; i--) {
        let length = 0;
        if (j < earlier.count && i < later.count) {
          const paired = likeness(earlier[j], later[i]) + this.lengthFrom(j + 1, i + 1);
          length = max(paired, max(this.lengthFrom(j + 1, i), this.lengthFrom(j, i + 1)));
        }
        store<u16>(this.cell(j, i), length);
      }
    }
    this.kept = this.shared = 0;
    for (let j = 0, i = 0; j < earlier.count && i < later.count; ) {
      const gain = likeness(earlier[j], later[i]);
      if (gain > 0 && this.lengthFrom(j, i) === gain + this.lengthFrom(j + 1, i + 1)) {
        this.kept++;
        this.shared += i32(later[i].kind === CONTENT || later[i].kind === NAME);
        this.pair(j++, i++);
      } else if (this.lengthFrom(j + 1, i) >= this.lengthFrom(j, i + 1)) j++;
      else i++;
    }
    this.isReordered = false;
    for (let i = 0; i < later.count; i++) {
      for (let j = 0; j < earlier.count && after.isOwn(i) && later[i].kind !== STOP_WORD; j++) {
        if (!before.isOwn(j) || likeness(earlier[j], later[i]) < SAME) continue;
        this.pair(j, i);
        this.isReordered = this.isReordered || later[i].kind !== DATE;
      }
    }
    before.sumUp();
    after.sumUp();
  }

  private pair(j: i32, i: i32): void {
    this.before.partners[j] = i;
    this.after.partners[i] = j;
  }

  @inline
  private cell(j: i32, i: i32): usize {
    return this.lengths + 2 * usize(j * (this.after.statement.count + 1) + i);
  }

  @inline
  private lengthFrom(j: i32, i: i32): i32 {
    return load<u16>(this.cell(j, i));
  }

  /** Whether one has a negation more, or a word's opposite. */
  private get isReversed(): bool {
    const earlier = this.before.statement;
    const later = this.after.statement;
    // "Without water" says what "no water" does.
    if (this.before.negations !== this.after.negations)
      return !((this.before.roles | this.after.roles) & LIMIT) || this.shared >= LONG_SENTENCE;
    for (let i = 0; i < later.count; i++) {
      for (let j = 0; j < earlier.count && this.after.isOwn(i); j++) {
        if (!this.before.isOwn(j)) continue;
        if (later[i].opposite > 1 && later[i].opposite === (earlier[j].opposite ^ 1)) return true;
        if (this.isPrefixed(earlier[j], later[i]) || this.isPrefixed(later[i], earlier[j])) return true;
      }
    }
    return false;
  }

  /** "A two-year loan at 5%" and "a five-year loan at 4%". */
  private get swapsLabel(): bool {
    const later = this.after.statement;
    let labels = 0;
    let others = 0;
    for (let i = 0; i < later.count; i++) {
      if (this.replacedBy(i) < 0) continue;
      if (this.text[later[i].end] === HYPHEN) labels++;
      else others++;
    }
    return labels > 0 && others > 0;
  }

  /** "Safe" and "unsafe". */
  private isPrefixed(word: Word, longer: Word): bool {
    const length = word.end - word.start;
    const extra = longer.end - longer.start - length;
    return (
      extra > 0 &&
      this.sharedLetters(word.start, longer.start + extra, length) === length &&
      this.dictionary.isNegativePrefix(this.text, longer.start, extra)
    );
  }

  /** The same event on the same day of another year is a correction. */
  private get correctsYear(): bool {
    const later = this.after.statement;
    let keepsDay = false;
    for (let i = 0; i < later.count; i++) {
      if (later[i].kind !== DATE) continue;
      if (!this.after.isOwn(i)) keepsDay = true;
      else if (later[i].value < FIRST_YEAR) return false;
    }
    return keepsDay;
  }

  /** Whether a condition has come or gone, or "may" has become "must". In a report, "with" only brings in a detail. */
  private get changesTerms(): bool {
    const before = this.before;
    const after = this.after;
    const limits = after.statement.isPast && this.dictionary.knowsTense ? CONDITION : CONDITION | LIMIT;
    if (before.count + after.count === 0) return (before.roles & after.roles & MODAL) !== 0;
    return ((before.opening ^ after.opening) & limits) !== 0;
  }

  /** Whether another name is the one edit, and is not the same name in short or in another spelling. */
  private changesName(isEvent: bool): bool {
    const earlier = this.before.statement;
    const later = this.after.statement;
    if (
      max(this.before.count, this.after.count) > this.shared ||
      this.before.position !== this.after.position
    )
      return false;
    if (
      this.shared < LONG_SENTENCE &&
      (isEvent || !(later.roles & (AUXILIARY | MODAL | FUTURE) || later.isPast))
    )
      return false;
    for (let i = 0; i < later.count; i++) {
      for (let j = 0; j < earlier.count && this.after.isOwn(i) && later[i].kind === NAME; j++)
        if (this.before.isOwn(j) && earlier[j].kind === NAME && this.isSameName(earlier[j], later[i]))
          return false;
    }
    return true;
  }

  private isSameName(a: Word, b: Word): bool {
    const text = this.text;
    const isShort = (classOf(text[a.end - 1]) | classOf(text[b.end - 1])) & UPPER;
    if (text[a.start] === text[b.start] && isShort) return true;
    return (
      this.sharedLetters(a.start, b.start, SAME_LETTERS) === SAME_LETTERS ||
      (min(a.end - a.start, b.end - b.start) > SAME_LETTERS &&
        this.sharedLetters(a.end - SAME_LETTERS, b.end - SAME_LETTERS, SAME_LETTERS) === SAME_LETTERS)
    );
  }

  private sharedLetters(a: i32, b: i32, most: i32): i32 {
    const text = this.text;
    let length = 0;
    while (
      length < most &&
      text[a + length] !== 0 &&
      lowerCase(text[a + length]) === lowerCase(text[b + length])
    )
      length++;
    return length;
  }
}

/** What a pair of words adds to an alignment. A figure in the place of another adds less. */
const SAME: i32 = 2;
const SAME_UNIT: i32 = 1;

function likeness(old: Word, word: Word): i32 {
  if (old.key !== word.key) return 0;
  if (!word.isNumber || isSameFigure(old, word)) return SAME;
  return word.kind === QUANTITY && old.kind === QUANTITY && old.unit === word.unit ? SAME_UNIT : 0;
}
