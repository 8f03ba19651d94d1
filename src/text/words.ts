const LETTERS = String.raw`[\p{L}\p{M}\p{N}]`;

/** The kinds of word, in the order tried. Repeats are bounded, so a run of any length is cut up in linear time. */
const WORD = new RegExp(
  [
    // U.S. and a.m.
    String.raw`\p{L}(?:\.\p{L}){1,7}(?!${LETTERS})`,
    // 3-1/2, 1,200.50, 10:30 and 7bn
    String.raw`\d{1,4}-\d{1,2}/\d{1,2}(?![\d/])`,
    String.raw`\p{Nd}{1,32}(?:[.,:/]\p{Nd}{1,32}){1,8}${LETTERS}{0,64}`,
    // Apostrophes, soft hyphens and joiners hold a word together.
    String.raw`[\p{L}\p{N}]${LETTERS}{0,63}(?:['’\u00ad\u200c\u200d\u2060]\p{L}${LETTERS}{0,63}){0,16}`,
  ].join("|"),
  "uy",
);

/** Where the word that starts at `start` ends; `start` itself if none starts there. */
export function wordEnd(text: string, start: number): number {
  WORD.lastIndex = start;
  return WORD.test(text) ? WORD.lastIndex : start;
}

/** An ANSI colour sequence, or else anything that can start a word. */
const START = /\p{Cc}\[[\d;:]{0,64}m|[\p{L}\p{N}]/gu;

/** Reports the start and end of each word. */
export function findWords(text: string, found: (start: number, end: number) => void): void {
  for (let at = 0; at < text.length; ) {
    const end = wordEnd(text, at);
    if (end > at) {
      found(at, end);
      at = end;
      continue;
    }
    START.lastIndex = at;
    const next = START.exec(text);
    if (!next) return;
    at = next[0].length > 2 ? START.lastIndex : next.index;
  }
}

/** The length of a text in words by white space. */
export function countWords(text: string): number {
  return text.match(/[^\s\x85]+/g)?.length ?? 0;
}

/** One spelling for the ways in which a word is typed: case, accent composition, apostrophes and dots. */
export function fold(word: string): string {
  if (/^[A-Za-z]+$/.test(word)) return word.toLowerCase();
  const plain = word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .replace(/[\u00ad\u2060]|\u200c|\u200d/g, "");
  if (!/^\p{Nd}/u.test(plain)) return plain.replaceAll(".", "");
  return /^\d{1,3}(,\d{3})+(?![\d,])/.test(plain) ? plain.replaceAll(",", "") : plain;
}
