// A tree of elements to the document's parts.
import { type ChildNode, type Element, isTag, isText } from "domhandler";
import { textContent } from "domutils";
import type { BlockKind } from "../../task/blocks.js";
import type { Part } from "../../text/structure/parts.js";
import { type Cell, tableParts } from "../table.js";
import { bracketed, superscript, tidySpaces, unwrap } from "../typography.js";
import { BLOCK_TAGS, hasName, isCode, isUnwanted, statedKind } from "./elements.js";
import { parseMarkup } from "./parse.js";
import { spellIcons } from "./reveal.js";
import { holdsData, isHeadCell, rowsOf } from "./tables.js";

export interface PagePart extends Part {
  /** The innermost block around it. */
  element?: Element;
  /** How many of its characters speak for its being in a page's article. */
  prose?: number;
  /** The share of its text that is in links. */
  linked?: number;
  /** The text of a link that it begins with, unless a sentence goes on from it. */
  opener?: string;
}

/** A piece of text, and what the elements around it make of it. */
interface Piece extends PagePart {
  italic?: boolean;
}

/** A list within a footnote is still a footnote, but a list within a quotation is a list. */
const GIVES_WAY: BlockKind[] = ["paragraph", "list-item", "quotation"];
const LONGEST_CAPTION = 300;
/** A term and a summary head what follows them, as a bold line does. */
const BOLD_TAG = /^(?:b|strong|dt|summary)$/;

function styleOf(element: Element, outer: Piece): Piece {
  const { name, attribs } = element;
  const style = { ...outer };
  const kind = statedKind(element);
  if (kind === "heading") {
    style.level = Math.max(1, Math.trunc(Number(attribs["aria-level"] ?? name[1])) || 2);
    if (outer.kind !== "caption" && outer.kind !== "byline") style.kind = kind;
  } else if (kind === "byline" || (kind && GIVES_WAY.includes(outer.kind))) style.kind = kind;
  if (name === "ol" || name === "ul") style.ordered = name === "ol";
  if (name === "li") style.depth = (outer.depth ?? -1) + 1;
  // Google Docs wraps all that is copied from it in a `b` of normal weight.
  const weight = /font-weight\s*:\s*(\w+)/.exec(attribs.style)?.[1];
  style.bold = weight ? /bold|[6-9]00/.test(weight) : outer.bold || BOLD_TAG.test(name);
  style.italic ||= name === "i" || name === "em" || name === "small";
  // A link to a place on the page, as headings and questions often are, leads to no other story.
  if (name === "a" && !(attribs.href ?? "#").startsWith("#")) style.linked = 1;
  return style;
}

function visibleText(node: ChildNode): string {
  if (!isTag(node)) return textContent(node);
  if (isUnwanted(node)) return "";
  return node.name === "br" ? "\n" : node.children.map(visibleText).join("");
}

function toCell(cell: Element): Cell & { isLink: boolean } {
  const parts = partsOf(cell);
  return {
    text: unwrap(parts.map(({ text }) => text).join("\n")),
    isHead: isHeadCell(cell),
    isBold: parts.every(({ bold }) => bold),
    isLink: parts.every(({ linked }) => linked === 1),
    columns: Number.parseInt(cell.attribs.colspan, 10),
    rows: Number.parseInt(cell.attribs.rowspan, 10),
  };
}

function partsOfTable(table: Element, { kind }: Piece): PagePart[] {
  const rows = rowsOf(table).map((row) => row.map(toCell));
  return tableParts(rows).flatMap((part, index) => {
    const linked = Number(rows[index].every(({ isLink }) => isLink));
    return part ? { ...part, kind: GIVES_WAY.includes(kind) ? part.kind : kind, element: table, linked } : [];
  });
}

function partsOfPreformatted(pre: Element, { kind }: Piece): PagePart[] {
  const text = visibleText(pre);
  if (isCode(pre)) return [{ kind: "code", text: text.replace(/^\n+/, "").trimEnd(), element: pre }];
  return text.split(/\n[^\S\n]*\n/).map((paragraph) => ({ kind, text: tidySpaces(paragraph), element: pre }));
}

