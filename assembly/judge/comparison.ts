// Finds how a later statement differs from an earlier one. Counting shared words cannot tell "12 dead" from
// "47 dead", or "A sued B" from "B sued A", and such a difference is the news.
import { Ints, newInts } from "../slice";
import { Text } from "../text/lasting";
import { Alignment, sharedNeighbours } from "./alignment";
import { Dictionary } from "./dictionary";
import { StatementReader } from "./reader";
import {
  AGENT,
  AUXILIARY,
  BOUND,
  CONDITION,
  DENIAL,
  DISTINGUISHER,
  HEDGE,
  IDLE,
  JOINER,
  LIMIT,
  MODAL,
  NEGATION,
  PAST,
  PREPOSITION,
  QUALIFIER,
  REPORTER,
} from "./roles";
import { isInflected, prefixedStart } from "./spelling";
import {
  CONTENT,
  DATE,
  HEDGED,
  MOST_WORDS,
  NAME,
  NEGATED,
  PLANNED,
  QUANTITY,
  STOP_WORD,
  Statement,
  TAG,
  Word,
} from "./statement";

// The differences, as bits. The first five have one word in the place of another of its kind.
export const OTHER_WORD: i32 = 1 << CONTENT;
export const OTHER_NAME: i32 = 1 << NAME;
export const OTHER_DATE: i32 = 1 << DATE;
export const OTHER_TAG: i32 = 1 << TAG;
export const OTHER_FIGURE: i32 = 1 << QUANTITY;
/** Both open with other words: "Schools will shut" and "Libraries will shut". */
export const OTHER_SUBJECT: i32 = 1 << 6;
/** One is negated, or has the opposite word. */
export const REVERSED: i32 = 1 << 7;
/** A condition is added or dropped, or "may" has become "must". */
export const OTHER_TERMS: i32 = 1 << 8;
/** The earlier one only expects, asks or denies what the later one asserts. */
export const UNASSERTED: i32 = 1 << 9;
/** Two parties have changed places. */
export const OTHER_ROLES: i32 = 1 << 10;
/** Another tense, modal, preposition or unit. */
export const OTHER_GRAMMAR: i32 = 1 << 11;
/** Dropped words changed what the rest means: "the deputy mayor", "no serious injuries". */
export const NARROWER: i32 = 1 << 12;

export const SWAPS: i32 = OTHER_WORD | OTHER_NAME | OTHER_DATE | OTHER_TAG | OTHER_FIGURE;

const HYPHEN: i32 = 0x2d;

@unmanaged
export class Comparison {
  readonly alignment: Alignment;
  differences: i32 = 0;
  /** Counts of the words that are no stop words: in both, in the later one only, and in the earlier one only. */
  shared: i32 = 0;
  added: i32 = 0;
  dropped: i32 = 0;
  /** Those of the later one that matter, such as "all" and "she". */
  addedStopWords: i32 = 0;
  /** The kinds of the added and of the dropped words, as bits. */
  addedKinds: i32 = 0;
  droppedKinds: i32 = 0;
  /** The roles that a word has and its partner, if it has one, lacks. */
  private differingRoles: i32 = 0;
  /** The number of unbroken stretches of the later statement that the earlier one has too. */
  stretches: i32 = 0;
  /** Whether they come in the same order in both. */
  isInOrder: bool = true;
  /** The number of its words, stop words included, that it has. */
  paired: i32 = 0;
  /** By word of the later statement, the figure that it replaces, or −1. */
  readonly replaced: Ints = newInts(MOST_WORDS);

  /** The last pair compared, which is often asked about twice. */
  private earlierSentence: i32 = -1;
  private laterSentence: i32 = -1;
  private earlier: Statement = changetype<Statement>(0);
  private later: Statement = changetype<Statement>(0);

  constructor(
    private readonly text: Text,
    private readonly dictionary: Dictionary,
  ) {
    this.alignment = new Alignment(text);
  }

