// Reads what each figure of a sentence is a value of: what is counted, in what state, where, and over what span.
import { Ints, newInts, Slice } from "../../slice";
import { classOf, lowerCase, UNSPACED } from "../../text/characters";
import { Corpus } from "../../text/corpus";
import { entryOf, NO_ENTRY, synonymClassOf } from "../../text/thesaurus";
import { CAPITAL, termOf } from "../../text/tokens";
import { BELOW } from "../numbers";
import {
  AGENT,
  AUXILIARY,
  CONDITION,
  DISTINGUISHER,
  FILLER,
  HEDGE,
  IDLE,
  INCREMENT,
  JOINER,
  LOCATIVE,
  MODAL,
  NEGATION,
  ORIGIN,
  PAST,
  PREPOSITION,
  RANGE,
  RATE,
  REPORTER,
  TOTAL,
} from "../roles";
import { CONTENT, DATE, NAME, QUANTITY, STOP_WORD, Statement, TAG, Word } from "../statement";
import { Measure } from "./measures";

/** A set of a sentence's words, with a bit for each by its place. Words past the first 64 are in no set. */
export type Words = u64;
export const WORDS: i32 = 64;
/** Of a sentence with more figures, only the first are followed up. */
export const MOST_QUANTITIES: i32 = 8;
/** The noun of all words for people. */
export const PEOPLE: i32 = -3;
/** A counted noun comes within this many words of its figure, and its state or "a day" within this many. */
const NOUN_REACH: i32 = 4;
const REACH: i32 = 8;
const NAME_TRIES: i32 = 3;
const FIRST_YEAR: f64 = 1000;

/** The stretch of time that a figure covers. */
export enum Span {
  /** What one event came to: "a bomb killed 12". */
  Event,
  /** How things stand: "the virus has killed 12", "shares closed at 90p". */
  Present,
  /** A running total, said to be one: "the toll stands at 12", "12 so far". */
  Total,
  /** A value that is said to be new: "rose to 12", "now 12", "revised". */
  Revised,
}

/** Below the keys of the dictionary's groups. */
const FIRST_SYNONYM_KEY: i32 = -100_000;
const PERCENT_KEY: i32 = -4;
const HYPHEN: i32 = 0x2d;
const OPENING_PARENTHESIS: i32 = 0x28;
const CLOSING_PARENTHESIS: i32 = 0x29;
const LETTER_S: i32 = 0x73;

/** Words are known by their keys, and 0 stands for one that the sentence does not give. */
@unmanaged
export class Quantity {
  readonly figure: Word = new Word();
  /** Its place among the words of its sentence. */
  index: i32 = 0;
  /** The value that the sentence says it had before: "up from 12". Or NaN. */
  former: f64 = NaN;
  /** What is counted, with one key for close synonyms, and its term. */
  noun: i32 = 0;
  nounTerm: i32 = 0;
  /** What happened to it, or what the sum is, as a measure of the language's lists: dead, injured, cost. */
  state: i32 = 0;
  /** Where the lists have no such word, the one that governs the figure: "ordered", "delivered". */
  verb: Words = 0;
  /** The words that say what it is of, those of them that come before the figure, and the names that say where. */
  about: Words = 0;
  subject: Words = 0;
  place: Words = 0;
  /** Those of an opening such as "Among young voters,". */
  setting: Words = 0;
  /** "A day". */
  rate: i32 = 0;
  span: Span = Span.Event;
  /** Whether its event is brought in as a new one, whatever the tense: "A bomb has killed 12", "Bomb kills 12". */
  isIntroduced: bool = false;
  /** Whether the sentence says in so many words that it may have fallen: "down to", "still", but not "now". */
  mayFall: bool = false;
  /** Whether it is a price or the like, which goes up and down: "shares closed at 90p". */
  isLevel: bool = false;
  /** In a plan, an expectation, a suspicion or a condition. */
  isSupposed: bool = false;
  /** Whether a modal verb makes it so. Each speaker has a forecast of their own. */
  isPlanned: bool = false;
  /** A step, a part, a former value or a description: "three more", "including two", "from 12", "a 9-tonne dome". */
  isAside: bool = false;

  constructor(readonly report: Report) {}
}

