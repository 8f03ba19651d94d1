// How two words bear on each other: by their keys, through the thesaurus, and letter by letter.

import { lowerCase } from "../text/characters";
import { Text } from "../text/lasting";
import { Link, linkBetween } from "../text/thesaurus";
import { Dictionary } from "./dictionary";
import { Role } from "./lists";
import { ABOUT, ABOVE, BELOW } from "./numbers";
import { NAME, QUANTITY, STOP_WORD, Word } from "./statement";

/** How well one word accounts for another, from worst to best. */
export enum Match {
  None,
  /** One implies the other, or they start alike: "tanker" and "ship", "Egypt" and "Egyptian". */
  Loose,
  /** A synonym, or another form: "hurt" and "injured", "won" and "wins". */
  Synonym,
  Same,
}

/** Two words have one root if they start with this many letters in common, and this share of the shorter. */
const ROOT_LETTERS: i32 = 4;
const ROOT_SHARE: f64 = 0.7;

export function isSameWord(earlier: Word, later: Word): bool {
  if (earlier.key !== later.key) return false;
  // "A second engineer" is not "two years", and "us" is not "US".
  if (later.isNumber)
    return !(later.roles & Role.ordinals && earlier.kind === QUANTITY) && isSameFigure(earlier, later);
  return min(earlier.kind, later.kind) !== STOP_WORD || max(earlier.kind, later.kind) !== NAME;
}

/** A word that is one letter from another is another word: "statute" and "statue". Only an edit can show a typo. */
export function matchOf(text: Text, earlier: Word, later: Word): Match {
  if (isSameWord(earlier, later)) return Match.Same;
  if (max(earlier.kind, later.kind) > NAME || min(earlier.kind, later.kind) === STOP_WORD) return Match.None;
  const link = linkBetween(earlier.entry, later.entry);
  if (link === Link.Opposite || areListedOpposites(earlier, later)) return Match.None;
  if (link <= Link.Synonym) return Match.Synonym;
  const shared = sharedStart(text, earlier, later);
  // Documents in two languages stem one word in two ways.
  if (shared === max(earlier.length, later.length)) return Match.Same;
  const root = max<f64>(ROOT_LETTERS, ROOT_SHARE * min(earlier.length, later.length));
  return link === Link.Related || shared >= root ? Match.Loose : Match.None;
}

/** By the language's pack, which has the opposites of the news: "approve" and "reject". */
function areListedOpposites(a: Word, b: Word): bool {
  return a.opposite > 1 && a.opposite === (b.opposite ^ 1);
}

/** By the pack, or by a prefix: "safe" and "unsafe". The thesaurus's are too often of a rare sense: "raise" and "level". */
export function areOpposites(text: Text, dictionary: Dictionary, a: Word, b: Word): bool {
  if (areListedOpposites(a, b)) return true;
  const root = sharedEnd(text, a, b);
  if (root < ROOT_LETTERS || root < min(a.length, b.length)) return false;
  return dictionary.isNegativePrefix(text, a.length > root ? a.start : b.start, abs(a.length - b.length));
}

/** The number of letters with which both start. */
export function sharedStart(text: Text, a: Word, b: Word): i32 {
  const most = min(a.length, b.length);
  let length = 0;
  while (length < most && lowerCase(text[a.start + length]) === lowerCase(text[b.start + length])) length++;
  return length;
}

export function sharedEnd(text: Text, a: Word, b: Word): i32 {
  const most = min(a.length, b.length);
  let length = 0;
  while (length < most && lowerCase(text[a.end - 1 - length]) === lowerCase(text[b.end - 1 - length]))
    length++;
  return length;
}

function isEqual(a: f64, b: f64): bool {
  return abs(a - b) <= 1e-9 * abs(a);
}

/** Rounding moves a figure by at most this share. */
const ROUNDED: f64 = 0.06;

/** Whether `round` is `exact` with fewer digits: 1,200 for 1,187. */
export function isRounding(round: f64, exact: f64): bool {
  let step: f64 = 0.1;
  while (step < round && isEqual(nearest(round / (10 * step)) * 10 * step, round)) step *= 10;
  return abs(round - exact) < step && abs(round - exact) <= ROUNDED * exact;
}

/** A figure with a bound may be lower than an earlier one by this share, and only tell it more loosely. */
const LOOSE: f64 = 0.1;

/** Whether two figures are one value, though one is rounded or looser: "over 30" after "32", "500" after "250 to 500". */
export function agrees(old: Word, figure: Word): bool {
  if (isSameFigure(old, figure)) return true;
  if (figure.value <= old.value && old.high <= figure.high) return true;
  const least = figure.bound === 0 ? old.value : (1 - LOOSE) * old.value;
  return figure.value >= least && figure.high <= old.high;
}

/** Whether the later figure tells nothing that the earlier one did not. */
export function isSameFigure(earlier: Word, later: Word): bool {
  if (earlier.unit !== later.unit && earlier.unit !== 0 && later.unit !== 0) return false;
  if (isEqual(earlier.value, later.value) && isEqual(earlier.high, later.high)) {
    return !(min(earlier.bound, later.bound) === ABOVE && max(earlier.bound, later.bound) === BELOW);
  }
  if (later.bound === 0 || earlier.bound === later.bound) return false;
  if (later.bound === ABOUT) return isRounding(later.value, earlier.value);
  return earlier.value < later.value === (later.bound === BELOW) && isRounding(later.value, earlier.value);
}
