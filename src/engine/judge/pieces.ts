import { skipPattern } from "../../text/boundaries/characters.js";
import { fold, spaced, wordsIn } from "../../text/words.js";
import type { Entry, Grammar } from "./grammar.js";

/** A word, a phrase or a mark of a sentence, in its one spelling. */
export interface Piece {
  entry: Entry;
  isMark: boolean;
  /** Whether it follows the last piece with no space between. */
  glued: boolean;
  /** Both are false throughout a sentence that is all in capitals. */
  capital: boolean;
  upper: boolean;
  /** Written with a comma between its digits, as no year is. */
  isGrouped: boolean;
}

const PLAIN_WORD = /[A-Za-z]{2,64}(?=[ ,]|\.?$)/y;
const SPACE = /[\s\x85\u200b\ufeff]/;
const HYPHEN = /[-‐‑–−]/;
const VULGAR_FRACTION = /^(\d*)([¼-¾⅐-⅞])$/;
const SPACED_THOUSANDS = /(\d)\s(?=000\b)/g;
const LONGEST_PHRASE = 3;

export function piecesOf(source: string, grammar: Grammar): Piece[] {
  const text = spaced(grammar.words.rewrite?.(source) ?? source).replace(SPACED_THOUSANDS, "$1,");
  const pieces: Piece[] = [];
  const hasCase = /\p{Ll}/u.test(text);
  const anyWord = wordsIn(text);
  let glued = false;
  const push = (word: string, isMark: boolean, capital = false, upper = false, isGrouped = false) => {
    pieces.push({ entry: grammar.entry(word), isMark, glued, capital, upper, isGrouped });
    glued = true;
  };
  for (let at = 0; at < text.length; ) {
    if (text[at] === " ") {
      glued = false;
      at++;
      continue;
    }
    PLAIN_WORD.lastIndex = at;
    const isPlain = PLAIN_WORD.test(text);
    const end = isPlain ? PLAIN_WORD.lastIndex : skipPattern(text, at, anyWord);
    if (end === at) {
      const mark = String.fromCodePoint(text.codePointAt(at) as number);
      at += mark.length;
      if (SPACE.test(mark)) glued = false;
      else push(HYPHEN.test(mark) ? "-" : mark, true);
      continue;
    }
    const spelling = text.slice(at, end);
    at = end;
    const word = isPlain ? spelling.toLowerCase() : fold(spelling.replace(VULGAR_FRACTION, "$1 $2"));
    const capital = hasCase && word[0] !== spelling[0];
    const upper = capital && word.length > 1 && spelling === spelling.toUpperCase();
    const expanded = grammar.entry(word).expansion;
    if (expanded) for (const part of expanded) push(part, false, capital, upper);
    else push(word, false, capital, upper, !isPlain && spelling.includes(","));
  }
  return respell(pieces, grammar);
}

/** Gives each word its first spelling, and makes one piece of a phrase. */
function respell(pieces: Piece[], grammar: Grammar): Piece[] {
  const spelled: Piece[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at];
    let phrase = piece.entry.word;
    let spelling = grammar.spellings.get(phrase);
    if (grammar.phraseStarts.has(phrase)) {
      const limit = Math.min(pieces.length, at + LONGEST_PHRASE + 1);
      for (let next = at + 1; next < limit; next++) {
        if (pieces[next].entry.word === "-") continue;
        phrase += `_${pieces[next].entry.word}`;
        if (!grammar.spellings.has(phrase)) continue;
        spelling = grammar.spellings.get(phrase);
        at = next;
      }
    }
    if (spelling) piece.entry = grammar.entry(spelling);
    spelled.push(piece);
  }
  return spelled;
}
