// Running heads, and the numbers that count lines and pages. They change whenever the text moves, and say nothing.
import { groupBy } from "../../task/group-by.js";
import { CONTENTS } from "../../text/structure/conventions.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { type Line, withSegments } from "./lines.js";

/** Every line is numbered, or every fifth or tenth. */
const STEPS = [1, -1, 5, -5, 10, -10];
/** Numbers that only a space parts from their lines may be quantities, so it takes more of them. */
const [FEWEST_APART, FEWEST_IN_LINE] = [3, 10];
/** The share of numbered lines that go on with a sentence. The rows of a ranking and numbered clauses never do. */
const RUNNING_ON = 0.15;
const IN_MID_SENTENCE = /^\p{Ll}\S*(?: \S+){3}|(?: \S+){4} (?:\p{Ll}{1,3}|\p{L}+[,-])$/u;
const CONTENTS_ENTRY =
  /^((?:[^\t]{1,12}\t)?[^\t]{2,150}?)(?:\t|(?: ?[._·…-]){3,} ?|,(?= p) )(?:page |p\. ?)?(\d{1,4}|[ivx]{1,5})$/i;

const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:[Pp]age|PAGE|p\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d+)?[-–—\]) ]*$/;
/** The most lines that a head or a foot has. */
const DEPTH = 3;

/** A line with a number at its start or apart at its end. */
interface Numbered {
  line: Line;
  value: number;
  left: number;
  /** The line without it. */
  rest: Line[];
}

function numbersOf(line: Line): Numbered[] {
  const { segments } = line;
  return segments.flatMap((segment, index) => {
    const [number] = (index === 0 ? /^\d{1,4}(?: |$)/ : /^\d{1,4}$/).exec(segment.text) ?? [];
    if (!number || (index > 0 && index < segments.length - 1)) return [];
    const rest = withSegments(
      line,
      segments.with(index, { ...segment, text: segment.text.slice(number.length) }),
    );
    return { line, value: Number(number), left: segment.left, rest };
  });
}

/** The numbers of a page that stand in a column and count on. */
function countingNumbers(lines: Line[]): Numbered[] {
  const numbers = lines.flatMap(numbersOf);
  const byValue = groupBy(numbers, ({ value }) => value);
  return numbers.filter(({ value, left, line }) =>
    STEPS.some((step) =>
      byValue
        .get(value + step)
        ?.slice(-4)
        .some((other) => {
          const leading = (other.line.y - line.y) / line.size / step;
          return Math.abs(other.left - left) < line.size && leading > 0.8 && leading < 6;
        }),
    ),
  );
}

export function withoutLineNumbers(pages: Line[][]): Line[][] {
  const numbers = pages.flatMap(countingNumbers);
  const placeOf = ({ page, y }: Line) => `${page} ${Math.round(y / 3)}`;
  const stripped = new Map(numbers.map(({ line, rest }) => [line, rest]));
  const bare = pages.map((lines) => lines.flatMap((line) => stripped.get(line) ?? line));
  // The numbers may be drawn apart from their lines.
  const places = new Set(numbers.map(({ line }) => placeOf(line)));
  const numbered = bare.flat().filter((line) => places.has(placeOf(line)));
  const runningOn = numbered.filter(
    ({ segments, text }) => segments.length === 1 && IN_MID_SENTENCE.test(text),
  );
  const areApart = numbers.some(({ line, rest }) => line.segments.length > (rest[0]?.segments.length ?? 0));
  const areEnough = numbers.length >= (areApart ? FEWEST_APART : FEWEST_IN_LINE);
  return areEnough && runningOn.length >= RUNNING_ON * numbered.length ? bare : pages;
}

/** Drops the entries of a table of contents: lines under "Contents", or later headings, before rising page numbers. */
export function withoutContents(pages: Line[][]): Line[][] {
  const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, "");
  const lastSeen = new Map(pages.flat().map(({ text, page }) => [lettersOf(text), page]));
  return pages.map((lines) => {
    const entries = new Set<Line>();
    let [isTitled, reached] = [false, 0];
    for (const line of lines) {
      const [, label, number] = CONTENTS_ENTRY.exec(line.segments.map(({ text }) => text).join("\t")) ?? [];
      // The roman numbers of a preface count as none.
      const page = Number(number) || 0;
      const isHeading =
        label && page > 0 && page <= pages.length && (lastSeen.get(lettersOf(label)) ?? 0) > line.page;
      if (label && page < reached) break;
      if (label && (isTitled || isHeading)) {
        entries.add(line);
        reached = page;
      } else isTitled = CONTENTS.test(line.text) || (isTitled && !ENDS_SENTENCE.test(line.text));
    }
    return entries.size > 1 ? lines.filter((line) => !entries.has(line)) : lines;
  });
}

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
  const copies = groupBy(
    candidates.flatMap(({ marks }) => marks),
    String,
  );

  // Left and right pages may have heads of their own.
  const enough = pages.length > 5 ? 3 : 2;
  const recurs = (mark: string) => copies.get(mark)?.[enough - 1];
  const heads = new Set(
    candidates
      .filter(({ line, marks }) => PAGE_NUMBER.test(line.text) || marks.some(recurs))
      .map(({ line }) => line),
  );
  const bodies = pages.map((lines) => lines.filter((line) => !heads.has(line)));
  // Short pages that are all alike are copies, not heads.
  return bodies.some((lines) => lines.length > 0) ? bodies : pages;
}
