import { opensWithDigit, UNSPACED_RUN } from "./characters.js";

const UNSPACED_RUNS = new RegExp(UNSPACED_RUN, "g");
let segmenter: Intl.Segmenter | undefined;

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

/** The length of a text in words, which white space or a cut parts. */
export function countWords(text: string): number {
  const pieces = addCuts([0], text, 0).map((cut, k, cuts) => text.slice(cut, cuts[k + 1]));
  return pieces.join(" ").match(/[^\s\x85]+/g)?.length ?? 0;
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
  if (!opensWithDigit(plain)) return plain.replaceAll(".", "");
  return /^\d{1,3}(,\d{3})+(?![\d,])/.test(plain) ? plain.replaceAll(",", "") : plain;
}