/** A power, a fraction or a root of MathML, written on the line. */
function mathText(node: ChildNode): string {
  if (!isTag(node)) return textContent(node).trim();
  if (isUnwanted(node)) return "";
  const terms = node.children.map(mathText).filter(Boolean);
  const [first = "", second = ""] = terms;
  if (node.name === "msup")
    return first + (/^[-+−]?\d+$/.test(second) ? superscript(second, "") : `^${bracketed(second)}`);
  if (node.name === "mfrac") return `${bracketed(first)}/${bracketed(second)}`;
  return node.name === "msqrt" ? `√${bracketed(terms.join(""))}` : terms.join("");
}

/** The parts under an element, with the kinds that its markup states. Text is gathered until the edge of a block. */
export function partsOf(root: Element): PagePart[] {
  const parts: PagePart[] = [];
  let pieces: Piece[] = [];
  /** The index of the part that comes right after a picture. */
  let underPicture = -1;

  const lengthOf = (isCounted: (piece: Piece) => unknown) =>
    pieces.reduce((sum, piece) => sum + (isCounted(piece) ? piece.text.trim().length : 0), 0);
  const isAll = (mark: "bold" | "italic") => pieces.every((piece) => piece[mark] || !piece.text.trim());

  function endPart(): void {
    if (pieces.length === 0) return;
    const text = tidySpaces(pieces.map((piece) => piece.text).join(""));
    const linked = lengthOf((piece) => piece.linked) / lengthOf(() => true);
    const opener =
      pieces[0].linked && !/^ ?[\p{Ll},.]/u.test(pieces[1]?.text ?? "") ? pieces[0].text : undefined;
    const part = { ...pieces[0], text, linked, opener, bold: isAll("bold") };
    // Markdown has no captions, so writers put a line in italics under the picture.
    const isCaption = underPicture === parts.length && isAll("italic") && text.length <= LONGEST_CAPTION;
    if (isCaption && part.kind === "paragraph") part.kind = "caption";
    parts.push(part);
    pieces = [];
  }

  function addText(text: string, style: Piece): void {
    if (text.trim() || (pieces.length > 0 && pieces.at(-1)?.text !== "\n")) pieces.push({ ...style, text });
  }

  /** Two breaks part paragraphs. So does one after a bold line, which is a heading. */
  function addBreak(style: Piece): void {
    const isBoldLine =
      style.kind === "paragraph" && !pieces.findLast(({ text }) => text === "\n") && isAll("bold");
    if (style.kind === "heading") addText(" ", style);
    else if (isBoldLine || pieces.at(-1)?.text === "\n") endPart();
    else addText("\n", style);
  }

  function walk(node: ChildNode, outer: Piece): void {
    if (isText(node)) addText(unwrap(node.data), outer);
    if (!isTag(node) || isUnwanted(node)) return;
    const { name, attribs, children } = node;
    const style = styleOf(node, outer);
    const isBlock = BLOCK_TAGS.has(name) || style.kind !== outer.kind;
    if (isBlock) {
      endPart();
      style.element = node;
    }
    if (name === "img" && pieces.length === 0) underPicture = parts.length;
    if (name === "br") addBreak(style);
    else if (name === "pre") for (const part of partsOfPreformatted(node, style)) parts.push(part);
    else if (name === "math") addText(mathText(node), style);
    else if (name === "sup" || /vertical-align\s*:\s*super/i.test(attribs.style)) {
      const raised = superscript(unwrap(visibleText(node)), pieces.at(-1)?.text.slice(-1) ?? "");
      addText(raised, pieces.length > 0 ? style : { ...style, kind: "footnote" });
    } else if (holdsData(node)) {
      for (const child of children) if (hasName(child, "caption")) walk(child, style);
      endPart();
      for (const part of partsOfTable(node, style)) parts.push(part);
    } else for (const child of children) walk(child, style);
    if (isBlock) endPart();
  }

  walk(root, { kind: "paragraph", text: "", element: root });
  endPart();
  return parts.filter(({ text }) => text);
}

/** All the parts of HTML that is no page, as in Markdown, mail or a feed. */
export function partsOfHtml(html: string): PagePart[] {
  const root = parseMarkup(html);
  spellIcons(root);
  return partsOf(root);
}