/** A sentence with its quantities. */
@unmanaged
export class Report {
  sentence: i32 = -1;
  /** By word. */
  readonly keys: Ints = newInts(WORDS);
  readonly terms: Ints = newInts(WORDS);
  /** The words that tell one story from another, the names among them, and those that qualify the next word. */
  content: Words = 0;
  names: Words = 0;
  modifiers: Words = 0;
  durations: Words = 0;
  /** The words that date what it tells. The day on which somebody said so is not among them. */
  day: Words = 0;
  year: Words = 0;
  count: i32 = 0;
  /** Whether any of them is more than an aside. */
  hasSeries: bool = false;
  readonly quantities: Slice<Quantity> = new Slice<Quantity>(MOST_QUANTITIES);

  constructor(private readonly corpus: Corpus) {
    for (let q = 0; q < MOST_QUANTITIES; q++) this.quantities[q] = new Quantity(this);
  }

  /** Those of its words that are among some words of another sentence. */
  common(words: Words, other: Report, others: Words): Words {
    let found: Words = 0;
    for (; words; words &= words - 1) {
      const key = this.keys[first(words)];
      for (let rest = others; rest; rest &= rest - 1)
        if (other.keys[first(rest)] === key) found |= only(first(words));
    }
    return found;
  }

  read(statement: Statement): void {
    this.sentence = statement.sentence;
    this.content = this.names = this.modifiers = this.durations = this.day = this.year = 0;
    this.count = 0;
    this.hasSeries = false;
    for (let i = 0; i < min(statement.count, WORDS); i++) this.readWord(statement, i);
    for (let i = 0; i < statement.count && this.count < MOST_QUANTITIES; i++) {
      if (statement[i].kind === QUANTITY) this.readQuantity(statement, i, this.quantities[this.count++]);
    }
  }

  /** "A two-year mortgage" tells which mortgage, as "gate 4" tells which gate. */
  private isLabel(statement: Statement, i: i32): bool {
    const word = statement[i];
    return word.kind === TAG || (word.kind === QUANTITY && this.corpus.text[word.end] === HYPHEN);
  }

  private readWord(statement: Statement, i: i32): void {
    const word = statement[i];
    const next = statement[i + 1];
    const key = word.isNumber ? -i32(reinterpret<u64>(word.value) >> 33) : word.key;
    // In "raised £5,000" and "cut 200 jobs", nothing need have risen or fallen.
    const isVerb = word.measure === Measure.Move && next.kind === QUANTITY;
    this.keys[i] = key;
    this.terms[i] = word.term;
    if (word.kind === DATE) {
      if (word.value >= FIRST_YEAR) this.year |= only(i);
      else if (!datesRemark(statement, i)) this.day |= only(i);
    } else if (word.measure === Measure.Everywhere) {
      this.keys[i] = PEOPLE;
      this.content |= only(i);
      this.names |= only(i);
    } else if (this.isLabel(statement, i) || (isPlain(word) && word.stance !== HEDGE) || isVerb) {
      this.content |= only(i);
      if (word.measure === Measure.Duration) this.durations |= only(i);
      if (word.kind >= NAME || word.roles & DISTINGUISHER || (i === 0 && this.opensWithName(word)))
        this.names |= only(i);
      if (next.kind !== STOP_WORD && next.clause === word.clause && !(word.roles & PAST))
        this.modifiers |= only(i);
    }
  }

  /** Any word has a capital at the start. A name is no common word, or has one inside another sentence too. */
  private opensWithName(word: Word): bool {
    const corpus = this.corpus;
    const tokens = corpus.tokens;
    if (!corpus.lexicon.isEnglish) return false;
    for (let p = corpus.lastPosting[word.term], tries = 0; p >= 0 && tries < NAME_TRIES; tries++) {
      const sentence = corpus.postingSentence[p];
      for (let k = tokens.start(sentence) + 1; k < tokens.end(sentence); k++)
        if (termOf(tokens.items[k]) === word.term) return (tokens.items[k] & CAPITAL) !== 0;
      p = corpus.earlierPosting[p];
    }
    return entryOf(corpus, word.term) === NO_ENTRY;
  }

