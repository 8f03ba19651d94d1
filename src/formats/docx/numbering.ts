import type { Element } from "domhandler";
import { children, value } from "./archive.js";

const NUMERALS = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });
const LEVELS = 9;

function roman(count: number): string {
  const numeral = NUMERALS.find(([, worth]) => worth <= count);
  return numeral ? numeral[0] + roman(count - numeral[1]) : "";
}

function spell(count: number, format = ""): string {
  let text = String(count);
  if (format.endsWith("Roman") && count < 400) text = roman(count);
  if (format.endsWith("Letter") && count <= 26) text = String.fromCharCode(96 + count);
  return format.startsWith("upper") ? text.toUpperCase() : text;
}

/** The numbers that Word shows before paragraphs, such as a clause's "7.2". The file holds only their patterns. */
export class Numbering {
  private readonly lists = new Map<string | undefined, { levels: Element[]; counts: number[] }>();

  constructor(root: Element | undefined) {
    const definitions = new Map(
      children(root, "abstractNum").map((list) => [
        list.attribs.abstractNumId,
        { levels: children(list, "lvl"), counts: [] },
      ]),
    );
    for (const list of children(root, "num")) {
      const definition = definitions.get(value(list, "abstractNumId") ?? "");
      if (definition) this.lists.set(list.attribs.numId, definition);
    }
  }

  /** Counts a paragraph of a list, and gives its number. A bullet gives none. */
  next(listId: string | undefined, depth: number): string {
    const { levels, counts } = this.lists.get(listId) ?? {};
    if (!levels?.[depth] || !counts || depth >= LEVELS) return "";
    const start = (level: number) => Number(value(levels[level], "start") ?? 1);
    counts[depth] = (counts[depth] ?? start(depth) - 1) + 1;
    counts.length = depth + 1;
    const pattern = value(levels[depth], "lvlText") ?? "";
    if (!pattern.includes("%") || pattern.length > 40) return "";
    return pattern.replace(/%(\d)/g, (_, number) =>
      spell(counts[number - 1] ?? start(number - 1), value(levels[number - 1], "numFmt")),
    );
  }
}
