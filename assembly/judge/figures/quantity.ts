// Reads what each figure of a sentence is a value of: what is counted, in what state, where, and over what span.

import { Ints, newInts, Slice } from "../../slice";
import { classOf, lowerCase, UNSPACED } from "../../text/characters";
import { Corpus } from "../../text/corpus";
import { HYPHEN } from "../../text/passage";
import { entryOf, NO_ENTRY, synonymClassOf } from "../../text/thesaurus";
import { Measure, Role, Stance } from "../lists";
import { BELOW } from "../numbers";
import { CONTENT, DATE, NAME, QUANTITY, STOP_WORD, Statement, TAG, Word } from "../statement";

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
  /** What is counted, with one key for close synonyms, and its place or −1. */
  noun: i32 = 0;
  nounIndex: i32 = 0;
  /** What happened to it, or what the sum is, as a measure of the language's lists: dead, injured, cost. */
  state: i32 = 0;
  /** The words that say what it is of, those of them that come before the figure, and the names that say where. */
  about: Words = 0;
  subject: Words = 0;
  place: Words = 0;
  /** "A day". */
  rate: i32 = 0;
  span: Span = Span.Event;
  /** Whether it is a price or the like, which goes up and down: "shares closed at 90p". */
  isLevel: bool = false;
  /** In a plan, an expectation, a suspicion or a condition. */
  isSupposed: bool = false;
  /** A step, a part, a former value or a description: "three more", "including two", "from 12", "a 9-tonne dome". */
  isAside: bool = false;
  /** Its `Kinship` with the quantity whose series was last sought, and the words that join them less those that part them. */
  kinship: i32 = 0;
  agreement: i32 = 0;

  constructor(readonly report: Report) {}
}

