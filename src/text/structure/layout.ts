// Infers the structure of plain text from its layout. A heading is never quoted, so in doubt a line is prose.
import type { Block, BlockKind } from "../../task/blocks.js";
import { applyConventions, kindByWording } from "./conventions.js";
import { ENDS_SENTENCE, markTitle, type Part } from "./parts.js";

interface Line {
  start: number;
  end: number;
  /** Without the white space around it. */
  text: string;
  indent: number;
}
type Placed = Part & Pick<Block, "start" | "end">;

const LONGEST_HEADING = 90;
const HEADING_WORDS = 12;
/** No text is wrapped at a greater width, so a longer line is a whole paragraph. */
const WIDEST = 132;

const MARKED_HEADING = /^(#{1,6})\s+(?=\S)/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const TABLE_RULE = /^[-+=|: ]+$/;
const SPEAKER = /^[^:.]{1,40}: /;
const BULLET = /^[-*+•–] /;
const SECTION_NUMBER = /^(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,4}\.) /;
const RELEASE = /^\[?v?\d+\.\d+\.\d+\b/;
/** Cells are set apart by bars, tabs, or several spaces before a figure. */
const CELLS = /\|.*\||\S \| \S|\S\t+\S|\S {3,}[-+(\p{Sc}]*\d/u;

/** The blocks that are not ordinary prose. What lies between them is left to the sentence splitter. */
export function inferBlocks(text: string): Block[] {
  if (!hasLayout(text)) return [];
  const lines = linesOf(text);
  const parts: Placed[] = [];
  for (let at = 0; at < lines.length; ) at = lines[at].text === "" ? at + 1 : readPart(lines, at, parts);
  markTitle(parts);
  return applyConventions(parts)
    .filter(({ kind }) => kind !== "paragraph")
    .map(({ start, end, kind, level }) => ({ start, end, kind, ...(kind === "heading" && { level }) }));
}

/** Most texts are running prose or a sentence a line, and are let through on a quick look at their short lines. */
function hasLayout(text: string): boolean {
  let signs = 0;
  for (let start = 0, end = text.indexOf("\n"); end >= 0; start = end + 1, end = text.indexOf("\n", start)) {
    const last = text[end - 1] === "\r" ? end - 2 : end - 1;
    if (last < start) continue;
    if (text.startsWith("Fig", start) || text.startsWith("Table", start) || text[start] === "#") return true;
    const isUnstopped = last - start < WIDEST && !".\"'”’?!)".includes(text[last]);
    if (isUnstopped && (++signs > 1 || text[end + 1] === "\n" || text[end + 1] === "\r")) return true;
  }
  return false;
}

function linesOf(text: string): Line[] {
  let offset = 0;
  return text.split("\n").map((line) => {
    const trimmed = line.trim();
    const indent = line.length - line.trimStart().length;
    const start = offset + indent;
    offset += line.length + 1;
    return { start, end: start + trimmed.length, text: trimmed, indent: line[0] === "\t" ? 4 : indent };
  });
}

/** Adds the part that starts on line `at`, and gives the line after it. */
function readPart(lines: Line[], at: number, parts: Placed[]): number {
  const line = lines[at];
  const add = (kind: BlockKind, after = at + 1, level?: number, skipped = 0) => {
    const text = lines
      .slice(at, after)
      .map((one) => one.text)
      .join(" ")
      .slice(skipped);
    parts.push({ kind, level, text, start: line.start + skipped, end: lines[after - 1].end });
    return after;
  };
  const endOfRun = (goesOn: (next: Line, index: number) => boolean) => {
    let after = at + 1;
    while (after < lines.length && goesOn(lines[after], after)) after++;
    return after;
  };
  const last = parts.at(-1);

  if (line.text.startsWith("```"))
    return add("code", Math.min(endOfRun(({ text }) => !text.startsWith("```")) + 1, lines.length));
  if (isIndentedCode(lines, at, last))
    return add(
      "code",
      endOfRun(({ indent, text }) => indent >= 4 && text !== ""),
    );
  const marks = MARKED_HEADING.exec(line.text);
  if (marks && !ENDS_SENTENCE.test(line.text))
    return add("heading", at + 1, marks[1].length, marks[0].length);
  if (isRow(lines, at)) {
    // Column heads are no statement.
    const isHead = last?.kind !== "table-row" && TABLE_RULE.test(lines[at + 1]?.text ?? "");
    return add(isHead || TABLE_RULE.test(line.text) ? "caption" : "table-row");
  }
  if (isUnderlined(lines, at)) return add("heading", at + 1, lines[at + 1].text[0] === "=" ? 1 : 2) + 1;
  if (
    isBareHeading(lines, at, last) &&
    kindByWording({ kind: "paragraph", text: line.text }, parts.length) === "paragraph"
  ) {
    const number = RELEASE.test(line.text) ? undefined : SECTION_NUMBER.exec(line.text)?.[0];
    const depth = number?.match(/\d+/g)?.length ?? 1;
    const isTitle = parts.length === 0 && !number && !RELEASE.test(line.text);
    return add(isTitle ? "title" : "heading", at + 1, depth + 1);
  }
  const goesOn = ({ text }: Line, index: number) =>
    text !== "" &&
    lines[index - 1].text.length <= WIDEST &&
    !/^(?:#|```)/.test(text) &&
    !isRow(lines, index) &&
    !isUnderlined(lines, index);
  return add("paragraph", endOfRun(goesOn));
}

function isRow(lines: Line[], at: number): boolean {
  const hasCells = (line?: Line) =>
    line !== undefined &&
    line.text.length <= 2 * WIDEST &&
    CELLS.test(line.text) &&
    !ENDS_SENTENCE.test(line.text);
  return hasCells(lines[at]) && (hasCells(lines[at - 1]) || hasCells(lines[at + 1]));
}

function isUnderlined(lines: Line[], at: number): boolean {
  const { text } = lines[at];
  return (
    UNDERLINE.test(lines[at + 1]?.text ?? "") &&
    text.length <= LONGEST_HEADING &&
    !ENDS_SENTENCE.test(text) &&
    !BULLET.test(text)
  );
}

/** Indented lines after a colon and a blank line, unless they are a list or a quotation. */
function isIndentedCode(lines: Line[], at: number, last?: Placed): boolean {
  const { indent, text } = lines[at];
  if (indent < 4 || lines[at - 1]?.text !== "" || !(last?.text.endsWith(":") || last?.kind === "code"))
    return false;
  return !BULLET.test(text) && !/^[\p{Lu}\d"“]/u.test(text);
}

/** A short line without a stop, set apart, above prose, a list or a table. */
function isBareHeading(lines: Line[], at: number, last?: Placed): boolean {
  if (!isLabel(lines[at].text)) return false;
  // Where every paragraph is one line, there may be no blank lines.
  const isApart =
    !last ||
    lines[at - 1].text === "" ||
    last.kind === "heading" ||
    last.kind === "title" ||
    ENDS_SENTENCE.test(last.text);
  let next = at + 1;
  const touches = lines[next]?.text !== "";
  while (lines[next]?.text === "") next++;
  if (!isApart || next >= lines.length) return false;
  // In a transcript, a short turn may lack its stop.
  if (SPEAKER.test(lines[at].text) && SPEAKER.test(lines[next].text)) return false;
  // The first line of a wrapped paragraph is about as long as the second.
  if (
    touches &&
    !BULLET.test(lines[next].text) &&
    (lines[at].text.length > 0.6 * lines[next].text.length || /^\p{Ll}/u.test(lines[next].text))
  )
    return false;
  // A title may have a byline and a first heading below it, but a list of notes has only more of its kind.
  for (let labels = 0; next < lines.length && labels < (last ? 2 : 4); next++) {
    if (lines[next].text === "") continue;
    if (BULLET.test(lines[next].text) || isRow(lines, next) || startsProse(lines, next)) return true;
    if (
      last &&
      !SECTION_NUMBER.test(lines[at].text) &&
      !RELEASE.test(lines[at].text) &&
      !isSectionName(lines[at].text)
    )
      return false;
    labels++;
  }
  return false;
}

function isLabel(text: string): boolean {
  if (text.length > LONGEST_HEADING || ENDS_SENTENCE.test(text) || BULLET.test(text)) return false;
  // "Status: degraded" states something, and "Run this:" leads on.
  if (
    /[,;:]$| \| |^[^:]{1,20}: \S+(?: \S+)?$|^[\p{Ll}"“'([]\D/u.test(text) ||
    !/[\p{L}]|\d\.\d+\./u.test(text)
  )
    return false;
  return text.split(/\s+/).length <= HEADING_WORDS && !/[\p{sc=Thai}]/u.test(text);
}

const isSectionName = (text: string) => text.split(" ").length <= 2 || text === text.toUpperCase();

/** Whether the paragraph that starts on this line has a sentence's end within its first lines. */
function startsProse(lines: Line[], at: number): boolean {
  for (let k = at; k < Math.min(lines.length, at + 8) && lines[k].text !== ""; k++) {
    if (ENDS_SENTENCE.test(lines[k].text) || /\p{Ll}[.!?] \p{Lu}/u.test(lines[k].text)) return true;
    // Only a full line can have been wrapped.
    if (lines[k].text.length < 40) return false;
  }
  return false;
}
