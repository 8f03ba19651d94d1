// The differences that make a sentence news, however many words it shares with its closest source. Counting shared
// words cannot tell "12 dead" from "47 dead", or "A sued B" from "B sued A".

import { ALPHANUMERIC, classOf, DIGIT } from "../../text/characters";
import { Alignment } from "../alignment";
import { Measure, Role, Stance } from "../lists";
import { ABOUT } from "../numbers";
import { DATE, MOST_WORDS, QUANTITY, STOP_WORD, TAG, Word } from "../statement";
import { sharedStart } from "../words";
import { Coverage } from "./coverage";
import { changesParties } from "./parties";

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

export function isNews(alignment: Alignment, coverage: Coverage): bool {
  const earlier = alignment.earlier;
  const later = alignment.later;
  if (max(earlier.count, later.count) === MOST_WORDS) return true;
  if (hasNewFigureOrDeed(coverage) || alignment.swaps(DATE) || alignment.swapsOpposites) return true;
  if (isNegated(alignment) || isFulfilled(alignment, coverage) || changesParties(alignment, coverage))
    return true;
  if (later.hasStance(Stance.additions) && !earlier.hasStance(Stance.additions)) return true;
  if (isNearCopy(alignment)) return isEdited(alignment) || dropsTooMuch(alignment);
  if (alignment.stretches > COPIED_STRETCHES || alignment.paired < EXCERPT_SHARE * earlier.count)
    return false;
  if (!alignment.reader.dictionary.knowsNegations) return !alignment.isReordered;
  return alignment.paired === later.count && dropsTooMuch(alignment);
}

/**
 * Whether it has a figure that no source has, or a deed: "rejected the inquiry" after "called for an inquiry".
 * Beside a figure that was stated, or a known verb, another verb is more often another way to put it.
 */
function hasNewFigureOrDeed(coverage: Coverage): bool {
  const later = coverage.later;
  let isRetold = later.isHeadline;
  let hasDeed = false;
  for (let i = 0; i < later.count; i++) {
    const word = later[i];
    if (word.kind >= TAG && coverage.isMissing(i)) return true;
    if (word.kind === QUANTITY && coverage.isAsserted[i]) isRetold = true;
    if (word.isVerb && coverage.isInClosest(i) && (word.isPast || !hasDeed)) isRetold = true;
    if (word.isVerb && word.isPast && coverage.isMissing(i)) hasDeed = true;
  }
  return hasDeed && !isRetold;
}

/** Whether the clause of a word is negated in only one of the two. */
function isNegated(alignment: Alignment): bool {
  const later = alignment.later;
  for (let i = 0; i < later.count; i++) {
    const j = alignment.after.partners[i];
    if (j >= 0 && later[i].kind !== STOP_WORD && later[i].isNegated !== alignment.earlier[j].isNegated)
      return true;
  }
  return false;
}

/** Whether it states what was only asked, denied, expected or planned: "has resigned" after "was urged to resign". */
function isFulfilled(alignment: Alignment, coverage: Coverage): bool {
  const earlier = alignment.earlier;
  const later = alignment.later;
  if (earlier.isQuestion && !later.isQuestion) return true;
  if (later.negations > 0 || later.hasStance(Stance.denials)) return false;
  for (let i = 0; i < later.count; i++) {
    // "Remains closed" tells of no deed.
    const isState = later[i - 1].isVerb && later[i - 1].measure === Measure.Revision;
    if (later[i].isVerb && later[i].isPast && !isState && !coverage.isMissing(i) && !coverage.isAsserted[i])
      return true;
  }
  return earlier.hasStance(Stance.denials);
}

/** Whether the two are word for word the same but for a place or two. Nobody edits a sentence so for nothing. */
function isNearCopy(alignment: Alignment): bool {
  const paired = alignment.paired;
  if (alignment.stretches > max(COPIED_STRETCHES, paired / COPIED_RUN)) return false;
  if (alignment.later.isHeadline && paired < SHORT_HEADLINE) return false;
  const longer = max(alignment.earlier.count, alignment.later.count);
  return paired >= COPIED_SHARE * longer || (paired >= longer - EDITED_WORDS && !alignment.isReordered);
}

