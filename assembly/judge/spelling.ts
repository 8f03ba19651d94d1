// Compares words letter by letter, where their stems cannot tell.
import { classOf, lowerCase, MARK } from "../text/characters";
import { Text } from "../text/lasting";
import { Word } from "./statement";

/** Of shorter words, one letter more or less too often makes another word. */
const SHORTEST_TYPO: i32 = 5;
const HYPHEN: i32 = 0x2d;
const LETTER_S: i32 = 0x73;
/** Letters that writers mix up. */
const CONFUSED: StaticArray<string> = ["aeiouy", "csz", "bv"];

export function sharedStart(text: Text, a: Word, b: Word): i32 {
  const most = min(a.end - a.start, b.end - b.start);
  let length = 0;
  while (length < most && lowerCase(text[a.start + length]) === lowerCase(text[b.start + length])) length++;
  return length;
}

function sharedEnd(text: Text, a: Word, b: Word, most: i32): i32 {
  let length = 0;
  while (length < most && lowerCase(text[a.end - 1 - length]) === lowerCase(text[b.end - 1 - length]))
    length++;
  return length;
}

/** "Recieve", "seperate", "availble" and "colour": one letter moved, added or respelled, inside the word. */
export function isRespelling(text: Text, a: Word, b: Word): bool {
  const shorter = min(a.end - a.start, b.end - b.start);
  const longer = max(a.end - a.start, b.end - b.start);
  if (longer < SHORTEST_TYPO || longer > shorter + 1) return false;
  const head = sharedStart(text, a, b);
  if (head === 0) return false;
  const tail = sharedEnd(text, a, b, shorter - head);
  const differing = shorter - head - tail;
  if (longer > shorter) return differing === 0 && tail > 0;
  const first = lowerCase(text[a.start + head]);
  const second = lowerCase(text[b.start + head]);
  if (differing === 2)
    return first === lowerCase(text[b.start + head + 1]) && second === lowerCase(text[a.start + head + 1]);
  if (differing !== 1 || tail === 0 || longer <= SHORTEST_TYPO) return false;
  for (let k = 0; k < CONFUSED.length; k++)
    if (has(CONFUSED[k], first) && has(CONFUSED[k], second)) return true;
  return false;
}

function has(letters: string, letter: i32): bool {
  for (let at = 0; at < letters.length; at++) if (letters.charCodeAt(at) === letter) return true;
  return false;
}

/** Whether two words of one stem differ in more than a plural's "s", as "abrió" and "abrirá" do. */
export function isInflected(text: Text, a: Word, b: Word): bool {
  if (hasLooseMarks(text, a) || hasLooseMarks(text, b)) return false;
  const head = sharedStart(text, a, b);
  return !isPluralEnding(text, a, head) || !isPluralEnding(text, b, head);
}

function isPluralEnding(text: Text, word: Word, from: i32): bool {
  const length = word.end - word.start - from;
  return length === 0 || (length <= 2 && lowerCase(text[word.end - 1]) === LETTER_S);
}

/** Accents and Korean letters can be stored apart or composed, which is no difference. */
export function hasLooseMarks(text: Text, word: Word): bool {
  for (let at = word.start; at < word.end; at++) {
    const unit = i32(text[at]);
    if ((classOf(unit) & MARK && (unit < 0x900 || unit > 0x3000)) || unit >> 8 === 0x11) return true;
  }
  return false;
}

/** "Unsafe" and "safe": one is the other after a few more letters. Gives the longer one's start, or −1. */
export function prefixedStart(text: Text, a: Word, b: Word): i32 {
  const shorter = min(a.end - a.start, b.end - b.start);
  const extra = max(a.end - a.start, b.end - b.start) - shorter;
  if (shorter < 4 || extra < 1 || extra > 3 || sharedEnd(text, a, b, shorter) < shorter) return -1;
  return a.end - a.start > shorter ? a.start : b.start;
}

/** Whether `whole` is `first` and `second` without the hyphen between them. */
export function isJoined(text: Text, first: Word, second: Word, whole: Word): bool {
  if (
    second.start !== first.end + 1 ||
    second.end - first.start !== whole.end - whole.start + 1 ||
    text[first.end] !== HYPHEN
  )
    return false;
  const rest = second.end - second.start;
  return (
    sharedStart(text, first, whole) === first.end - first.start &&
    sharedEnd(text, second, whole, rest) === rest
  );
}
