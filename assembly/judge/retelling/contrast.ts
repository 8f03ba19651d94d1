// The differences that make a sentence news, however many words it shares with its closest source. Counting shared
// words cannot tell "12 dead" from "47 dead", or "A sued B" from "B sued A".
import { Ints } from "../../slice";
import { Text } from "../../text/lasting";
import { Link, linkBetween } from "../../text/thesaurus";
import { Dictionary } from "../dictionary";
import {
  ADDITION,
  AGENT,
  AUXILIARY,
  CONDITION,
  DENIAL,
  HEDGE,
  IDLE,
  JOINER,
  LIMIT,
  MODAL,
  NEGATION,
  PREPOSITION,
  QUALIFIER,
  REPORTER,
} from "../roles";
import {
  CONTENT,
  DATE,
  HEDGED,
  MOST_WORDS,
  NAME,
  NEGATED,
  QUANTITY,
  STOP_WORD,
  Statement,
  TAG,
  Word,
} from "../statement";
import { Alignment } from "./alignment";
import { areListedOpposites, Coverage, isContent, Match } from "./coverage";
import { isInflected, isRecased, isRetyped, prefixedStart } from "./spelling";

/** A near copy keeps this share of the longer sentence's words, or all but this many, in this many stretches. */
const COPIED_SHARE: f64 = 0.8;
const EDITED_WORDS: i32 = 2;
const COPIED_STRETCHES: i32 = 3;
/** A long one may have a stretch for each this many words. */
const COPIED_RUN: i32 = 6;
/** Headlines with fewer words than this in common are near copies by chance. */
const SHORT_HEADLINE: i32 = 8;
/** An excerpt keeps this share of its source's words. So does a copy, where no list says which words matter. */
const EXCERPT_SHARE: f64 = 0.4;
const HYPHEN: i32 = 0x2d;

@unmanaged
export class Contrast {
  constructor(
    private readonly text: Text,
    private readonly dictionary: Dictionary,
    private readonly coverage: Coverage,
    private readonly alignment: Alignment,
  ) {}

  get isNews(): bool {
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    if (max(earlier.count, later.count) === MOST_WORDS) return true;
    if (this.hasNewFigure || alignment.swaps(QUANTITY) || alignment.swaps(TAG)) return true;
    if (this.hasNewVerb || this.isReversed || this.isFulfilled || this.exchangesParties) return true;
    if (later.hasStance(ADDITION) && !earlier.hasStance(ADDITION) && alignment.added > 0) return true;
    if (this.isNearCopy) return this.isEdited || this.dropsTooMuch;
    if (alignment.stretches > COPIED_STRETCHES || alignment.paired < EXCERPT_SHARE * earlier.count)
      return false;
    // Without word lists, any word may be a "not".
    if (!this.dictionary.coversScriptOf(this.text[later[0].start])) return this.isInOrder;
    return alignment.paired === later.count ? this.dropsTooMuch : alignment.swaps(DATE);
  }

  /** Whether the two have the same words in the same order. With `isNews` false, they differ only in spelling. */
  get isWordForWord(): bool {
    const alignment = this.alignment;
    for (let j = 0; j < alignment.earlier.count; j++) if (alignment.target[j] < 0) return false;
    for (let i = 0; i < alignment.later.count; i++) {
      const j = alignment.source[i];
      if (j < 0 || this.coverage.match(alignment.earlier[j], alignment.later[i]) === Match.Synonym)
        return false;
      if (alignment.earlier[j].value !== alignment.later[i].value) return false;
    }
    return this.isInOrder;
  }

  private get isInOrder(): bool {
    const source = this.alignment.source;
    for (let i = 0, last = 0; i < this.alignment.later.count; i++) {
      if (source[i] >= 0 && source[i] < last) return false;
      last = max(last, source[i]);
    }
    return true;
  }

  private get hasNewFigure(): bool {
    const later = this.alignment.later;
    for (let i = 0; i < later.count; i++) if (later[i].kind >= TAG && this.coverage.isMissing(i)) return true;
    return false;
  }

  /**
   * Whether it tells of a deed that no source has: "rejected the inquiry" after "called for an inquiry". Around a
   * known figure, another verb is more often another way to put it.
   */
  private get hasNewVerb(): bool {
    const coverage = this.coverage;
    const later = coverage.later;
    if (later.isHeadline || later.quantityCount > 0) return false;
    for (let i = 0; i < later.count; i++) {
      if (later[i].isVerb && coverage.isInClosest(i)) return false;
      if (later[i].isVerb && later[i].isPast && coverage.isMissing(i)) return true;
    }
    return false;
  }

