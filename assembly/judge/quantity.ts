import { lowerCase } from "../text/characters";
import { Text } from "../text/lasting";
import {
  AGENT,
  CONDITION,
  INCREMENT,
  JOINER,
  LOCATIVE,
  ORIGIN,
  PAST,
  PREPOSITION,
  RATE,
  TOTAL,
} from "./roles";
import { CONTENT, NAME, QUANTITY, STOP_WORD, Statement, Word } from "./statement";

/** The measure of words such as "people", which say who is counted and not what happened to them. */
export const PEOPLE: i32 = 1;
/** That of days and years, which no later report corrects: they only pass. */
export const DURATION: i32 = 2;
/** The measures from this one on go up and down, as prices do. Those before it are tallies. */
export const FIRST_LEVEL: i32 = 128;
export const PEOPLE_KEY: i32 = -3;
/** A counted noun comes within this many words of its figure, and its verb or "a day" within this many. */
const NOUN_REACH: i32 = 4;
const REACH: i32 = 7;

/** "%" is the first entry of every dictionary. */
const PERCENT_KEY: i32 = -4;
const HYPHEN: i32 = 0x2d;
const OPENING_PARENTHESIS: i32 = 0x28;

/** What a figure is a value of, going by the words around it. */
@unmanaged
export class Quantity {
  /** The key of the noun that it counts, or 0. All words for people are one. */
  noun: i32 = 0;
  /** What happened to them, or what the sum is: died, injured, cost. 0 if no such word is near. */
  measure: i32 = 0;
  /** Whether that noun is a word for people, or of a measure, such as "deaths". */
  countsMeasure: bool = false;
  /** The key of the word after that noun, which is often its verb, or 0. */
  verb: i32 = 0;
  /** The key of the name that says where, or 0. */
  place: i32 = 0;
  /** The key of the nearest name of any kind, or 0. */
  name: i32 = 0;
  /** "A day", "per share". */
  isRate: bool = false;
  /** A step, a part, a former value or a description: "three more", "including two", "up from 12", "a 98-tonne dome". */
  isAside: bool = false;
  /** In a plan, an expectation or a condition. */
  isSupposed: bool = false;

  describe(statement: Statement, index: i32, text: Text): void {
    const figure = statement[index];
    const last = statement.count - 1;
    this.noun = nounAfter(statement, index, text);
    this.measure = measureNear(statement, index);
    this.place = placeNear(statement, index);
    this.name = nameNear(statement, index);
    this.countsMeasure = this.isRate = false;
    this.verb = 0;
    for (let i = index + 1; i <= min(last, index + REACH); i++) {
      const word = statement[i];
      const isNoun = nounKey(word) === this.noun;
      if (isNoun && word.measure !== 0) this.countsMeasure = true;
      if (!isNoun && word.kind === CONTENT && this.verb === 0) this.verb = word.key;
      if (word.roles & RATE) this.isRate = true;
    }
    const isChange = figure.unit === PERCENT_KEY && (this.measure === 0 || isMove(statement, index));
    this.isAside = isChange || isAside(statement, index, text);
    const scopes = figure.scopes | statement[min(last, index + 3)].scopes;
    this.isSupposed = scopes !== 0 || (statement.roles & CONDITION) !== 0;
  }
}

/** "Shares fell 3%" and "the index lost 9 points" give a move, which another day's does not replace. */
export function isMove(statement: Statement, index: i32): bool {
  const follows = statement[index - 1].opposite > 0;
  if (statement[index].unit === PERCENT_KEY) return follows || statement[index + 1].opposite > 0;
  const measure = measureNear(statement, index);
  return follows && !(statement.roles & TOTAL) && (measure === 0 || measure >= FIRST_LEVEL);
}

function isAside(statement: Statement, index: i32, text: Text): bool {
  const figure = statement[index];
  const before = statement[index - 1];
  const after = statement[index + 1];
  // "Up from 12", "by 12", "another 12", but not "a total of 12".
  if (before.roles & (ORIGIN | AGENT) || (before.roles & (INCREMENT | PREPOSITION)) === INCREMENT)
    return true;
  // "12 more", "five of those".
  if (after.roles & INCREMENT && (!(after.roles & PREPOSITION) || (figure.unit === 0 && figure.value < 100)))
    return true;
  // "$3bn (£2bn)".
  if (figure.start > 0 && text[figure.start - 1] === OPENING_PARENTHESIS) return true;
  // "Six weeks", "a 98-tonne dome".
  return after.measure === DURATION || (text[figure.end] === HYPHEN && after.kind === CONTENT);
}

export function nounKey(word: Word): i32 {
  return word.measure === PEOPLE ? PEOPLE_KEY : word.key;
}

/** In "87 dead sea turtles" it is the first plural, and in "a 98-tonne dome" the first word. */
function nounAfter(statement: Statement, index: i32, text: Text): i32 {
  let first = 0;
  for (let i = index + 1; i <= index + NOUN_REACH && i < statement.count; i++) {
    const word = statement[i];
    if (word.clause !== statement[index].clause || word.kind > NAME) break;
    if (word.kind === STOP_WORD) {
      if (word.roles & ~INCREMENT || first) break;
      continue;
    }
    if (word.measure === PEOPLE || (word.kind === CONTENT && lowerCase(text[word.end - 1]) === 0x73))
      return nounKey(word);
    if (!first && !(word.roles & (PAST | INCREMENT)) && word.kind === CONTENT) first = word.key;
  }
  return statement[index].unit === 0 ? first : 0;
}

/** "Killed 12" binds first, then "12 were killed", then "the death toll has reached 12". */
export function measureNear(statement: Statement, index: i32): i32 {
  const verb =
    statement[index - 1].kind === STOP_WORD && index > 1 && !(statement[index - 1].roles & JOINER)
      ? index - 2
      : index - 1;
  if (statement[verb].measure > DURATION && statement[verb].clause === statement[index].clause)
    return statement[verb].measure;
  for (let i = index + 1; i < statement.count && i <= index + 8; i++) {
    const word = statement[i];
    if (word.kind === QUANTITY && word.unit === statement[index].unit && !(statement[i - 1].roles & JOINER))
      break;
    if (word.measure > DURATION) return word.measure;
    if (word.roles & JOINER && statement[i + 1].kind !== QUANTITY) break;
  }
  for (let i = index - 1; i >= max(0, index - 14); i--) {
    if (statement[i].measure > DURATION) return statement[i].measure;
  }
  return 0;
}

/** The nearest name after "in" or the like. One that follows the figure counts as nearer. */
function placeNear(statement: Statement, index: i32): i32 {
  let place = 0;
  let nearest = 99;
  for (let i = 1, isLocated = false; i < statement.count; i++) {
    const word = statement[i];
    if (statement[i - 1].roles & PREPOSITION) isLocated = (statement[i - 1].roles & LOCATIVE) !== 0;
    if (word.preposition === 0 || !isLocated || word.kind !== NAME || statement[i + 1].kind === NAME)
      continue;
    const distance = i > index ? i - index : 2 * (index - i);
    isLocated = false;
    if (distance < nearest) place = word.key;
    nearest = min(nearest, distance);
  }
  return place;
}

function nameNear(statement: Statement, index: i32): i32 {
  for (let distance = 1; distance <= 8; distance++) {
    if (index + distance < statement.count && statement[index + distance].kind === NAME)
      return statement[index + distance].key;
    if (index >= distance && statement[index - distance].kind === NAME)
      return statement[index - distance].key;
  }
  return 0;
}