/** A sentence with its quantities. */
@unmanaged
export class Report {
  sentence: i32 = -1;
  /** By word. */
  readonly keys: Ints = newInts(WORDS);
  readonly terms: Ints = newInts(WORDS);
  /** The words that tell one story from another, and the names among them. */
  content: Words = 0;
  names: Words = 0;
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
    this.content = this.names = this.day = this.year = 0;
    this.count = 0;
    this.hasSeries = false;
    for (let i = 0; i < min(statement.count, WORDS); i++) this.readWord(statement, i);
    for (let i = 0; i < statement.count && this.count < MOST_QUANTITIES; i++) {
      if (statement[i].kind === QUANTITY) this.readQuantity(statement, i, this.quantities[this.count++]);
    }
  }

  private readWord(statement: Statement, i: i32): void {
    const word = statement[i];
    this.keys[i] =
      word.measure === Measure.Everywhere ? PEOPLE : word.isNumber ? keyOfValue(word.value) : word.key;
    this.terms[i] = word.term;
    if (word.kind === DATE && word.isYear) this.year |= only(i);
    else if (word.kind === DATE && !datesRemark(statement, i)) this.day |= only(i);
    // "A two-year mortgage" tells which mortgage, as "gate 4" tells which gate.
    const isLabel = word.kind === TAG || (word.kind === QUANTITY && this.corpus.text[word.end] === HYPHEN);
    // In "raised £5,000" and "cut 200 jobs", nothing need have risen or fallen.
    const isVerb = word.measure === Measure.Move && statement[i + 1].kind === QUANTITY;
    if (!isLabel && !isVerb && !word.isPlain) return;
    this.content |= only(i);
    // Any word has a capital at the start, and a name is one that the thesaurus lacks.
    const opensWithName =
      i === 0 && this.corpus.lexicon.isEnglish && entryOf(this.corpus, word.term) === NO_ENTRY;
    if (word.kind >= NAME || word.roles & Role.distinguishers || opensWithName) this.names |= only(i);
  }

  private readQuantity(statement: Statement, at: i32, quantity: Quantity): void {
    const figure = quantity.figure;
    memory.copy(changetype<usize>(figure), changetype<usize>(statement[at]), offsetof<Word>());
    // The 人 of "12人" says what is counted.
    const classifier = classOf(this.corpus.text[figure.end - 1]) & UNSPACED ? figure.unit : 0;
    if (classifier) figure.unit = 0;
    const from = startOfPhrase(statement, at);
    let to = at + 1;
    while (to < statement.count && statement[to].clause === figure.clause) to++;
    // "900 people, most of them farmers, have fled".
    if (at === 0 && to <= NOUN_REACH) while (to < statement.count && statement[to].kind !== QUANTITY) to++;
    const noun = this.findNoun(statement, at, from);
    quantity.index = at;
    quantity.nounIndex = noun;
    quantity.noun = classifier || (noun < 0 ? 0 : this.keyOfNoun(statement[noun], figure));
    quantity.state = findState(statement, quantity, to);
    quantity.about = this.content & between(from, to) & ~only(noun);
    quantity.subject = quantity.about & between(from, at);
    // "26 Egyptians".
    quantity.place = this.names & only(at + 1) || findPlace(statement, at, from, to);
    this.readSpan(statement, from, to, quantity);
    quantity.isAside = this.isAside(statement, quantity);
    if (!quantity.isAside) this.hasSeries = true;
  }

  private keyOfNoun(noun: Word, figure: Word): i32 {
    if (noun.measure === Measure.People || stateOf(noun, figure)) return PEOPLE;
    const synonyms = synonymClassOf(this.corpus, noun.term);
    return synonyms < 0 ? noun.key : FIRST_SYNONYM_KEY - synonyms;
  }

  /** In "87 dead sea turtles" it is the first plural. In "the number of cases rose to 40" it comes before. */
  private findNoun(statement: Statement, at: i32, from: i32): i32 {
    if (statement[at].unit !== 0) return -1;
    let noun = this.headAfter(statement, at);
    for (let i = at - 1; noun < 0 && i >= from; i--) {
      if (statement[i].measure === Measure.Amount && statement[i + 1].roles & Role.prepositions)
        noun = this.headAfter(statement, i + 1);
    }
    return noun;
  }

  private headAfter(statement: Statement, at: i32): i32 {
    let head = -1;
    for (
      let i = at + 1;
      i <= at + NOUN_REACH && i < statement.count && statement[i].clause === statement[at].clause;
      i++
    ) {
      const word = statement[i];
      if (word.kind > NAME || (word.kind === STOP_WORD && (head >= 0 || word.roles & ~Role.increments)))
        break;
      if (word.kind !== CONTENT || word.measure === Measure.Move) continue;
      if (word.measure === Measure.People || lowerCase(this.corpus.text[word.end - 1]) === LETTER_S) return i;
      if (head < 0 && !(word.roles & (Role.pastVerbs | Role.increments))) head = i;
    }
    return head;
  }

  private readSpan(statement: Statement, from: i32, to: i32, quantity: Quantity): void {
    const at = quantity.index;
    const isCount = quantity.figure.unit === 0;
    // The "up to" of "edged up to 44" has been read as a bound.
    const isRaised =
      quantity.figure.bound === BELOW && statement[at - 1].roles & Role.pastVerbs && quantity.noun === 0;
    const hasPreposition = statement[at - 1].roles & Role.prepositions || isRaised;
    // "The toll was put at 47" is a total, and "shares closed at 90p" a level.
    const isBare = quantity.state !== 0 && quantity.noun === 0 && hasPreposition !== 0;
    let span = isBare ? (isCount ? Span.Total : Span.Present) : statement.isPast ? Span.Event : Span.Present;
    let isIntroduced = statement.isHeadline;
    quantity.isLevel = isBare && !isCount;
    quantity.former = NaN;
    quantity.rate = 0;
    quantity.isSupposed = false;
    for (let i = 0; i < statement.count; i++) {
      const word = statement[i];
      const isNear = abs(i - at) <= REACH && i !== at;
      if (isNear && word.kind === QUANTITY && statement[i - 1].roles & Role.origins)
        quantity.former = word.value;
      if (i < from || i >= to) continue;
      if (word.roles & Role.rates) quantity.rate = word.key;
      if (
        word.roles & (Role.modals | Role.negations) ||
        (word.stance === Stance.hedges && word.kind !== NAME)
      )
        quantity.isSupposed = true;
      // "Expect the rate to fall to 5%".
      if (word.measure === Measure.Move && statement[i - 1].stance === Stance.infinitives)
        quantity.isSupposed = true;
      // "A bomb has killed 12" and "Bomb kills 12" bring in a new event, whatever their tense.
      if (
        word.measure === Measure.Indefinite &&
        (i === from || statement[i - 1].roles & (Role.locatives | Role.agents))
      )
        isIntroduced = true;
      const isPerfect = word.roles & Role.totals && isNear;
      if (isPerfect || (word.measure === Measure.Reporting && !this.day)) span = max(span, Span.Present);
      // "Has" is a filler too, and makes a total only of a sum: "has spent $5m".
      const isSum = isPerfect && !isCount && quantity.state !== 0 && !isBare;
      if (
        isSum ||
        (word.roles & (Role.totals | Role.fillers)) === Role.totals ||
        word.measure === Measure.Amount
      )
        span = max(span, Span.Total);
      if (word.measure === Measure.Revision || (word.measure === Measure.Move && i < at && hasPreposition))
        span = Span.Revised;
    }
    // What has happened "today" is no running total either.
    const isOnce = isCount && quantity.state !== 0 && (isIntroduced || this.day !== 0);
    quantity.span = isOnce && span < Span.Total ? Span.Event : span;
  }

  private isAside(statement: Statement, quantity: Quantity): bool {
    const at = quantity.index;
    const figure = quantity.figure;
    const before = statement[at - 1];
    // "One" is more often a pronoun or an article than a figure.
    if (figure.roles & Role.fillers || (figure.value === 1 && figure.unit === 0 && quantity.state === 0))
      return true;
    // "A 9-tonne dome", "a 4-0 defeat" and "$3bn (£2bn)".
    const text = this.corpus.text;
    if (this.content & only(at) || (at > 0 && text[figure.start - 1] === HYPHEN)) return true;
    let mark = figure.start;
    while (
      mark > statement[0].start &&
      text[mark] !== OPENING_PARENTHESIS &&
      text[mark] !== CLOSING_PARENTHESIS
    )
      mark--;
    if (text[mark] === OPENING_PARENTHESIS) return true;
    for (let i = 0; i < at; i++) {
      // Each "if" has a figure of its own. "From 12" and "from its low of 12" are former values.
      if (statement[i].roles & Role.conditions && statement[i].clause < figure.clause) return true;
      if (statement[i].roles & Role.origins && at - i <= (before.roles & Role.increments ? NOUN_REACH : 1))
        return true;
    }
    // "By 12", "another 12" and "12 more", but not "a total of 12" or "5% of those".
    if (
      before.roles & Role.agents ||
      (before.roles & (Role.increments | Role.prepositions)) === Role.increments
    )
      return true;
    if (statement[at + 1].roles & Role.increments && figure.unit === 0) return true;
    // Most lengths of time only pass, or say when.
    const noun = quantity.nounIndex;
    const goesOn = noun + 1 < statement.count && statement[noun + 1].clause === figure.clause;
    if (statement[noun].measure === Measure.Duration)
      return before.roles & Role.prepositions ? !(before.roles & Role.ranges) : goesOn;
    return isMove(statement, at) && (figure.unit === PERCENT_KEY || quantity.state >= Measure.FirstLevel);
  }
}

