// Word's paragraphs and tables to parts, as Word shows them with all tracked changes accepted.
import { ENDS_SENTENCE, type Part } from "../../text/structure/parts.js";
import { type Cell, LONGEST_CELL, tableParts } from "../table.js";
import { bracketed, checkbox, superscript, symbol, tidySpaces, unwrap } from "../typography.js";
import { child, children, find, type XmlElement } from "../xml.js";
import { isOn, value } from "./archive.js";
import type { Numbering, Styles } from "./styles.js";

/** Deleted text, the copy of a drawing for older programs, the reading over a character, and properties. */
const SKIPPED = /^(?:del|moveFrom|Fallback|rt|\w+Pr)$/;
const HIDDEN = ["vanish", "strike", "dstrike"];
const CHARACTERS = new Map(Object.entries({ tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" }));
/** Contracts give whole clauses a heading's style, for the sake of its numbers. */
const LONGEST_HEADING = 80;
/** A merged cell is repeated in each of its rows. */
const LONGEST_MERGED = 200;
/** A centimetre, in Word's units. */
const WIDEST_ICON = 360_000;

/** A content control that nobody filled in shows a prompt. A checkbox is an answer even so. */
function isSkipped(element: XmlElement): boolean {
  return (
    SKIPPED.test(element.name) ||
    (!!child(element, "sdtPr", "showingPlcHdr") && !child(element, "sdtPr", "checkbox"))
  );
}

/** The elements of these names under `parent`, through any wrappers such as links, fields and content controls. */
const shown = (parent: XmlElement, names: string[]) => find(parent, names, isSkipped);

/** A paragraph whose mark was deleted or moved away runs on into the next, and takes its properties. */
function joinParagraphs(elements: XmlElement[]): XmlElement[] {
  let held: XmlElement[] = [];
  return elements.flatMap((element, index) => {
    const hasNoMark = ["del", "moveFrom"].some((name) => child(element, "pPr", "rPr", name));
    if (hasNoMark && elements[index + 1]?.name === "p") {
      held.push(element);
      return [];
    }
    const joined = { ...element, children: [...held, ...element.children] };
    held = [];
    return joined;
  });
}

/** The state of a form's checkbox, or the description of a picture no larger than a letter. */
function iconText(element: XmlElement): string {
  const box = child(element, "ffData", "checkBox");
  if (box) return checkbox(isOn(child(box, "checked") ?? child(box, "default")));
  const picture = child(element, "inline");
  const isIcon = Number(child(picture, "extent")?.attributes.cx) <= WIDEST_ICON;
  const { descr = "", title = "" } = (isIcon && child(picture, "docPr")?.attributes) || {};
  return unwrap(descr || title);
}

function textOfRun(run: XmlElement): string {
  const font = child(run, "rPr", "rFonts")?.attributes.ascii ?? "";
  return children(run)
    .map((element) => {
      if (element.name === "ruby") return shown(element, ["r"]).map(textOfRun).join("");
      if (element.name === "sym")
        return symbol(element.attributes.font, Number.parseInt(element.attributes.char, 16));
      if (element.name !== "t") return CHARACTERS.get(element.name) ?? iconText(element);
      const text = unwrap(element.text);
      return /^(?:Symbol|Wingdings)/.test(font)
        ? text.replace(/[!-\xff\uf021-\uf0ff]/g, (glyph) => symbol(font, glyph.charCodeAt(0)))
        : text;
    })
    .join("");
}

/** A field is its code and then its result. A field within the code has a result too, which Word does not show. */
function withoutFieldCodes(runs: XmlElement[]): XmlElement[] {
  // For each open field, whether its code is still going on.
  const inCode: boolean[] = [];
  return runs.filter((run) => {
    for (const { attributes } of children(run, "fldChar")) {
      if (attributes.fldCharType !== "begin") inCode.pop();
      if (attributes.fldCharType !== "end") inCode.push(attributes.fldCharType === "begin");
    }
    return (!inCode.at(-1) && !inCode.at(-2)) || child(run, "fldChar", "ffData");
  });
}

export class Body {
  constructor(
    private readonly styles: Styles,
    private readonly numbering: Numbering,
  ) {}

  partsOf(container: XmlElement): Part[] {
    return joinParagraphs(shown(container, ["p", "tbl"])).flatMap((element) => {
      if (element.name === "tbl") return this.table(element);
      const boxes = shown(element, ["txbxContent"]).flatMap((box) => this.partsOf(box));
      return [...this.paragraph(element), ...boxes];
    });
  }

  /** The text of a paragraph or of a piece of an equation, and whether all of it is bold. */
  private line(parent: XmlElement, style: string | undefined): { text: string; bold: boolean } {
    const pieces: string[] = [];
    let bold = true;
    for (const element of withoutFieldCodes(shown(parent, ["r", "sup", "f", "d", "rad"]))) {
      if (HIDDEN.some((property) => this.styles.isOn(element, style, property))) continue;
      let text = element.name === "r" ? textOfRun(element) : this.equation(element, style);
      if (element.name === "sup" || value(element, "rPr", "vertAlign") === "superscript") {
        text = superscript(text, pieces.at(-1)?.slice(-1) ?? "");
      }
      if (text.trim()) bold &&= this.styles.isOn(element, style, "b");
      if (text) pieces.push(text);
    }
    return { text: pieces.join(""), bold };
  }

  /** A power, a fraction, brackets or a root, written on the line. */
  private equation(element: XmlElement, style: string | undefined): string {
    if (element.name === "sup") return this.line(element, style).text;
    const terms = shown(element, ["num", "den", "e"]).map((term) => this.line(term, style).text);
    if (element.name === "d") return `(${terms.join(", ")})`;
    return element.name === "f" ? terms.map(bracketed).join("/") : `√${terms.map(bracketed).join("")}`;
  }

  private paragraph(paragraph: XmlElement): Part[] {
    const { text: written, bold } = this.line(paragraph, value(paragraph, "pPr", "pStyle"));
    const { kind, level } = this.styles.kindOf(paragraph);
    // An entry of the contents ends in a tab and a page number, which changes whenever the text moves.
    const isEntry = kind === "boilerplate" && shown(paragraph, ["tab", "ptab"]).length > 0;
    const text =
      kind === "code" ? written.trimEnd() : tidySpaces(isEntry ? written.replace(/ \d+$/, "") : written);
    if (!text) return [];
    const depth = Number(this.styles.ofParagraph(paragraph, "numPr", "ilvl") ?? 0);
    const number = this.numbering.next(this.styles.ofParagraph(paragraph, "numPr", "numId"), depth);
    const [isLong, isSentence] = [text.length > LONGEST_HEADING, ENDS_SENTENCE.test(text)];
    if (kind === "heading" && isLong && isSentence) return [{ kind: "paragraph", text }];
    const isHeading =
      kind === "heading" || (kind === "list-item" && number && bold && !isLong && !isSentence);
    return [
      isHeading
        ? { kind: "heading", level: level ?? depth + 1, text: unwrap(`${number} ${text}`).trim() }
        : { kind, text, bold, depth, ordered: number !== "" },
    ];
  }

  private table(table: XmlElement): Part[] {
    const hasHeads = child(table, "tblPr", "tblLook")?.attributes.firstRow === "1";
    const rows: (Cell & { parts: Part[] })[][] = [];
    for (const row of shown(table, ["tr"]).filter((each) => !child(each, "trPr", "del"))) {
      const cells = shown(row, ["tc"]).filter((cell) => !child(cell, "tcPr", "cellDel"));
      rows.push(
        cells.map((cell, column) => {
          const parts = this.partsOf(cell);
          const merge = child(cell, "tcPr", "vMerge");
          const above =
            merge && value(merge) !== "restart"
              ? rows.at(-1)?.[column]?.text.slice(0, LONGEST_MERGED)
              : undefined;
          const text = above ?? unwrap(parts.map((part) => part.text).join("\n"));
          // Word's usual style sets the first row apart, whatever it holds.
          const isStyled = hasHeads && rows.length === 0 && cells.length > 2 && !/\d/.test(text);
          const isHead = isStyled || isOn(child(row, "trPr", "tblHeader"));
          return {
            parts,
            text,
            isHead,
            isBold: parts.every(({ bold }) => bold),
            columns: Number.parseInt(value(cell, "tcPr", "gridSpan") ?? "", 10),
          };
        }),
      );
    }
    const isLayout =
      rows.every(({ length }) => length < 2) || rows.flat().some(({ text }) => text.length > LONGEST_CELL);
    return isLayout
      ? rows.flat().flatMap(({ parts }) => parts)
      : tableParts(rows).filter((part) => part !== undefined);
  }
}
