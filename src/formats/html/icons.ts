// What a page says without words: a box that is ticked or not, a tick or a cross, an icon with a label.
import { type Element, isTag, Text } from "domhandler";
import { findOne, textContent } from "domutils";
import { checkbox } from "../typography.js";
import { BLOCK_TAGS, isForScreenReaders, sizeOf } from "./elements.js";

/** In characters. A longer label describes a picture. */
const LONGEST_LABEL = 40;
/** In pixels. */
const WIDEST_ICON = 64;
/** In letters. A picture within so short a line, as in "Status: ●", is one of its words. */
const SHORT_LINE = 60;

const ICON_NAME = /icon|emoji|smiley|status|tick|check|cross/i;
/** The classes of icon fonts, such as `fa-check` and `bi-x-circle`. */
const TICK = /(?:^|\s)(?:(?:fa|bi|mdi|lucide|\w*icons?)[-_]+)(?:check(?:mark)?|tick|yes)\b/i;
const CROSS = /(?:^|\s)(?:(?:fa|bi|mdi|lucide|\w*icons?)[-_]+)(?:x|xmark|times|cross|close|no)\b/i;

/** Where an element stands: in a link or a button, which its icon only names; in a cell; in a line of some letters. */
interface Place {
  inControl: boolean;
  inCell: boolean;
  letters: number;
}

const isEmpty = (node: unknown) => isTag(node as Element) && sizeOf(node as Element).letters === 0;

function isIcon({ attribs }: Element, { inCell, letters }: Place): boolean {
  const width = Number.parseInt(attribs.width, 10);
  if (width) return width > 1 && width <= WIDEST_ICON;
  return (
    inCell || (letters > 0 && letters <= SHORT_LINE) || ICON_NAME.test(`${attribs.class} ${attribs.src}`)
  );
}

function labelOf(element: Element, place: Place): string | undefined {
  const { name, attribs, parent, children } = element;
  if (isForScreenReaders(element))
    return isEmpty(parent) || parent?.children.slice(0, 4).some((node) => node !== element && isEmpty(node))
      ? textContent(element)
      : undefined;
  if (attribs["aria-hidden"] === "true" || !isEmpty(element)) return undefined;
  const label = attribs.alt || attribs["aria-label"] || attribs.title;
  if (name === "img") return isIcon(element, place) ? label : undefined;
  if (name === "svg") return label || textContent(findOne((child) => child.name === "title", children) ?? []);
  return /^(?:i|span|div|td|abbr|\w+-[\w-]+)$/.test(name) ? label : undefined;
}

function wordsOf(element: Element, place: Place): string | undefined {
  const { type, checked, "aria-checked": state, class: classes = "" } = element.attribs;
  if (/^(?:checkbox|radio)$/i.test(type)) return checkbox(checked !== undefined);
  if (state && isEmpty(element)) return checkbox(state === "true");
  if (place.inControl && !(place.inCell && place.letters === 0)) return undefined;
  const label = labelOf(element, place)?.replace(/\s+/g, " ").trim();
  if (label && label.length <= LONGEST_LABEL)
    return place.letters > 0 && /\p{L}/u.test(label) ? `(${label})` : label;
  if (TICK.test(classes) && isEmpty(element)) return "✓";
  return CROSS.test(classes) && isEmpty(element) ? "✗" : undefined;
}

/** Puts text in the place of each. */
export function spellIcons(
  parent: Element,
  outer: Place = { inControl: false, inCell: false, letters: 0 },
): void {
  for (const element of parent.children.filter(isTag)) {
    const { name, attribs } = element;
    const isCell = /^t[dh]$/.test(name) || /cell$/.test(attribs.role);
    const letters = isCell || BLOCK_TAGS.has(name) ? sizeOf(element).letters : outer.letters;
    const place = {
      inControl: outer.inControl || name === "a" || name === "button",
      inCell: (isCell || outer.inCell) && letters <= SHORT_LINE,
      letters: name === "figure" ? 0 : letters,
    };
    const words = wordsOf(element, place);
    if (words) {
      element.children = [Object.assign(new Text(` ${words} `), { parent: element })];
      if (!BLOCK_TAGS.has(name)) element.name = "span";
      delete attribs.class;
      delete attribs["aria-hidden"];
    } else if (name !== "svg") spellIcons(element, place);
  }
}
