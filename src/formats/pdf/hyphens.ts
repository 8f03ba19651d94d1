import { unwrap } from "../typography.js";

const WORD = /[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*/gu;
/** English words that end a hyphenated compound far more often than a broken word. Model-written. */
const SECOND_HALF = /^(?:based|related|known|owned|called|term|scale|year|old|free|level|driven|up|off)$/;
/** As in "pre- and post-war". */
const CONJUNCTION = /^(?:and|or|und|oder|och|eller)$/;

/**
 * What stands for the hyphen between `head` and `tail` at the end of a line. The document's own spelling
 * elsewhere decides first.
 */
function joint(head: string, tail: string, words: Set<string>): string {
  const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
  if (words.has(`${first}-${second}`)) return "-";
  if (words.has(first + second)) return "";
  if (CONJUNCTION.test(tail)) return "- ";
  // Typesetters break a compound at its own hyphens.
  if (head.includes("-") || tail.includes("-") || head.length === 1) return "-";
  if (/\p{Lu}$/u.test(head) !== /^\p{Lu}/u.test(tail)) return "-";
  if (SECOND_HALF.test(second)) return "-";
  // An adverb and a participle, as in "widely-reported".
  if (/.{3}ly$/.test(first) && /.{3}(?:ed|ing|able)$/.test(second)) return "-";
  return [first, second].every((half) => half.length > 4 && words.has(half)) ? "-" : "";
}

/** Makes one line of each paragraph's lines. */
export function rejoin(paragraphs: string[][]): string[] {
  const texts = paragraphs.map((lines) =>
    lines
      .join("\n")
      .replaceAll("\u2010", "-")
      .replace(/\u00ad\n?/g, ""),
  );
  const broken = /(?<![\p{L}\p{M}-])([\p{L}\p{M}-]*[\p{L}\p{M}])-\n(?=(\p{L}[\p{L}\p{M}-]*))/gu;
  const unbroken = texts.join(" ").replace(new RegExp(`${broken.source}\\2`, "gu"), " ");
  const words = new Set(unbroken.toLowerCase().match(WORD));
  return texts.map((text) =>
    unwrap(
      text
        .replace(broken, (_, head, tail) => head + joint(head, tail, words))
        .replace(/(?<=\S[-–—/])\n/g, ""),
    ),
  );
}
