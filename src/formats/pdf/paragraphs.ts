import type { Line } from "./lines.js";

const BULLET = /^[•◦▪■●‣\uf0a7\uf0b7] ?/;
const ITEM = /^(?:[-–*]|\(?\d{1,2}[.)]|\(?[a-z]\)) /;
const ENDS_SENTENCE = /[.!?:。！？][”’"')\]]*$/;
/** A line of a table of contents. */
const LEADER = /(?:\. ?){5}\s*\w+$/;
const MAX_FOOTNOTES = 12;

function sameSize(a: Line, b: Line): boolean {
  return Math.abs(a.size - b.size) <= 0.07 * a.size;
}

/** The usual distance between a paragraph's lines, in sizes of the type. */
function usualLeading(pages: Line[][]): number {
  // A line that goes on in lower case is surely within a paragraph.
  const steps = pages
    .flatMap((lines) =>
      lines
        .slice(1)
        .map((line, index) => (/^\p{Ll}/u.test(line.text) ? (line.y - lines[index].y) / line.size : 0)),
    )
    .filter((step) => step > 0.8 && step < 3)
    .sort((a, b) => a - b);
  return steps[steps.length >> 1] ?? 1.4;
}

/** Whether the next line's first word would have fitted, with room to spare, at the end of this one. */
function stopsShort(line: Line, next: Line, edge: number): boolean {
  const letter = (next.right - next.left) / next.text.length;
  const word = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(next.text)
    ? 1
    : next.text.split(" ")[0].length;
  return edge - line.right > (word + 1) * letter + 0.3 * (edge - line.left);
}

/** How far the lines of the same column reach, near this one. */
function rightEdge(lines: Line[], index: number): number {
  const { left, size } = lines[index];
  const near = lines.slice(Math.max(0, index - 4), index + 5);
  return Math.max(...near.filter((line) => Math.abs(line.left - left) < 4 * size).map(({ right }) => right));
}

interface Paragraph {
  texts: string[];
  last: Line;
  /** Of the column at its last line. */
  edge: number;
}

/** `atTop` is for the first line of a page or a column, where distances say nothing. */
function continues({ last, edge }: Paragraph, line: Line, atTop: boolean, leading: number): boolean {
  if (!sameSize(last, line) || BULLET.test(line.text)) return false;
  if (!atTop && line.y - last.y > 1.2 * leading * line.size) return false;
  const ended = ENDS_SENTENCE.test(last.text);
  const short = stopsShort(last, line, edge);
  if (ITEM.test(line.text) && (ended || short)) return false;
  if (!ended) return !short || /^\p{Ll}/u.test(line.text) || /[-,\u00ad\u2010]$/.test(last.text);
  // A full line that ends in a stop may end in "Dr.", so only an indent tells of a new paragraph.
  return !short && (atTop || line.left - last.left < 0.8 * line.size);
}

/** The lines of each paragraph. A paragraph runs on across columns and pages, and past footnotes. */
export function toParagraphs(pages: Line[][]): string[][] {
  const leading = usualLeading(pages);
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | undefined;
  for (const lines of pages) {
    lines.forEach((line, index) => {
      if (LEADER.test(line.text)) return;
      const atTop = index === 0 || line.y < lines[index - 1].y;
      // Footnotes, in smaller type, may stand between the halves of a paragraph.
      if (atTop) open = paragraphs.slice(-MAX_FOOTNOTES).findLast(({ last }) => last.size > 0.93 * line.size);
      const end = { last: line, edge: rightEdge(lines, index) };
      if (open && continues(open, line, atTop, leading)) Object.assign(open, end).texts.push(line.text);
      else {
        open = { texts: [line.text.replace(BULLET, "")], ...end };
        paragraphs.push(open);
      }
    });
  }
  return paragraphs.map(({ texts }) => texts).filter((texts) => texts.some(Boolean));
}