  compare(earlier: Statement, later: Statement): void {
    this.earlier = earlier;
    this.later = later;
    if (earlier.sentence === this.earlierSentence && later.sentence === this.laterSentence) return;
    this.earlierSentence = earlier.sentence;
    this.laterSentence = later.sentence;
    this.alignment.align(earlier, later);
    this.differences = 0;
    this.countWords();
    this.compareUnpaired();
    this.comparePaired();
    this.compareOrder();
    this.compareStretches(earlier, this.alignment.target, true);
    this.compareStretches(later, this.alignment.source, false);
  }

  /** Compares two sentences, and says whether the earlier one says all of the later, in its words. */
  repeats(reader: StatementReader, earlier: i32, later: i32): bool {
    if (reader.areIdentical(earlier, later)) return true;
    this.compare(reader.earlier(earlier), reader.later(later));
    if (this.isCut) return reader.areTwins(earlier, later);
    return this.added + this.addedStopWords === 0 && this.differences === 0 && this.paired > 0;
  }

  private get isCut(): bool {
    return this.later.count === MOST_WORDS || this.earlier.count === MOST_WORDS;
  }

  /** Whether the later one differs in a way that makes it news, however many words they share. */
  get tellsNews(): bool {
    const differences = this.differences;
    if (this.isCut || differences & (REVERSED | OTHER_FIGURE | OTHER_ROLES)) return true;
    if (differences & UNASSERTED && (this.added === 0 || this.isEdit)) return true;
    if (differences & (OTHER_DATE | OTHER_TAG) && this.isEdit) return true;
    if (differences & OTHER_TERMS && this.added === 0 && (this.isEdit || this.stretches === 1)) return true;
    // Without word lists, any word may be a "not".
    const differsLittle =
      this.isInOrder && this.stretches <= 3 && 7 * this.paired >= 3 * this.later.count - 3;
    if (
      differsLittle &&
      this.added + this.dropped > 0 &&
      !this.dictionary.coversScriptOf(this.text[this.later[0].start])
    )
      return true;
    if (
      differences & (OTHER_GRAMMAR | NARROWER) &&
      this.added === 0 &&
      this.stretches <= 2 &&
      5 * this.paired >= 2 * this.earlier.count
    )
      return true;
    return this.isNearCopy && (this.added + this.addedStopWords > 0 || differences !== 0);
  }

  /** Whether a word of the later one is new in a way that the model of known words cannot see, as a "not" is. */
  isTelling(i: i32): bool {
    const word = this.later[i];
    return (
      this.alignment.source[i] < 0 &&
      this.tellsNews &&
      this.isEdit &&
      (word.kind !== STOP_WORD || (word.roles & (NEGATION | MODAL | CONDITION)) !== 0)
    );
  }

  /** Whether the two cannot be one fact told twice. */
  get isContrast(): bool {
    if (this.differences & (REVERSED | OTHER_FIGURE | OTHER_ROLES)) return true;
    return (
      this.isEdit &&
      (this.differences & ((SWAPS & ~OTHER_WORD) | OTHER_SUBJECT | OTHER_TERMS | UNASSERTED)) !== 0
    );
  }

  /**
   * Whether the two are word for word the same but for a place or two. Nobody edits a sentence so for nothing, so
   * any such edit is news. Headlines are short enough to come out so by chance.
   */
  private get isNearCopy(): bool {
    const longer = max(this.earlier.count, this.later.count);
    if (this.stretches > 3 || (this.later.isHeadline && this.paired < 8)) return false;
    return 5 * this.paired >= 4 * longer || (this.paired + 2 >= longer && this.stretches <= 2);
  }

  /** Whether the later one is the earlier one with a few edits, rather than told anew. */
  get isEdit(): bool {
    const longer = max(this.earlier.count, this.later.count);
    const shorter = min(this.earlier.count, this.later.count);
    const figures =
      this.differences & OTHER_FIGURE ? min(this.earlier.quantityCount, this.later.quantityCount) : 0;
    const edits = figures + i32((this.differences & REVERSED) !== 0);
    const kept = min(shorter, this.paired + edits);
    return (
      this.shared > 0 &&
      10 * kept >= 6 * shorter &&
      2 * kept >= longer &&
      this.stretches <= 2 + edits + kept / 8
    );
  }

