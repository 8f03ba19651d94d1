// Finds the language's tell-tale phrases in the text. src/languages/phrases.ts explains their notation.

import { Ints, newInts } from "../slice";
import { ALPHANUMERIC, classOf, DIGIT, lowerCase, plainUnit, SPACE } from "./characters";
import { Text } from "./lasting";
import { HYPHEN } from "./passage";

const BUCKETS: i32 = 1024;
const BETWEEN_LISTS: i32 = 0;
const BETWEEN_PHRASES: i32 = 10;
const BETWEEN_WORDS: i32 = 32;
const OR: i32 = 124;
const ANY_ENDING: i32 = 42;
const NUMBER: i32 = 35;
const GAP: i32 = 126;
const END: i32 = 36;
/** The most words that a gap stands for. */
const GAP_WORDS: i32 = 4;

/** One of the alternatives for a word of a phrase. */
@unmanaged
class Word {
  /** The next alternative for the same word, and the first for the word after it. */
  other: Word | null = null;
  next: Word | null = null;
  /** Of a phrase's first word: its list, and another first word in its bucket. */
  list: i32 = 0;
  neighbour: Word | null = null;

  constructor(
    /** Its place in the notation, and the unit there. */
    readonly start: i32,
    readonly initial: i32,
  ) {}
}

@unmanaged
export class Phrases {
  /** The lists that the language has. */
  lists: i32 = 0;
  /** What they are sought in. */
  text: Text = changetype<Text>(0);
  /** The addresses of the phrases' first words, by their first three letters. */
  private readonly buckets: Ints = newInts(BUCKETS);

  /** A zero follows each list. */
  constructor(private readonly notation: Text) {
    let before: Word | null = null;
    for (let at = 0, list = 1; at < notation.length; at++) {
      if (i32(notation[at]) > BETWEEN_WORDS) {
        const word = this.readWord(at);
        if (!before) this.file(word, list);
        while (before) {
          before.next = word;
          before = before.other;
        }
        before = word;
        while (i32(notation[at]) > BETWEEN_WORDS) at++;
      }
      if (i32(notation[at]) <= BETWEEN_PHRASES) before = null;
      if (notation[at] === BETWEEN_LISTS) list <<= 1;
    }
  }

  /** Those of the `wanted` lists with a phrase that starts at `start` and stays before `end`. */
  at(start: i32, end: i32, wanted: i32): i32 {
    let lists = 0;
    let word = this.firstIn(bucketOf(this.text, start));
    while (word) {
      if (word.list & wanted & ~lists && this.continuesWith(word, start, end)) lists |= word.list;
      word = word.neighbour;
    }
    return lists;
  }

  private readWord(at: i32): Word {
    const word = new Word(at, this.notation[at]);
    while (this.isInWord(at)) at++;
    if (this.notation[at] === OR) word.other = this.readWord(at + 1);
    return word;
  }

  private file(word: Word | null, list: i32): void {
    this.lists |= list;
    while (word) {
      const bucket = bucketOf(this.notation, word.start);
      word.list = list;
      word.neighbour = this.firstIn(bucket);
      this.buckets[bucket] = changetype<i32>(word);
      word = word.other;
    }
  }

  private firstIn(bucket: i32): Word | null {
    return changetype<Word | null>(this.buckets[bucket]);
  }

  private isInWord(at: i32): bool {
    return i32(this.notation[at]) > BETWEEN_WORDS && this.notation[at] !== OR;
  }

  /** Whether the rest of a phrase, from any alternative of `word`, stands at `at`. */
  private matches(word: Word | null, at: i32, end: i32): bool {
    if (!word) return true;
    const text = this.text;
    at = skip(text, at, end, SPACE);
    if (word.initial === GAP) {
      for (let words = 0; words <= GAP_WORDS && at < end; words++) {
        if (this.matches(word.next, at, end)) return true;
        at = skip(text, seek(text, at, end, SPACE), end, SPACE);
      }
      return false;
    }
    const unit = plainUnit(text[at]);
    while (word) {
      const mayMatch =
        word.initial === unit ||
        word.initial === NUMBER ||
        word.initial === END ||
        word.initial === ANY_ENDING;
      if (mayMatch && this.continuesWith(word, at, end)) return true;
      word = word.other;
    }
    return false;
  }

  /** The same for just this alternative. */
  private continuesWith(word: Word, at: i32, end: i32): bool {
    const text = this.text;
    if (word.initial === END) return seek(text, at, end, ALPHANUMERIC) === end;
    if (word.initial === NUMBER && (at === end || !(classOf(text[at]) & DIGIT))) return false;
    for (let p = word.start; this.isInWord(p); p++, at++) {
      const wanted = i32(this.notation[p]);
      if (wanted === ANY_ENDING || wanted === NUMBER)
        return this.matches(word.next, skip(text, at, end, ALPHANUMERIC), end);
      if (at === end || wanted !== plainUnit(text[at])) return false;
    }
    const goesOn = at < end && ((classOf(text[at]) & ALPHANUMERIC) !== 0 || text[at] === HYPHEN);
    return !(goesOn && classOf(text[at - 1]) & ALPHANUMERIC) && this.matches(word.next, at, end);
  }
}

function bucketOf(text: Text, start: i32): i32 {
  let hash = 0;
  for (let at = start; at < start + 3 && classOf(text[at]) & ALPHANUMERIC; at++)
    hash = 31 * hash + lowerCase(text[at]);
  return hash & (BUCKETS - 1);
}

function skip(text: Text, at: i32, end: i32, classes: i32): i32 {
  while (at < end && classOf(text[at]) & classes) at++;
  return at;
}

function seek(text: Text, at: i32, end: i32, classes: i32): i32 {
  while (at < end && !(classOf(text[at]) & classes)) at++;
  return at;
}
