// Porter's stemmer of 1980 as ROUGE-1.5.5 runs it. The summarizer's own stemmer would give other scores.

/** Endings and their replacements. The first that matches is the only one tried. */
type Rules = readonly (readonly [ending: string, replacement?: string])[];

function rules(table: string): Rules {
  return table.split(" ").map((rule) => rule.split(">") as [string, string?]);
}

const PLURALS = rules("sses>ss ies>i ss>ss s");
const DOUBLE_SUFFIXES = rules(
  "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ousli>ous " +
    "ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive " +
    "biliti>ble logi>log",
);
const DERIVATIONS = rules("icate>ic ative alize>al iciti>ic ical>ic ful ness");
const SUFFIXES = rules("al ance ence er ic able ible ant ement ou ism ate iti ous ive ize");

/** "toy" is "cvc" and "syzygy" is "cvcvcv": y is a vowel after a consonant. */
function pattern(word: string): string {
  let kinds = "";
  for (const letter of word) {
    kinds += "aeiou".includes(letter) || (letter === "y" && kinds.endsWith("c")) ? "v" : "c";
  }
  return kinds;
}

/** Porter's m: how often a consonant follows a vowel. */
function measure(stem: string): number {
  return pattern(stem).split("vc").length - 1;
}

function hasVowel(stem: string): boolean {
  return pattern(stem).includes("v");
}

/** One closed syllable, as in "hop", which keeps or regains a final e. */
function isShort(stem: string): boolean {
  return /^c+vc$/.test(pattern(stem)) && !/[wxy]$/.test(stem);
}

function replaceEnding(word: string, table: Rules, leastMeasure: number): string {
  const rule = table.find(([ending]) => word.endsWith(ending));
  if (!rule) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) >= leastMeasure ? stem + (rule[1] ?? "") : word;
}

function dropInflection(word: string): string {
  if (word.endsWith("eed")) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(ed|ing)$/, "");
  if (stem === word || !hasVowel(stem)) return word;
  if (/([^aeiouylsz])\1$/.test(stem)) return stem.slice(0, -1);
  return /(at|bl|iz)$/.test(stem) || isShort(stem) ? `${stem}e` : stem;
}

/** Porter's step 4 is one pass. ROUGE makes three, so "environmental" loses both -al and -ment. */
function dropSuffixes(word: string): string {
  const rest = replaceEnding(replaceEnding(word, SUFFIXES, 2), [["ment"]], 2);
  return replaceEnding(rest, [[/[st]ion$/.test(rest) ? "ion" : "ent"]], 2);
}

function tidyEnd(word: string): string {
  const stem = word.replace(/e$/, "");
  const size = measure(stem);
  const rest = size > 1 || (size === 1 && !isShort(stem)) ? stem : word;
  return size > 1 && rest.endsWith("ll") ? rest.slice(0, -1) : rest;
}

/** The stem of a word in lower-case ASCII. */
export function porterStem(word: string): string {
  let stem = dropInflection(replaceEnding(word, PLURALS, 0));
  if (stem.endsWith("y") && hasVowel(stem.slice(0, -1))) stem = `${stem.slice(0, -1)}i`;
  stem = replaceEnding(stem, DOUBLE_SUFFIXES, 1);
  stem = replaceEnding(stem, DERIVATIONS, 1);
  return tidyEnd(dropSuffixes(stem));
}
