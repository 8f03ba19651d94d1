// Reads what each figure of a sentence is a value of: what is counted, in what state, where, and over what span.

import { MOSTLY_NAME } from "../../generated/thesaurus";
import { Ints, newInts, Slice } from "../../slice";
import { classOf, lowerCase, UNSPACED } from "../../text/characters";
import { Corpus } from "../../text/corpus";
import { Text } from "../../text/lasting";
import { DOT, HYPHEN } from "../../text/passage";
import { entryOf, traitsOf } from "../../text/thesaurus";
import { Measure, Role, Stance } from "../lists";
import { BELOW } from "../numbers";
import {
  CONTENT,
  DATE,
  EDGE_KEY,
  LOCATED,
  NAME,
  QUANTITY,
  STOP_WORD,
  Statement,
  SUPPOSED,
  TAG,
  Word,
} from "../statement";
import { isSameFigure } from "../words";

/** A set of a sentence's words, with a bit for each by its place. Words past the first 64 are in no set. */
export type Words = u64;
export const WORDS: i32 = 64;
/** Of a sentence with more figures, only the first are followed up. */
export const MOST_QUANTITIES: i32 = 8;
/** The noun of all words for people. */
export const PEOPLE: i32 = -3;
/** A counted noun comes within this many words of its figure, and its state or a former value within this many. */
const NOUN_REACH: i32 = 4;
const REACH: i32 = 8;

/** The stretch of time that a figure covers. */
export enum Span {
  /** What one event came to: "a bomb killed 12". */
  Event,
  /** How things stand: "the virus has killed 12", "shares closed at 90p". */
  Present,
  /** A running total, said to be one: "the toll stands at 12", "12 so far". */
  Total,
  /** A value that is said to be new: "now 12", "revised". */
  Revised,
  /** Or to have moved there: "rose to 12". */
  Moved,
}

const PERCENT_KEY: i32 = -4;
const OPENING_PARENTHESIS: i32 = 0x28;
const LETTER_S: i32 = 0x73;

/** A sentence with its quantities. */
@unmanaged
export class Report {
  /** By word: its key, and that of the noun which it qualifies. */
  private readonly keys: Ints = newInts(WORDS);
  private readonly heads: Ints = newInts(WORDS);
  /** The words that tell one story from another, the names among them, and those that say where. */
  content: Words = 0;
  names: Words = 0;
  located: Words = 0;
  /** The words that may be nouns, those for states and amounts too. */
  nouns: Words = 0;
  /** The words that date what it tells. The day on which somebody said so is not among them. */
  day: Words = 0;
  /** The words of "in 2008" and "next year". */
  periods: Words = 0;
  readonly quantities: Slice<Quantity> = new Slice<Quantity>(MOST_QUANTITIES);
  count: i32 = 0;
  /** The last search for a series that came by. */
  lastSearch: i32 = 0;

  constructor(corpus: Corpus, statement: Statement) {
    for (let i = 0; i < min(statement.count, WORDS); i++) this.readWord(corpus, statement, i);
    for (let i = 0; i < statement.count && this.count < MOST_QUANTITIES; i++)
      if (statement[i].kind === QUANTITY)
        this.quantities[this.count++] = new Quantity(this, i, statement, corpus.text);
  }

  has(figure: Word): bool {
    for (let q = 0; q < this.count; q++) if (isSameFigure(this.quantities[q].figure, figure)) return true;
    return false;
  }

  /** Those of its words that are not among some words of another sentence. */
  except(words: Words, other: Report, others: Words): Words {
    for (; others; others &= others - 1) words = this.without(words, other.keys[first(others)]);
    return words;
  }

  /** Those of some words that qualify a noun which another sentence has without them: the "youth" of "youth turnout". */
  narrowing(words: Words, other: Report): Words {
    let found: Words = 0;
    for (let own = this.except(words, other, other.content); own; own &= own - 1) {
      if (other.without(other.nouns, this.heads[first(own)]) !== other.nouns) found |= only(first(own));
    }
    return found;
  }

  without(words: Words, key: i32): Words {
    for (let rest = words; rest; rest &= rest - 1)
      if (this.keys[first(rest)] === key) words ^= only(first(rest));
    return words;
  }

