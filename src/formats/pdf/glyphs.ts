// Characters that are drawn over one another: accents over letters, and text printed twice to look bold.
import { symbol } from "../typography.js";
import type { Run } from "./runs.js";

/** Each accent as TeX draws it, and the combining character that it stands for. */
const ACCENTS = "`ˋ´ˆ^˜~¯˘˙¨˚˝ˇ¸˛";
const COMBINING =
  "\u0300\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";

const LONGEST_WORD = 40;

function accented(letter: string, accent: string): string {
  // Under an accent TeX sets an i without its dot.
  return (letter.replace("ı", "i") + COMBINING[ACCENTS.indexOf(accent)]).normalize();
}

/** Splits ligatures and joins accents to vowels. Before a consonant an accent may be an apostrophe, as in "it´s". */
export function tidyGlyphs(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06\u2f00-\u2fd5]/g, (glyph) => glyph.normalize("NFKC"))
    .replace(/[\uf06f\uf0a8\uf0fb-\uf0fe]/g, (glyph) => symbol("Wingdings", glyph.charCodeAt(0)))
    .replace(/[´¨ˆ˜˚˝˘][aeiouı]|[ˇ¸][cdegnrstz]|˜n/gi, (pair) => accented(pair[1], pair[0]))
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Mends two runs of a line, of which the second begins before the first has ended. `printed` is the first as drawn. */
function mendOverlap(before: Run, printed: string, run: Run): void {
  const [last, first] = [before.text.at(-1) ?? "", run.text[0]];
  const isLetter = (character: string) => /\p{L}/u.test(character) && !ACCENTS.includes(character);
  if (last && ACCENTS.includes(last) && isLetter(first)) {
    before.text = before.text.slice(0, -1);
    run.text = accented(first, last) + run.text.slice(1);
  } else if (ACCENTS.includes(first) && isLetter(last)) {
    before.text = before.text.slice(0, -1) + accented(last, first);
    run.text = run.text.slice(1);
  } else {
    // Where each letter or word is printed twice, the runs are "H", "He", "el" and so on.
    const fitting = (run.text.length * (before.right - run.left)) / (run.right - run.left);
    const end = printed.slice(-Math.min(Math.ceil(1.5 * fitting) || 1, LONGEST_WORD));
    const [, repeated = ""] = /(.+)\n\1/.exec(`${end}\n${run.text}`) ?? [];
    if (repeated.length >= fitting / 2) run.text = run.text.slice(repeated.length);
  }
}

/** Empties a run that repeats another in its place, and joins accents to their letters. */
export function mendOverprinting(runs: Run[]): void {
  const places = new Set<string>();
  let before: Run | undefined;
  let printed = "";
  for (const run of runs) {
    const { text, left, y, size } = run;
    if (!text.trim()) continue;
    // In tenths of the type's size, of which a second printing is less than one away.
    const [column, row] = [left, y].map((points) => Math.round((10 * points) / size));
    const isCopy = [-1, 0, 1].some((across) =>
      [-1, 0, 1].some((down) => places.has(`${column + across} ${row + down} ${text}`)),
    );
    places.add(`${column} ${row} ${text}`);
    if (isCopy) run.text = "";
    else if (
      before &&
      Math.abs(y - before.y) < 0.5 * size &&
      left < before.right - 0.15 * size &&
      left > before.left - size
    ) {
      mendOverlap(before, printed, run);
    }
    if (!isCopy) [before, printed] = [run, text];
  }
}
