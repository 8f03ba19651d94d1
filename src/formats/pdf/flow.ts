// Paragraphs to parts: joined across columns and pages, and split where a heading or a list is run into them.
import type { Part } from "../../text/structure/parts.js";
import { ABSTRACT } from "./headings.js";
import { rejoin } from "./hyphens.js";
import { BULLET, endsClause, type Paragraph, sameSize } from "./paragraphs.js";
import { hasValues, partsOfTable } from "./tables.js";

const INNER_BULLET = / [•●▪] /;

const LONGEST_RUN_IN = 80;

const lastLine = ({ lines }: Paragraph) => lines[lines.length - 1];

/** Whether `next` is the rest of a paragraph that a column's end, a figure or a formula has cut off. */
function goesOn(open: Paragraph, next: Paragraph, isAdjacent: boolean): boolean {
  const [last, [first, second]] = [lastLine(open), next.lines];
  if (next.kind !== "paragraph" || !sameSize(last, first) || first.runIn) return false;
  const isLowerCase = /^\p{Ll}/u.test(first.text);
  const isBelow = first.page === last.page && first.y > last.y;
  if (isAdjacent && isBelow) return isLowerCase && !endsClause(last.text);
  if (!open.isFull || isLowerCase) return open.isFull;
  // A stop may be that of "e.g." or "Dr.". A new paragraph would be indented, if any is.
  const isCut =
    !endsClause(last.text) ||
    (/\b(?:\p{L}\.\p{L}|\p{Lu}\p{Ll}{0,2}|al)\.$/u.test(last.text) && first.left <= (second ?? first).left);
  return isCut && !isBelow && last.bold === first.bold;
}

/** The pieces of a formula, or the rows of a table that go on from the page before, under the same heads. */
function isSamePiece(before: Paragraph | undefined, next: Paragraph): before is Paragraph {
  if (before?.kind !== next.kind) return false;
  const [first] = next.lines;
  return (
    next.kind === "code" || (next.isTable && first.page > lastLine(before).page && hasValues(first.segments))
  );
}

function joinAcrossBreaks(paragraphs: Paragraph[]): Paragraph[] {
  const joined: Paragraph[] = [];
  let open: Paragraph | undefined;
  for (const paragraph of paragraphs) {
    const before = joined.at(-1);
    const start =
      open && goesOn(open, paragraph, open === before) ? open : isSamePiece(before, paragraph) && before;
    if (start) {
      for (const line of paragraph.lines) start.lines.push(line);
      start.isFull = paragraph.isFull;
      continue;
    }
    joined.push(paragraph);
    if (paragraph.kind === "heading") open = undefined;
    // A few words within a figure or a table do not take the place of the paragraph that it interrupts.
    else if (
      (paragraph.kind === "paragraph" || paragraph.kind === "list-item") &&
      !(before?.kind === "caption" && open?.isFull && paragraph.text.length < 40)
    )
      open = paragraph;
  }
  return joined;
}

/** The heading that a paragraph begins with, if any. */
function runInHeading({ kind, lines: [{ page, runIn = "" }] }: Paragraph, text: string): string | undefined {
  if (kind !== "paragraph") return undefined;
  const isHeading =
    runIn.length <= LONGEST_RUN_IN &&
    /\p{L}{3}/u.test(runIn) &&
    text.startsWith(runIn) &&
    /^ [^\p{Ll}]/u.test(text.slice(runIn.length));
  return (page <= 2 ? ABSTRACT.exec(text)?.[0] : undefined) ?? (isHeading ? runIn : undefined);
}

/** Splits a list that is written on one line, or whose bullets were taken for part of a paragraph. */
function itemsOf(part: Part): Part[] {
  if (part.kind !== "paragraph" && part.kind !== "list-item") return [part];
  const items = part.text.replace(BULLET, "").split(INNER_BULLET);
  return items.map((item, index) => ({
    ...part,
    kind: index > 0 ? "list-item" : part.kind,
    text: item.trim(),
  }));
}

export function toParts(paragraphs: Paragraph[]): Part[] {
  const joined = joinAcrossBreaks(paragraphs);
  const texts = rejoin(joined.map(({ lines }) => lines.map(({ text }) => text)));
  let level = 0;
  return joined
    .flatMap((paragraph, index): Part[] => {
      const { kind, lines } = paragraph;
      const [{ page }] = lines;
      level = paragraph.level ?? level;
      if (kind === "table-row") return partsOfTable(lines);
      if (kind === "code") return [{ kind, page, text: lines.map(({ text }) => text).join("\n") }];
      const heading = runInHeading(paragraph, texts[index]) ?? "";
      return [
        {
          kind: "heading",
          level: ABSTRACT.test(heading) ? 1 : level + 1,
          page,
          text: heading.replace(/[\s.:：—–-]+$/, ""),
        },
        ...itemsOf({ kind, level, page, text: texts[index].slice(heading.length) }),
      ];
    })
    .filter(({ text }) => text);
}