  private readWord(corpus: Corpus, statement: Statement, i: i32): void {
    const word = statement[i];
    this.keys[i] = word.isNumber ? keyOfValue(word.value) : word.key;
    if (isNoun(word)) this.nouns |= only(i);
    if (word.kind === DATE && word.isYear) this.periods |= only(i);
    else if (word.kind === DATE && !datesRemark(statement, i)) this.day |= only(i);
    if (
      word.measure === Measure.Duration &&
      statement[i - 1].kind !== QUANTITY &&
      !isPlural(corpus.text, word)
    )
      this.periods |= between(i - 1, i + 1);
    // "A two-year mortgage" tells which mortgage, as "gate 4" tells which gate.
    const isLabel = word.kind === TAG || (word.kind === QUANTITY && corpus.text[word.end] === HYPHEN);
    // In "raised £5,000" and "cut 200 jobs", nothing need have risen or fallen.
    const isVerb = word.measure === Measure.Move && statement[i + 1].kind === QUANTITY;
    if (!isLabel && !isVerb && !word.isPlain) return;
    this.content |= only(i);
    this.heads[i] = qualifiedBy(statement, i);
    // Any word has a capital at the start, so the thesaurus must say which is a name.
    const opensWithName =
      i === 0 && corpus.lexicon.isEnglish && traitsOf(entryOf(corpus, word.term)) & MOSTLY_NAME;
    if (word.kind >= NAME || word.roles & Role.distinguishers || opensWithName) this.names |= only(i);
    if (word.measure === Measure.Everywhere || word.scopes & LOCATED) this.located |= only(i);
  }
}

/** Words are known by their keys, and 0 stands for one that the sentence does not give. A noun whose key is 0 takes `EDGE_KEY`. */
@unmanaged
export class Quantity {
  readonly figure: Word = new Word();
  readonly sentence: i32;
  /** The value that the sentence says it had before: "up from 12". */
  former: f64 = NaN;
  /** What is counted, and what happened to it or what the sum is, as a measure of the language's lists: dead, cost. */
  noun: i32 = 0;
  state: i32 = 0;
  /** The words that say what it is of, and those that narrow it to a place or an owner, and to a period. */
  about: Words = 0;
  place: Words = 0;
  period: Words = 0;
  /** "A day". */
  rate: i32 = 0;
  span: Span = Span.Event;
  /** In a plan, an expectation, a suspicion or a condition. */
  isSupposed: bool = false;
  /** A step, a part, a former value or a description: "three more", "including two", "from 12", "a 9-tonne dome". */
  isAside: bool = false;

  /** `index` is its place among the words of its sentence. */
  constructor(
    readonly report: Report,
    readonly index: i32,
    statement: Statement,
    text: Text,
  ) {
    this.sentence = statement.sentence;
    const figure = this.figure;
    memory.copy(changetype<usize>(figure), changetype<usize>(statement[index]), offsetof<Word>());
    // Its phrase is its clause without whoever says so.
    let from = index;
    let to = index + 1;
    while (
      from > 0 &&
      statement[from - 1].clause === figure.clause &&
      !(statement[from - 1].roles & Role.reporters)
    )
      from--;
    while (to < statement.count && statement[to].clause === figure.clause) to++;
    // An opening such as "Among young voters," says what the figure is of.
    if (statement[0].roles & Role.prepositions && from <= NOUN_REACH) from = 0;
    // "900 people, most of them farmers, have fled".
    if (index === 0 && to <= NOUN_REACH) while (to < statement.count && statement[to].kind !== QUANTITY) to++;

    let noun = this.isCount ? headAfter(statement, text, index) : -1;
    // "The number of cases rose to 40".
    for (let i = from; noun < 0 && i < index && this.isCount; i++)
      if (statement[i].measure === Measure.Amount && statement[i + 1].roles & Role.prepositions)
        noun = headAfter(statement, text, i + 1);
    // The 人 of "12人" says what is counted.
    if (classOf(text[figure.end - 1]) & UNSPACED) {
      this.noun = figure.unit;
      figure.unit = 0;
    } else if (noun >= 0)
      this.noun =
        statement[noun].measure === Measure.People || this.stateOf(statement[noun])
          ? PEOPLE
          : statement[noun].key || EDGE_KEY;

    const phrase = between(from, to);
    const places = report.located & report.names;
    this.about = report.content & phrase & ~only(noun);
    const owner = only(first(this.about & report.names & between(0, index + 2)));
    // "In Mexico, where 80 have died".
    this.place = places & phrase || owner || places & between(0, index);
    this.period = report.periods & between(0, to);
    this.state = this.findState(statement, from, to);
    this.readSpan(statement, from, to);
    this.isAside = this.standsAside(statement, text);
  }

