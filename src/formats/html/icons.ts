// What a page says without words: a box that is ticked or not, a tick or a cross, an icon with a label.
import { type AnyNode, type Element, isTag, Text } from "domhandler";
import { getElementsByTagName, textContent } from "domutils";
import { checkbox } from "../typography.js";
import { BLOCK_TAGS, SCREEN_READER_CLASS, sizeOf } from "./elements.js";

/** In characters. A longer label describes a picture. */
const LONGEST_LABEL = 40;
/** In pixels. */
const WIDEST_ICON = 64;
/** In letters. A picture within so short a line, as in "Status: ●", is one of its words. */
const SHORT_LINE = 60;

/** In the name of a glyph, a symbol or a file, such as `fa-check`, `#icon-x` and `/tick.svg`. The group is a tick. */
const TICK_OR_CROSS =
  /(?:\b(?:fa|bi|mdi|lucide|\w*icons?)[-_]+|[#/](?=[a-z]+(?:\.|$)))(?:(check(?:mark)?|tick|yes)|x|xmark|times|cross|close|no)\b/i;

const isEmpty = (node: AnyNode | null) => node && isTag(node) && sizeOf(node) === 0;

function labelOf(element: Element, isInShortLine: boolean): string | undefined {
  const { name, attribs, parent } = element;
  // It labels an icon if one stands beside it, or around it.
  if (SCREEN_READER_CLASS.test(attribs.class)) {
    const others = parent?.children.slice(0, 4).filter((node) => node !== element) ?? [];
    return [parent, ...others].some(isEmpty) ? textContent(element) : undefined;
  }
  if (attribs["aria-hidden"] === "true" || !isEmpty(element)) return undefined;
  const label = attribs.alt || attribs["aria-label"] || attribs.title;
  if (name === "svg") return label || textContent(getElementsByTagName("title", element, true, 1));
  if (name !== "img") return /^(?:i|span|div|td|abbr|\w+-[\w-]+)$/.test(name) ? label : undefined;
  const width = Number.parseInt(attribs.width, 10);
  return (width ? width > 1 && width <= WIDEST_ICON : isInShortLine) ? label : undefined;
}

/** `letters` are those of the line that it stands in. */
function wordsOf(element: Element, letters: number, inCell: boolean): string | undefined {
  const { type, checked, "aria-checked": state, class: classes, src } = element.attribs;
  if (/^(?:checkbox|radio)$/i.test(type)) return checkbox(checked !== undefined);
  if (state && isEmpty(element)) return checkbox(state === "true");
  const label = labelOf(element, (inCell || letters > 0) && letters <= SHORT_LINE)?.trim();
  if (label && label.length <= LONGEST_LABEL)
    return letters > 0 && /\p{L}/u.test(label) ? `(${label})` : label;
  const [use] = element.name === "svg" ? getElementsByTagName("use", element) : [];
  const mark = TICK_OR_CROSS.exec(`${classes} ${src ?? use?.attribs.href}`);
  return mark && isEmpty(element) ? (mark[1] ? "✓" : "✗") : undefined;
}

/** Puts text in the place of each. */
export function spellIcons(parent: Element, outerLetters = 0, outerCell = false): void {
  for (const element of parent.children.filter(isTag)) {
    const { name, attribs } = element;
    const isCell = /^t[dh]$/.test(name) || /cell$/.test(attribs.role);
    const letters = isCell || BLOCK_TAGS.has(name) ? sizeOf(element) : outerLetters;
    const inCell = isCell || outerCell;
    // An icon only names its link or button, unless it is all that a cell has.
    const isControl = (name === "a" || name === "button") && !attribs["aria-checked"];
    if (isControl && !(inCell && letters === 0)) continue;
    const words = wordsOf(element, parent.name === "figure" ? 0 : letters, inCell);
    if (words) {
      element.children = [Object.assign(new Text(` ${words} `), { parent: element })];
      if (!BLOCK_TAGS.has(name)) element.name = "span";
      delete attribs.class;
      delete attribs["aria-hidden"];
    } else if (name !== "svg") spellIcons(element, letters, inCell);
  }
}
