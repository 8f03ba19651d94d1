// What each paragraph of a PDF is, by the size, weight and place of its type beside the body text's.

import type { BlockKind } from "../../task/blocks.js";
import { CAPTION, REFERENCES } from "../../text/structure/conventions.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { ABSTRACT, NUMBER, setLevels } from "./headings.js";
import type { Line } from "./lines.js";
import { BULLET, type Group, ITEM, type Paragraph, sizeOf } from "./paragraphs.js";
import { commonest, type Font } from "./runs.js";

interface Body {
  size: number;
  font: Font;
  /** Whether captions have a colon after their number. */
  captionsHaveColon: boolean;
}

/** Beside the body text's size. */
const LARGER = 1.08;
const SMALLER = 0.93;
const LONGEST_HEADING = 150;
const LONGEST_TITLE = 300;

/** What publishers put on a paper's first page. Model-written. */
const IMPRINT =
  /^(?:key ?words|index terms|CCS concepts|ACM reference format|permission to make|arXiv:|doi:|https?:\/\/\S+$|received:? \d|JEL |preprint\b|this work is licensed)|©/i;
const TABLE_NOTE = /^[*∗]+\p{L}|^[†‡]/u;
const NOTE_MARK = /^(?:\d{1,3} ?(?![\d.,%])|[*∗†‡§¶⋆]|\(\w\))/;

const hasColon = ({ text }: Group) => CAPTION.exec(text)?.[0].endsWith(":");

/** The type of most of the running text. References and appendices, often in smaller type, come late. */
function bodyOf(pages: Group[][]): Body {
  const lines = pages.flat().flatMap((group) => (group.isTable ? [] : group.lines));
  const weight = ({ text, page }: Line) =>
    Math.min(text.length, 60) ** 2 * (page <= pages.length / 2 ? 3 : 1);
  const size = commonest(lines, (line) => line.size, weight) ?? 0;
  const captions = pages.flat().filter(({ text }) => CAPTION.test(text));
  const captionsHaveColon = captions.filter(hasColon).length > captions.length / 2;
  return {
    size,
    captionsHaveColon,
    font: commonest(lines, (line) => line.font, weight) ?? { id: "", bold: false, monospace: false },
  };
}

const hasWord = (text: string) => /\p{L}{3}|\p{Lo}{2}/u.test(text);

/** A sentence or more, or what may be the start of one that goes on in the next column. */
function isProse({ text, lines }: Group): boolean {
  const words = text.match(/\p{Ll}{2,}|\p{Lo}/gu)?.length ?? 0;
  return (
    words >= 12 || (words >= 2 && ENDS_SENTENCE.test(text)) || (lines.length > 1 && words >= 5 * lines.length)
  );
}

/** A sentence that ends "…in Table 4." may be cut by a column's end just before those words. */
function isCrossReference(group: Group, body: Body): boolean {
  return body.captionsHaveColon && !hasColon(group) && group.lines.length > 2;
}

/** Mostly signs and single letters, with at most a few words. */
function isFormula({ text }: Group): boolean {
  const words = text.match(/\p{L}{4,}|\p{Lo}/gu) ?? [];
  return (
    !hasWord(text) ||
    (/[=≤≥∑∈≈∩∪√∫−]/.test(text) && words.length < 4 && words.join("").length < 0.35 * text.length)
  );
}

function looksLikeHeading(group: Group, body: Body): boolean {
  const { text, lines } = group;
  const size = sizeOf(group) / body.size;
  if (text.length > LONGEST_HEADING || lines.length > 3 || !hasWord(text)) return false;
  if (REFERENCES.test(text) || ABSTRACT.exec(text)?.[0] === text) return true;
  if (/^\p{Ll}+\b|[,;]$/u.test(text) || BULLET.test(text)) return false;
  const isBold = lines.every(({ bold }) => bold) && !body.font.bold;
  const isNumbered = NUMBER.test(text);
  const isCapitals = !/\p{Ll}/u.test(text) && /\p{Lu}{4}/u.test(text);
  if (/[.!。]$/.test(text)) return isNumbered && isBold && text.length < 60;
  // Small capitals are a smaller size of the body's type.
  if (isNumbered && isCapitals) return size > 0.75;
  if (size < 0.85) return false;
  return (
    size > LARGER ||
    isBold ||
    (lines.length === 1 && (isCapitals || (isNumbered && lines[0].font !== body.font)))
  );
}

/** One small line at the very top or bottom: a head or a foot that does not recur, as on a single page. */
function isAtEdge(group: Group, body: Body): boolean {
  return (
    group.lines.length === 1 &&
    Math.abs(group.lines[0].depth - 0.5) > 0.46 &&
    sizeOf(group) < SMALLER * body.size
  );
}

/** Small type low on the page, with none of the body text under it. */
function isAtFoot(group: Group, body: Body, bodyLines: Line[]): boolean {
  const [{ y, left, right, depth }] = group.lines;
  if (sizeOf(group) > SMALLER * body.size || depth < 0.5 || bodyLines.length === 0) return false;
  return !bodyLines.some((line) => line.y > y && line.left < right && line.right > left);
}

