// Character classes, which the core reads from a table: see assembly/text/characters.ts.

const LOWER = 1;
const UPPER = 2;
/** A letter of a script without case. */
const CASELESS = 4;
export const DIGIT = 8;
/** White space within a line. */
const BLANK = 16;
const LINE_BREAK = 32;
const STOP = 64;
const CLOSER = 128;
/** What may stand before the first word of a sentence. */
const OPENER = 256;
/** What belongs to the letter before it: an accent, a vowel sign or the second half of a surrogate pair. */
const MARK = 512;
/** Every unit has this, so that 0 means one that is not classified yet. */
const KNOWN = 1024;
/** A stop of another script, which no abbreviation uses and no space need follow. */
const FIRM_STOP = 2048;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 4096;
/** A number that is no digit, such as "½". */
const NUMERAL = 8192;
const CURRENCY = 16384;
/** What parts the clauses of a sentence. */
const PAUSE = 32768;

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

const classes = new Uint16Array(0x10000);

/** Positions off the text have no class. */
export function is(text: string, at: number, mask: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = text.charCodeAt(at);
  classes[code] ||= classify(code);
  return (classes[code] & mask) !== 0;
}

/** The end of a sticky pattern's match at `at`, or `at` itself if there is none. */
export function skipPattern(text: string, at: number, pattern: RegExp): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}