  private readQuantity(statement: Statement, at: i32, quantity: Quantity): void {
    const figure = quantity.figure;
    memory.copy(changetype<usize>(figure), changetype<usize>(statement[at]), offsetof<Word>());
    // The 人 of "12人" says what is counted.
    const classifier = classOf(this.corpus.text[figure.end - 1]) & UNSPACED ? figure.unit : 0;
    if (classifier) figure.unit = 0;
    quantity.index = at;
    const from = startOfPhrase(statement, at);
    const to = endOfPhrase(statement, at);
    const noun = this.findNoun(statement, at, from);
    const head = statement[noun];
    const isPeople = head.measure === Measure.People || stateOf(head, figure) !== 0;
    const synonyms = noun < 0 || isPeople ? -1 : synonymClassOf(this.corpus, head.term);
    quantity.noun = noun < 0 ? 0 : isPeople ? PEOPLE : synonyms < 0 ? head.key : FIRST_SYNONYM_KEY - synonyms;
    quantity.nounTerm = noun < 0 ? -1 : statement[noun].term;
    quantity.state = findState(statement, figure, at, noun, to);
    if (classifier) quantity.noun = classifier;
    quantity.about = this.content & between(from, to) & ~only(noun);
    quantity.subject = quantity.about & between(from, at);
    quantity.setting =
      statement[0].roles & PREPOSITION && from <= NOUN_REACH ? this.content & between(0, from) : 0;
    quantity.verb =
      quantity.state && !isOf(statement[at - 1]) ? 0 : findVerb(statement, at, quantity.about & ~this.names);
    // "26 Egyptians".
    quantity.place = this.names & only(at + 1) || this.findPlace(statement, at, from, to);
    this.readSpan(statement, at, from, to, quantity);
    quantity.isAside = this.isAside(statement, at, noun, quantity);
    if (!quantity.isAside) this.hasSeries = true;
  }

  /** In "87 dead sea turtles" it is the first plural. In "the number of cases rose to 40" it comes before. */
  private findNoun(statement: Statement, at: i32, from: i32): i32 {
    if (statement[at].unit !== 0) return -1;
    let noun = this.headAfter(statement, at);
    for (let i = at - 1; noun < 0 && i >= from; i--) {
      if (statement[i].measure === Measure.Amount && statement[i + 1].roles & PREPOSITION)
        noun = this.headAfter(statement, i + 1);
    }
    return noun;
  }

  private headAfter(statement: Statement, at: i32): i32 {
    let head = -1;
    for (let i = at + 1, to = min(at + 1 + NOUN_REACH, statement.count); i < to; i++) {
      const word = statement[i];
      if (word.clause !== statement[at].clause) break;
      if (word.kind === STOP_WORD && (head >= 0 || word.roles & ~INCREMENT)) break;
      if (word.kind > NAME) break;
      if (word.kind !== CONTENT || word.measure === Measure.Move) continue;
      if (word.measure === Measure.People || lowerCase(this.corpus.text[word.end - 1]) === LETTER_S) return i;
      if (head < 0 && !(word.roles & (PAST | INCREMENT))) head = i;
    }
    return head;
  }

  /** The first place after the figure, or else the last before it that is not another figure's. */
  private findPlace(statement: Statement, at: i32, from: i32, to: i32): Words {
    let place: Words = 0;
    for (let i = 0, isLocated = false, isTaken = false; i < min(to, WORDS); i++) {
      const word = statement[i];
      if (word.clause !== statement[i - 1].clause) isLocated = isTaken = false;
      if (word.kind === QUANTITY && i < from) {
        isTaken = true;
        place = 0;
      }
      // "In the province of Almeria".
      if (word.roles & (PREPOSITION | AUXILIARY | PAST) && !(word.roles & INCREMENT))
        isLocated = (word.roles & LOCATIVE) !== 0;
      if (word.kind === QUANTITY) isLocated = false;
      const isPlace =
        word.measure === Measure.Everywhere || (isLocated && word.hasCapital && word.kind !== DATE);
      if (!isPlace || isTaken) continue;
      const goesOn = (place & only(i - 1)) !== 0;
      if (!goesOn && place & ~between(0, at)) break;
      place = (goesOn ? place : 0) | only(i);
    }
    return place;
  }

