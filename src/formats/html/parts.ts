// A tree of elements to the document's parts.
import { type ChildNode, type Element, isTag, isText } from "domhandler";
import { textContent } from "domutils";
import type { BlockKind } from "../../task/blocks.js";
import type { Part } from "../../text/structure/parts.js";
import { type Cell, tableParts } from "../table.js";
import { bracketed, superscript, tidySpaces, unwrap } from "../typography.js";
import { BLOCK_TAGS, hasName, isCode, isUnwanted, sizeOf, statedKind } from "./elements.js";
import { spellIcons } from "./icons.js";
import { parseMarkup } from "./parse.js";
import { holdsData, isHeadCell, rowsOf } from "./tables.js";

export interface PagePart extends Part {
  /** The innermost block around it. */
  element?: Element;
  /** How many of its characters speak for its being in a page's article. */
  prose?: number;
  /** The share of its text that is in links. */
  linked?: number;
}

/** What the elements around some text make of it. */
interface Style {
  kind: BlockKind;
  element: Element;
  level?: number;
  depth?: number;
  bold?: boolean;
  italic?: boolean;
  link?: boolean;
}

/** A list within a footnote is still a footnote, but a list within a quotation is a list. */
const GIVES_WAY: BlockKind[] = ["paragraph", "list-item", "quotation"];
const LONGEST_CAPTION = 300;
const RAISED_STYLE = /vertical-align\s*:\s*super/i;

function styleOf(element: Element, outer: Style): Style {
  const { name, attribs } = element;
  const style = { ...outer };
  const kind = statedKind(element);
  if (kind === "heading") {
    style.level = Math.max(1, Math.trunc(Number(attribs["aria-level"] ?? name[1])) || 2);
    if (outer.kind !== "caption" && outer.kind !== "byline") style.kind = kind;
  } else if (kind === "byline" || (kind && GIVES_WAY.includes(outer.kind))) style.kind = kind;
  if (name === "li") style.depth = (outer.depth ?? -1) + 1;
  style.bold ||=
    name === "b" || name === "strong" || /font-weight\s*:\s*(?:bold|[6-9]00)/.test(attribs.style ?? "");
  // Google Docs wraps all that is copied from it in a `b` of normal weight.
  if (/font-weight\s*:\s*(?:normal|400)/.test(attribs.style ?? "")) style.bold = false;
  style.italic ||= name === "i" || name === "em" || name === "small";
  // A link to a place on the page, as headings and questions often are, leads to no other story.
  style.link ||= name === "a" && !(attribs.href ?? "#").startsWith("#");
  return style;
}

/** Gathers text until the edge of a block, and then makes a part of it. */
class Collector {
  readonly parts: PagePart[] = [];
  private pieces: string[] = [];
  private first: Style | undefined;
  private counts = { all: 0, bold: 0, italic: 0, link: 0 };
  private afterPicture = false;

  walk(node: ChildNode, outer: Style): void {
    if (isText(node)) this.addText(unwrap(node.data), outer);
    if (!isTag(node) || isUnwanted(node)) return;
    const style = styleOf(node, outer);
    const isBlock = BLOCK_TAGS.has(node.name) || style.kind !== outer.kind;
    if (isBlock) {
      this.endPart();
      style.element = node;
    }
    if (node.name === "br") this.addBreak();
    else if (node.name === "img") this.afterPicture ||= !this.first;
    else if (node.name === "pre") this.addPreformatted(node, style);
    else if (node.name === "sup" || RAISED_STYLE.test(node.attribs.style ?? "")) this.addRaised(node, style);
    else if (node.name === "math") this.addText(mathText(node), style);
    else if (holdsData(node)) this.addTable(node, style);
    else for (const child of node.children) this.walk(child, style);
    if (isBlock) this.endPart();
  }

  endPart(): void {
    const { first, counts } = this;
    const text = first ? tidySpaces(this.pieces.join("")) : "";
    if (first && text) {
      const { kind, level, depth, element } = first;
      // Markdown has no captions, so writers put a line in italics under the picture.
      const isCaption = this.afterPicture && counts.italic === counts.all && text.length <= LONGEST_CAPTION;
      const [bold, linked] = [counts.bold === counts.all, counts.link / counts.all];
      this.add({
        kind: isCaption && kind === "paragraph" ? "caption" : kind,
        text,
        level,
        depth,
        bold,
        linked,
        element,
      });
    }
    this.pieces = [];
    this.first = undefined;
    this.counts = { all: 0, bold: 0, italic: 0, link: 0 };
  }

