/** Character classes and short, bounded looks around a position. Positions off the text have no class. */

export const LOWER = 1;
export const UPPER = 2;
/** A letter of a script without case. */
const CASELESS = 4;
export const DIGIT = 8;
/** White space within a line. */
export const BLANK = 16;
export const LINE_BREAK = 32;
export const STOP = 64;
export const CLOSER = 128;
/** What may stand before the first word of a sentence. */
export const OPENER = 256;
/** What binds letters into one word, as in "U.S", "don't" and "AT&T". */
const BINDER = 512;
const OTHER = 1024;
/** A stop of another script, which no abbreviation uses and no space need follow. */
export const FIRM_STOP = 2048;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 4096;

export const FIRM_STOPS = "。｡！？؟۔।॥։።។။";
/** Thai, Lao, Burmese, Khmer, kana and Han, in runs that `Intl.Segmenter`, which is quadratic, takes quickly. */
export const UNSPACED_RUN =
  /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff々\u3041-\u30ff\u3400-\u9fff\uff66-\uff9f]{1,256}/;

export const LETTER = LOWER | UPPER | CASELESS;
export const ALPHANUMERIC = LETTER | DIGIT;
export const SPACE = BLANK | LINE_BREAK;

export const DOT = 0x2e;

/** No look goes further than this, which keeps the splitter linear. */
const REACH = 32;

const CLASS_PATTERNS: [number, RegExp][] = [
  [LOWER, /\p{Ll}/u],
  [UPPER, /[\p{Lu}\p{Lt}]/u],
  [CASELESS, /[\p{Lo}\p{Lm}]/u],
  [DIGIT, /\p{Nd}/u],
  [BLANK, /[\t\p{Zs}\u200b\ufeff]/u],
  [LINE_BREAK, /[\n\v\f\r\x85\u2028\u2029]/],
  [STOP, /[.!?…]/],
  [STOP | FIRM_STOP, new RegExp(`[${FIRM_STOPS}]`)],
  [UNSPACED, UNSPACED_RUN],
  [CLOSER, /["'”’»›」』）】)\]}*_†‡¹²³⁰⁴-⁹]/],
  [OPENER, /["'`“‘„«‹([*_¿¡$£€–—-]/],
  [BINDER, /[.'’&°\p{M}]/u],
];

/** Filled as code units are met. */
const classes = new Uint16Array(0x10000);

function classify(code: number): number {
  const character = String.fromCharCode(code);
  classes[code] = CLASS_PATTERNS.reduce(
    (all, [bit, pattern]) => all | (pattern.test(character) ? bit : 0),
    OTHER,
  );
  return classes[code];
}

export function is(text: string, at: number, mask: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = text.charCodeAt(at);
  return ((classes[code] || classify(code)) & mask) !== 0;
}

/** The end of the run of `mask` that starts at `at`. */
export function skip(text: string, at: number, mask: number, limit = text.length): number {
  while (at < limit && is(text, at, mask)) at++;
  return at;
}

/** The start of the run of `mask` that ends at `end`. */
export function skipBack(text: string, end: number, mask: number, limit = 0): number {
  while (end > limit && is(text, end - 1, mask)) end--;
  return end;
}

/** The end of a sticky pattern's match at `at`, or `at` itself if there is none. */
export function skipPattern(text: string, at: number, pattern: RegExp): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** The start of the line after the break at `at`. */
export function afterBreak(text: string, at: number): number {
  return at + (text[at] === "\r" && text[at + 1] === "\n" ? 2 : 1);
}

/** Where the first word begins, past opening quotes, brackets and dashes. */
export function skipOpeners(text: string, at: number): number {
  return skip(text, at, OPENER | SPACE, at + REACH);
}

export function wordAt(text: string, at: number): string {
  return text.slice(at, skip(text, at, LETTER, at + REACH));
}

/** The start of the word that ends at `end`, inner dots and apostrophes included. */
export function wordStart(text: string, end: number): number {
  let at = end;
  while (at > end - REACH) {
    if (is(text, at - 1, ALPHANUMERIC)) at--;
    else if (is(text, at - 1, BINDER) && is(text, at - 2, ALPHANUMERIC)) at -= 2;
    else break;
  }
  return at;
}

/** Whether the sentence at `start` opens in lower case, so that its writer's capitals tell nothing. */
export function opensInLowerCase(text: string, start: number): boolean {
  const first = skipOpeners(text, start);
  return is(text, first, LOWER) && !is(text, first + 1, UPPER);
}