  private readSpan(statement: Statement, at: i32, from: i32, to: i32, quantity: Quantity): void {
    // The "up to" of "edged up to 44" has been read as a bound.
    const hasPreposition =
      (statement[at - 1].roles & PREPOSITION) !== 0 ||
      (statement[at].bound === BELOW &&
        statement[at - 1].roles & PAST &&
        statement[at - 1].measure < Measure.FirstTally &&
        quantity.noun === 0);
    let span = Span.Event;
    let isPerfect = false;
    let isIntroduced = false;
    let isConfirmed = false;
    quantity.former = NaN;
    quantity.rate = 0;
    quantity.isSupposed = quantity.isPlanned = quantity.mayFall = false;
    for (let i = 0; i < statement.count; i++) {
      const word = statement[i];
      const isNear = abs(i - at) <= REACH && i !== at;
      if (isNear && word.kind === QUANTITY && statement[i - 1].roles & ORIGIN) quantity.former = word.value;
      if (i < from || i >= to) continue;
      if (isNear && word.roles & RATE) quantity.rate = word.key;
      if (i <= at + NOUN_REACH && word.roles & MODAL) quantity.isPlanned = true;
      if (
        i <= at + NOUN_REACH &&
        (word.roles & (MODAL | NEGATION) || (word.stance === HEDGE && word.kind !== NAME))
      )
        quantity.isSupposed = true;
      if (word.measure === Measure.Indefinite && (i === from || statement[i - 1].roles & (LOCATIVE | AGENT)))
        isIntroduced = true;
      if (isNear && word.measure === Measure.Reporting && !this.day) isConfirmed = true;
      // "Has" is a filler too, and "so far" is not.
      if (word.roles & TOTAL) isPerfect = isPerfect || abs(i - at) <= REACH;
      if ((word.roles & (TOTAL | FILLER)) === TOTAL || word.measure === Measure.Amount)
        span = max(span, Span.Total);
      if (word.measure === Measure.Revision || (word.measure === Measure.Move && i < at && hasPreposition)) {
        span = Span.Revised;
        if (!(word.roles & TOTAL)) quantity.mayFall = true;
      }
    }
    // "The toll was put at 47" and "has spent $5m" are totals.
    const isBare = quantity.state !== 0 && quantity.noun === 0 && hasPreposition;
    quantity.isLevel = isBare && statement[at].unit !== 0;
    if (statement[at].unit === 0 ? isBare : quantity.state !== 0 && isPerfect && !isBare)
      span = max(span, Span.Total);
    const isPresent = isPerfect || !statement.isPast || quantity.isLevel || isConfirmed;
    const isCount = quantity.state !== 0 && statement[at].unit === 0;
    quantity.isIntroduced = isCount && span < Span.Total && (isIntroduced || statement.isHeadline);
    quantity.span = isPresent ? max(span, Span.Present) : span;
  }

  private isAside(statement: Statement, at: i32, noun: i32, quantity: Quantity): bool {
    const figure = statement[at];
    const before = statement[at - 1];
    const after = statement[at + 1];
    // "One" is more often a pronoun or an article than a figure.
    if (
      figure.roles === IDLE ||
      (figure.value === 1 && figure.unit === 0 && (quantity.state === 0 || noun < 0))
    )
      return true;
    if (this.isLabel(statement, at)) return true;
    // Each "if" has a figure of its own.
    for (let i = 0; i < at; i++)
      if (statement[i].roles & CONDITION && statement[i].clause < figure.clause) return true;
    // "From 12", "by 12" and "another 12", but not "a total of 12".
    if (before.roles & (ORIGIN | AGENT) || (before.roles & (INCREMENT | PREPOSITION)) === INCREMENT)
      return true;
    // "12 more" and "five of those", but not "5% of those".
    if (after.roles & INCREMENT && (figure.unit === 0 || !(after.roles & PREPOSITION))) return true;
    // "$3bn (£2bn)".
    // "A 4-0 defeat".
    if (figure.start > 0 && this.corpus.text[figure.start - 1] === HYPHEN) return true;
    if (isInParentheses(this.corpus, statement.sentence, figure.start)) return true;
    // Most lengths of time only pass, or say when.
    if (noun >= 0 && statement[noun].measure === Measure.Duration) {
      const isSet = quantity.span === Span.Revised && !statement[noun + 1].roles;
      const goesOn = noun + 1 < statement.count && statement[noun + 1].clause === figure.clause;
      return before.roles & PREPOSITION ? !(isSet && before.roles & RANGE) : goesOn;
    }
    return isMove(statement, at) && (figure.unit === PERCENT_KEY || quantity.state >= Measure.FirstLevel);
  }
}

/** "Shares fell 3%" and "a 3% fall" give a move, which another day's does not replace. */
export function isMove(statement: Statement, at: i32): bool {
  return statement[at - 1].measure === Measure.Move || statement[at + 1].measure === Measure.Move;
}

export function only(index: i32): Words {
  return u32(index) < u32(WORDS) ? u64(1) << index : 0;
}

export function first(words: Words): i32 {
  return i32(ctz(words));
}

export function sizeOf(words: Words): i32 {
  return i32(popcnt(words));
}

function between(from: i32, to: i32): Words {
  return only(to) - only(from);
}

/** Whether it is a word or a name that says what a figure is of, rather than how it is told. */
export function isPlain(word: Word): bool {
  const isTelling = word.measure === Measure.None || word.measure === Measure.Duration;
  return word.kind === NAME ? word.measure < Measure.FirstTally : word.kind === CONTENT && isTelling;
}

