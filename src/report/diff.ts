import { commonSubsequence } from "../text/subsequence.js";
import { fold } from "../text/words.js";

export interface Piece {
  text: string;
  changed: boolean;
}

interface Word {
  start: number;
  end: number;
  key: string;
}

/** With more pairs of words than this to align, a word has changed if the other side lacks it. */
const MOST_PAIRS = 1 << 20;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]`;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}]){1,64}`;
/** A character of a script without spaces; "3-1/2", "1,200.5", "U.S" or "don't"; or a sign. Other marks are no change. */
const WORD = [
  String.raw`${UNSPACED}\p{M}{0,8}`,
  String.raw`${LETTERS}(?:(?:(?<=\d)(?:[.,:/](?=\d)|-(?=\d\d?/))|(?<!\d)[.'’\u00ad](?=\p{L}))${LETTERS}){0,8}`,
  String.raw`[\p{S}%]|(?<![\p{L}\p{N}])[-.](?=\d)`,
].join("|");

/** Cuts two statements into pieces that join up to them, with the words that differ marked as changed. */
export function markChanges(before: string, after: string): { before: Piece[]; after: Piece[] } {
  let [old, fresh] = [before, after].map((text) => wordsOf(text, WORD, fold));
  let kept = commonWords(old, fresh);
  // Where no word differs, the case or a mark does.
  if (kept.size === old.length + fresh.length) {
    [old, fresh] = [before, after].map((text) => wordsOf(text, "\\S+", String));
    kept = commonWords(old, fresh);
  }
  return { before: piecesOf(before, old, kept), after: piecesOf(after, fresh, kept) };
}

function wordsOf(text: string, pattern: string, keyOf: (word: string) => string): Word[] {
  return Array.from(text.matchAll(new RegExp(pattern, "gu")), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    key: keyOf(word),
  }));
}

/** The words, of both sides, in a longest common subsequence. */
function commonWords(old: Word[], fresh: Word[]): Set<Word> {
  const kept = new Set<Word>();
  const keep = (i: number, j: number) => kept.add(old[i]).add(fresh[j]);
  let from = 0;
  let rows = old.length;
  let columns = fresh.length;
  while (from < rows && from < columns && old[from].key === fresh[from].key) keep(from, from++);
  while (from < rows && from < columns && old[rows - 1].key === fresh[columns - 1].key)
    keep(--rows, --columns);

  if ((rows - from) * (columns - from) > MOST_PAIRS) {
    for (const [side, other] of [
      [old, fresh],
      [fresh, old],
    ]) {
      const keys = new Set(other.map(({ key }) => key));
      for (const word of side) if (keys.has(word.key)) kept.add(word);
    }
    return kept;
  }

  const keysOf = (words: Word[], end: number) => words.slice(from, end).map(({ key }) => key);
  for (const [i, j] of commonSubsequence(keysOf(old, rows), keysOf(fresh, columns))) keep(from + i, from + j);
  return kept;
}

/** A run of changed words is one piece, with whatever stands between them. */
function piecesOf(text: string, words: Word[], kept: Set<Word>): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  const cut = (end: number, changed: boolean) => {
    if (end > at) pieces.push({ text: text.slice(at, end), changed });
    at = end;
  };
  for (const [index, word] of words.entries()) {
    if (kept.has(word)) continue;
    if (index === 0 || kept.has(words[index - 1])) cut(word.start, false);
    if (index === words.length - 1 || kept.has(words[index + 1])) cut(word.end, true);
  }
  cut(text.length, false);
  return pieces;
}