/** "Shares fell 3%" and "a 3% fall" give a move, which another day's does not replace. */
export function isMove(statement: Statement, at: i32): bool {
  return statement[at - 1].measure === Measure.Move || statement[at + 1].measure === Measure.Move;
}

/** Far below the keys of words. */
function keyOfValue(value: f64): i32 {
  return -reinterpret<i32>(f32(value));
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

/** "Officials said on Monday". */
function datesRemark(statement: Statement, at: i32): bool {
  let i = at - 1;
  while (statement[i].kind === DATE || statement[i].roles & Role.prepositions) i--;
  return (statement[i].roles & Role.reporters) !== 0;
}

/** A figure's phrase is its clause without whoever says so. One without a subject takes in the clause before. */
function startOfPhrase(statement: Statement, at: i32): i32 {
  let from = at;
  let isBare = true;
  for (; from > 0 && !(statement[from - 1].roles & Role.reporters); from--) {
    const word = statement[from - 1];
    // "A bus crashed, killing 12" and "shares fell 3%, to $30".
    if (
      word.clause !== statement[from].clause &&
      (!isBare || from === at || statement[from].roles & Role.joiners)
    )
      break;
    if (word.kind !== STOP_WORD && word.measure < Measure.FirstTally) isBare = false;
  }
  // An opening such as "Among young voters," says what the figure is of.
  return statement[0].roles & Role.prepositions && from <= NOUN_REACH ? 0 : from;
}

/** The first place after the figure, or else the last before it that is not another figure's. */
function findPlace(statement: Statement, at: i32, from: i32, to: i32): Words {
  let place: Words = 0;
  for (let i = 0, isLocated = false, taken = -1; i < to; i++) {
    const word = statement[i];
    if (word.clause !== statement[i - 1].clause || word.kind === QUANTITY) isLocated = false;
    if (word.kind === QUANTITY && i < from) taken = word.clause;
    if (word.clause === taken) continue;
    // The "of" of "in the province of Almeria" is an increment too.
    if (
      word.roles & (Role.prepositions | Role.auxiliaries | Role.pastVerbs) &&
      !(word.roles & Role.increments)
    )
      isLocated = (word.roles & Role.locatives) !== 0;
    if (word.measure !== Measure.Everywhere && !(isLocated && word.hasCapital && word.kind !== DATE))
      continue;
    if (place & only(i - 1)) place |= only(i);
    else if (place < only(at)) place = only(i);
  }
  return place;
}

/** Tallies are of things that are counted, and levels are sums, shares and the like. */
function stateOf(word: Word, figure: Word): i32 {
  const isLevel = word.measure >= Measure.FirstLevel;
  return word.measure >= Measure.FirstTally && isLevel === (figure.unit !== 0) ? word.measure : 0;
}

/** "Killed 12" binds first, then "12 were killed", then "the death toll has reached 12". */
function findState(statement: Statement, quantity: Quantity, to: i32): i32 {
  const at = quantity.index;
  const figure = quantity.figure;
  const before = statement[at - 1];
  // The countries of "cases in 30 countries" are no cases.
  if (quantity.nounIndex > at && before.roles & Role.locatives)
    return stateOf(statement[quantity.nounIndex], figure);
  if (stateOf(before, figure) && before.clause === figure.clause) return before.measure;
  for (let i = at + 1; i < min(to, at + REACH) && statement[i].kind !== QUANTITY; i++)
    if (stateOf(statement[i], figure)) return statement[i].measure;
  // "Three more died, bringing the total to 15". Any other figure with a clause of its own has a verb of its own.
  const looksBack = quantity.nounIndex < 0 && before.roles & Role.prepositions;
  for (let i = at - 1; i >= 0 && (statement[i].clause === figure.clause || looksBack); i--)
    if (stateOf(statement[i], figure)) return statement[i].measure;
  return 0;
}