  private countWords(): void {
    const source = this.alignment.source;
    this.shared = this.paired = this.stretches = 0;
    this.added = this.addedStopWords = this.dropped = 0;
    this.addedKinds = this.droppedKinds = this.differingRoles = 0;
    this.isInOrder = true;
    for (let i = 0, last = -1; i < this.later.count; i++) {
      const word = this.later[i];
      this.replaced[i] = -1;
      this.differingRoles |= word.roles ^ this.earlier[source[i]].roles;
      if (source[i] >= 0) {
        if (source[i] < last) this.isInOrder = false;
        last = source[i];
        this.paired++;
        this.shared += i32(word.kind !== STOP_WORD);
        this.stretches += i32(i === 0 || source[i] === 0 || source[i - 1] !== source[i] - 1);
      } else if (word.kind !== STOP_WORD && word.roles !== IDLE) {
        this.added++;
        this.addedKinds |= 1 << word.kind;
      } else if (word.matters && !(word.roles & (PREPOSITION | NEGATION | BOUND))) this.addedStopWords++;
    }
    for (let j = 0; j < this.earlier.count; j++) {
      const word = this.earlier[j];
      if (this.alignment.target[j] >= 0) continue;
      this.differingRoles |= word.roles;
      if (word.kind === STOP_WORD) continue;
      this.dropped++;
      this.droppedKinds |= 1 << word.kind;
    }
  }

  private compareUnpaired(): void {
    const earlier = this.earlier;
    const later = this.later;
    const target = this.alignment.target;
    for (let i = 0, lastFigure = -1; i < later.count; i++) {
      const word = later[i];
      if (this.alignment.source[i] >= 0) continue;
      if (word.roles & QUALIFIER) this.differences |= OTHER_GRAMMAR;
      if (word.kind === STOP_WORD && word.opposite === 0 && !(word.roles & (MODAL | AUXILIARY | PREPOSITION)))
        continue;
      for (let j = 0; j < earlier.count; j++) {
        if (target[j] >= 0) continue;
        const other = earlier[j];
        const isInPlace = this.alignment.isInPlace(j, i);
        if (
          word.opposite > 1 &&
          word.opposite === (other.opposite ^ 1) &&
          (isInPlace || word.kind !== STOP_WORD)
        ) {
          this.differences |= REVERSED;
        } else if (word.kind === QUANTITY && other.kind === QUANTITY) {
          if (j <= lastFigure || this.replaced[i] >= 0 || !isInPlace) continue;
          this.differences |= word.unit === other.unit ? OTHER_FIGURE : OTHER_GRAMMAR;
          if (word.unit === other.unit) this.replaced[i] = lastFigure = j;
        } else if (word.kind === DATE && other.kind === DATE) this.differences |= OTHER_DATE;
        else if (isInPlace) this.differences |= this.swapOf(other, word, j, i);
      }
    }
    if (
      this.differences & (OTHER_WORD | OTHER_NAME | OTHER_TAG) &&
      this.opensUnpaired(earlier, target) &&
      this.opensUnpaired(later, this.alignment.source)
    )
      this.differences |= OTHER_SUBJECT;
  }

  private swapOf(before: Word, after: Word, j: i32, i: i32): i32 {
    const roles = before.roles & after.roles;
    if (roles & DISTINGUISHER) return OTHER_TAG;
    if (roles & MODAL) return OTHER_TERMS;
    if (before.kind === STOP_WORD || after.kind === STOP_WORD) {
      const isOtherTense = (before.roles ^ after.roles) & PAST && roles & AUXILIARY;
      return isOtherTense || (roles & PREPOSITION && sharedNeighbours(this.earlier, j, this.later, i) === 2)
        ? OTHER_GRAMMAR
        : 0;
    }
    const prefix = prefixedStart(this.text, before, after);
    if (
      prefix >= 0 &&
      this.dictionary.isNegativePrefix(
        this.text,
        prefix,
        abs(before.end - before.start - (after.end - after.start)),
      )
    )
      return REVERSED;
    return before.kind === after.kind ? 1 << after.kind : OTHER_WORD;
  }

