import { DIGIT, is, UNSPACED_RUN } from "./characters.js";

/** The kinds of word, in the order tried. Repeats are bounded, so a run of any length is cut up in linear time. */
function wordPattern(letter: string, digit: string, number: string, mark: string): RegExp {
  const inner = `[${letter}${number}${mark}]`;
  const kinds = [
    // U.S. and a.m.
    `[${letter}](?:\\.[${letter}]){1,7}(?!${inner})`,
    // 3-1/2, 1,200.50, 10:30 and 7bn
    String.raw`\d{1,4}-\d{1,2}/\d{1,2}(?![\d/])`,
    `${digit}{1,32}(?:[.,:/]${digit}{1,32}){1,8}${inner}{0,64}`,
    // Apostrophes, soft hyphens and joiners hold a word together.
    `[${letter}${number}]${inner}{0,63}(?:['’\u00ad\u200c\u200d\u2060][${letter}]${inner}{0,63}){0,16}`,
  ];
  return new RegExp(kinds.join("|"), "uy");
}

/** Text with no letter or number beyond these Latin ones is spared Unicode's classes, which take 10 ms to compile. */
const UNCOMMON = /[^\s -~¡-©«°»À-ɏ‐-…€←-⋿]/;
const LATIN_WORD = wordPattern("A-Za-zÀ-ÖØ-öø-ɏ", "\\d", "\\d", "");
let unicodeWord: RegExp | undefined;

/** A sticky pattern for the words of this text. */
export function wordsIn(text: string): RegExp {
  if (!UNCOMMON.test(text)) return LATIN_WORD;
  unicodeWord ??= wordPattern("\\p{L}", "\\p{Nd}", "\\p{N}", "\\p{M}");
  return unicodeWord;
}

const UNSPACED_RUNS = new RegExp(UNSPACED_RUN, "g");
let segmenter: Intl.Segmenter | undefined;

/** The text with spaces around the words of scripts that have none. */
export function spaced(text: string): string {
  return text.replace(UNSPACED_RUNS, (run) => {
    segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
    return ` ${Array.from(segmenter.segment(run.normalize()), ({ segment }) => segment).join(" ")} `;
  });
}

/** Adds the positions between the words of scripts that have no spaces, for a text that starts at `offset`. */
export function addCuts(cuts: number[], text: string, offset: number): number[] {
  for (const { 0: run, index } of text.matchAll(UNSPACED_RUNS)) {
    segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
    // `containing` takes a third less time than the iterator.
    const words = segmenter.segment(run);
    for (let at = 0; at < run.length; at += words.containing(at)?.segment.length ?? 1)
      cuts.push(offset + index + at);
    cuts.push(offset + index + run.length);
  }
  return cuts;
}

/** The length of a text in words by white space. */
export function countWords(text: string): number {
  return text.match(/[^\s\x85]+/g)?.length ?? 0;
}

/** One spelling for the ways in which a word is typed: case, accent composition, apostrophes and dots. */
export function fold(word: string): string {
  if (/^[A-Za-z]+$/.test(word)) return word.toLowerCase();
  const plain = word
    // "5½" must not become "51/2".
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, "-")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .replaceAll("⁄", "/")
    .replace(/[\u00ad\u2060]|\u200c|\u200d/g, "");
  if (!is(plain, 0, DIGIT)) return plain.replaceAll(".", "");
  return /^\d{1,3}(,\d{3})+(?![\d,])/.test(plain) ? plain.replaceAll(",", "") : plain;
}
