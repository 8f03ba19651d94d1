// A table is a run of lines whose text stands in columns.
import { CAPTION } from "../../text/structure/conventions.js";
import type { Part } from "../../text/structure/parts.js";
import { type Cell, isValue, tableParts } from "../table.js";
import type { Line, Segment } from "./lines.js";

/** A bullet, or the number of an item, a heading, a note or a reference. A wide space often follows it. */
const MARKER = /^(?:[^\p{L}\d]|o|[[(]?(?:[A-Z]?[\d.]{1,8}|[a-zA-Z]|[ivxIVX]{1,4})[.)\]]?)$/u;
/** The most lines of one cell, such as subheads and wrapped labels, between two rows. */
const MOST_BETWEEN = 3;
const MOST_COLUMNS = 32;
const LONGEST_WRAPPED_CELL = 500;

const overlap = (a: Segment, b: Segment) => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Whether there is a figure after the label. */
export function hasValues(segments: Segment[]): boolean {
  return segments.slice(1).some(isValue);
}

/** Justified text has wide spaces too, but they are narrower than most tables'. */
function isRow({ segments, size, text }: Line): boolean {
  if (segments.length < 2 || segments.length > MOST_COLUMNS) return false;
  if (segments.length === 2 && MARKER.test(segments[0].text) && !isValue(segments[1])) return false;
  // A formula with its number.
  if (/\([A-Z]?[\d.]+\)$/.test(text) && !/\p{L}{4}/u.test(text)) return false;
  const gaps = segments.slice(1).map(({ left }, index) => (left - segments[index].right) / size);
  return Math.max(...gaps) > 2.5 || segments.slice(1).filter(isValue).length >= gaps.length / 2;
}

/** The last row of the table that begins at `first`. */
function lastRow(lines: Line[], first: number): number {
  let last = first;
  for (let next = first + 1; next < lines.length && next - last <= MOST_BETWEEN + 1; next++) {
    const { y, size, text, segments, left } = lines[next];
    const step = (y - lines[next - 1].y) / size;
    const isNewHead =
      segments.length > 1 &&
      !segments.some(isValue) &&
      hasValues(lines[last].segments) &&
      left > lines[last].segments[0].right &&
      step > 1.6;
    if (step < -2 || step > 4.5 || isNewHead || CAPTION.test(text)) break;
    if (isRow(lines[next])) last = next;
    else if (/\p{Ll}[.!?]$/u.test(text) && text.length > 40) break;
  }
  return last;
}

/** Heads stand a little above the first row, over its values. */
function isHeadOf(row: Line, line: Line): boolean {
  const height = (row.y - line.y) / row.size;
  const values = row.segments[1].left - 4 * row.size;
  const isOverValues = line.segments.length > 2 || line.segments[line.segments.length - 1].left > values;
  return (
    height > -0.5 &&
    height < 9 &&
    isOverValues &&
    line.left < row.right &&
    !/\p{Ll}{3}\.$/u.test(line.text) &&
    line.size < 1.15 * row.size
  );
}

/** The tables among a page's lines: from the first line of each to the one after its last. */
export function findTables(lines: Line[]): Map<number, number> {
  const tables = new Map<number, number>();
  for (let top = 0, end = 0; top < lines.length; top = Math.max(top + 1, end)) {
    const last = isRow(lines[top]) ? lastRow(lines, top) : top;
    if (last === top) continue;
    const row = lines.slice(top, last + 1).find(({ segments }) => hasValues(segments));
    // A subhead, such as "Current assets:", may stand between the heads and the first row.
    let first = top;
    for (let above = top - 1; row && above >= end && first - above <= 2; above--) {
      if (isHeadOf(row, lines[above])) first = above;
      else if (first < top || lines[above].text.length > 60) break;
    }
    end = last + 1;
    tables.set(first, end);
  }
  return tables;
}

/** A currency's sign stands at the left of its column, far from its figure. */
function cellsOf({ segments }: Line): Segment[] {
  const cells: Segment[] = [];
  let sign = "";
  for (const segment of segments) {
    const nextSign = segment === segments.at(-1) ? "" : (/(?:^| )[$£¥]$/.exec(segment.text)?.[0] ?? "");
    const text = segment.text.slice(0, segment.text.length - nextSign.length);
    if (text) cells.push({ ...segment, text: sign + text });
    sign = nextSign.trim();
  }
  return cells;
}

/** The column that a cell overlaps most, or is nearest to. */
function columnOf(cell: Segment, columns: Segment[]): number {
  const overlaps = columns.map((column) => overlap(cell, column));
  return overlaps.indexOf(Math.max(...overlaps));
}

/** Each column's cells, joined. */
function toRow(cells: Segment[], columns: Segment[], isHead = false): Cell[] {
  const texts = columns.map((): string[] => []);
  for (const cell of cells) {
    const own = cell.left < columns[0].right && !isHead ? 0 : columnOf(cell, columns);
    // A head that stands over several columns of values belongs to each of them.
    for (const [index, column] of columns.entries())
      if (index === own || (isHead && index > 0 && own > 0 && overlap(cell, column) > 0))
        texts[index].push(cell.text);
  }
  return texts.map((pieces) => ({ text: pieces.join(" "), isHead }));
}

export function partsOfTable(lines: Line[]): Part[] {
  const rows = lines.map(cellsOf);
  const body = rows.findIndex(hasValues);
  const columns = (body === -1 ? rows : rows.filter(hasValues)).reduce((a, b) =>
    b.length > a.length ? b : a,
  );
  if (columns.length === 0) return [];
  const isAboveValues = (cells: Segment[], index: number) =>
    index < body && cells.some(({ left }) => left > columns[0].right);
  const start = body === -1 ? Number(lines[0].bold) : rows.findLastIndex(isAboveValues) + 1;

  const stepTo = (index: number) => (lines[index]?.y ?? Infinity) - lines[index - 1]?.y;
  const heads = lines
    .slice(0, start)
    .sort((a, b) => a.y - b.y)
    .flatMap(({ segments }) => segments);
  const grid = start > 0 ? [toRow(heads, columns, true)] : [];
  const pages = grid.map(() => lines[0].page);
  for (let index = start; index < rows.length; index++) {
    const row = toRow(rows[index], columns);
    const above = index > start ? grid.at(-1) : undefined;
    const isWrappedLabel = above?.slice(1).every(({ text }) => !text) && /^(?:\p{Ll}|$)/u.test(row[0].text);
    // Rows are further apart than the lines of a cell.
    const isClose =
      rows[index].length < rows[index - 1]?.length &&
      stepTo(index) > 0 &&
      stepTo(index) < 0.85 * stepTo(index + 1) &&
      stepTo(index) < 1.35 * lines[index].size;
    const isWrappedCell = (isClose || /^(?:\p{Ll}|$)/u.test(row[0].text)) && !row.some(isValue);
    if (
      above &&
      (isWrappedLabel || isWrappedCell) &&
      above.every(({ text }) => text.length < LONGEST_WRAPPED_CELL)
    ) {
      for (const [column, cell] of above.entries()) cell.text = `${cell.text} ${row[column].text}`.trim();
    } else {
      grid.push(row);
      pages.push(lines[index].page);
    }
  }
  return tableParts(grid).flatMap((part, index) => (part ? { ...part, page: pages[index] } : []));
}
