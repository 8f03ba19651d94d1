// Who did what to whom. "Rebels captured the airport" has no word that "Rebels captured a town. The army withdrew to
// the airport" lacks, and neither has "B sued A" after "A sued B".

import { Alignment, Side } from "../alignment";
import { Role } from "../lists";
import { DATE, STOP_WORD, Statement } from "../statement";
import { Match } from "../words";
import { Coverage } from "./coverage";

/** A sentence of more content words than this seldom has them all by chance, and may have "the firm" for a name. */
const SHORT_SENTENCE: i32 = 6;

/** Whether a known word has been given another's part. A clause that moves takes its words along, and changes nothing. */
export function changesParties(alignment: Alignment, coverage: Coverage): bool {
  const later = alignment.later;
  const hasSameWords = alignment.before.count + alignment.after.count === 0;
  if (hasSameWords && (partsNames(alignment.before) || partsNames(alignment.after))) return true;
  const isStrict = hasSameWords || later.contentCount <= SHORT_SENTENCE;
  for (let i = 0; i < later.count; i++) {
    const word = later[i];
    const partners = alignment.after.partners;
    const j = partners[i];
    // "12 dead and 47 hurt" has become "47 dead and 12 hurt".
    if (word.isNumber && j > i + 1 && j < later.count && partners[j] === i && partners[i + 1] === i + 1)
      return true;
    const subject = substituteOf(alignment, i, -1);
    const hasSubject = subject >= 0 && !coverage.isMissing(subject);
    const object = substituteOf(alignment, i, 1);
    const hasObject = object >= 0 && !coverage.isMissing(object);
    const isSame = isStrict && coverage.matches[i] === Match.Same;
    // Where only the order is new, any word may be the verb: not every language has a list of them.
    const isVerb = word.isVerb || (hasSameWords && isSame);
    if (isVerb && (isSame ? hasSubject || hasObject : hasSubject && hasObject)) return true;
    // "From A to B" has become "to A from B".
    if (hasObject && hasSameWords && word.roles & (Role.prepositions | Role.reporters)) return true;
    // "Children's fares will rise", after "Bus fares will rise. Children's fares are frozen".
    if (hasSubject && isSame && !coverage.isInClosest(subject)) return true;
  }
  return false;
}

/**
 * The word of the later sentence that has taken another's place beside a word that both have, or −1. `side` is −1
 * before that word, and 1 after it.
 */
export function substituteOf(alignment: Alignment, anchor: i32, side: i32): i32 {
  const earlier = alignment.earlier;
  const later = alignment.later;
  const partner = alignment.after.partners[anchor];
  if (partner < 0) return -1;
  const oldSide = isPassive(earlier, partner) === isPassive(later, anchor) ? side : -side;
  const i = partyOf(later, anchor, side);
  const j = partyOf(earlier, partner, oldSide);
  if (min(i, j) < 0) return -1;
  const isKept =
    standsBeside(earlier, partner, oldSide, alignment.after.partners[i]) ||
    standsBeside(later, anchor, side, alignment.before.partners[j]);
  return isKept ? -1 : i;
}

/** The nearest noun on one side of a word, or −1. What follows "in" or "on" is no party, and neither is a figure. */
function partyOf(statement: Statement, from: i32, side: i32): i32 {
  for (let i = from + side; u32(i) < u32(statement.count); i += side) {
    const word = statement[i];
    const isApart = side > 0 && word.roles & Role.prepositions && !(word.roles & Role.agents);
    if (word.clause !== statement[from].clause || word.isVerb || isApart) break;
    if (word.kind !== STOP_WORD && word.kind < DATE && (side > 0 || word.preposition === 0)) return i;
  }
  return -1;
}

/** Whether a word is on one side of another. A subject serves the later clauses too, and an object only its own. */
function standsBeside(statement: Statement, anchor: i32, side: i32, at: i32): bool {
  if (side < 0) return at >= 0 && at < anchor;
  const word = statement[anchor];
  const isReached = word.kind !== STOP_WORD || statement[at].preposition === word.preposition;
  return at > anchor && statement[at].clause === word.clause && isReached;
}

/** Whether two names in a row come the other way round in the other sentence: "schlug Schulz Meier". */
function partsNames(side: Side): bool {
  for (let i = 1; i < side.statement.count; i++) {
    const first = side.statement[i - 1];
    const second = side.statement[i];
    const areNames = first.hasCapital && second.hasCapital && max(first.kind, second.kind) < DATE;
    if (areNames && first.clause === second.clause && side.partners[i] < side.partners[i - 1]) return true;
  }
  return false;
}

function isPassive(statement: Statement, verb: i32): bool {
  const hasAgent = statement[verb + 1].roles & Role.agents && !statement[verb + 2].isNumber;
  return statement[verb].isPast && (hasAgent || (statement[verb - 1].roles & Role.auxiliaries) !== 0);
}
