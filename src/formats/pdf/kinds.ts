// What each paragraph of a PDF is, by the size, weight and place of its type beside the body text's.
import type { BlockKind } from "../../task/blocks.js";
import { CAPTION, REFERENCES } from "../../text/structure/conventions.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import type { Line } from "./lines.js";
import { BULLET, ITEM, type Paragraph, sameSize } from "./paragraphs.js";
import { commonest } from "./runs.js";

/** Beside the body text's size. */
const LARGER = 1.08;
const SMALLER = 0.93;
const TINY = 0.85;
const LONGEST_HEADING = 150;
const LONGEST_TITLE = 300;

/** "3", "3.1.", "A.2" or "IV." before a heading. */
const NUMBER = /^(?:(?:\d{1,2}|[A-Z])(?:\.\d{1,2})*\.?|[IVX]{1,5}\.) (?=[^\p{Ll}])/u;
export const ABSTRACT =
  /^(?:A ?b ?s ?t ?r ?a ?c ?t|A ?B ?S ?T ?R ?A ?C ?T|摘 ?要)(?:$| ?[.:：—–-]+ ?|(?<=T) (?=\p{Lu}))/u;

const DEEPEST = 6;

/** What publishers put on a paper's first page. Model-written. */
const IMPRINT =
  /^(?:key ?words|index terms|CCS concepts|ACM reference|permission to make|arXiv\b|doi:|received:? \d|preprint\b)/i;
const TABLE_NOTE = /^[*∗]+\p{L}|^[†‡]/u;
const NOTE_MARK = /^(?:\d{1,3} ?(?![\d.,%])|[*∗†‡§¶⋆]|\(\w\))/;

const hasWord = (text: string) => /\p{L}{3}|\p{Lo}{2}/u.test(text);

/** A sentence or more, or what may be the start of one that goes on in the next column. */
function isProse({ text, lines }: Paragraph): boolean {
  const words = text.match(/\p{Ll}{2,}|\p{Lo}/gu)?.length ?? 0;
  return (
    words >= 12 || (words >= 2 && ENDS_SENTENCE.test(text)) || (lines.length > 1 && words >= 5 * lines.length)
  );
}

/** Mostly signs and single letters, with at most a few words. */
function isFormula(text: string): boolean {
  const words = text.match(/\p{L}{4,}|\p{Lo}/gu) ?? [];
  return (
    !hasWord(text) ||
    (/[=≤≥∑∈≈∩∪√∫−]/.test(text) && words.length < 4 && words.join("").length < 0.35 * text.length)
  );
}

function looksLikeHeading({ text, lines, size, font }: Paragraph, body: Line): boolean {
  if (text.length > LONGEST_HEADING || lines.length > 3) return false;
  if (REFERENCES.test(text) || ABSTRACT.exec(text)?.[0] === text) return true;
  if (/^\p{Ll}+\b|[,;]$/u.test(text) || BULLET.test(text)) return false;
  const isBold = lines.every(({ bold }) => bold) && !body.bold;
  const isNumbered = NUMBER.test(text);
  const isCapitals = !/\p{Ll}/u.test(text) && /\p{Lu}{4}/u.test(text);
  if (/[.!。]$/.test(text)) return isNumbered && isBold && text.length < 60;
  // Small capitals are a smaller size of the body's type.
  if (size < TINY * body.size) return isNumbered && isCapitals;
  return (
    size > LARGER * body.size ||
    isBold ||
    (lines.length === 1 && (isCapitals || (isNumbered && font !== body.font)))
  );
}

/** Browsers draw bullets as shapes. What is left of a list is neighbours that are indented alike, all their lines. */
function isIndentedItem(page: Paragraph[], index: number, body: Line): boolean {
  const { left, size } = page[index];
  const [before, own, after] = [-1, 0, 1].map((step) =>
    page[index + step]?.lines.every((line) => Math.abs(line.left - left) < 1 && sameSize(body, line)),
  );
  const isOuter = (other: Paragraph) =>
    left - other.left > size && left - other.left < 6 * size && isProse(other);
  return own && (before || after) && page.slice(Math.max(0, index - 20), index + 20).some(isOuter);
}

