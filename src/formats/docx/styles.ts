// What a paragraph takes from Word's definitions: its style, and its list's numbers.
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

const NUMERALS = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });
const LEVELS = 9;

function roman(count: number): string {
  const numeral = NUMERALS.find(([, worth]) => worth <= count);
  return numeral ? numeral[0] + roman(count - numeral[1]) : "";
}

function spell(count: number, format = ""): string {
  let text = String(count);
  if (format.endsWith("Roman") && count > 0 && count < 400) text = roman(count);
  if (format.endsWith("Letter") && count <= 26) text = String.fromCharCode(96 + count);
  return format.startsWith("upper") ? text.toUpperCase() : text;
}

interface List {
  levels: XmlElement[];
  /** Lists of one definition count on from each other. */
  counts: number[];
  /** By level, the number at which this list starts again when it is first used. */
  restarts: Map<number, number>;
}

/** The numbers that Word shows before paragraphs, such as a clause's "7.2". The file holds only their patterns. */
export class Numbering {
  private readonly lists = new Map<string | undefined, List>();

  constructor(root: XmlElement | undefined) {
    const definitions = new Map(
      children(root, "abstractNum").map((list) => [
        list.attributes.abstractNumId,
        { levels: children(list, "lvl"), counts: [] },
      ]),
    );
    for (const list of children(root, "num")) {
      const { levels = [], counts = [] } = definitions.get(value(list, "abstractNumId") ?? "") ?? {};
      const own: List = { levels: levels.slice(0, LEVELS), counts, restarts: new Map() };
      for (const override of children(list, "lvlOverride")) {
        const [level, start] = [Number(override.attributes.ilvl), value(override, "startOverride")];
        if (level < LEVELS) own.levels[level] = child(override, "lvl") ?? levels[level];
        if (start) own.restarts.set(level, Number(start));
      }
      this.lists.set(list.attributes.numId, own);
    }
  }

  /** Counts a paragraph of a list, and gives its number. A bullet gives none. */
  next(listId: string | undefined, depth: number): string {
    const list = this.lists.get(listId);
    if (!list?.levels[depth]) return "";
    const { levels, counts, restarts } = list;
    const start = (level: number) => Number(value(levels[level], "start") ?? 1);
    counts[depth] = restarts.get(depth) ?? (counts[depth] ?? start(depth) - 1) + 1;
    restarts.delete(depth);
    counts.length = depth + 1;
    const pattern = value(levels[depth], "lvlText") ?? "";
    if (!pattern.includes("%") || pattern.length > 40) return "";
    return pattern.replace(/%(\d)/g, (_, number) =>
      spell(counts[number - 1] ?? start(number - 1), value(levels[number - 1], "numFmt")),
    );
  }
}