  /** Whether an unpaired word comes before the first paired one, or straight after it as in "gate 4". */
  private opensUnpaired(statement: Statement, partners: Ints): bool {
    for (let i = 0; i < statement.count; i++) {
      const word = statement[i];
      if (word.kind === STOP_WORD || word.kind === DATE || word.kind === QUANTITY) continue;
      if (partners[i] < 0) return true;
      return statement[i + 1].kind >= NAME && statement[i + 1].kind !== QUANTITY && partners[i + 1] < 0;
    }
    return false;
  }

  /** The same word can be negated, hedged or inflected in one statement and not in the other. */
  private comparePaired(): void {
    const earlier = this.earlier;
    const later = this.later;
    const doubts = hasOwnDoubt(later, this.alignment.source, false);
    // Where every "not" stays in its place, only its reach can differ: "not how or why", "not how and why".
    const keepsNegations = this.isInOrder && !(this.differingRoles & NEGATION);
    const negated = keepsNegations ? UNASSERTED : REVERSED;
    if (earlier.isQuestion && !later.isQuestion) this.differences |= UNASSERTED;
    if (hasOwnDoubt(earlier, this.alignment.target, true) && !doubts && !(later.roles & NEGATION))
      this.differences |= UNASSERTED;
    for (let i = 0; i < later.count; i++) {
      const j = this.alignment.source[i];
      const word = later[i];
      if (j < 0 || (word.kind === STOP_WORD && this.shared > 1)) continue;
      const other = earlier[j];
      if (word.scopes & NEGATED && !isNegatedClause(earlier, other)) this.differences |= negated;
      if (other.scopes & NEGATED && !isNegatedClause(later, word))
        this.differences |= other.scopes & HEDGED ? UNASSERTED : negated;
      const isAsserted = !doubts && !(word.scopes & (HEDGED | PLANNED));
      if (other.scopes & HEDGED && isAsserted) this.differences |= UNASSERTED;
      if (other.scopes & PLANNED && isAsserted && !(later.roles & MODAL))
        this.differences |= later.isPast && this.dictionary.knowsTense ? UNASSERTED : OTHER_GRAMMAR;
      if (word.scopes & PLANNED && !(earlier.roles & MODAL)) this.differences |= OTHER_GRAMMAR;
      if (
        word.kind === CONTENT &&
        word.key >= 0 &&
        other.key === word.key &&
        isInflected(this.text, other, word)
      )
        this.differences |= OTHER_GRAMMAR;
      const isParty = word.kind === NAME || word.kind === QUANTITY;
      if (
        isParty &&
        word.preposition !== other.preposition &&
        earlier.has(word.preposition) &&
        later.has(other.preposition) &&
        word.preposition &&
        other.preposition
      )
        this.differences |= OTHER_ROLES;
    }
  }