/** Whether a near copy has a word, a sign, a tense or a figure of its own. */
function isEdited(alignment: Alignment): bool {
  const earlier = alignment.earlier;
  const later = alignment.later;
  if (earlier.signs !== later.signs || earlier.negations !== later.negations) return true;
  for (let i = 0; i < later.count; i++) {
    const word = later[i];
    const j = alignment.after.partners[i];
    if (j >= 0 ? isAltered(alignment, earlier[j], word) : word.matters && !(word.roles & Role.negations))
      return true;
    if (j < 0 && word.roles & earlier.roles & Role.auxiliaries && earlier.isPast !== later.isPast)
      return true;
  }
  return false;
}

/** Whether a word says something else than its partner: "reopened" and "reopens", "version 3.1" and "3.10", "5 Mb" and "5 MB". */
function isAltered(alignment: Alignment, old: Word, word: Word): bool {
  const text = alignment.reader.text;
  if (word.isNumber) {
    if (old.bound !== word.bound) return word.bound !== ABOUT;
    const isLabel =
      (old.kind === TAG || word.kind === TAG) &&
      classOf(text[old.end - 1]) & classOf(text[word.end - 1]) & DIGIT;
    if (old.length !== word.length || text[old.start] !== text[word.start]) return isLabel !== 0;
    for (let k = 1; k < word.length; k++)
      if (text[old.start + k] !== text[word.start + k] && classOf(text[word.start + k]) & ALPHANUMERIC)
        return true;
    return false;
  }
  if (word.kind === STOP_WORD || word.term !== old.term) return false;
  // "Affiliates" is a defined term, and "affiliates" is not. "AFFILIATES" is only louder.
  const isRecased = old.kind !== word.kind && text[old.end - 1] === text[word.end - 1];
  if (isRecased && alignment.stretches === 1 && !alignment.later.isHeadline) return true;
  // Where no list knows the tenses, any ending may be one: "abrió" and "abrirá".
  return alignment.reader.dictionary.knowsTense
    ? old.isPast !== word.isPast
    : sharedStart(text, old, word) < max(old.length, word.length);
}

/** Whether the words that an excerpt leaves out change what the rest says. */
function dropsTooMuch(alignment: Alignment): bool {
  const earlier = alignment.earlier;
  // In a rule or a plan, "with your consent" and "weather permitting," are conditions. In a report they are details.
  const isRule = !earlier.isPast || !alignment.reader.dictionary.knowsTense;
  for (let from = 0, to = 0; from < earlier.count; from = to + 1) {
    let roles = 0;
    let hasContent = false;
    for (to = from; alignment.before.isOwn(to); to++) {
      roles |= earlier[to].roles;
      if (earlier[to].kind !== STOP_WORD) hasContent = true;
      if (earlier[to].matters && !alignment.reader.dictionary.knowsNegations) return true;
    }
    if (roles & (Role.conditions | Role.qualifiers) || (roles & Role.modals && !hasContent)) return true;
    if (!hasContent) continue;
    const isOpening =
      from === 0 && earlier[to].clause !== earlier[to - 1].clause && !(roles & Role.reporters);
    if ((isRule && (isOpening || earlier[from].roles & Role.limits)) || cutsPhrase(alignment, from, to))
      return true;
  }
  return false;
}

/** A clause can go whole, and so can a modifier: "the lower town". The head of a phrase cannot: "the mayor's brother". */
function cutsPhrase(alignment: Alignment, from: i32, to: i32): bool {
  const earlier = alignment.earlier;
  const first = earlier[from];
  const last = earlier[to - 1];
  // "No serious injuries" does not say that there were none.
  if (earlier[from - 1].isNegated) return true;
  if (to === earlier.count || earlier[to].clause !== last.clause || last.roles & Role.joiners) return false;
  if (from > 0 && isNearCopy(alignment)) return true;
  if ((first.roles | last.roles) & Role.reporters) return from > 0;
  for (let j = from + 1; j <= to; j++)
    if (earlier[j].kind === STOP_WORD && earlier[j - 1].kind !== STOP_WORD)
      return !(first.roles & Role.prepositions);
  return false;
}
