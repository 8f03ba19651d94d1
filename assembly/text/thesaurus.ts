// What WordNet says of ten thousand common English words, by stem. scripts/thesaurus/ builds the table.
import { LETTERS, LINK_COUNTS, LINKS, STEM_LENGTHS, TRAITS, WORD_COUNT } from "../generated/thesaurus";
import { Corpus } from "./corpus";

/** The entry of a word that the table lacks. It has no links and no traits. */
export const NO_ENTRY: i32 = WORD_COUNT;

/** How one word bears on another. The table has the first four. */
export enum Link {
  /** "Won" and "win", "injury" and "injure". */
  Form,
  Synonym,
  /** The first implies the second, as "tanker" does "ship". */
  Related,
  Opposite,
  None,
}

/** A link is the other word's entry, shifted over its kind. */
const KIND_BITS: i32 = 2;
const KIND_MASK: i32 = (1 << KIND_BITS) - 1;

/** By entry, where its letters and its links start. The table has only their lengths, which compress far better. */
const LETTER_STARTS = memory.data(4 * (WORD_COUNT + 2));
const LINK_STARTS = memory.data(4 * (WORD_COUNT + 2));
/** By a stem's first two letters, five bits each: the first entry that starts so, or later in the alphabet. */
const INITIALS: i32 = 1 << 10;
const FIRST_ENTRIES = memory.data(4 * (INITIALS + 1));
let hasStarts = false;

function sumLengths(lengths: usize, starts: usize): void {
  for (let entry = 0, start = 0; entry <= WORD_COUNT; entry++) {
    start += load<u8>(lengths + entry);
    store<i32>(starts + 4 * (entry + 1), start);
  }
}

function findStarts(): void {
  sumLengths(STEM_LENGTHS, LETTER_STARTS);
  sumLengths(LINK_COUNTS, LINK_STARTS);
  for (let initials = 0, entry = 0; initials <= INITIALS; initials++) {
    while (entry < WORD_COUNT && initialsOfEntry(entry) < initials) entry++;
    store<i32>(FIRST_ENTRIES + 4 * initials, entry);
  }
  hasStarts = true;
}

function initialsOf(first: i32, second: i32, length: i32): i32 {
  return ((first & 31) << 5) | (length > 1 ? second & 31 : 0);
}

function initialsOfEntry(entry: i32): i32 {
  const letters = LETTERS + startOf(LETTER_STARTS, entry);
  return initialsOf(load<u8>(letters), load<u8>(letters + 1), load<u8>(STEM_LENGTHS + entry));
}

function startOf(starts: usize, entry: i32): i32 {
  return load<i32>(starts + 4 * entry);
}

/** A binary search. Terms of other languages have no entry. */
export function entryOf(corpus: Corpus, term: i32): i32 {
  if (!corpus.lexicon.isEnglish) return NO_ENTRY;
  if (!hasStarts) findStarts();
  const stem = corpus.letters.address(corpus.termStart(term));
  const length = corpus.termLength(term);
  const initials = initialsOf(load<u16>(stem), load<u16>(stem + 2), length);
  let low = startOf(FIRST_ENTRIES, initials);
  for (let high = startOf(FIRST_ENTRIES, initials + 1); low < high; ) {
    const middle = (low + high) >> 1;
    const order = compareStem(stem, length, middle);
    if (order === 0) return middle;
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return NO_ENTRY;
}

function compareStem(stem: usize, length: i32, entry: i32): i32 {
  const letters = LETTERS + startOf(LETTER_STARTS, entry);
  const entryLength = i32(load<u8>(STEM_LENGTHS + entry));
  for (let k = 0; k < min(length, entryLength); k++) {
    const order = i32(load<u16>(stem + 2 * k)) - i32(load<u8>(letters + k));
    if (order !== 0) return order;
  }
  return length - entryLength;
}

/** What a word of the first entry says of the second. */
export function linkBetween(first: i32, second: i32): Link {
  if (first === NO_ENTRY || second === NO_ENTRY) return Link.None;
  const forward = listedLink(first, second);
  if (forward !== Link.None) return forward;
  // A link without a direction is listed only with the rarer word.
  const backward = listedLink(second, first);
  return backward === Link.Related ? Link.None : backward;
}

function listedLink(from: i32, to: i32): Link {
  for (let k = startOf(LINK_STARTS, from), end = startOf(LINK_STARTS, from + 1); k < end; k++) {
    const link = i32(load<u16>(LINKS + 2 * k));
    if (link >> KIND_BITS === to) return link & KIND_MASK;
  }
  return Link.None;
}

/**
 * A number that most forms and close synonyms of a word share, as "quake" and "earthquake" do, or −1. It is the
 * entry of the commonest of them: an entry's links start with its closest commoner word.
 */
export function synonymClassOf(corpus: Corpus, term: i32): i32 {
  const entry = entryOf(corpus, term);
  // A second step from synonym to synonym would often change the sense.
  return entry === NO_ENTRY ? -1 : commonestForm(follow(commonestForm(entry), Link.Synonym));
}

function commonestForm(entry: i32): i32 {
  const next = follow(entry, Link.Form);
  return next === entry ? entry : commonestForm(next);
}

/** Where an entry's first link leads, if it is of this kind. */
function follow(entry: i32, kind: Link): i32 {
  const link = i32(load<u16>(LINKS + 2 * startOf(LINK_STARTS, entry)));
  return load<u8>(LINK_COUNTS + entry) > 0 && (link & KIND_MASK) === kind ? link >> KIND_BITS : entry;
}

export function traitsOf(entry: i32): i32 {
  return load<u8>(TRAITS + entry);
}
