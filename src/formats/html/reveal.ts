// Brings into the text what a page hides until a script or a click shows it, and what it says with icons.
import { compile } from "css-select";
import {
  type AnyNode,
  type ChildNode,
  type Element,
  isComment,
  isDocument,
  isTag,
  isText,
  Text,
} from "domhandler";
import { getElementsByTagName, prevElementSibling, textContent } from "domutils";
import { checkbox } from "../typography.js";
import {
  all,
  BLOCK_TAGS,
  forgetSizes,
  hasName,
  isUnwanted,
  lineage,
  nameOf,
  SCREEN_READER_CLASS,
  sizeOf,
  word,
} from "./elements.js";

/** With fewer letters than this, what is visible is a placeholder. */
const LONGEST_PLACEHOLDER = 200;
const PANEL_NAME = word("accordion|collaps\\w+|tab(?:pane|panel|content)?|panel|faq|answer|region");
const isControl = compile(
  "h2, h3, h4, h5, h6, dt, button, [aria-expanded], :has(> [aria-expanded], > h3:only-child)",
);

/** In characters. A longer label describes a picture. */
const LONGEST_LABEL = 40;
/** In pixels. */
const WIDEST_ICON = 64;
/** In letters. A picture within so short a line, as in "Status: ●", is one of its words. */
const SHORT_LINE = 60;

/** In the name of a glyph, a symbol or a file, such as `fa-check`, `#icon-x` and `/tick.svg`. The group is a tick. */
const TICK_OR_CROSS =
  /(?:\b(?:fa|bi|mdi|lucide|\w*icons?)[-_]+|[#/](?=[a-z]+(?:\.|$)))(?:(check(?:mark)?|tick|yes)|x|xmark|times|cross|close|no)\b/i;

function adopt(parent: Element, children: ChildNode[]): void {
  Object.assign(parent, { name: "div", children });
  for (const child of children) child.parent = parent;
}

function show({ attribs }: Element): void {
  for (const name of ["hidden", "style", "aria-hidden"]) delete attribs[name];
}

/**
 * A server that streams with React sends a placeholder first, and the content later, for a script to move:
 *
 *     <!--$?--><template id="B:0"></template>Loading…<!--/$-->  …  <div hidden id="S:0">The article</div>
 */
function placeStreamedContent(body: Element): void {
  const slots = new Map(all('[id*=":"]', body).map((slot) => [slot.attribs.id, slot]));
  for (const content of all('[id*="S:"]', body)) {
    const { id } = content.attribs;
    const boundary = slots.get(id.replace("S:", "B:"));
    const slot = boundary ?? slots.get(id.replace("S:", "P:"));
    if (!slot || lineage(slot).includes(content)) continue;
    slots.delete(slot.attribs.id);
    let node = hasName(boundary, "template") ? slot.next : null;
    for (; node && !(isComment(node) && node.data === "/$") && !hasName(node, "template"); node = node.next) {
      if (isTag(node)) node.attribs.hidden = "";
      else if (isText(node)) node.data = "";
    }
    adopt(slot, content.children.splice(0));
  }
}

/** Opens the panels of accordions and tabs: what a control names, what it, a heading or a question stands over, and what says that it is one. */
function openPanels(body: Element): void {
  const controlled = new Set(
    all('[aria-controls], a[href^="#"]', body).flatMap(({ attribs }) =>
      (attribs["aria-controls"] ?? attribs.href).match(/[^\s#]+/g),
    ),
  );
  for (const element of all("[hidden], [style*=none i], [style*=hidden i], [aria-hidden=true]", body)) {
    const { id, role } = element.attribs;
    const above = prevElementSibling(element);
    const isHeaded =
      above && !isUnwanted(above) && (isControl(above) || textContent(above).trim().endsWith("?"));
    const isNamed = PANEL_NAME.test(`${nameOf(element)} ${role}`);
    const isPanel = BLOCK_TAGS.has(element.name) && (isNamed || isHeaded) && role !== "status";
    // A form that is closed holds no news.
    if ((isPanel || controlled.has(id)) && all("input", element).length === 0) show(element);
  }
}

/** Some frameworks hide the article, or keep it in a `template` or a `noscript`. It is read if nothing else is there to read. */
function showArticle(body: Element): void {
  const wrappersOf = (element: Element) => lineage(element).filter(isUnwanted);
  const visible = sizeOf(body);
  const links = all("a", body).filter((link) => wrappersOf(link).length === 0);
  if (links.reduce((rest, link) => rest - sizeOf(link), visible) > LONGEST_PLACEHOLDER) return;
  for (const template of all("template, noscript", body)) {
    // The parser puts a template's content in a fragment of its own.
    adopt(
      template,
      template.children.flatMap((child) => (isDocument(child) ? child.children : child)),
    );
    template.attribs.hidden = "";
  }
  const hasHeadline = all("h1", body).some((heading) => wrappersOf(heading).length === 0);
  const [longest] = all(hasHeadline ? "article, main" : "article, main, h1", body)
    .map((element) => (element.name === "h1" && wrappersOf(element).at(-1)) || element)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  if (longest && sizeOf(longest) > visible) wrappersOf(longest).forEach(show);
  forgetSizes();
}

export function showHiddenText(body: Element): void {
  placeStreamedContent(body);
  openPanels(body);
  showArticle(body);
}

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

/** Puts text in the place of each box, tick, cross and labelled icon. */
export function spellIcons(parent: Element, outerLetters = 0, outerCell = false): void {
  for (const element of parent.children.filter(isTag)) {
    const { name, attribs } = element;
    const isCell = /^t[dh]$/.test(name) || /cell$/.test(attribs.role);
    const letters = isCell || BLOCK_TAGS.has(name) ? sizeOf(element) : outerLetters;
    const inCell = isCell || outerCell;
    // An icon only names its link or button, unless it is all that a cell has.
    const isLinkOrButton = (name === "a" || name === "button") && !attribs["aria-checked"];
    if (isLinkOrButton && !(inCell && letters === 0)) continue;
    const words = wordsOf(element, parent.name === "figure" ? 0 : letters, inCell);
    if (words) {
      element.children = [Object.assign(new Text(` ${words} `), { parent: element })];
      if (!BLOCK_TAGS.has(name)) element.name = "span";
      delete attribs.class;
      delete attribs["aria-hidden"];
    } else if (name !== "svg") spellIcons(element, letters, inCell);
  }
}
