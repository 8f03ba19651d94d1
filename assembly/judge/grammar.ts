// What the words of a statement are, from their neighbours: names, dates, labels, verbs, and the clauses that hold them.
import { IRREGULAR_PAST, MAY_BE_VERB, MOSTLY_VERB } from "../generated/thesaurus";
import { lowerCase } from "../text/characters";
import { Corpus } from "../text/corpus";
import { Text } from "../text/lasting";
import { entryOf, NO_ENTRY, traitsOf } from "../text/thesaurus";
import { Dictionary } from "./dictionary";
import { IDLE, Measure, Role, Stance } from "./lists";
import {
  CONTENT,
  DATE,
  IGNORED_KEY,
  LOCATED,
  NAME,
  NUMBER_KEY,
  QUANTITY,
  STOP_WORD,
  Statement,
  SUPPOSED,
  TAG,
  Word,
} from "./statement";

/** A clock stands alone with at most this many other words: "This page was last updated…", "Posted 2 hours ago". */
const CLOCK_WORDS: i32 = 1;

const LAST_DAY: f64 = 31;

/** A capital marks a name, except at the start and in a headline, where every word has one. Where all nouns have one, it must say where. */
export function findNames(statement: Statement, dictionary: Dictionary): void {
  let hasNames = false;
  for (let i = 0; i < statement.count; i++) if (statement[i].kind === CONTENT) hasNames = true;
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const isMonth =
      word.roles & Role.months &&
      (!(word.roles & Role.modals) || (word.kind === NAME && (i > 0 || statement[1].isNumber)));
    if (isMonth || word.roles & Role.days) {
      word.kind = DATE;
      word.roles &= Role.months | Role.days | Role.counters;
    } else if (word.roles & Role.months) {
      word.kind = STOP_WORD;
      word.roles &= ~Role.months;
    } else if (word.roles & Role.ordinals && word.value > 0) {
      word.kind = TAG;
      word.key = NUMBER_KEY;
      word.high = word.value;
    } else if (word.measure === Measure.Everywhere) word.kind = NAME;
    else if (word.kind === NAME) {
      const isPlace = (statement[i - 1].roles | statement[max(0, i - 2)].roles) & Role.locatives;
      const isName = dictionary.hasCapitalNouns
        ? isPlace !== 0
        : hasNames && (i > 0 || statement[1].kind === NAME);
      if (!isName) word.kind = CONTENT;
    }
  }
}

/** Tells the numbers that count from those that date or label, and from a page's own counters. */
export function findDatesAndTags(statement: Statement, dictionary: Dictionary): void {
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const previous = statement[i - 1];
    const next = statement[i + 1];
    if (word.roles & Role.counters) ignoreCounter(statement, word);
    if (!word.isNumber || word.kind === STOP_WORD || word.unit !== 0) continue;
    const isBare = (word.roles & Role.numbers) !== 0;
    const follows = previous.clause === word.clause;
    const isDay =
      word.value <= LAST_DAY && ((follows && previous.roles & Role.months) || next.roles & Role.months);
    const isYear =
      isBare &&
      word.isYear &&
      (next.kind !== CONTENT || previous.kind === DATE || previous.roles & (Role.prepositions | IDLE));
    const followsName =
      isBare &&
      previous.hasCapital &&
      !previous.measure &&
      next.kind === STOP_WORD &&
      !dictionary.hasCapitalNouns;
    // A telephone number has several groups.
    const goesOn = isBare && previous.kind === TAG && next.kind !== CONTENT;
    if (isDay || isYear) word.kind = DATE;
    else if (word.kind === QUANTITY && follows && (followsName || previous.roles & Role.labels || goesOn))
      word.kind = TAG;
  }
}

/**
 * "5 minutes ago", "1,204 views" and the time after "last updated" change without anything having happened. In a
 * sentence, such as "The plan includes 1,000 views", a counter's figure is a fact like any other.
 */
function ignoreCounter(statement: Statement, counter: Word): void {
  let others = 0;
  for (let i = 0; i < statement.count; i++)
    others += i32(statement[i].kind !== STOP_WORD && !isReading(statement[i]));
  if (others > (counter.roles & (Role.days | Role.labels) ? CLOCK_WORDS : 0)) return;
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    if (!isReading(word)) continue;
    word.kind = STOP_WORD;
    word.key = IGNORED_KEY;
    word.roles = IDLE;
  }
}

function isReading(word: Word): bool {
  return (
    word.kind >= DATE ||
    (word.roles & (Role.counters | Role.clocks)) !== 0 ||
    word.measure === Measure.Duration
  );
}

const LETTER_D: i32 = 0x64;
const LETTER_E: i32 = 0x65;