  get isCount(): bool {
    return this.figure.unit === 0;
  }

  /** The words about it that come before it. */
  get subject(): Words {
    return this.about & between(0, this.index);
  }

  /** Tallies are of things that are counted, and levels are sums, shares and the like. */
  private stateOf(word: Word): i32 {
    return word.measure >= Measure.FirstTally && word.measure < Measure.FirstLevel === this.isCount
      ? word.measure
      : 0;
  }

  /** "Killed 12" binds first, then "12 were killed", then "the death toll has reached 12". */
  private findState(statement: Statement, from: i32, to: i32): i32 {
    const at = this.index;
    const before = statement[at - 1];
    // The countries of "cases in 30 countries" are no cases.
    if (this.noun !== 0 && this.noun !== PEOPLE && before.roles & Role.locatives) return 0;
    let state = from < at ? this.stateOf(before) : 0;
    for (let i = at + 1; !state && i < min(to, at + REACH) && statement[i].kind !== QUANTITY; i++)
      state = this.stateOf(statement[i]);
    // "Three more died, bringing the total to 15". Any other figure with a clause of its own has a verb of its own.
    const looksBack =
      this.noun === 0 && before.roles & Role.prepositions && !(statement[from].roles & Role.joiners);
    for (let i = at - 1; !state && i >= (looksBack ? 0 : from); i--) state = this.stateOf(statement[i]);
    return state;
  }

  private readSpan(statement: Statement, from: i32, to: i32): void {
    const at = this.index;
    // The "up to" of "edged up to 44" has been read as a bound.
    const hasPreposition =
      (statement[at - 1].roles & (Role.prepositions | Role.increments)) === Role.prepositions ||
      this.figure.bound === BELOW;
    // "The toll was put at 47" is a total, and "shares closed at 90p" a level.
    const isBare = this.state !== 0 && this.noun === 0 && hasPreposition !== 0;
    let span = isBare && this.isCount ? Span.Total : statement.isPast && !isBare ? Span.Event : Span.Present;
    // "Bomb kills 12", "a bomb has killed 12" and "12 have died today" tell of one event, whatever their tense.
    let isOnce = statement.isHeadline || this.report.day !== 0;
    this.isSupposed = (this.figure.scopes & SUPPOSED) !== 0;
    for (let i = 0; i < statement.count; i++) {
      const word = statement[i];
      if (abs(i - at) < REACH && word.kind === QUANTITY && statement[i - 1].roles & Role.origins)
        this.former = word.value;
      // "Police now say that 13 were hurt".
      if (word.measure === Measure.Revision && word.clause === this.figure.clause)
        span = max(span, Span.Revised);
      if (i < from || i >= to) continue;
      if (word.roles & Role.rates) this.rate = word.key;
      // "Needs £5,000" and "offered £5,000" are no sums in hand.
      const isWished = i === at - 1 && word.stance === Stance.requests;
      if (word.roles & (Role.modals | Role.negations) || isWished) this.isSupposed = true;
      if (
        word.measure === Measure.Indefinite &&
        (i === from || statement[i - 1].roles & (Role.locatives | Role.agents))
      )
        isOnce = true;
      // "Has" is a filler too, and makes a total only of a sum: "has spent $5m".
      const isSum = !this.isCount && this.state !== 0 && !isBare;
      if (word.roles & Role.totals || word.measure === Measure.Amount)
        span = max(span, word.roles & Role.fillers && !isSum ? Span.Present : Span.Total);
      if (word.measure === Measure.Reporting) span = max(span, Span.Present);
      if (word.measure === Measure.Move && i < at && hasPreposition) span = Span.Moved;
    }
    this.span = isOnce && this.isCount && span < Span.Total && this.state !== 0 ? Span.Event : span;
  }

