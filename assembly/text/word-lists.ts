// The word lists of this instance's language, as bits in one table. src/text/alphabet.ts hands them over in
// this order, and src/languages/full-pack.ts explains each.
import { Ints } from "../slice";
import { BLANK, classOf, lowerCase } from "./characters";
import { lasting, padded, Text } from "./lasting";
import { afterLetters, passageEnd, passageStart, REACH, text } from "./passage";
import { WordTable } from "./word-table";

export const STOP_WORD: i32 = 1 << 0;
export const PLAIN_ABBREVIATION: i32 = 1 << 1;
export const LEADING_ABBREVIATION: i32 = 1 << 2;
export const CLOSING_ABBREVIATION: i32 = 1 << 3;
export const NAME_ABBREVIATION: i32 = 1 << 4;
export const NUMBER_ABBREVIATION: i32 = 1 << 5;
export const CALLERS_ABBREVIATION: i32 = 1 << 6;
export const SENTENCE_STARTER: i32 = 1 << 7;
export const TIME_WORD: i32 = 1 << 8;
export const JOINING_WORD: i32 = 1 << 9;
export const SPEECH_VERB: i32 = 1 << 10;
export const BEFORE_ORDINAL: i32 = 1 << 11;
export const AFTER_ORDINAL: i32 = 1 << 12;
export const LEADS_ON: i32 = 1 << 13;
export const CARRIES_ON: i32 = 1 << 14;
export const CLAUSE_OPENER: i32 = 1 << 15;
export const RUN_IN_STARTER: i32 = 1 << 16;
export const LETTERED: i32 = 1 << 17;
export const BYLINE_OPENER: i32 = 1 << 18;
export const BYLINE_ROLE: i32 = 1 << 19;
export const CREDIT_LABEL: i32 = 1 << 20;
export const AUXILIARY: i32 = 1 << 21;
export const DESCRIPTOR: i32 = 1 << 22;

export const ABBREVIATION: i32 = 2 * CALLERS_ABBREVIATION - PLAIN_ABBREVIATION;

const BETWEEN_WORDS: i32 = 32;
const BETWEEN_LISTS: i32 = 0;
const LOWERED = memory.data(4 * REACH + 16);

let table: WordTable = changetype<WordTable>(0);
/** By a hash of two ASCII letters in any case: the lists with a word that starts so. */
const BY_INITIALS = memory.data(4 << 10);

export let longestAbbreviation: i32 = 0;
let defined: i32 = 0;
let lists: Ints = changetype<Ints>(0);

/** Reads the lists from `source`, where a space or a line break follows each word and a zero each list. */
export function defineWordLists(source: Text): void {
  table = new WordTable(0);
  lists = lasting<i32>();
  for (let at = 0, start = 0, list = 1; at < source.length; at++) {
    if (i32(source[at]) > BETWEEN_WORDS) continue;
    if (at > start) {
      const word = table.number(source.address(start), at - start);
      lists = padded(lists, table.count, 0);
      lists[word] |= list;
      defined |= list;
      if (list & ABBREVIATION) longestAbbreviation = max(longestAbbreviation, at - start);
      // Anything may follow a word of one letter.
      if (at > start + 1) noteInitials(source[start], source[start + 1], list);
      else for (let second = 0; second < 32; second++) noteInitials(source[start], second, list);
    }
    if (source[at] === BETWEEN_LISTS) list <<= 1;
    start = at + 1;
  }
}

function noteInitials(first: i32, second: i32, list: i32): void {
  store<i32>(initials(first, second), load<i32>(initials(first, second)) | list);
}

function initials(first: i32, second: i32): usize {
  return BY_INITIALS + (((first & 31) << 7) | ((second & 31) << 2));
}

/** The lists that might hold the ASCII word at `at`. It spares most words the look-up. */
export function possibleLists(at: i32): i32 {
  return load<i32>(initials(text[at], text[at + 1]));
}

/** Whether the language has any word in the list. */
export function isDefined(list: i32): bool {
  return (defined & list) !== 0;
}

/** The lists that hold a word. */
export function listsAt(address: usize, length: i32): i32 {
  const word = table.find(address, length);
  return word < 0 ? 0 : lists[word];
}

/** The lists that hold a stretch of the passage, as it is written. */
export function listsOf(start: i32, end: i32): i32 {
  return start < passageStart || end > passageEnd || start >= end
    ? 0
    : listsAt(text.address(start), end - start);
}

/** The same in lower case and without spaces, so that "z. B" is "z.b". */
export function listsOfLowered(start: i32, end: i32): i32 {
  if (start < passageStart || end > passageEnd || end - start > 2 * REACH) return 0;
  let length = 0;
  for (let at = start; at < end; at++) {
    store<u16>(LOWERED + 2 * length, lowerCase(text[at]));
    length += i32((classOf(text[at]) & BLANK) === 0);
  }
  return length > 0 ? listsAt(LOWERED, length) : 0;
}

/** Whether the letters at `at`, as they are written, are in one of the lists. */
export function isListed(at: i32, wanted: i32): bool {
  return (listsOf(at, afterLetters(at)) & wanted) !== 0;
}

export function isListedInAnyCase(at: i32, wanted: i32): bool {
  return (listsOfLowered(at, afterLetters(at)) & wanted) !== 0;
}
