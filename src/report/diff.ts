import { commonSubsequence } from "../text/subsequence.js";
import { fold } from "../text/words.js";

export interface Piece {
  text: string;
  changed: boolean;
}

export type Range = [start: number, end: number];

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
  let ranges = changedRanges([before, after], WORD, fold);
  // Where no word differs, the case or a mark does.
  if (ranges.flat().length === 0) ranges = changedRanges([before, after], "\\S+", String);
  return { before: markRanges(before, ranges[0]), after: markRanges(after, ranges[1]) };
}

/** In each of two texts, the runs of words that are outside a longest common subsequence. */
function changedRanges(texts: string[], word: string, keyOf: (word: string) => string): Range[][] {
  const words = texts.map((text) => [...text.matchAll(new RegExp(word, "gu"))]);
  const keys = words.map((side) => side.map(([text]) => keyOf(text)));
  const pairs = keys[0].length * keys[1].length <= MOST_PAIRS && commonSubsequence(keys[0], keys[1]);
  return words.map((own, side) => {
    const kept = new Set<number | string>(pairs ? pairs.map((pair) => pair[side]) : keys[1 - side]);
    const isKept = (k: number) => k < 0 || kept.has(pairs ? k : keys[side][k]);
    const ranges: Range[] = [];
    for (const [k, { 0: text, index }] of own.entries()) {
      if (isKept(k)) continue;
      const [start] = (!isKept(k - 1) && ranges.pop()) || [index];
      ranges.push([start, index + text.length]);
    }
    return ranges;
  });
}

/** Cuts a text into pieces, of which those in these ranges are changed. @internal */
export function markRanges(text: string, ranges: Range[] = []): Piece[] {
  const edges = [0];
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b))
    if (start >= edges[edges.length - 1] && end > start) edges.push(start, end);
  return edges
    .map((edge, k) => ({ text: text.slice(edge, edges[k + 1]), changed: k % 2 === 1 }))
    .filter((piece) => piece.text);
}
