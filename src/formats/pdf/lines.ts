import { superscript } from "../typography.js";
import { mendOverprinting, tidyGlyphs } from "./glyphs.js";
import { commonest, type Font, type PageRuns, type Run } from "./runs.js";

/** Text with a wide space on either side, such as a table's cell. In points from the left of the page. */
export interface Segment {
  text: string;
  left: number;
  right: number;
}

export interface Line extends Segment {
  segments: Segment[];
  /** Of the baseline, from the top of the page. */
  y: number;
  /** Of most of its text. */
  size: number;
  font: Font;
  /** Whether all its words are bold. */
  bold: boolean;
  /** Bold words at its start that a stop or a wide space parts from the rest: a run-in heading. */
  runIn?: string;
  /** From 1. */
  page: number;
  /** How far down the page it is, from 0 to 1. */
  depth: number;
}

/** In sizes of the type. */
const WORD_GAP = 0.2;
const SEGMENT_GAP = 0.9;
/** How far a raised or lowered run may be from its line. */
const LINE_REACH = 0.6;

const hasText = ({ text }: Run) => text.trim() !== "";

/** Gathers runs into lines in the order in which they are drawn, which as a rule keeps columns apart. */
function gather(runs: Run[]): Run[][] {
  const lines: Run[][] = [];
  let longest: Run | undefined;
  let last: Run | undefined;
  let ended = false;
  for (const run of runs) {
    if (hasText(run)) {
      const size = Math.max(run.size, longest?.size ?? 0);
      const isLevel = longest && Math.abs(run.y - longest.y) <= LINE_REACH * size;
      // PDF.js also ends a line at a stacked index or a second printing, after which the text goes straight on.
      const goesOn = last && run.left > last.right - 2 * size && (!ended || run.left < last.right + size);
      if (!isLevel || !goesOn) {
        lines.push([]);
        longest = run;
      } else if (longest && run.text.length > longest.text.length) longest = run;
      [last, ended] = [run, false];
    }
    lines.at(-1)?.push(run);
    ended ||= run.endsLine;
  }
  return lines;
}

/** A row of dots leads the eye from a label to its figure, across what is a wide space in all but name. */
function splitAtLeader(segment: Segment): Segment[] {
  const { text, left, right } = segment;
  const leader = / ?(?:\. ?){5,}/.exec(text);
  if (!leader || text === leader[0]) return [segment];
  const [label, rest] = [text.slice(0, leader.index), text.slice(leader.index + leader[0].length)];
  const letter = (right - left) / text.length;
  return [
    { text: label, left, right: left + letter * label.length },
    { text: rest, left: right - letter * rest.length, right },
  ];
}

function runInOf(runs: Run[], size: number): string | undefined {
  const count = runs.findIndex(({ font }) => !font.bold);
  if (count < 1) return undefined;
  const text = tidyGlyphs(
    runs
      .slice(0, count)
      .map((run) => run.text)
      .join(" "),
  );
  const isParted = /\.$|^abstract$/i.test(text) || runs[count].left - runs[count - 1].right > 0.8 * size;
  return isParted && /\p{L}{3}/u.test(text) && !/^\s*\p{Ll}/u.test(runs[count].text) ? text : undefined;
}

function toLine(runs: Run[], page: number, height: number): Line[] {
  const written = runs.filter(hasText);
  const weight = ({ text }: Run) => text.length;
  const sizeOf = ({ size }: Run) => Math.round(size * 10) / 10;
  const usual = commonest(written, sizeOf, weight);
  const [size, y] = [sizeOf(usual), usual.y];
  const segments: Segment[] = [];
  let end = "";
  for (const run of runs) {
    const segment = segments.at(-1);
    const gap = (run.left - (segment?.right ?? -Infinity)) / size;
    let { text } = run;
    if (!segment || (hasText(run) && gap > SEGMENT_GAP))
      segments.push({ text, left: run.left, right: run.right });
    else {
      if (run.size < 0.85 * size && y - run.y > 0.2 * size) text = superscript(text, end);
      segment.text += hasText(run) && gap > WORD_GAP ? ` ${text}` : text;
      if (hasText(run)) segment.right = Math.max(segment.right, run.right);
    }
    end = text.trim().at(-1) ?? end;
  }
  for (const segment of segments) segment.text = tidyGlyphs(segment.text);
  const words = written.filter(({ text }) => /\p{L}{2}/u.test(text));
  const { font } = commonest(written, (run) => run.font, weight);
  const bold = words.length > 0 ? words.every((run) => run.font.bold) : font.bold;
  const line = { y, size, font, bold, runIn: runInOf(written, size), page, depth: y / height };
  return withSegments(line, segments.flatMap(splitAtLeader));
}

/** A line with these segments, or none if they have no text. */
export function withSegments(line: Omit<Line, keyof Segment | "segments">, pieces: Segment[]): Line[] {
  const segments = pieces.filter(({ text }) => text);
  const text = segments.map((segment) => segment.text).join(" ");
  return text
    ? [{ ...line, segments, text, left: segments[0].left, right: segments[segments.length - 1].right }]
    : [];
}

export function toLines({ runs, height }: PageRuns, page: number): Line[] {
  mendOverprinting(runs);
  return gather(runs).flatMap((line) => toLine(line, page, height));
}
