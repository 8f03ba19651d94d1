// Looks a statement's words up in the thesaurus, and finds its verbs: the news of a sentence is mostly in those.
import { IRREGULAR_PAST, MAY_BE_VERB, MOSTLY_VERB } from "../../generated/thesaurus";
import { Corpus } from "../../text/corpus";
import { entryOf, NO_ENTRY, traitsOf } from "../../text/thesaurus";
import {
  AUXILIARY,
  DETERMINER,
  INFINITIVE,
  MODAL,
  PAST,
  PERFECT,
  PREPOSITION,
  REQUEST,
  RESCHEDULING,
} from "../roles";
import { CONTENT, HEDGED, PLANNED, STOP_WORD, Statement } from "../statement";

/** Only when the statement is first compared, as most are read for their figures alone. */
export function markVerbs(corpus: Corpus, statement: Statement): Statement {
  if (statement.isMarked) return statement;
  statement.isMarked = true;
  statement.hasVerb = false;
  for (let i = 0, isWished = false, followsHave = false; i < statement.count; i++) {
    const word = statement[i];
    const previous = statement[i - 1];
    word.entry = word.kind === CONTENT ? entryOf(corpus, word.term) : NO_ENTRY;
    const traits = traitsOf(word.entry);
    const isInfinitive = previous.stance === INFINITIVE && (traits & MAY_BE_VERB) !== 0;
    word.isPast = word.kind === CONTENT && ((word.roles & PAST) | (traits & IRREGULAR_PAST)) !== 0;
    const isNoun = previous.stance === DETERMINER || (previous.roles & PREPOSITION && !isInfinitive);
    const followsHelper = previous.roles & (MODAL | AUXILIARY) && traits & MAY_BE_VERB;
    word.isVerb = !isNoun && (word.isPast || followsHelper || (traits & MOSTLY_VERB) !== 0);
    if (word.isVerb) statement.hasVerb = true;
    word.isPerfect = word.isVerb && word.isPast && followsHave;
    followsHave = word.stance === PERFECT || (followsHave && word.kind === STOP_WORD);

    if (word.clause !== previous.clause) isWished = false;
    word.isUnreal = isWished || isInfinitive || (word.scopes & (HEDGED | PLANNED)) !== 0;
    isWished = isWished || word.stance === REQUEST || word.stance === RESCHEDULING;
  }
  return statement;
}