/** A heading's number gives its level. One without takes its type's rank. */
function setLevels(headings: Paragraph[]): void {
  const styleOf = ({ size, bold }: Paragraph) => Math.round(2 * size) + (bold ? 0.5 : 0);
  // Under "IV." come "A." and "B.", but after "7" they are appendices.
  const hasRoman = headings.some(({ text }) => text.startsWith("II. "));
  const numberedLevel = ({ text }: Paragraph) =>
    hasRoman && /^[A-H]\. /.test(text) ? 2 : NUMBER.exec(text)?.[0].match(/\w+/g)?.length;
  const styles = [...new Set(headings.map(styleOf))].sort((a, b) => b - a);
  for (const heading of headings) {
    const isTop = REFERENCES.test(heading.text) || ABSTRACT.test(heading.text);
    heading.level = isTop
      ? 1
      : (numberedLevel(heading) ?? Math.min(styles.indexOf(styleOf(heading)) + 1, DEEPEST));
  }
}

function classifyPage(page: Paragraph[], body: Line, hasColons: boolean): void {
  // Only the lowest lines can be under a footnote.
  const prose = page
    .filter((each) => each.kind === "paragraph" && isProse(each) && each.size > SMALLER * body.size)
    .slice(-50);
  let inNotes = false;

  function kindOf(paragraph: Paragraph, index: number): BlockKind {
    const { kind, text, lines, size, depth, y, left, right } = paragraph;
    const isOverProse = prose.some((other) => other.y > y && other.left < right && other.right > left);
    const isAtFoot = size <= SMALLER * body.size && depth >= 0.5 && prose.length > 0 && !isOverProse;
    inNotes = isAtFoot && (inNotes || NOTE_MARK.test(text) || depth > 0.8);
    if (kind === "table-row") return kind;
    // Where captions have a colon, a long "Table 4. On…" is the end of a sentence that its column's end has cut off.
    const label = CAPTION.exec(text)?.[0];
    if (label && (!hasColons || label.endsWith(":") || lines.length <= 2)) return "caption";
    if (paragraph.page <= 2 && (IMPRINT.test(text) || (isAtFoot && text.includes("©")))) return "boilerplate";
    if (isFormula(text) || (!body.font.monospace && lines.every(({ font }) => font.monospace) && !inNotes))
      return "code";
    if (looksLikeHeading(paragraph, body)) return "heading";
    if (BULLET.test(text)) return "list-item";
    if (inNotes || TABLE_NOTE.test(text)) return "footnote";
    if (ITEM.test(text) || isIndentedItem(page, index, body)) return "list-item";
    // The labels within a figure.
    return !isProse(paragraph) && size < TINY * body.size ? "caption" : kind;
  }
  for (const [index, paragraph] of page.entries()) paragraph.kind = kindOf(paragraph, index);
}

/** The largest type in the upper part of the first page is the title. Down to an abstract, the authors follow. */
function markFrontMatter(page: Paragraph[], body: Line): void {
  const abstract = page.find(({ text, runIn }) => ABSTRACT.test(runIn ?? text));
  const mayBeTitle = ({ kind, text, depth, size }: Paragraph) =>
    (kind === "heading" || (kind === "paragraph" && size > LARGER * body.size)) &&
    depth < 0.6 &&
    text.length < LONGEST_TITLE &&
    !NUMBER.test(text);
  const [title] = page
    .filter((each) => each !== abstract && mayBeTitle(each))
    .sort((a, b) => b.size - a.size || a.y - b.y);
  if (!title) return;
  // The second column may begin higher than the abstract does, but is drawn after it.
  for (const each of abstract ? page.slice(0, page.indexOf(abstract)) : [])
    if (abstract && each.y < abstract.y) each.kind = each.y < title.y ? "boilerplate" : "byline";
  title.kind = "title";
}

export function classify(pages: Paragraph[][]): Paragraph[] {
  const paragraphs = pages.flat();
  const lines = paragraphs.flatMap(({ kind, lines }) => (kind === "paragraph" ? lines : []));
  // The body's type is that of most full lines. References and appendices, often in smaller type, come late.
  const weight = ({ text, page }: Line) =>
    Math.min(text.length, 60) ** 2 * (page <= pages.length / 2 ? 3 : 1);
  const body = commonest(lines, ({ size, font, bold }) => `${size} ${font.id} ${bold}`, weight);
  if (lines.length === 0) return paragraphs;
  const hasColons = paragraphs.some(({ text }) => CAPTION.exec(text)?.[0].endsWith(":"));
  for (const page of pages) classifyPage(page, body, hasColons);
  markFrontMatter(pages[0], body);
  // A list of references is in small type and full of figures, like notes and labels. Its heading says what it is.
  let inReferences = false;
  for (const paragraph of paragraphs) {
    const { kind, text } = paragraph;
    if (kind === "heading") inReferences = REFERENCES.test(text);
    else if (inReferences && !CAPTION.test(text) && kind !== "table-row") paragraph.kind = "paragraph";
  }
  setLevels(paragraphs.filter(({ kind }) => kind === "heading"));
  return paragraphs;
}
