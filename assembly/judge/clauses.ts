// Marks how far each negation, hedge, modal and preposition of a statement reaches, and sums the statement up.
import { lowerCase } from "../text/characters";
import { Text } from "../text/lasting";
import { AUXILIARY, FUTURE, HEDGE, JOINER, MODAL, NEGATION, PAST, PREPOSITION, REPORTER } from "./roles";
import { CONTENT, DATE, HEDGED, NEGATED, PLANNED, QUANTITY, STOP_WORD, Statement, Word } from "./statement";

export function markClauses(statement: Statement, text: Text, knowsTense: bool): void {
  let scopes = 0;
  let preposition = 0;
  let joins = 0;
  let tenseIsSet = false;
  let isPast = !knowsTense;
  statement.contentCount = statement.quantityCount = statement.roles = statement.stances = 0;
  for (let i = 0; i < statement.count; i++) {
    const word = statement[i];
    const roles = word.roles;
    joins += i32((roles & JOINER) !== 0);
    word.clause += joins;
    if (word.clause !== statement[i - 1].clause) scopes = preposition = 0;
    if (roles & PREPOSITION) preposition = word.key;
    else if (word.kind === STOP_WORD && roles & (AUXILIARY | MODAL | REPORTER)) preposition = 0;
    word.scopes = scopes;
    word.preposition = preposition;
    // A date ends its phrase: "On Monday police came".
    if (word.kind === DATE && statement[i + 1].kind !== DATE) preposition = 0;
    if (roles & NEGATION) scopes |= NEGATED;
    if (roles & MODAL) scopes |= PLANNED;
    if (word.stance === HEDGE) scopes |= HEDGED;

    if (knowsTense && word.kind === CONTENT && endsInEd(word, text)) word.roles |= PAST;
    // The first verb decides: "is closed" is a state, and "has closed" and "was closed" are events.
    if (knowsTense && !tenseIsSet) isPast = (word.roles & PAST) !== 0;
    tenseIsSet = tenseIsSet || (word.roles & (PAST | AUXILIARY)) !== 0;

    statement.contentCount += i32(word.kind !== STOP_WORD);
    statement.quantityCount += i32(word.kind === QUANTITY);
    statement.roles |= word.roles;
    statement.stances |= 1 << word.stance;
  }
  statement.isPast = isPast && !(statement.roles & (MODAL | FUTURE));
  negateBackwards(statement);
}

/** Many languages put a negation after what it negates: "Die Brücke öffnet nicht". */
function negateBackwards(statement: Statement): void {
  let isPending = false;
  let hasContent = false;
  for (let i = statement.count - 1; i >= 0; i--) {
    const word = statement[i];
    if (word.clause !== statement[i + 1].clause) hasContent = isPending = false;
    if (word.roles & NEGATION && !hasContent) isPending = true;
    else if (word.kind !== STOP_WORD) {
      if (isPending) word.scopes |= NEGATED;
      hasContent = true;
    }
  }
}

function endsInEd(word: Word, text: Text): bool {
  const end = word.end;
  return (
    end - word.start > 3 &&
    lowerCase(text[end - 1]) === 0x64 &&
    lowerCase(text[end - 2]) === 0x65 &&
    lowerCase(text[end - 3]) !== 0x65
  );
}
