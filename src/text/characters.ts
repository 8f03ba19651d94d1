// Character classes, which the core reads from a table: see assembly/text/characters.ts.
import {
  BLANK,
  CASELESS,
  CLOSER,
  CURRENCY,
  DIGIT,
  FIRM_STOP,
  KNOWN,
  LINE_BREAK,
  LOWER,
  MARK,
  NUMERAL,
  OPENER,
  PAUSE,
  STOP,
  UNSPACED,
  UPPER,
} from "../../assembly/text/classes.js";

export { UNSPACED };

/** Thai, Lao, Burmese, Khmer, kana and Han, in runs that `Intl.Segmenter`, which is quadratic, takes quickly. */
export const UNSPACED_RUN =
  /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff々\u3041-\u30ff\u3400-\u9fff\uff66-\uff9f]{1,256}/;

const MEMBERS: [number, string][] = [
  [DIGIT, "0123456789"],
  [BLANK, " \t\u00a0\u200b\ufeff"],
  [LINE_BREAK, "\n\v\f\r\x85\u2028\u2029"],
  [STOP, ".!?…"],
  [STOP | FIRM_STOP, "。｡！？؟۔।॥։።។။"],
  [CLOSER, "\"'”’»›」』）】)]}*_†‡"],
  [CLOSER | NUMERAL, "¹²³⁰⁴⁵⁶⁷⁸⁹"],
  [OPENER, "\"'`“‘„«‹([*_¿¡$£€–—-"],
  [CURRENCY, "$£€"],
  [PAUSE, ",;:()[]–—，、；：（）،؛"],
  [KNOWN, "©®™°§•·×±"],
];

/** These take milliseconds to compile, so ASCII, accented Latin letters and the members above are spared them. */
const UNICODE: [number, string][] = [
  [CASELESS, "[\\p{Lo}\\p{Lm}]"],
  [MARK, "\\p{M}"],
  [LOWER, "\\p{Ll}"],
  [UPPER, "\\p{Lu}"],
  [DIGIT, "\\p{Nd}"],
  [NUMERAL, "\\p{N}"],
  [BLANK, "\\p{Zs}"],
  [CURRENCY, "\\p{Sc}"],
];
let patterns: [number, RegExp][] | undefined;

export function classify(code: number): number {
  if (code >= 0xd800 && code <= 0xdfff) return KNOWN | classOfSurrogate(code);
  const character = String.fromCharCode(code);
  // The scripts before U+0590 are those with case, such as Latin, Greek and Cyrillic.
  if (code < 0x590 && code !== 0x345) {
    if (character.toLowerCase() !== character) return KNOWN | UPPER;
    if (character.toUpperCase() !== character) return KNOWN | LOWER;
  }
  let classes = 0;
  for (let k = 0; k < MEMBERS.length; k++) if (MEMBERS[k][1].includes(character)) classes |= MEMBERS[k][0];
  if (classes || code < 0x80) return KNOWN | classes;

  patterns ??= UNICODE.map(([bit, source]) => [bit, new RegExp(source, "u")]);
  const found = patterns.find(([, pattern]) => pattern.test(character));
  return KNOWN | (found?.[0] ?? 0) | (UNSPACED_RUN.test(character) ? UNSPACED : 0);
}

/** A pair goes by its first half: musical signs, emoji, tags and private characters are no letters. */
function classOfSurrogate(code: number): number {
  if (code >= 0xdc00) return MARK;
  return code === 0xd834 || (code >= 0xd83c && code <= 0xd83f) || code >= 0xdb40 ? 0 : CASELESS;
}

export function opensWithDigit(word: string): boolean {
  return word !== "" && (classify(word.charCodeAt(0)) & DIGIT) !== 0;
}
