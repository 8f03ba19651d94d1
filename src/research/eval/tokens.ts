import { porterStem } from "./porter.js";

/** Scripts written without spaces, in which each character is a token. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTER = String.raw`(?!${UNSPACED})[\p{L}\p{Nd}]`;
/** Repeats are bounded, so that a run of any length cannot exhaust the matcher's stack. */
const TOKEN = new RegExp(
  String.raw`(?=[\p{L}\p{N}])${UNSPACED}\p{M}{0,8}|${LETTER}(?:${LETTER}|\p{M}){0,255}`,
  "gu",
);
/** The same for text with no other letters, several times faster. */
const ASCII_TOKEN = /[a-z0-9]{1,256}/g;
const NOT_ASCII = /[\x80-\u1fff\u2070-\uffff]/;
const STEMMABLE = /^[a-z0-9]{4,}$/;

const MAX_CACHED_STEMS = 50_000;
const stems = new Map<string, string>();

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= MAX_CACHED_STEMS) stems.clear();
    // A match can be a view that keeps its whole document alive, so the cache holds a copy.
    const copy = [...word].join("");
    stem = STEMMABLE.test(copy) ? porterStem(copy) : copy;
    stems.set(copy, stem);
  }
  return stem;
}

/** The stemmed tokens of ROUGE-1.5.5, which knows only a-z and 0-9, extended to every script. */
export function tokenize(text: string): string[] {
  const lower = text.toLowerCase();
  const words = NOT_ASCII.test(lower) ? lower.normalize("NFC").match(TOKEN) : lower.match(ASCII_TOKEN);
  return words?.map(stemOf) ?? [];
}

/** What stays of a text however it is cut into lines and tokens. */
export function lettersOf(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
