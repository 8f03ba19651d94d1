// The English stemmer of Snowball (Porter2), on a word in lower case, in place. R1 is the part after the first
// consonant that follows a vowel, and R2 is the same within R1. A "y" that is a consonant is "Y" meanwhile.

import { APOSTROPHE } from "./characters";

const LETTER_A: i32 = 97;
const LETTER_Y: i32 = 121;
const CAPITAL_Y: i32 = 89;
/** A bit for each of a, e, i, o, u and y. */
const VOWELS: i32 = 0x1104111;

// Pairs of a word or suffix and what replaces it. A suffix stands before any shorter one that ends it.
// biome-ignore format: pairs
const EXCEPTIONS: StaticArray<string> = [
  "skis", "ski", "skies", "sky", "dying", "die", "lying", "lie", "tying", "tie", "idly", "idl",
  "gently", "gentl", "ugly", "ugli", "early", "earli", "only", "onli", "singly", "singl", "sky", "sky",
  "news", "news", "howe", "howe", "atlas", "atlas", "cosmos", "cosmos", "bias", "bias", "andes", "andes",
];
// biome-ignore format: pairs
const STEP_2: StaticArray<string> = [
  "ational", "ate", "tional", "tion", "ization", "ize", "ation", "ate", "izer", "ize", "ator", "ate",
  "fulness", "ful", "ousness", "ous", "iveness", "ive", "alism", "al", "enci", "ence", "anci", "ance",
  "biliti", "ble", "aliti", "al", "iviti", "ive", "abli", "able", "bli", "ble", "fulli", "ful", "alli", "al",
  "lessli", "less", "ousli", "ous", "entli", "ent",
];
// biome-ignore format: pairs
const STEP_3: StaticArray<string> = [
  "ational", "ate", "tional", "tion", "alize", "al", "icate", "ic", "iciti", "ic", "ical", "ic",
  "ful", "", "ness", "",
];
// biome-ignore format: pairs
const STEP_4: StaticArray<string> = [
  "al", "", "ance", "", "ence", "", "er", "", "ic", "", "able", "", "ible", "", "ant", "", "ement", "",
  "ment", "", "ent", "", "ism", "", "ate", "", "iti", "", "ous", "", "ive", "", "ize", "",
];
// biome-ignore format: a short list
const INVARIANT: StaticArray<string> = ["inning", "outing", "canning", "herring", "earring", "proceed", "exceed", "succeed"];

let word: usize = 0;
let length: i32 = 0;
let r1: i32 = 0;
let r2: i32 = 0;

/** Stems the UTF-16 word at `address`, and returns its new length, which is never greater. */
export function stemEnglish(address: usize, units: i32): i32 {
  word = address;
  length = units;
  if (length < 3 || replaceException()) return length;

  for (let k = 0; k < length; k++)
    if (letter(k) === LETTER_Y && (k === 0 || isVowel(k - 1))) setLetter(k, CAPITAL_Y);
  if (letter(length - 1) === APOSTROPHE) length--;
  if (endsWith("'s")) length -= 2;
  r1 = startsWith("gener") || startsWith("arsen") ? 5 : startsWith("commun") ? 6 : regionAfter(0);
  r2 = regionAfter(r1);

  removePlural();
  if (!isInvariant()) {
    removeVerbEnding();
    if (length > 2 && endsWithOneOf(length, "yY") && !isVowel(length - 2)) replace(1, "i");
    // The remaining suffixes all lie in R1.
    if (length > r1) {
      shortenDerivation();
      removeDerivation();
      removeLastLetter();
    }
  }
  for (let k = 0; k < length; k++) if (letter(k) === CAPITAL_Y) setLetter(k, LETTER_Y);
  return length;
}

/** Step 1a. */
function removePlural(): void {
  if (endsWith("sses")) length -= 2;
  else if (endsWith("ied") || endsWith("ies")) length -= length > 4 ? 2 : 1;
  else if (endsWith("s") && !endsWithOneOf(length - 1, "us") && hasVowel(length - 2)) length--;
}

