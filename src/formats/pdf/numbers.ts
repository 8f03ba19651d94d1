// Numbers that count a document's lines and pages. They change whenever its text moves, and say nothing.
import { type Line, spanning } from "./lines.js";

/** Every line is numbered, or every fifth or tenth. */
const STEPS = [1, 5, 10];
const FEWEST_NUMBERS = 3;
/** The share of numbered lines that go on with a sentence. The rows of a ranking and numbered clauses never do. */
const RUNNING_ON = 0.15;
const CONTENTS =
  /^(?:(?:table of )?contents|inhalt(?:sverzeichnis)?|sommaire|table des matières|[ií]ndice)$/i;

/** The number at a line's start or apart at its end, where it stands, and the line without it. */
function splitNumber(line: Line): { line: Line; value: number; x: number; rest: Line[] }[] {
  const [first, ...others] = line.segments;
  const last = others.at(-1);
  const leading = /^\d{1,4}(?: |$)/.exec(first.text)?.[0];
  const without = (number: string, x: number, segments: Line["segments"]) => {
    const left = segments.filter(({ text }) => text);
    return { line, value: Number(number), x, rest: left.length > 0 ? [{ ...line, ...spanning(left) }] : [] };
  };
  return [
    ...(last && /^\d{1,4}$/.test(last.text)
      ? [without(last.text, last.left, line.segments.slice(0, -1))]
      : []),
    ...(leading
      ? [without(leading, first.left, [{ ...first, text: first.text.slice(leading.length) }, ...others])]
      : []),
  ];
}

/** The numbers of a page that stand in a column and count on. */
function countingNumbers(lines: Line[]): ReturnType<typeof splitNumber> {
  const numbers = lines.flatMap(splitNumber);
  const byValue = new Map<number, typeof numbers>();
  for (const number of numbers)
    byValue.set(number.value, [...(byValue.get(number.value) ?? []).slice(-3), number]);
  return numbers.filter(({ value, x, line }) =>
    STEPS.flatMap((step) => [step, -step]).some((step) =>
      byValue.get(value + step)?.some((other) => {
        const lines = (other.line.y - line.y) / line.size / step;
        return Math.abs(other.x - x) < line.size && lines > 0.8 && lines < 6;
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
    ({ segments: [{ text }, next] }) => !next && /^\p{Ll}\S*(?: \S+){3}/u.test(text),
  );
  return numbers.length >= FEWEST_NUMBERS && runningOn.length >= RUNNING_ON * numbered.length ? bare : pages;
}

/** Drops the entries of a table of contents: later headings, or lines under "Contents", before rising page numbers. */
export function withoutContents(pages: Line[][]): Line[][] {
  const lettersOf = (text: string) => text.toLowerCase().replace(/\P{L}/gu, "");
  const lastSeen = new Map(
    pages.flat().flatMap((line) => (/\d$/.test(line.text) ? [] : [[lettersOf(line.text), line.page]])),
  );
  return pages.map((lines) => {
    const isTitled = lines.some(({ text }) => CONTENTS.test(text));
    const entries = lines.flatMap((line) => {
      const value = Number(
        /^(?:page |p\. ?)?(\d{1,4})$/i.exec(line.segments.slice(1).at(-1)?.text ?? "")?.[1],
      );
      const isHeading = (lastSeen.get(lettersOf(line.text.replace(/ page \d+$/i, ""))) ?? 0) > line.page;
      const isEntry = isTitled ? value <= pages.length || isHeading : value <= pages.length && isHeading;
      return isEntry && value > 0 && line.segments.length <= 3 ? { line, value } : [];
    });
    const rises =
      entries.length > 1 && entries.every(({ value }, index) => value >= (entries[index - 1]?.value ?? 0));
    const dropped = new Set(rises ? entries.map(({ line }) => line) : []);
    return lines.filter((line) => !dropped.has(line));
  });
}
