// A table becomes one part for each row, which reads alone:
//
//   Ticket      Single  Return
//   Camper van  £26.50  £48.00     →     Camper van — Single: £26.50; Return: £48.00
import { ENDS_SENTENCE, type Part } from "../text/structure/parts.js";

export interface Cell {
  text: string;
  /** Marked as a head by the document. */
  isHead?: boolean;
  isBold?: boolean;
  columns?: number;
  rows?: number;
}

/** Cells by their column. */
type Row = (Cell | undefined)[];

/** Heads and spanning cells are repeated in every row, so these bound how much a table can grow. */
const LONGEST_HEAD = 120;
const MOST_HEAD_ROWS = 4;
const WIDEST_SPAN = 32;

/** A cell with more text than this holds a page's layout, and not a value. */
export const LONGEST_CELL = 1000;

const FIGURE = /^[^\p{L}]*\d[^\p{L}]*(?:\p{L}{1,3})?$/u;
const YEAR = /^(?:19|20)\d\d$/;
const BULLET = /^(?:[•◦▪■●·*–-]|\(?(?:\d{1,2}|[a-z])[.)])$/;

/** Puts each cell at its column. One that spans rows stands in each of them, and its other columns stay empty. */
function toGrid(rows: Cell[][]): Row[] {
  let above: Row = [];
  return rows.map((cells) => {
    const row: Row = above.map((cell) =>
      cell?.rows && cell.rows > 1 && cell.text.length <= LONGEST_HEAD
        ? { ...cell, rows: cell.rows - 1 }
        : undefined,
    );
    let column = 0;
    for (const cell of cells) {
      while (row[column]) column += width(row[column]);
      row[column] = cell;
      column += width(cell);
    }
    above = row.slice(0, WIDEST_SPAN);
    return row;
  });
}

function width(cell: Cell | undefined): number {
  return Math.min(Math.max(cell?.columns || 1, 1), WIDEST_SPAN);
}

/** A figure, perhaps with a sign or a short unit. A year is more often a head. */
export function isValue(cell: { text: string } | undefined): boolean {
  return cell !== undefined && cell.text.length < 40 && FIGURE.test(cell.text) && !YEAR.test(cell.text);
}

/** Converters to Markdown leave a second rule, as in |---|---|, under a second row of heads. */
function isRule(row: Row): boolean {
  return (
    row.some((cell) => cell?.text.includes("---")) && row.every((cell) => /^[-:=\s]*$/.test(cell?.text ?? ""))
  );
}

const filledColumns = (row: Row) => row.flatMap((cell, column) => (cell?.text ? column : []));

/**
 * Markdown cannot span columns, so of stacked heads the upper is followed by empty cells, or all are pushed to the
 * left. If the lowest row has a head for each column of values, and each row above divides them evenly, they are
 * spread out again:
 *
 *     | Quarter | Year |      |      |      |          |       | Quarter     | Year        |
 *     | 2030    | 2031 | 2030 | 2031 |      |     →    |       | 2030 | 2031 | 2030 | 2031 |
 *     | Sales   | 4    | 5    | 16   | 19   |          | Sales | 4    | 5    | 16   | 19   |
 */
function realigned(heads: Row[], body: Row[]): Row[] {
  if (heads.length < 2 || heads.flat().some((cell) => width(cell) > 1)) return heads;
  const columns = [...new Set(body.flatMap(filledColumns))]
    .filter((column) => column > 0)
    .sort((a, b) => a - b);
  const lowest = filledColumns(heads[heads.length - 1]);
  const isPushedLeft = lowest[0] === 0 && lowest.length === columns.length;
  if (!isPushedLeft && lowest.filter((column) => column > 0).length !== columns.length) return heads;
  return heads.map((row) => {
    const cells = row.filter((cell, column) => cell?.text && (isPushedLeft || column > 0));
    const span = columns.length / cells.length;
    if (!Number.isInteger(span)) return row;
    const spread: Row = isPushedLeft ? [] : [row[0]];
    columns.forEach((column, index) => {
      spread[column] = cells[Math.floor(index / span)];
    });
    return spread;
  });
}

/** Whether a row is marked as heads, or has words and years where the next row has figures. */
function isHeadRow(row: Row, next: Row, isFirst: boolean): boolean {
  const filled = row.filter((cell) => cell?.text) as Cell[];
  if (filled.some(({ text }) => text.length > LONGEST_HEAD)) return false;
  if (filled.every(({ isHead }) => isHead)) return true;
  if (filled.some(isValue)) return false;
  if (!row[0]?.text || isRule(next)) return true;
  if (isFirst && filled.every(({ isBold }) => isBold) && !next.every((cell) => cell?.isBold)) return true;
  return isFirst && !row[0].isHead && filled.length > 1 && next.slice(1).some(isValue);
}

/** The head of each column. Where heads are stacked, as a period is over its years, they are joined. */
function headsOf(rows: Row[]): string[] {
  const heads: Set<string>[] = [];
  for (const row of rows) {
    // One cell across the whole table names the table, and no column.
    if (row[0]?.text && filledColumns(row).length === 1) continue;
    row.forEach((cell, first) => {
      for (let column = first; cell?.text && column < first + width(cell); column++)
        heads[column] = new Set(heads[column]).add(cell.text);
    });
  }
  return heads.map((texts) => [...texts].join(" ").replace(/:$/, ""));
}

/** The row's cells that hold something. Accounts give "$", "%" and ")" columns of their own, which are rejoined. */
function valuesOf(row: Row): { text: string; column: number }[] {
  const values: { text: string; column: number }[] = [];
  row.forEach((cell, column) => {
    if (!cell?.text) return;
    const last = values.at(-1);
    if (last && /^\p{Sc}$/u.test(last.text)) Object.assign(last, { text: last.text + cell.text, column });
    else if (last && /^[%)]+$/.test(cell.text)) last.text += cell.text;
    else values.push({ text: cell.text, column });
  });
  return values;
}

function toPart(row: Row, heads: string[]): Part | undefined {
  const [first, ...rest] = valuesOf(row);
  if (!first || [first, ...rest].every(({ text }) => /^[-:=\s]+$/.test(text))) return undefined;
  if (rest.length === 0)
    return { kind: ENDS_SENTENCE.test(first.text) ? "paragraph" : "table-row", text: first.text };
  if (rest.length === 1 && heads.length === 0 && BULLET.test(first.text))
    return { kind: "list-item", text: rest[0].text };
  const headed = ({ text, column }: typeof first) => (heads[column] ? `${heads[column]}: ${text}` : text);
  // A label in words speaks for itself, but "2031" needs its "Year".
  const label =
    first.column === 0 && /\p{L}/u.test(first.text) ? first.text.replace(/:$/, "") : headed(first);
  return { kind: "table-row", text: `${label} — ${rest.map(headed).join("; ")}` };
}

/** A part for each row, or none for a row of heads or an empty one. */
export function tableParts(rows: Cell[][]): (Part | undefined)[] {
  const grid = toGrid(rows);
  let count = 0;
  const most = Math.min(MOST_HEAD_ROWS, grid.length - 1);
  while (count < most && isHeadRow(grid[count], grid[count + 1], count === 0)) count++;
  const heads = headsOf(realigned(grid.slice(0, count), grid.slice(count)));
  return grid.map((row, index) => {
    if (index >= count) return toPart(row, heads);
    const [only, ...others] = valuesOf(row);
    return only?.column === 0 && others.length === 0 ? { kind: "caption", text: only.text } : undefined;
  });
}
