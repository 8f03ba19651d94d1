import { type Line, type Segment, spanning } from "./lines.js";
import { commonest } from "./runs.js";

/** The fewest lines that make a column. */
const SHORTEST_COLUMN = 3;

/**
 * Most programs draw one column and then the next. Some draw across the page, a line of each in turn, or begin with
 * the right one. Then the lines are cut at the gutter and sorted, between those that span both columns.
 */
export function inReadingOrder(lines: Line[], width: number): Line[] {
  const isProse = ({ text, left, right }: Segment) =>
    right - left > 0.2 * width && !/\d\W*\s\W*\d/.test(text);
  const prose = lines.flatMap(({ segments }) => segments.filter(isProse));
  const onRight = prose.filter(({ left }) => left > 0.42 * width && left < 0.62 * width);
  const start =
    commonest(
      onRight,
      ({ left }) => Math.round(left),
      () => 1,
    ) ?? 0;
  const gutter = start - 3;
  // Beside a column of prose, short labels make a table.
  const onLeft = prose.filter(({ right }) => right < gutter && right > 0.75 * gutter);
  if (onRight.length < SHORTEST_COLUMN || onLeft.length < Math.max(SHORTEST_COLUMN, onRight.length / 3))
    return lines;

  const sideOf = ({ left, right }: Segment) => (left >= gutter ? "right" : right <= start ? "left" : "both");
  const columns = new Set([...onLeft, ...onRight]);
  const drawn = prose.filter((segment) => columns.has(segment)).map(sideOf);
  const returns = drawn.filter((side, index) => side === "left" && drawn[index - 1] === "right").length;
  if (returns < SHORTEST_COLUMN - 1 && !(returns === 1 && drawn[0] === "right" && drawn.at(-1) === "left"))
    return lines;
  if (returns > 1 && returns < drawn.length / 8) return lines;

  const ordered: Line[] = [];
  let waiting: Line[] = [];
  for (const line of lines.toSorted((a, b) => a.y - b.y)) {
    if (line.segments.some((segment) => sideOf(segment) === "both")) {
      for (const held of waiting) ordered.push(held);
      ordered.push(line);
      waiting = [];
      continue;
    }
    for (const [side, list] of [
      ["left", ordered],
      ["right", waiting],
    ] as const) {
      const segments = line.segments.filter((segment) => sideOf(segment) === side);
      if (segments.length > 0) list.push({ ...line, ...spanning(segments) });
    }
  }
  return [...ordered, ...waiting];
}
