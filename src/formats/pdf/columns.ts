import { type Line, type Segment, withSegments } from "./lines.js";
import { commonest } from "./runs.js";

/** The fewest lines that make a column. */
const SHORTEST_COLUMN = 3;

const WORD = /\p{L}\p{Ll}{2}|\p{Lu}{4}|\p{Lo}/u;
/** Within a paragraph or a list, as a table's cell seldom is. */
const RUNNING_TEXT = /^(?:\p{Ll}\S*(?: \S+){4}|\p{Lo}{12}|[•◦▪●] ?\S)/u;

/**
 * A table's cells may be drawn in any order, so lines are read from the top down, and those on one level make a row.
 * They stay as they are if running text stands beside other text, since the page then has columns.
 */
function byPosition(lines: Line[]): Line[] {
  const downwards = lines.toSorted((a, b) => a.y - b.y);
  const isBeside = (a: Line, b: Line) =>
    Math.abs(a.y - b.y) < 1.3 * a.size && (a.right < b.left || b.right < a.left);
  const isColumn = (line: Line, index: number) =>
    line.segments.some(({ text }) => RUNNING_TEXT.test(text)) &&
    downwards.slice(Math.max(0, index - 3), index + 4).some((other) => isBeside(line, other));
  if (downwards.filter(isColumn).length > lines.length / 10) return lines;
  const rows: Line[][] = [];
  for (const line of downwards) {
    const row = rows.at(-1);
    if (row && line.y - row[0].y < 0.3 * line.size) row.push(line);
    else rows.push([line]);
  }
  // The pieces of a formula are level too, and read better as they are drawn.
  const isScattered = (row: Line[]) =>
    row.length > 1 &&
    row.some(({ text }) => WORD.test(text)) &&
    !row.some(({ text }) => text.includes("=")) &&
    row.every((line) => line === row[0] || Math.abs(line.left - row[0].left) > 3 * line.size);
  const isRow = ({ segments, text }: Line) => segments.length > 2 && WORD.test(text);
  const goesUp = lines.some((line, index) => isRow(line) && line.y < lines[index - 1]?.y - 3 * line.size);
  const scattered = rows.filter(isScattered);
  if (!goesUp && scattered.length < 2 && !scattered.flat().some(isRow)) return lines;
  return rows.flatMap((row) =>
    withSegments(
      row[0],
      row.flatMap(({ segments }) => segments).sort((a, b) => a.left - b.left),
    ),
  );
}

/**
 * Most programs draw one column and then the next. Some draw across the page, a line of each in turn, or begin with
 * the right one. Then the lines are cut at the gutter and sorted, between those that span both columns.
 */
export function inReadingOrder(lines: Line[], width: number): Line[] {
  const isProse = ({ text, left, right }: Segment) =>
    right - left > 0.2 * width && !/\d\W*\s\W*\d/.test(text);
  const prose = lines.flatMap(({ segments }) => segments.filter(isProse));
  const onRight = prose.filter(({ left }) => left > 0.42 * width && left < 0.62 * width);
  if (onRight.length < SHORTEST_COLUMN) return byPosition(lines);
  const start = Math.round(commonest(onRight, ({ left }) => Math.round(left)).left);
  const gutter = start - 3;
  // Beside a column of prose, short labels make a table.
  const onLeft = prose.filter(({ right }) => right < gutter && right > 0.75 * gutter);
  const columns = new Set([...onLeft, ...onRight]);
  // A table's long cells look like columns, but begin no line in mid-sentence.
  const hasColumns =
    onLeft.length >= Math.max(SHORTEST_COLUMN, onRight.length / 3) &&
    [...columns].some(({ text }) => RUNNING_TEXT.test(text));
  if (!hasColumns) return byPosition(lines);

  const sideOf = ({ left, right }: Segment) => (left >= gutter ? "right" : right <= start ? "left" : "both");
  const drawn = prose.filter((segment) => columns.has(segment)).map(sideOf);
  const returns = drawn.filter((side, index) => side === "left" && drawn[index - 1] === "right").length;
  const isOutOfOrder =
    returns > 1 ? returns >= drawn.length / 8 : drawn[0] === "right" && drawn.at(-1) === "left";
  if (!isOutOfOrder) return lines;

  const bands: Line[][] = [[]];
  for (const line of lines.toSorted((a, b) => a.y - b.y)) {
    if (line.segments.some((segment) => sideOf(segment) === "both")) bands.push([line], []);
    else bands[bands.length - 1].push(line);
  }
  // The odd bands are the lines that span.
  return bands.flatMap((band, index) =>
    index % 2
      ? band
      : ["left", "right"].flatMap((side) =>
          band.flatMap((line) =>
            withSegments(
              line,
              line.segments.filter((segment) => sideOf(segment) === side),
            ),
          ),
        ),
  );
}
