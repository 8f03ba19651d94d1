/** Respells figures as English writes them, for the comparison of sentences. Quotations are never respelled. */
import { anyOf } from "./lists.js";

export interface Numerals {
  numbers: Record<string, number>;
  /** Words that multiply what stands before them. */
  scales: Record<string, number>;
  /** The "and" of "treinta y dos" and of "zweiunddreißig". */
  joiners: readonly string[];
}

/** "1.200,5" and "1 200,5" become "1200.5". A dot before other than three digits is left as a point. */
export function withDecimalPoints(text: string): string {
  return text
    .replace(/(?<![\d.,])[1-9]\d{0,2}(?:[.\s'’]\d{3}){1,5}(?!\d|\.\d)/g, (figure) =>
      figure.replace(/\D/g, ""),
    )
    .replace(/(?<![\d,])(\d+),(?=\d+(?!\d|,\d))/g, "$1.");
}

/** Arabic, Persian, Devanagari, Thai and full-width digits, with their separators. */
export function withAsciiDigits(text: string): string {
  return text
    .replace(/[٠-٩۰-۹๐-๙０-９]/g, (digit) => `${digit.charCodeAt(0) & 15}`)
    .replace(/[०-९]/g, (digit) => `${digit.charCodeAt(0) - 0x966}`)
    .replace(/(?<=\d)[٫．](?=\d)/g, ".")
    .replace(/(?<=\d)[٬，](?=\d{3})/g, ",")
    .replace(/[٪％]/g, "%");
}

/** Gives a function that turns number words into digits, whether they are written apart or as one word. */
export function numberWordsToDigits({ numbers, scales, joiners }: Numerals): (text: string) => string {
  const numeral = anyOf(Object.keys({ ...numbers, ...scales }));
  const link = `[\\s-]?(?:${anyOf(joiners)}[\\s-]?)?`;
  const run = new RegExp(`(?<![\\p{L}\\d])${numeral}(?:${link}${numeral}){0,12}(?!\\p{L})`, "giu");
  const step = new RegExp(`(${link})(${numeral})`, "gu");

  return (text) =>
    text.replace(run, (found: string, at: number) => {
      // The scale of "3 millones" is read with its digits.
      if (found.toLowerCase() in scales && /\d\s$/.test(text.slice(Math.max(0, at - 2), at))) return found;
      let done = "";
      let terms: number[] = [];
      for (const [, gap, word] of found.toLowerCase().replace(/\s/g, " ").matchAll(step)) {
        if (word in scales) scale(terms, scales[word]);
        else if (fits(terms, numbers[word], /^\p{L}+$/u.test(gap))) terms.push(numbers[word]);
        else [done, terms] = [`${done}${sum(terms)}${gap || " "}`, [numbers[word]]];
      }
      return done + sum(terms);
    });
}

const HAN_DIGITS = "零一二三四五六七八九";
const HAN_SCALES: Record<string, number> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 };
const HAN_RUN = /(?<![第周週期拜\d])(?:\d[\d.,]{0,15}|[〇零一二两兩三四五六七八九十百千万萬亿億]){1,16}/g;

/** "三十五", "3万5000" and "1.2亿". A lone numeral is part of a word, as in 四川, unless a counter follows. */
export function hanNumeralsToDigits(text: string, counters: string): string {
  return text.replace(HAN_RUN, (run: string, at: number) => {
    if (/^[\d.,]+$/.test(run) || (run.length === 1 && !counters.includes(text[at + 1]))) return run;
    const digits = run
      .replace(
        /[〇零一二两兩三四五六七八九]/g,
        (digit) => `${"两兩".includes(digit) ? 2 : Math.max(0, HAN_DIGITS.indexOf(digit))}`,
      )
      .replaceAll(",", "");
    const terms: number[] = [];
    for (const [piece] of digits.matchAll(/\d+(?:\.\d+)?|[^\d.]/g)) {
      if (piece in HAN_SCALES) scale(terms, HAN_SCALES[piece]);
      else terms.push(Number(piece));
    }
    return `${sum(terms)}`;
  });
}

function sum(terms: readonly number[]): number {
  return Number(terms.reduce((total, term) => total + term, 0).toPrecision(15));
}

/** Multiplies the last terms, as far back as they are smaller than the factor. */
function scale(terms: number[], factor: number): void {
  const smaller = terms.splice(terms.findLastIndex((term) => term >= factor) + 1);
  terms.push((sum(smaller) || 1) * factor);
}

/** Whether a number carries on the one before. Within one word, units may come before tens. */
function fits(terms: readonly number[], value: number, isCompound: boolean): boolean {
  const last = terms.at(-1);
  if (last === undefined || (isCompound && last < 10 && value >= 20)) return true;
  // French counts on from sixty and from eighty to nineteen.
  if ((last === 60 || last === 80) && value < 20) return true;
  return value < last && last % 10 ** `${value}`.length === 0;
}