/** Step 1b. */
function removeVerbEnding(): void {
  const eed = endsWith("eed") ? 3 : endsWith("eedly") ? 5 : 0;
  if (eed > 0) {
    if (length - eed >= r1) replace(eed, "ee");
    return;
  }
  const suffix = endsWith("ed") ? 2 : endsWith("ing") ? 3 : endsWith("edly") ? 4 : endsWith("ingly") ? 5 : 0;
  if (suffix === 0 || !hasVowel(length - suffix)) return;
  length -= suffix;
  if (endsWith("at") || endsWith("bl") || endsWith("iz")) replace(0, "e");
  else if (length > 1 && letter(length - 1) === letter(length - 2) && endsWithOneOf(length, "bdfgmnprt"))
    length--;
  else if (r1 >= length && endsInShortSyllable(length)) replace(0, "e");
}

/** Steps 2 and 3. */
function shortenDerivation(): void {
  if (!replaceLongest(STEP_2, r1)) {
    if (endsWith("logi") && length - 3 >= r1) length--;
    else if (endsWith("li") && length - 2 >= r1 && endsWithOneOf(length - 2, "cdeghkmnrt")) length -= 2;
  }
  if (!replaceLongest(STEP_3, r1) && endsWith("ative") && length - 5 >= r2) length -= 5;
}

/** Step 4. */
function removeDerivation(): void {
  if (length - 2 < r2 || replaceLongest(STEP_4, r2)) return;
  if (endsWith("ion") && length - 3 >= r2 && endsWithOneOf(length - 3, "st")) length -= 3;
}

/** Step 5. */
function removeLastLetter(): void {
  const last = length - 1;
  if (endsWith("e") ? last >= r2 || (last >= r1 && !endsInShortSyllable(last)) : last >= r2 && endsWith("ll"))
    length--;
}

function replaceException(): bool {
  for (let k = 0; length <= 6 && k < EXCEPTIONS.length; k += 2) {
    if (!isWord(unchecked(EXCEPTIONS[k]))) continue;
    replace(length, unchecked(EXCEPTIONS[k + 1]));
    return true;
  }
  return false;
}

function isInvariant(): bool {
  for (let k = 0; length <= 7 && k < INVARIANT.length; k++) if (isWord(unchecked(INVARIANT[k]))) return true;
  return false;
}

/** Replaces the longest suffix that the word has, if that lies in the region. Returns whether it has one. */
function replaceLongest(pairs: StaticArray<string>, region: i32): bool {
  const last = letter(length - 1);
  for (let k = 0, count = pairs.length; k < count; k += 2) {
    const suffix = unchecked(pairs[k]);
    if (unitOf(suffix, suffix.length - 1) !== last || !endsWith(suffix)) continue;
    if (length - suffix.length >= region) replace(suffix.length, unchecked(pairs[k + 1]));
    return true;
  }
  return false;
}

function regionAfter(at: i32): i32 {
  while (at < length && !isVowel(at)) at++;
  while (at < length && isVowel(at)) at++;
  return min(at + 1, length);
}

/** A vowel between consonants, the second not w, x or Y; or a word's first letter, a vowel, and a consonant. */
function endsInShortSyllable(end: i32): bool {
  if (end < 2 || !isVowel(end - 2) || isVowel(end - 1)) return false;
  return end === 2 || (!isVowel(end - 3) && !endsWithOneOf(end, "wxY"));
}

function hasVowel(end: i32): bool {
  for (let k = 0; k < end; k++) if (isVowel(k)) return true;
  return false;
}

function isVowel(at: i32): bool {
  const place = u32(letter(at) - LETTER_A);
  return bool(i32(place < 26) & (VOWELS >> place));
}

function isWord(whole: string): bool {
  return length === whole.length && endsWith(whole);
}

function startsWith(prefix: string): bool {
  return prefix.length <= length && matches(0, prefix);
}

function endsWith(suffix: string): bool {
  return suffix.length <= length && matches(length - suffix.length, suffix);
}

function matches(at: i32, part: string): bool {
  for (let k = part.length - 1; k >= 0; k--) if (letter(at + k) !== unitOf(part, k)) return false;
  return true;
}

function endsWithOneOf(end: i32, letters: string): bool {
  for (let k = 0; end > 0 && k < letters.length; k++) if (letter(end - 1) === unitOf(letters, k)) return true;
  return false;
}

function replace(units: i32, ending: string): void {
  length -= units;
  for (let k = 0; k < ending.length; k++) setLetter(length++, unitOf(ending, k));
}

function letter(at: i32): i32 {
  return load<u16>(word + 2 * at);
}

function setLetter(at: i32, unit: i32): void {
  store<u16>(word + 2 * at, unit);
}

function unitOf(part: string, at: i32): i32 {
  return load<u16>(changetype<usize>(part) + 2 * at);
}
