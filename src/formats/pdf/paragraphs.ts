import type { BlockKind } from "../../task/blocks.js";
import { CAPTION } from "../../text/structure/conventions.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import type { Line } from "./lines.js";
import { findTables } from "./tables.js";

/** Lines that belong together within one column of one page. It has the place and the font of the first. */
export interface Paragraph extends Line {
  lines: Line[];
  kind: BlockKind;
  level?: number;
  /** Whether its last line fills the column, so that it may go on in the next. */
  isFull?: boolean;
}

export const BULLET = /^[•◦▪■●○‣∙·➢►\uf0a7\uf0b7\uf0d8] ?/;
export const ITEM =
  /^(?:[-–*✓✔✗✘☐☑☒]|\(?\d{1,2}[.)]|\(?[a-z]\)|\([ivx]+\)|\d{1,2}(?:\.\d{1,2})+\.?(?= \p{Lu})) /u;

const NOTE = /^(?:\[\d+\] |\d{1,2}(?:\p{Lu}\p{Ll}|http))/u;

export function sameSize(a: Line, b: Line): boolean {
  return Math.abs(a.size - b.size) <= 0.07 * a.size;
}

export function endsClause(text: string): boolean {
  return ENDS_SENTENCE.test(text) || /[:：]$/.test(text);
}

/** The usual distance between a paragraph's lines, in sizes of the type. */
function usualLeading(pages: Line[][]): number {
  // A line that goes on in lower case is surely within a paragraph. So is, in any script, one after a comma.
  const goesOn = (above: Line, line: Line) =>
    /^\p{Ll}/u.test(line.text) || /[,，、،\p{Lo}]$/u.test(above.text);
  const steps = pages
    .flatMap((lines) =>
      lines
        .slice(1)
        .map((line, index) => (goesOn(lines[index], line) ? (line.y - lines[index].y) / line.size : 0)),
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
  const spare = ENDS_SENTENCE.test(line.text) ? 0.05 : 0.3;
  return edge - line.right > (word + 1) * letter + spare * (edge - line.left);
}

/** How far the lines of the same column reach, near this one. */
function rightEdge(lines: Line[], index: number): number {
  const { left, size } = lines[index];
  const near = lines.slice(Math.max(0, index - 4), index + 5);
  return Math.max(...near.filter((line) => Math.abs(line.left - left) <= 4 * size).map(({ right }) => right));
}

/** Whether `line` goes on from the paragraph above it, whose column ends at `edge`. */
function continues(paragraph: Line[], line: Line, edge: number, leading: number): boolean {
  const last = paragraph[paragraph.length - 1];
  const step = (line.y - last.y) / line.size;
  // A bullet may be drawn apart from its item.
  if (BULLET.test(last.text) && last.text.length === 1) return Math.abs(step) < 1;
  if (!sameSize(last, line) || BULLET.test(line.text) || step < -0.5 || step > 1.2 * leading) return false;
  if (/^\p{Ll}/u.test(line.text) && !endsClause(last.text) && !line.font.monospace) return true;
  // Lines that end alike are justified, however far their neighbours reach.
  const short = Math.abs(last.right - line.right) > 1 && stopsShort(last, line, edge);
  // A bold line over or under plain ones is a heading, unless it is a full line of a sentence.
  if (
    last.bold !== line.bold &&
    (last.bold ? paragraph[0].bold && !CAPTION.test(paragraph[0].text) : short || endsClause(last.text))
  )
    return false;
  if ((ITEM.test(line.text) || NOTE.test(line.text)) && (endsClause(last.text) || short || last.bold))
    return false;
  if (!endsClause(last.text)) return !short || /[-,\u00ad\u2010]$/.test(last.text);
  // A full line that ends in a stop may end in "Dr.", so only an indent tells of a new paragraph.
  const indent = (line.left - last.left) / line.size;
  return !short && (paragraph.length === 1 || Math.abs(indent) < 0.8);
}

function toParagraphs(lines: Line[], leading: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const tables = findTables(lines);
  let edge = 0;
  for (let index = 0; index < lines.length; index++) {
    const [line, open, end] = [lines[index], paragraphs.at(-1), tables.get(index)];
    if (end) {
      paragraphs.push({ ...line, kind: "table-row", lines: lines.slice(index, end) });
      index = end - 1;
      continue;
    }
    const goesOn = open?.kind === "paragraph" && continues(open.lines, line, edge, leading);
    edge = rightEdge(lines, index);
    const isFull = edge - line.right < 0.25 * (edge - line.left);
    if (goesOn) Object.assign(open, { isFull, text: `${open.text} ${line.text}` }).lines.push(line);
    else paragraphs.push({ ...line, kind: "paragraph", lines: [line], isFull });
  }
  return paragraphs;
}

/** The paragraphs and tables of each page. */
export function groupLines(pages: Line[][]): Paragraph[][] {
  const leading = usualLeading(pages);
  return pages.map((lines) => toParagraphs(lines, leading));
}