  /** Whether a word is negated in only one of the two, or one has its opposite. */
  private get isReversed(): bool {
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      const j = alignment.source[i];
      if (j >= 0 && word.kind !== STOP_WORD) {
        if (word.scopes & NEGATED && !isNegatedClause(earlier, earlier[j])) return true;
        if (earlier[j].scopes & NEGATED && !isNegatedClause(later, word)) return true;
      }
      for (let k = 0; k < earlier.count && j < 0 && word.kind === CONTENT; k++)
        if (alignment.target[k] < 0 && this.areOpposites(earlier[k], word)) return true;
    }
    return false;
  }

  private areOpposites(a: Word, b: Word): bool {
    if (a.kind !== CONTENT) return false;
    if (areListedOpposites(a, b) || linkBetween(a.entry, b.entry) === Link.Opposite) return true;
    const prefix = prefixedStart(this.text, a, b);
    return prefix >= 0 && this.dictionary.isNegativePrefix(this.text, prefix, abs(a.length - b.length));
  }

  /** Whether it states what was only asked, denied, expected or planned: "has resigned" after "was urged to resign". */
  private get isFulfilled(): bool {
    const earlier = this.alignment.earlier;
    const later = this.alignment.later;
    if (earlier.isQuestion && !later.isQuestion) return true;
    if (later.roles & NEGATION || later.hasStance(DENIAL)) return false;
    for (let i = 0; i < later.count; i++)
      if (later[i].stance === HEDGE && this.alignment.source[i] < 0) return false;
    if (earlier.hasStance(DENIAL)) return true;
    for (let i = 0; i < later.count; i++) {
      const isStated = later[i].isVerb && later[i].isPast && !later[i].isUnreal;
      if (isStated && !this.coverage.isMissing(i) && !this.coverage.isAsserted[i]) return true;
    }
    return false;
  }

  /** Whether two parties have changed places. A clause that moves takes its words along, and changes nothing. */
  private get exchangesParties(): bool {
    const alignment = this.alignment;
    const earlier = alignment.earlier;
    const later = alignment.later;
    const source = alignment.source;
    const hasSameWords = alignment.added + alignment.dropped === 0;
    if (hasSameWords && (partsNames(earlier, alignment.target) || partsNames(later, source))) return true;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      const j = source[i];
      if (j < 0 || word.kind === STOP_WORD || word.kind === DATE) continue;
      // Two words have each other's place, and the rest has stayed.
      if (j > i + 1 && j < later.count && source[j] === i && source[i + 1] === i + 1) return true;
      // "From A to B" has become "to A from B".
      const before = earlier[j].preposition;
      const isRedirected = before !== 0 && word.preposition !== 0 && word.preposition !== before;
      const isParty = word.kind !== CONTENT || hasSameWords;
      if (isRedirected && isParty && earlier.has(word.preposition) && later.has(before)) return true;
      // Where no verb is known, any word may be it.
      const mayBeVerb = word.isVerb ? earlier[j].isVerb || hasSameWords : hasSameWords && !later.hasVerb;
      if (mayBeVerb && this.turnsAround(i)) return true;
    }
    return false;
  }

  /** Whether "A sued B" has become "B sued A", or "A was sued by B". */
  private turnsAround(verb: i32): bool {
    const earlier = this.alignment.earlier;
    const later = this.alignment.later;
    const j = this.alignment.source[verb];
    const subject = this.partnerOfNearest(verb, -1);
    const object = this.partnerOfNearest(verb, 1);
    if (subject < 0 || object < 0 || earlier[subject].clause !== earlier[object].clause) return false;
    if (isPassive(earlier, j) === isPassive(later, verb)) return object < j && j < subject;
    return subject < j && j < object && ((earlier[j + 1].roles | later[verb + 1].roles) & AGENT) !== 0;
  }

  /** The partner of the nearest party on one side of a word, or −1. What follows "in" or "on" is no party. */
  private partnerOfNearest(from: i32, step: i32): i32 {
    const later = this.alignment.later;
    for (
      let i = from + step;
      i >= 0 && i < later.count && later[i].clause === later[from].clause;
      i += step
    ) {
      if (step > 0 && later[i].roles & PREPOSITION && !(later[i].roles & AGENT)) break;
      if (step < 0 && !later.hasVerb && later[i].preposition === later[0].key) break;
      if (isContent(later[i]) && later[i].kind !== DATE) return this.alignment.source[i];
    }
    return -1;
  }

  /** Whether the two are word for word the same but for a place or two. Nobody edits a sentence so for nothing. */
  private get isNearCopy(): bool {
    const alignment = this.alignment;
    const paired = alignment.paired;
    if (alignment.stretches > max(COPIED_STRETCHES, paired / COPIED_RUN)) return false;
    if (alignment.later.isHeadline && paired < SHORT_HEADLINE && alignment.added > 0) return false;
    const longer = max(alignment.earlier.count, alignment.later.count);
    return paired >= COPIED_SHARE * longer || (paired >= longer - EDITED_WORDS && this.isInOrder);
  }

  /** Whether a near copy has a word, a sign, a tense or a figure of its own. */
  private get isEdited(): bool {
    const earlier = this.alignment.earlier;
    const later = this.alignment.later;
    if (earlier.signs !== later.signs || countNegations(earlier) !== countNegations(later)) return true;
    for (let i = 0; i < later.count; i++) {
      const word = later[i];
      const j = this.alignment.source[i];
      if (j < 0) {
        if (word.roles & NEGATION) continue;
        if (word.matters || (word.roles & earlier.roles & AUXILIARY && earlier.isPast !== later.isPast))
          return true;
      } else if (word.isNumber) {
        if (isRetyped(this.text, earlier[j], word)) return true;
      } else if (word.kind === CONTENT || word.kind === NAME) {
        const mayBeTerm = min(i, j) > 0 && !earlier.isHeadline && !later.isHeadline;
        if (mayBeTerm && isRecased(this.text, earlier[j], word) && this.isWordForWord) return true;
        if (word.term === earlier[j].term && isInflected(this.text, earlier[j], word)) return true;
      }
    }
    return false;
  }

  /** Whether the words that an excerpt leaves out change what the rest says. */
  private get dropsTooMuch(): bool {
    const earlier = this.alignment.earlier;
    const isListed = this.dictionary.coversScriptOf(this.text[earlier[0].start]);
    // In a rule or a plan, "with your consent" and "until June" are conditions. In a report they are details.
    const limits = earlier.isPast && this.dictionary.knowsTense ? 0 : LIMIT;
    for (let from = 0, to = 0; from < earlier.count; from = to + 1) {
      let roles = 0;
      let hasContent = false;
      for (to = from; to < earlier.count && this.alignment.target[to] < 0; to++) {
        roles |= earlier[to].roles;
        hasContent = hasContent || isContent(earlier[to]);
      }
      if (to === from) continue;
      if (roles & (CONDITION | QUALIFIER) || (!isListed && (hasContent || !(roles & IDLE)))) return true;
      if (roles & MODAL && !hasContent) return true;
      if (hasContent && (earlier[from].roles & limits || this.cutsPhrase(from, to))) return true;
    }
    return false;
  }

  /** A clause can go whole, and so can a modifier: "the lower town". The head of a phrase cannot: "the mayor's brother". */
  private cutsPhrase(from: i32, to: i32): bool {
    const earlier = this.alignment.earlier;
    const first = earlier[from];
    const last = earlier[to - 1];
    const next = earlier[to];
    // "No serious injuries" does not say that there were none.
    if (first.scopes & NEGATED && !(first.roles & JOINER)) return true;
    if (to === earlier.count || next.clause !== last.clause || last.roles & JOINER) return false;
    if (from > 0 && this.isNearCopy && first.clause === earlier[from - 1].clause) return true;
    if (next.scopes & ~first.scopes & HEDGED) return true;
    if ((first.roles | last.roles) & REPORTER) return from > 0;
    // "Second highest", "semi-professional", "German-American".
    if (from > 0 && (last.kind === TAG || last.kind === NAME || this.text[last.end] === HYPHEN)) return true;
    if (next.kind === STOP_WORD)
      return !(first.roles & PREPOSITION) && !(next.roles & (PREPOSITION | REPORTER | JOINER));
    for (let j = from + 1; j < to; j++)
      if (earlier[j].kind === STOP_WORD && earlier[j - 1].kind !== STOP_WORD) return true;
    return first.kind === CONTENT && earlier[from - 1].kind === CONTENT && next.isPast;
  }
}

/** Whether two names in a row come the other way round in the other sentence: "schlug Schulz Meier". */
function partsNames(statement: Statement, partners: Ints): bool {
  for (let i = 1; i < statement.count; i++) {
    const word = statement[i];
    const areNames =
      statement[i - 1].hasCapital && word.hasCapital && word.clause === statement[i - 1].clause;
    if (areNames && max(word.kind, statement[i - 1].kind) < DATE && partners[i] < partners[i - 1])
      return true;
  }
  return false;
}

function isPassive(statement: Statement, verb: i32): bool {
  const hasAgent = statement[verb + 1].roles & AGENT && !statement[verb + 2].isNumber;
  return statement[verb].isPast && (hasAgent || (statement[verb - 1].roles & AUXILIARY) !== 0);
}

function countNegations(statement: Statement): i32 {
  let count = 0;
  for (let i = 0; i < statement.count; i++) count += i32((statement[i].roles & NEGATION) !== 0);
  return count;
}

function isNegatedClause(statement: Statement, word: Word): bool {
  for (let i = 0; i < statement.count; i++) {
    if (statement[i].clause === word.clause && statement[i].roles & NEGATION) return true;
  }
  return false;
}
