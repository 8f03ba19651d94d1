// Paragraphs to parts: joined across columns and pages, and split where a heading or a list is run into them.
import type { Part } from "../../text/structure/parts.js";
import { rejoin } from "./hyphens.js";
import { ABSTRACT } from "./kinds.js";
import { BULLET, endsClause, type Paragraph, sameSize } from "./paragraphs.js";
import { hasValues, partsOfTable } from "./tables.js";

const INNER_BULLET = / [•●▪] /;

/** Whether `next` is the rest of a paragraph that a column's end, a figure or a formula has cut off. */
function goesOn({ lines, isFull }: Paragraph, next: Paragraph, isAdjacent: boolean): boolean | undefined {
  const last = lines[lines.length - 1];
  if (next.kind !== "paragraph" || !sameSize(last, next) || next.runIn) return false;
  const [isLowerCase, isCut] = [/^\p{Ll}/u.test(next.text), !endsClause(last.text)];
  const isBelow = next.page === last.page && next.y > last.y;
  if (isAdjacent && isBelow) return isLowerCase && isCut;
  return isFull && (isLowerCase || (isCut && !isBelow && last.bold === next.bold));
}

/** The pieces of a formula, or the rows of a table that go on from the page before, under the same heads. */
function isSamePiece(before: Paragraph, { kind, page, segments }: Paragraph): boolean {
  const isNextPage = page > before.lines[before.lines.length - 1].page;
  return (
    kind === before.kind && (kind === "code" || (kind === "table-row" && isNextPage && hasValues(segments)))
  );
}

function joinAcrossBreaks(paragraphs: Paragraph[]): Paragraph[] {
  const joined: Paragraph[] = [];
  let open: Paragraph | undefined;
  for (const paragraph of paragraphs) {
    const { kind, lines, isFull } = paragraph;
    const before = joined.at(-1);
    const start =
      open && goesOn(open, paragraph, open === before)
        ? open
        : before && isSamePiece(before, paragraph) && before;
    if (start) {
      for (const line of lines) start.lines.push(line);
      start.isFull = isFull;
      continue;
    }
    joined.push(paragraph);
    if (kind === "heading") open = undefined;
    else if (kind === "paragraph" || kind === "list-item") open = paragraph;
  }
  return joined;
}

export function toParts(paragraphs: Paragraph[]): Part[] {
  const joined = joinAcrossBreaks(paragraphs);
  const texts = rejoin(joined.map(({ lines }) => lines.map(({ text }) => text)));
  let level = 0;
  return joined
    .flatMap(({ kind, lines, page, runIn = "", ...paragraph }, index): Part[] => {
      const text = texts[index];
      level = paragraph.level ?? level;
      if (kind === "table-row") return partsOfTable(lines);
      if (kind === "code") return [{ kind, page, text: lines.map(({ text }) => text).join("\n") }];
      if (kind !== "paragraph" && kind !== "list-item") return [{ kind, level, page, text }];
      const abstract = page <= 2 ? ABSTRACT.exec(text)?.[0] : undefined;
      const heading = abstract ?? (kind === "paragraph" && text.startsWith(`${runIn} `) ? runIn : "");
      // A list may be written on one line.
      const items = text.slice(heading.length).replace(BULLET, "").split(INNER_BULLET);
      return [
        {
          kind: "heading",
          level: abstract ? 1 : level + 1,
          page,
          text: heading.replace(/[\s.:：—–-]+$/, ""),
        },
        ...items.map(
          (item, place): Part => ({
            kind: place > 0 ? "list-item" : heading ? "paragraph" : kind,
            page,
            text: item.trim(),
          }),
        ),
      ];
    })
    .filter(({ text }) => text);
}
