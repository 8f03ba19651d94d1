// A table is a run of lines whose text stands in columns.
import { CAPTION } from "../../text/structure/conventions.js";
import type { Part } from "../../text/structure/parts.js";
import { type Cell, isValue, tableParts } from "../table.js";
import type { Line, Segment } from "./lines.js";

/** A bullet, or the number of an item, a heading, a note or a reference. A wide space often follows it. */
const MARKER = /^(?:[^\p{L}\d]|o|[[(]?(?:[A-Z]?[\d.]{1,8}|[a-zA-Z]|[ivxIVX]{1,4})[.)\]]?)$/u;
/** The most lines of one cell, such as subheads and wrapped labels, between two rows. */
const MOST_BETWEEN = 3;
/** Heads may be drawn cell by cell, which makes many lines of them. */
const MOST_HEAD_LINES = 24;
const MOST_COLUMNS = 32;
const LONGEST_WRAPPED_CELL = 500;

const centre = ({ left, right }: Segment) => (left + right) / 2;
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
    const { y, size, text, segments, left, right } = lines[next];
    const step = (y - lines[next - 1].y) / size;
    const isNewHead =
      segments.length > 1 &&
      !segments.some(isValue) &&
      hasValues(lines[last].segments) &&
      left > lines[last].segments[0].right &&
      step > 1.6;
    if (step < -2 || step > 4.5 || isNewHead || CAPTION.test(text)) break;
    // A long label leaves no wide space before its figure.
    const endsAlike =
      /\d[%)]{0,2}$/.test(text) && Math.abs(right - lines[last].right) < 1 && hasValues(lines[last].segments);
    if (isRow(lines[next]) || endsAlike) last = next;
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

/** The ranges of a page's lines that are tables, each as its first line and the one after its last. */
export function findTables(lines: Line[]): [number, number][] {
  const tables: [number, number][] = [];
  for (let first = 0; first < lines.length; first++) {
    if (!isRow(lines[first])) continue;
    const last = lastRow(lines, first);
    const isAccount =
      lines[first].segments.filter(isValue).length > 2 && /\p{L}{4}/u.test(lines[first].segments[0].text);
    if (last === first && !isAccount) continue;
    const row = lines.slice(first, last + 1).find(({ segments }) => hasValues(segments));
    // Heads that were taken for a table of their own belong to this one.
    const [before, beforeEnd] = tables.at(-1) ?? [0, 0];
    const wereHeads =
      row &&
      tables.length > 0 &&
      first - beforeEnd <= MOST_BETWEEN &&
      lines.slice(before, beforeEnd).every((line) => !hasValues(line.segments) && isHeadOf(row, line));
    if (wereHeads) [first] = tables.pop() as [number, number];
    const floor = Math.max(tables.at(-1)?.[1] ?? 0, first - MOST_HEAD_LINES);
    // A subhead, such as "Current assets:", may stand between the heads and the first row.
    const top = first;
    for (let above = first - 1; row && above >= floor && first - above <= 2; above--) {
      if (isHeadOf(row, lines[above])) first = above;
      else if (first < top || lines[above].text.length > 60) break;
    }
    tables.push([first, last + 1]);
    first = last;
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

/** Puts each cell under the column that it overlaps most, or is nearest to. */
function toRow(cells: Segment[], columns: Segment[]): Cell[] {
  const row = columns.map(() => ({ text: "" }));
  for (const cell of cells) {
    const overlaps = columns.map((column) => overlap(cell, column));
    const place = row[cell.left < columns[0].right ? 0 : overlaps.indexOf(Math.max(...overlaps))];
    place.text = `${place.text} ${cell.text}`.trim();
  }
  return row;
}

/** Each column's head, from the top down. One that is centred over several columns belongs to each of them. */
function headsOf(lines: Line[], columns: Segment[]): Cell[] {
  const heads = columns.map((): string[] => []);
  for (const { segments } of lines.toSorted((a, b) => a.y - b.y)) {
    for (const head of segments) {
      const overlaps = columns.map((column) => overlap(head, column));
      const [first, last] = [
        overlaps.findIndex((width) => width > 0),
        overlaps.findLastIndex((width) => width > 0),
      ];
      const nearest = overlaps.indexOf(Math.max(...overlaps));
      const after = columns.findIndex((column) => centre(column) > centre(head));
      const isBetween =
        after > 1 &&
        Math.abs(centre(columns[after - 1]) + centre(columns[after]) - 2 * centre(head)) <
          0.3 * (centre(columns[after]) - centre(columns[after - 1]));
      let [from, to] = [nearest, nearest];
      if (first > 0 && last > first && segments.length < columns.length - 1) [from, to] = [first, last];
      else if (isBetween && segments.length <= columns.length / 2 && !/^[\d\W]*$|\d,$/.test(head.text))
        [from, to] = [after - 1, after];
      for (let column = from; column <= to; column++) heads[column].push(head.text);
    }
  }
  return heads.map((texts) => ({ text: texts.join(" "), isHead: true }));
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
  const grid: Cell[][] = start > 0 ? [headsOf(lines.slice(0, start), columns)] : [];
  const pages = [lines[0].page].slice(0, grid.length);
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