/** Marks how far each negation, hedge, modal and preposition reaches, and sums the statement up. */
export function markClauses(statement: Statement, text: Text, knowsTense: bool): void {
  let scopes = 0;
  let preposition = 0;
  let joins = 0;
  let tenseIsSet = false;
  let isPast = !knowsTense;
  statement.contentCount = statement.negations = statement.roles = statement.stances = 0;
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const roles = word.roles;
    joins += i32((roles & Role.joiners) !== 0);
    word.clause += joins;
    if (word.clause !== statement[i - 1].clause) scopes = preposition = 0;
    if (roles & Role.prepositions) preposition = word.key;
    else if (roles & (Role.auxiliaries | Role.modals)) preposition = 0;
    word.scopes = scopes;
    word.preposition = preposition;
    if (roles & Role.locatives) scopes |= LOCATED;
    else if (
      word.kind === QUANTITY ||
      (roles & (Role.prepositions | Role.auxiliaries | Role.pastVerbs) && !(roles & Role.increments))
    )
      scopes &= ~LOCATED;
    // Many languages put a negation after what it negates: "Die Brücke öffnet nicht".
    word.isNegated = statement[i - 1].isNegated && statement[i - 1].clause === word.clause;
    for (let k = i; roles & Role.negations && k >= 0 && statement[k].clause === word.clause; k--)
      statement[k].isNegated = true;
    if (roles & Role.modals || word.stance === Stance.hedges) scopes |= SUPPOSED;

    if (knowsTense && word.kind === CONTENT && endsInEd(word, text)) word.roles |= Role.pastVerbs;
    // The first verb decides: "is closed" is a state, and "has closed" and "was closed" are events.
    if (knowsTense && !tenseIsSet) isPast = (word.roles & Role.pastVerbs) !== 0;
    tenseIsSet = tenseIsSet || (word.roles & (Role.pastVerbs | Role.auxiliaries)) !== 0;

    statement.contentCount += i32(word.kind !== STOP_WORD);
    statement.negations += i32((roles & Role.negations) !== 0);
    statement.roles |= word.roles;
    statement.stances |= 1 << word.stance;
  }
  statement.isPast = isPast && !(statement.roles & (Role.modals | Role.futureVerbs));
}

function endsInEd(word: Word, text: Text): bool {
  return (
    word.length > 3 &&
    lowerCase(text[word.end - 2]) === LETTER_E &&
    lowerCase(text[word.end - 1]) === LETTER_D
  );
}

/** In a sentence of their language, the lists have at least this share of the ordinary words, or with the thesaurus this. */
const LISTED_SHARE: f64 = 0.15;
const ENGLISH_SHARE: f64 = 0.4;

/**
 * Looks the words up in the thesaurus, and finds the verbs: the news of a sentence is mostly in those. It waits until
 * the statement is first compared, as most are read for their figures alone.
 */
export function markVerbs(corpus: Corpus, dictionary: Dictionary, statement: Statement): Statement {
  if (statement.isMarked) return statement;
  statement.isMarked = true;
  let ordinary = 0;
  let familiar = 0;
  for (let i = 0, isWished = false, followsHave = false; i < statement.count; i++) {
    const word = statement[i];
    const previous = statement[i - 1];
    word.entry = word.kind === CONTENT ? entryOf(corpus, word.term) : NO_ENTRY;
    ordinary += i32(word.kind <= CONTENT);
    familiar += i32(word.roles !== 0 || word.entry !== NO_ENTRY);

    const traits = traitsOf(word.entry);
    const isInfinitive = previous.stance === Stance.infinitives && (traits & MAY_BE_VERB) !== 0;
    // "Has come" and "has put" do not look past.
    const isParticiple = previous.stance === Stance.perfects && traits & MOSTLY_VERB;
    word.isPast =
      word.kind === CONTENT && (word.roles & Role.pastVerbs || traits & IRREGULAR_PAST || isParticiple) !== 0;
    const isNoun =
      previous.stance === Stance.determiners ||
      previous.measure === Measure.Indefinite ||
      (previous.roles & Role.prepositions && !isInfinitive);
    const followsHelper = previous.roles & (Role.modals | Role.auxiliaries) && traits & MAY_BE_VERB;
    word.isVerb = !isNoun && (word.isPast || followsHelper || (traits & MOSTLY_VERB) !== 0);
    word.isPerfect = word.isVerb && word.isPast && followsHave;
    followsHave = word.stance === Stance.perfects || (followsHave && word.kind === STOP_WORD);

    if (word.clause !== previous.clause) isWished = false;
    // "Are voting" has no outcome yet.
    const isUnderWay = previous.roles & Role.auxiliaries && word.isVerb && !word.isPast && !statement.isPast;
    word.isUnreal = isWished || isUnderWay || isInfinitive || (word.scopes & SUPPOSED) !== 0;
    isWished = isWished || word.stance === Stance.requests || word.stance === Stance.reschedulings;
  }
  statement.isForeign =
    dictionary.knowsNegations &&
    familiar < (corpus.lexicon.isEnglish ? ENGLISH_SHARE : LISTED_SHARE) * ordinary;
  return statement;
}
