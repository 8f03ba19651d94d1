import type { BlockKind } from "../../task/blocks.js";
import { child, children, type XmlElement } from "../xml.js";
import { isOn, value } from "./archive.js";

/** Word stores the names of its own styles in English, whatever language it shows them in. */
const KIND_OF_STYLE: [RegExp, BlockKind][] = [
  [/^title$/, "title"],
  [/^(?:(?:image|table) )?caption$/, "caption"],
  [/^(?:toc|table of figures|index) ?(?:\d|heading)?$/, "boilerplate"],
  [/^(?:(?:source )?code(?: block)?|html preformatted|macro(?: text)?)$/, "code"],
  [/^(?:(?:intense )?quote|quotations|block text)$/, "quotation"],
  [/^(?:endnote )?bibliography$/, "reference"],
  [/^(?:authors?|byline|date)$/, "byline"],
  [/^list ?(?:bullet|number|paragraph)/, "list-item"],
];

const MOST_ANCESTORS = 10;

export class Styles {
  private readonly byId: Map<string | undefined, XmlElement>;

  constructor(root: XmlElement | undefined) {
    this.byId = new Map(children(root, "style").map((style) => [style.attributes.styleId, style]));
  }

  /** A style and those that it is based on, nearest first. */
  private lineage(id: string | undefined): XmlElement[] {
    const styles: XmlElement[] = [];
    for (let style = id && this.byId.get(id); style && styles.length < MOST_ANCESTORS; ) {
      styles.push(style);
      style = this.byId.get(value(style, "basedOn") ?? "");
    }
    return styles;
  }

  /** A paragraph's own property, or else its style's. */
  ofParagraph(paragraph: XmlElement, ...path: string[]): string | undefined {
    const holders = [paragraph, ...this.lineage(value(paragraph, "pPr", "pStyle"))];
    return holders.map((holder) => value(holder, "pPr", ...path)).find((found) => found !== undefined);
  }

  /** Whether a run has a property such as `b` or `vanish`, itself or by its style or its paragraph's. */
  isOn(run: XmlElement, paragraphStyle: string | undefined, property: string): boolean {
    const styles = [value(run, "rPr", "rStyle"), paragraphStyle].flatMap((id) => this.lineage(id));
    return isOn([run, ...styles].map((holder) => child(holder, "rPr", property)).find(Boolean));
  }

  kindOf(paragraph: XmlElement): { kind: BlockKind; level?: number } {
    const id = value(paragraph, "pPr", "pStyle");
    const names = [...this.lineage(id).map((style) => value(style, "name")), id].map(
      (name) => name?.toLowerCase() ?? "",
    );
    const outline = this.ofParagraph(paragraph, "outlineLvl") ?? "";
    for (const name of names) {
      const kind = KIND_OF_STYLE.find(([pattern]) => pattern.test(name))?.[1];
      if (kind) return { kind };
      const level = Number(/^heading ?([1-9])$/.exec(name)?.[1]);
      if (level) return { kind: "heading", level };
    }
    // Level 9 is body text.
    if (/^[0-8]$/.test(outline)) return { kind: "heading", level: Number(outline) + 1 };
    return { kind: Number(this.ofParagraph(paragraph, "numPr", "numId")) > 0 ? "list-item" : "paragraph" };
  }
}