/** Browsers draw bullets as shapes. What is left of a list is neighbours that are indented alike, all their lines. */
function isIndentedItem(groups: Group[], index: number, { size }: Body): boolean {
  const [{ left }] = groups[index].lines;
  const isAligned = (group?: Group) =>
    group?.lines.every((line) => Math.abs(line.left - left) < 1 && Math.abs(line.size - size) < 0.1 * size);
  const isOuter = (group: Group) =>
    left - group.lines[0].left > size && left - group.lines[0].left < 6 * size && isProse(group);
  const near = groups.slice(Math.max(0, index - 20), index + 20);
  return Boolean(
    isAligned(groups[index]) &&
      (isAligned(groups[index - 1]) || isAligned(groups[index + 1])) &&
      near.some(isOuter),
  );
}

function kindsOfPage(groups: Group[], body: Body): Paragraph[] {
  // Only the lowest lines can be under a footnote.
  const bodyLines = groups
    .flatMap((group) =>
      !group.isTable && isProse(group) && sizeOf(group) > SMALLER * body.size ? group.lines.slice(-1) : [],
    )
    .slice(-50);
  let inNotes = false;
  return groups.map((group, index) => {
    const { text, lines, isTable } = group;
    const atFoot = isAtFoot(group, body, bodyLines);
    inNotes = atFoot && (inNotes || NOTE_MARK.test(text) || lines[0].depth > 0.8);
    let kind: BlockKind = "paragraph";
    if (isTable) kind = "table-row";
    else if (CAPTION.test(text) && !isCrossReference(group, body)) kind = "caption";
    else if (isAtEdge(group, body)) kind = "boilerplate";
    else if (lines[0].page <= 2 && IMPRINT.test(text) && (atFoot || !text.includes("©")))
      kind = "boilerplate";
    else if (
      isFormula(group) ||
      (!body.font.monospace && lines.every(({ font }) => font.monospace) && !inNotes)
    )
      kind = "code";
    else if (looksLikeHeading(group, body)) kind = "heading";
    else if (BULLET.test(text)) kind = "list-item";
    else if (inNotes || TABLE_NOTE.test(text)) kind = "footnote";
    else if (ITEM.test(text) || isIndentedItem(groups, index, body)) kind = "list-item";
    // The labels within a figure.
    else if (!isProse(group) && sizeOf(group) < 0.85 * body.size) kind = "caption";
    return { ...group, kind };
  });
}

/** The largest type in the upper part of the first page is the title. Down to an abstract, the authors follow. */
function markFrontMatter(page: Paragraph[], body: Body): void {
  const abstract = page.find(({ text, lines }) => ABSTRACT.test(lines[0].runIn ?? text));
  const candidates = page.filter(
    (group) =>
      !group.isTable &&
      group.lines[0].depth < 0.6 &&
      group.text.length < LONGEST_TITLE &&
      hasWord(group.text) &&
      group !== abstract &&
      !NUMBER.test(group.text) &&
      (group.kind === "heading" || sizeOf(group) > LARGER * body.size),
  );
  const [title] = candidates.sort((a, b) => sizeOf(b) - sizeOf(a) || a.lines[0].y - b.lines[0].y);
  if (!title) return;
  title.kind = "title";
  const hasAddresses = page.some(({ text, lines }) => /\S@\w/.test(text) && lines[0].depth < 0.5);
  const start =
    abstract ??
    (hasAddresses
      ? page.find((group) => group.text.length > LONGEST_TITLE && ENDS_SENTENCE.test(group.text))
      : undefined);
  for (const group of start ? page : []) {
    const isAbove = group.lines[group.lines.length - 1].y < (start?.lines[0].y ?? 0) - body.size;
    const isSentence = ENDS_SENTENCE.test(group.text) && isProse(group);
    // The second column may begin higher than the abstract does, but is drawn after it.
    if (group === start) break;
    if (group === title || !isAbove || (!abstract && (isSentence || group.kind === "list-item"))) continue;
    group.kind = group.lines[0].y < title.lines[0].y ? "boilerplate" : "byline";
  }
}

/** A heading has text or another heading under it. Large or bold words among a figure's labels have not. */
function unmarkLabels(paragraphs: Paragraph[]): void {
  for (let index = paragraphs.length - 2; index >= 0; index--) {
    const [paragraph, next] = [paragraphs[index], paragraphs[index + 1]];
    if (paragraph.kind !== "heading" || NUMBER.test(paragraph.text) || REFERENCES.test(paragraph.text))
      continue;
    if (next.kind === "caption" && next.lines[0].page === paragraph.lines[0].page) paragraph.kind = "caption";
  }
}

/** A list of references is in small type and full of figures, like notes and labels. Its heading says what it is. */
function unmarkReferences(paragraphs: Paragraph[]): void {
  let isUnderHeading = false;
  for (const paragraph of paragraphs) {
    const { kind, text } = paragraph;
    if (kind === "heading") isUnderHeading = REFERENCES.test(text);
    else if (isUnderHeading && !CAPTION.test(text) && kind !== "table-row") paragraph.kind = "paragraph";
  }
}

export function classify(pages: Group[][]): Paragraph[] {
  const body = bodyOf(pages);
  const classified = pages.map((groups) => kindsOfPage(groups, body));
  markFrontMatter(classified[0] ?? [], body);
  unmarkReferences(classified.flat());
  // Whenever they are drawn, notes come after their page's text.
  const isNote = ({ kind, lines }: Paragraph) =>
    kind === "footnote" || (kind === "boilerplate" && lines[0].depth > 0.5);
  const paragraphs = classified.flatMap((page) => [
    ...page.filter((each) => !isNote(each)),
    ...page.filter(isNote),
  ]);
  unmarkLabels(paragraphs);
  setLevels(paragraphs.filter(({ kind }) => kind === "heading"));
  return paragraphs;
}
