import type { Line } from "./lines.js";

const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:[Pp]age|PAGE|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d+)?[-–—\]) ]*$/;
/** The most lines that a head or a foot has. */
const DEPTH = 3;

/** The first lines from one edge, if they are in the margin or white space parts them from the rest. */
function atEdge(fromEdge: Line[]): Line[] {
  const gap = fromEdge
    .slice(0, DEPTH)
    .findIndex((line, index) => Math.abs((fromEdge[index + 1]?.y ?? line.y) - line.y) > 1.8 * line.size);
  return fromEdge.slice(0, DEPTH).filter((line, index) => index <= gap || Math.abs(line.depth - 0.5) > 0.4);
}

/** What would be the same on other pages if this were a running head: its text, or a number that counts pages. */
function signatures({ text, y, size, bold }: Line, page: number): string[] {
  const counted = [...text.matchAll(/\d+/g)].map(({ 0: digits, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + digits.length)];
    // Beside a page number at its end, a head may name the chapter, which changes.
    const atEnd = !after || (!before && !bold && after.startsWith(" "));
    return `${Number(digits) - page} ${atEnd && !/[.!?]$/.test(text) ? "" : `${before}#${after}`}`;
  });
  return [...new Set([text, ...counted])].map((mark) => `${Math.round(y / 3)} ${Math.round(size)} ${mark}`);
}

/** Drops page numbers, and the heads and feet that recur in the same place. */
export function withoutRunningHeads(pages: Line[][]): Line[][] {
  const candidates = pages.flatMap((lines, page) => {
    const downwards = lines.toSorted((a, b) => a.y - b.y);
    const edges = new Set([...atEdge(downwards), ...atEdge(downwards.toReversed())]);
    // A table's heads recur too, but stand over a row with as many cells.
    const isRow = (line: Line) =>
      line.segments.length > 2 &&
      downwards[downwards.indexOf(line) + 1]?.segments.length === line.segments.length;
    return [...edges].filter((line) => !isRow(line)).map((line) => ({ line, marks: signatures(line, page) }));
  });
  const counts = new Map<string, number>();
  for (const mark of candidates.flatMap(({ marks }) => marks)) counts.set(mark, (counts.get(mark) ?? 0) + 1);

  // Left and right pages may have heads of their own.
  const enough = pages.length > 5 ? 3 : 2;
  const recurs = (mark: string) => (counts.get(mark) ?? 0) >= enough;
  const heads = new Set(
    candidates
      .filter(({ line, marks }) => PAGE_NUMBER.test(line.text) || marks.some(recurs))
      .map(({ line }) => line),
  );
  const bodies = pages.map((lines) => lines.filter((line) => !heads.has(line)));
  // Short pages that are all alike are copies, not heads.
  return bodies.some((lines) => lines.length > 0) ? bodies : pages;
}
