// Compares words letter by letter, where their stems cannot tell.
import { ALPHANUMERIC, classOf, DIGIT, lowerCase, MARK } from "../../text/characters";
import { Text } from "../../text/lasting";
import { ABOUT } from "../numbers";
import { TAG, Word } from "../statement";

/** Of shorter words, one letter more or less too often makes another word. */
const SHORTEST_TYPO: i32 = 5;
/** Two words have one root if they start with this many letters in common, and this share of the shorter. */
const ROOT_LETTERS: i32 = 4;
const ROOT_SHARE: f64 = 0.7;
/** A prefix that makes an opposite has at most this many letters. */
const PREFIX_LETTERS: i32 = 3;
const HYPHEN: i32 = 0x2d;
const LETTER_S: i32 = 0x73;
/** Letters that writers mix up. */
const CONFUSED: StaticArray<string> = ["aeiouy", "csz", "bv"];

function sharedStart(text: Text, a: Word, b: Word): i32 {
  const most = min(a.length, b.length);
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

/** "Affiliates" is a defined term, and "affiliates" is not. "AFFILIATES" is only louder. */
export function isRecased(text: Text, a: Word, b: Word): bool {
  return a.kind !== b.kind && text[a.end - 1] === text[b.end - 1];
}

export function haveOneRoot(text: Text, a: Word, b: Word): bool {
  return sharedStart(text, a, b) >= max<f64>(ROOT_LETTERS, ROOT_SHARE * min(a.length, b.length));
}

/** Whether two figures of one value still differ: "version 3.1" and "3.10", "100 Mb" and "100 MB", "up to 5" and "5". */
export function isRetyped(text: Text, a: Word, b: Word): bool {
  if (a.bound !== b.bound && a.bound !== ABOUT && b.bound !== ABOUT) return true;
  const isLabel = b.kind === TAG && (classOf(text[a.end - 1]) & classOf(text[b.end - 1]) & DIGIT) !== 0;
  if (a.length !== b.length) return isLabel;
  // The first letter may be a capital for the sentence's sake.
  for (let k = 1; k < a.length && lowerCase(text[a.start]) === lowerCase(text[b.start]); k++) {
    const first = text[a.start + k];
    const second = text[b.start + k];
    if (first !== second && classOf(first) & ALPHANUMERIC && classOf(second) & ALPHANUMERIC)
      return a.bound === b.bound;
  }
  return false;
}

/** "Recieve", "seperate", "availble" and "colour": one letter moved, added or respelled, inside the word. */
export function isRespelling(text: Text, a: Word, b: Word): bool {
  const shorter = min(a.length, b.length);
  const longer = max(a.length, b.length);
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
  const length = word.length - from;
  return length === 0 || (length <= 2 && lowerCase(text[word.end - 1]) === LETTER_S);
}

/** Accents and Korean letters can be stored apart or composed, which is no difference. */
function hasLooseMarks(text: Text, word: Word): bool {
  for (let at = word.start; at < word.end; at++) {
    const unit = i32(text[at]);
    if ((classOf(unit) & MARK && (unit < 0x900 || unit > 0x3000)) || unit >> 8 === 0x11) return true;
  }
  return false;
}

/** "Unsafe" and "safe": one is the other after a few more letters. Gives the longer one's start, or −1. */
export function prefixedStart(text: Text, a: Word, b: Word): i32 {
  const shorter = min(a.length, b.length);
  const extra = max(a.length, b.length) - shorter;
  if (
    shorter < ROOT_LETTERS ||
    extra < 1 ||
    extra > PREFIX_LETTERS ||
    sharedEnd(text, a, b, shorter) < shorter
  )
    return -1;
  return a.length > shorter ? a.start : b.start;
}

/** Whether `whole` is `first` and `second` without the hyphen between them. */
export function isJoined(text: Text, first: Word, second: Word, whole: Word): bool {
  if (
    second.start !== first.end + 1 ||
    second.end - first.start !== whole.length + 1 ||
    text[first.end] !== HYPHEN
  )
    return false;
  const rest = second.length;
  return sharedStart(text, first, whole) === first.length && sharedEnd(text, second, whole, rest) === rest;
}