  private standsAside(statement: Statement, text: Text): bool {
    const at = this.index;
    const before = statement[at - 1];
    const next = statement[at + 1];
    // "A 9-tonne dome", "a 4-0 defeat" and "$3bn (£2bn)".
    const mark = at > 0 ? i32(text[this.figure.start - 1]) : 0;
    if (this.about & only(at) || mark === HYPHEN || mark === DOT || mark === OPENING_PARENTHESIS) return true;
    if (!this.isCount && before.measure === Measure.Indefinite) return true;
    // "Up from a low of 296p".
    for (let i = max(0, at - 1 - NOUN_REACH); i < at && !this.isCount && !(before.roles & Role.ranges); i++)
      if (statement[i].roles & Role.origins && before.roles & Role.prepositions) return true;
    // Each "if" has a figure of its own.
    if (statement[0].roles & Role.conditions || before.roles & (Role.agents | Role.origins)) return true;
    // "Another 12" and "12 more", but not "a total of 12". "One" is more often a pronoun than a figure.
    if ((before.roles & (Role.increments | Role.prepositions)) === Role.increments) return true;
    if (this.isCount && (next.roles & Role.increments || (this.figure.value === 1 && this.state === 0)))
      return true;
    // "For 40 days" only says how much time has passed.
    if (next.measure === Measure.Duration) return (before.roles & (Role.limits | Role.locatives)) !== 0;
    // "Shares fell 3%" and "a 3% fall" give a move, which another day's does not replace.
    return (
      (before.measure === Measure.Move || next.measure === Measure.Move) && this.figure.unit === PERCENT_KEY
    );
  }
}

/** The noun after a word, or −1. In "87 dead sea turtles" it is the first plural. */
function headAfter(statement: Statement, text: Text, at: i32): i32 {
  let head = -1;
  for (let i = at + 1; i < min(at + 1 + NOUN_REACH, statement.count); i++) {
    const word = statement[i];
    if (word.clause !== statement[at].clause || word.kind > NAME) break;
    if (word.kind === STOP_WORD && word.roles & ~Role.increments) break;
    if (word.kind !== CONTENT || word.measure === Measure.Move) continue;
    if (word.measure === Measure.People || isPlural(text, word)) return i;
    if (head < 0 && !(word.roles & Role.pastVerbs)) head = i;
  }
  return head;
}

/** The key of the noun that a word qualifies, if any: "rates" in "mortgage rates", and in "rates for new buyers". */
function qualifiedBy(statement: Statement, at: i32): i32 {
  const word = statement[at];
  let i = at + 1;
  if (!isNoun(statement[i]) || statement[i].clause !== word.clause) {
    while (i > 0 && statement[i].key !== word.preposition) i--;
    if (statement[i--].stance === Stance.infinitives) return EDGE_KEY;
  }
  return isNoun(word) && isNoun(statement[i]) ? statement[i].key : EDGE_KEY;
}

function isNoun(word: Word): bool {
  return word.kind !== STOP_WORD && word.kind < DATE && !(word.roles & Role.pastVerbs);
}

function isPlural(text: Text, word: Word): bool {
  return lowerCase(text[word.end - 1]) === LETTER_S;
}

/** Far below the keys of words. */
function keyOfValue(value: f64): i32 {
  return -reinterpret<i32>(f32(value));
}

export function only(index: i32): Words {
  return u32(index) < u32(WORDS) ? u64(1) << index : 0;
}

function first(words: Words): i32 {
  return i32(ctz(words));
}

export function sizeOf(words: Words): i32 {
  return i32(popcnt(words));
}

function between(from: i32, to: i32): Words {
  return only(to) - only(max(0, from));
}

/** "Officials said on Monday". */
function datesRemark(statement: Statement, at: i32): bool {
  let i = at - 1;
  while (statement[i].kind === DATE || statement[i].roles & Role.prepositions) i--;
  return (statement[i].roles & Role.reporters) !== 0;
}