/** "Officials said on Monday". */
function datesRemark(statement: Statement, at: i32): bool {
  let i = at - 1;
  while (statement[i].kind === DATE || statement[i].roles & PREPOSITION) i--;
  return (statement[i].roles & REPORTER) !== 0 || statement[i].measure === Measure.Reporting;
}

/** A figure's phrase is its clause without whoever says so. One without a subject takes in the clause before. */
function startOfPhrase(statement: Statement, at: i32): i32 {
  let from = at;
  let isBare = true;
  for (; from > 0 && !(statement[from - 1].roles & REPORTER); from--) {
    const word = statement[from - 1];
    if (word.clause !== statement[from].clause) {
      // "A bus crashed, killing 12" and "shares fell 3%, to $30".
      if (!isBare || from === at || statement[from].roles & JOINER) break;
    }
    if (
      word.kind !== STOP_WORD &&
      word.measure !== Measure.Move &&
      word.measure < Measure.FirstTally &&
      word.kind !== QUANTITY
    )
      isBare = false;
  }
  return from;
}

function endOfPhrase(statement: Statement, at: i32): i32 {
  const clause = statement[at].clause;
  let to = at + 1;
  while (to < statement.count && statement[to].clause === clause) to++;
  // "900 people, most of them farmers, have fled".
  if (at > 0 || to > NOUN_REACH) return to;
  while (to < statement.count && statement[to].clause <= clause + 2 && statement[to].kind !== QUANTITY) to++;
  return to;
}

function isInParentheses(corpus: Corpus, sentence: i32, at: i32): bool {
  while (
    at > corpus.start[sentence] &&
    corpus.text[at] !== OPENING_PARENTHESIS &&
    corpus.text[at] !== CLOSING_PARENTHESIS
  )
    at--;
  return corpus.text[at] === OPENING_PARENTHESIS;
}

/** The "of" of "a high of 90p". */
function isOf(word: Word): bool {
  return (~word.roles & (PREPOSITION | INCREMENT)) === 0;
}

/** Tallies are of things that are counted, and levels are sums, shares and the like. */
function stateOf(word: Word, figure: Word): i32 {
  const isLevel = word.measure >= Measure.FirstLevel;
  return word.measure >= Measure.FirstTally && isLevel === (figure.unit !== 0) ? word.measure : 0;
}

/** "12 deaths" binds first, then "killed 12", then "12 were killed", then "the death toll has reached 12". */
function findState(statement: Statement, figure: Word, at: i32, noun: i32, to: i32): i32 {
  for (let i = at + 1; i <= noun; i++) if (stateOf(statement[i], figure)) return statement[i].measure;
  // The countries of "cases in 30 countries" are no cases.
  if (noun > at && statement[at - 1].roles & LOCATIVE) return 0;
  const verb = statement[at - 1].kind === STOP_WORD && at > 1 ? at - 2 : at - 1;
  if (stateOf(statement[verb], figure) && statement[verb].clause === figure.clause)
    return statement[verb].measure;
  for (let i = at + 1; i < min(to, at + REACH) && statement[i].kind !== QUANTITY; i++)
    if (stateOf(statement[i], figure)) return statement[i].measure;
  // "Three more died, bringing the total to 15". Any other figure with a clause of its own has a verb of its own.
  const looksBack = noun < 0 && (statement[at - 1].roles & PREPOSITION) !== 0;
  for (let i = at - 1; i >= 0 && (statement[i].clause === figure.clause || looksBack); i--) {
    if (stateOf(statement[i], figure)) return statement[i].measure;
    if (
      figure.unit !== 0 &&
      statement[i].kind === QUANTITY &&
      statement[i].unit === figure.unit &&
      i < at - 3
    )
      break;
  }
  return 0;
}

/** The word before the figure, or if it opens its clause, the first after its noun. "Rose to" has none. */
function findVerb(statement: Statement, at: i32, words: Words): Words {
  let i = at - 1;
  for (; i >= 0 && statement[i].kind === STOP_WORD && statement[i].clause === statement[at].clause; i--)
    if (statement[i].roles & (AUXILIARY | TOTAL)) return 0;
  if (i >= 0 && statement[i].clause === statement[at].clause)
    return statement[at - 1].roles & PREPOSITION && !isOf(statement[at - 1]) ? 0 : words & only(i);
  for (i = at + 1; i < statement.count; i++) {
    if (statement[i].roles & PAST && words & only(i)) return only(i);
  }
  return 0;
}