  /**
   * Moving a clause turns A B into B A, and never reverses three words. Exchanging two parties does: A sued B
   * becomes B sued A. So does the passive, in which it is the unchanged order that exchanges them.
   */
  private compareOrder(): void {
    const later = this.later;
    const source = this.alignment.source;
    const isPassiveChange = later.isPassive !== this.earlier.isPassive;
    let highest = -1;
    let middle = -1;
    let isReversed = false;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      const j = source[i];
      const joinsNames =
        word.roles & REPORTER &&
        later[i - 1].kind !== STOP_WORD &&
        later[i + 1].kind === NAME &&
        later[i - 1].clause === word.clause;
      if (j < 0 || word.kind === DATE || (word.kind === STOP_WORD && !joinsNames)) continue;
      if (!isPassiveChange && word.preposition !== 0 && word.preposition === this.earlier[j].preposition)
        continue;
      if (j < middle) isReversed = true;
      else if (j < highest) middle = j;
      else highest = j;
    }
    if (!isPassiveChange && this.added === 0 && this.swapsNames()) isReversed = true;
    if (
      isReversed !== isPassiveChange &&
      this.added === 0 &&
      (isReversed || (this.dropped === 0 && ((later.roles | this.earlier.roles) & AGENT) !== 0))
    )
      this.differences |= OTHER_ROLES;
  }

  /** Where the verb can move, as in German, two names of one clause change places around nothing. */
  private swapsNames(): bool {
    for (let i = 0, last = -1; i < this.later.count; i++) {
      const word = this.later[i];
      const j = this.alignment.source[i];
      if (j < 0 || !word.hasCapital || word.kind === DATE || word.preposition !== 0) continue;
      if (last >= 0 && this.later[last].clause === word.clause) {
        const before = this.alignment.source[last];
        if (
          j < before &&
          this.earlier[j].clause === this.earlier[before].clause &&
          this.earlier[before].preposition + this.earlier[j].preposition === 0
        )
          return true;
      }
      last = i;
    }
    return false;
  }

  /** Looks at each stretch of words that one statement has and the other lacks. */
  private compareStretches(statement: Statement, partners: Ints, isDropped: bool): void {
    for (let from = 0, to = 0; from < statement.count; from = to + 1) {
      let roles = 0;
      let content = 0;
      for (to = from; to < statement.count && partners[to] < 0; to++) {
        roles |= statement[to].roles;
        content += i32(statement[to].kind !== STOP_WORD);
      }
      if (to === from) continue;
      const isAlone = (isDropped ? this.added : this.dropped) === 0;
      // In a rule or a plan, "with your consent" and "until June" are conditions. In a report they are details.
      const isReport = statement.isPast && this.dictionary.knowsTense;
      const isLimit = statement[from].roles & LIMIT && content > 0 && isAlone && !isReport;
      if (roles & CONDITION || isLimit) this.differences |= OTHER_TERMS;
      // "No serious injuries" does not say that there were none.
      const first = statement[from];
      if (isDropped && content > 0 && first.scopes & NEGATED && !(first.roles & JOINER) && from > 0)
        this.differences |= UNASSERTED;
      if (isDropped && (roles & QUALIFIER || (content > 0 && this.narrows(from, to))))
        this.differences |= NARROWER;
      if (
        isDropped &&
        !this.dictionary.coversScriptOf(this.text[statement[from].start]) &&
        (content > 0 || !(roles & IDLE))
      )
        this.differences |= NARROWER;
    }
  }

  /** Whether the words left on both sides of a dropped stretch now belong together, as they did not. */
  private narrows(from: i32, to: i32): bool {
    const earlier = this.earlier;
    const first = earlier[from];
    const last = earlier[to - 1];
    const next = earlier[to];
    if (to === earlier.count || next.clause !== last.clause || last.roles & JOINER) return false;
    if (last.roles & REPORTER) return from > 0 && earlier[from - 1].kind !== STOP_WORD;
    if (first.roles & REPORTER) return true;
    // "Second highest", "semi-professional", "German-American".
    if (
      from > 0 &&
      (last.kind === TAG || last.kind === NAME || (this.text[last.end] === HYPHEN && next.kind !== STOP_WORD))
    )
      return true;
    // A modifier, as in "the lower town", can go. The head of a phrase cannot: "the mayor's brother".
    if (next.kind === STOP_WORD)
      return !(first.roles & PREPOSITION) && !(next.roles & (PREPOSITION | REPORTER | JOINER));
    for (let j = from + 1; j < to; j++)
      if (earlier[j].kind === STOP_WORD && earlier[j - 1].kind !== STOP_WORD) return true;
    return first.kind === CONTENT && earlier[from - 1].kind === CONTENT && (next.roles & PAST) !== 0;
  }
}

/** Whether a statement has a denial, or any word of doubt, that the other one lacks. */
function hasOwnDoubt(statement: Statement, partners: Ints, mustDeny: bool): bool {
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    if (partners[i] >= 0) continue;
    if (word.stance === DENIAL || (!mustDeny && (word.stance === HEDGE || word.roles & (MODAL | CONDITION))))
      return true;
  }
  return false;
}

function isNegatedClause(statement: Statement, word: Word): bool {
  for (let i = 0; i < statement.count; i++) {
    if (statement[i].clause === word.clause && statement[i].roles & NEGATION) return true;
  }
  return false;
}
