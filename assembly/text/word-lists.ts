// A language's word lists, as bits in one table. src/languages/full-pack.ts explains each.
import { Ints } from "../slice";
import { BLANK, classOf, lowerCase } from "./characters";
import { lasting, padded, Text } from "./lasting";
import { ABBREVIATION } from "./lists";
import { afterLetters, passageEnd, passageStart, REACH, text } from "./passage";
import { WordTable } from "./word-table";

export * from "./lists";

const BETWEEN_WORDS: i32 = 32;
const BETWEEN_LISTS: i32 = 0;
const LOWERED = memory.data(4 * REACH + 16);

@unmanaged
export class WordLists {
  readonly table: WordTable = new WordTable(0);
  /** By word of the table. */
  bits: Ints = lasting<i32>();
  /** By a hash of two ASCII letters in any case: the lists with a word that starts so. */
  readonly byInitials: Ints = padded(lasting<i32>(), 1 << 10, 0);
  longestAbbreviation: i32 = 0;
  defined: i32 = 0;

  /** In `source` a space or a line break follows each word, and a zero each list. */
  constructor(source: Text) {
    for (let at = 0, start = 0, list = 1; at < source.length; at++) {
      if (i32(source[at]) > BETWEEN_WORDS) continue;
      if (at > start) this.add(source, start, at - start, list);
      if (source[at] === BETWEEN_LISTS) list <<= 1;
      start = at + 1;
    }
  }

  private add(source: Text, start: i32, length: i32, list: i32): void {
    const word = this.table.number(source.address(start), length);
    this.bits = padded(this.bits, this.table.count, 0);
    this.bits[word] |= list;
    this.defined |= list;
    if (list & ABBREVIATION) this.longestAbbreviation = max(this.longestAbbreviation, length);
    // Anything may follow a word of one letter.
    if (length > 1) this.byInitials[initials(source[start], source[start + 1])] |= list;
    else for (let second = 0; second < 32; second++) this.byInitials[initials(source[start], second)] |= list;
  }
}

/** Those of the language that is being read. */
let lists: WordLists = changetype<WordLists>(0);
export let longestAbbreviation: i32 = 0;

export function useWordLists(chosen: WordLists): void {
  lists = chosen;
  longestAbbreviation = chosen.longestAbbreviation;
}

function initials(first: i32, second: i32): i32 {
  return ((first & 31) << 5) | (second & 31);
}

/** The lists that might hold the ASCII word at `at`. It spares most words the look-up. */
export function possibleLists(at: i32): i32 {
  return lists.byInitials[initials(text[at], text[at + 1])];
}

/** Whether the language has any word in the list. */
export function isDefined(list: i32): bool {
  return (lists.defined & list) !== 0;
}

/** The lists that hold a word. */
export function listsAt(address: usize, length: i32): i32 {
  const word = lists.table.find(address, length);
  return word < 0 ? 0 : lists.bits[word];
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