  private add(part: PagePart): void {
    this.parts.push(part);
    this.afterPicture = false;
  }

  private addText(text: string, style: Style): void {
    const { length } = text.trim();
    if (length > 0) this.first ??= style;
    else if (!this.first || this.pieces.at(-1) === "\n") return;
    this.pieces.push(text);
    this.counts.all += length;
    for (const mark of ["bold", "italic", "link"] as const) if (style[mark]) this.counts[mark] += length;
  }

  /** Two breaks part paragraphs. So does one after a bold line, which is a heading. */
  private addBreak(): void {
    const { all, bold } = this.counts;
    if (this.first?.kind === "heading") this.pieces.push(" ");
    else if (this.pieces.at(-1) === "\n" || (bold === all && this.first?.kind === "paragraph"))
      this.endPart();
    else this.pieces.push("\n");
  }

  private addRaised(sup: Element, style: Style): void {
    const text = superscript(unwrap(visibleText(sup)), this.pieces.at(-1)?.slice(-1) ?? "");
    this.addText(text, this.first ? style : { ...style, kind: "footnote" });
  }

  private addPreformatted(pre: Element, { kind, element }: Style): void {
    const text = visibleText(pre);
    if (!text.trim()) return;
    if (isCode(pre)) this.add({ kind: "code", text: text.replace(/^\n+/, "").trimEnd(), element });
    else {
      const paragraphs = text.split(/\n[^\S\n]*\n/).map(tidySpaces);
      for (const paragraph of paragraphs.filter(Boolean)) this.add({ kind, text: paragraph, element });
    }
  }

  private addTable(table: Element, style: Style): void {
    for (const child of table.children) if (hasName(child, "caption")) this.walk(child, style);
    this.endPart();
    const rows = rowsOf(table);
    tableParts(rows.map((row) => row.map(toCell))).forEach((part, index) => {
      const kind = GIVES_WAY.includes(style.kind) ? part?.kind : style.kind;
      const sizes = rows[index].map(sizeOf);
      const linked = sizes.every((size) => size.linked === size.letters) ? 1 : 0;
      if (part && kind) this.add({ ...part, kind, element: table, linked });
    });
  }
}

function visibleText(node: ChildNode): string {
  if (!isTag(node)) return textContent(node);
  if (isUnwanted(node)) return "";
  return node.name === "br" ? "\n" : node.children.map(visibleText).join("");
}

function toCell(cell: Element): Cell {
  const parts = partsOf(cell);
  return {
    text: lineOf(parts),
    isHead: isHeadCell(cell),
    isBold: parts.every(({ bold }) => bold),
    columns: Math.max(1, Number.parseInt(cell.attribs.colspan, 10) || 1),
    rows: Number.parseInt(cell.attribs.rowspan, 10) || 1,
  };
}

function lineOf(parts: PagePart[]): string {
  return unwrap(parts.map(({ text }) => text).join("\n"));
}

/** A power, a fraction or a root of MathML, written on the line. */
function mathText(node: ChildNode): string {
  if (!isTag(node)) return textContent(node).trim();
  if (isUnwanted(node)) return "";
  const terms = node.children.filter((child) => isTag(child) || textContent(child).trim()).map(mathText);
  const [first = "", second = ""] = terms;
  if (node.name === "msup")
    return first + (/^[-+−]?\d+$/.test(second) ? superscript(second, "") : `^${bracketed(second)}`);
  if (node.name === "mfrac") return `${bracketed(first)}/${bracketed(second)}`;
  return node.name === "msqrt" ? `√${bracketed(terms.join(""))}` : terms.join("");
}

/** The parts under an element, with the kinds that its markup states. */
export function partsOf(root: Element): PagePart[] {
  const collector = new Collector();
  collector.walk(root, { kind: "paragraph", element: root });
  collector.endPart();
  return collector.parts;
}

/** All the parts of HTML that is no page, as in Markdown, mail or a feed. */
export function partsOfHtml(html: string): PagePart[] {
  const root = parseMarkup(html);
  spellIcons(root);
  return partsOf(root);
}
