// What a single element is: text or not, how much of it, and of which kind.
import { selectAll } from "css-select";
import { type AnyNode, type ChildNode, type Element, isTag, isText } from "domhandler";
import { textContent } from "domutils";
import type { BlockKind } from "../../task/blocks.js";

const names = (list: string) => new Set(list.split(" "));

export const BLOCK_TAGS = names(
  "address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 " +
    "h3 h4 h5 h6 header hgroup hr legend li main nav ol p pre section summary table td th tr ul",
);
/** Struck-out text is among these because, quoted without its line, it would say the opposite. */
const NEVER_TEXT = names(
  "annotation annotation-xml audio canvas del dialog head iframe noembed noframes noscript object rp rt s " +
    "script select strike style svg template textarea title video",
);
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden|text-decoration[\w-]*\s*:\s*line-through/i;
export const SCREEN_READER_CLASS =
  /(?:^|[\s_-])(?<!not-)(?:sr-only|visually-?hidden|screen-?reader[\w-]*)(?:\s|$)/i;
const CODE_CLASS = /highlight|code|lang(?:uage)?-|programlisting/i;
/** A link within the page that is only a mark: a note's number, or the arrow back from it. */
const NOTE_MARK = /^(?:\[[^\]]{1,12}\]|[↑↩¶#^]\ufe0e?)$/;

export const all = (selector: string, root: Element): Element[] =>
  selectAll<AnyNode, Element>(selector, root);

/** An element and those around it, from the inside out. */
export function lineage(element: Element | undefined): Element[] {
  const elements: Element[] = [];
  for (let node: AnyNode | null | undefined = element; node && isTag(node); node = node.parent)
    elements.push(node);
  return elements;
}

let sizes = new WeakMap<ChildNode, number>();

/** The visible characters under a node, other than spaces and separators. Counted once for each. */
export function sizeOf(node: ChildNode): number {
  if (!isTag(node)) return isText(node) ? node.data.replace(/[\s|·•»>/-]+/g, "").length : 0;
  const size =
    sizes.get(node) ??
    node.children.reduce((sum, child) => sum + (isTag(child) && isUnwanted(child) ? 0 : sizeOf(child)), 0);
  sizes.set(node, size);
  return size;
}

/** To be called when a tree has changed. */
export function forgetSizes(): void {
  sizes = new WeakMap();
}

/** The classes and another name, by default the id, with `cookieBanner` spelled `cookie-Banner`. */
export function nameOf({ name, attribs }: Element, other = attribs.id): string {
  // A custom element is named for its part.
  return [other, attribs.class, name.includes("-") && name].join(" ").replace(/(?<=[a-z])(?=[A-Z])/g, "-");
}

/** Elements of one type play one part in a page's design. */
export function typeOf(element: Element | undefined): string {
  return `${element?.name} ${element?.attribs.class?.split(" ")[0]}`;
}

export function hasName(node: unknown, name: string): boolean {
  return (node as Element | undefined)?.name === name;
}

function isNoteMark(link: Element): boolean {
  if (!link.attribs.href?.startsWith("#")) return false;
  return (
    hasName(link.parent, "sup") || hasName(link.firstChild, "sup") || NOTE_MARK.test(textContent(link).trim())
  );
}

/** A button that is a folding section's heading, or a term within a sentence that opens its explanation. */
function isWorded(button: Element): boolean {
  const { name, children } = button.parent as Element;
  const hasText = (node: ChildNode | null) => node !== null && isText(node) && node.data.trim() !== "";
  if ("aria-expanded" in button.attribs || textContent(button).trim().endsWith("?")) return true;
  return /^(?:h[2-6]|dt)$/.test(name)
    ? !children.some(hasText)
    : hasText(button.prev) && hasText(button.next);
}

/** Whether a reader would not see an element, or not take it for text. */
export function isUnwanted(element: Element): boolean {
  const { name, attribs } = element;
  // A page may hide all of itself until its scripts have run.
  if (name === "html" || name === "body") return false;
  return (
    NEVER_TEXT.has(name) ||
    // What waits "until-found" is a folded section, which the reader can open.
    (attribs.hidden ?? "until-found") !== "until-found" ||
    HIDDEN_STYLE.test(attribs.style ?? "") ||
    SCREEN_READER_CLASS.test(attribs.class) ||
    // The links beside a heading, to edit it or to point at it.
    /editsection|headerlink/.test(attribs.class) ||
    (name === "button" && !isWorded(element)) ||
    (name === "a" && isNoteMark(element))
  );
}

/** Some sites put letters, poems or whole articles in `pre`, so it takes more to be code. */
export function isCode(pre: Element): boolean {
  const classes = `${pre.attribs.class} ${(pre.parent as Element).attribs?.class}`;
  if (CODE_CLASS.test(classes) || pre.children.some((child) => hasName(child, "code"))) return true;
  const text = textContent(pre);
  return text.replace(/[^{}()[\]=;<>$_\\|]/g, "").length > 0.04 * text.length;
}

const KIND_OF_TAG = new Map<string, BlockKind>([
  ["address", "byline"],
  ["blockquote", "quotation"],
  ["caption", "caption"],
  ["figcaption", "caption"],
  ["li", "list-item"],
]);

/** Matches any of these words among an element's names, but not in "has-sidebar" or a post's "tag-cookies". */
export const word = (pattern: string) =>
  new RegExp(`(?:^|[\\s_-])(?<!(?:has|with|no|tag|category)-)(?:${pattern})(?:[\\s_-]|$)`, "i");

/** By role or class. A wrapper of the whole article can have such a name too, so most have a limit in letters. */
const KIND_OF_NAME: [RegExp, BlockKind, number][] = [
  [word("credits?|copyright"), "byline", 100],
  [word("[a-z]*caption"), "caption", 600],
  [word("byline|authors?|dateline|timestamp|(?:post|entry|article)-date"), "byline", 200],
  [
    /(?:^|\s)(?:doc-)?(?:foot|end)notes?(?:-(?:list|definition|item|content))?(?:\s|$)/i,
    "footnote",
    Infinity,
  ],
  [
    /(?:^|[\s_])(?:references|ref-?list|(?:doc-)?biblio(?:graphy|entry)|csl-entry)(?:\s|$)/i,
    "reference",
    Infinity,
  ],
  [/(?:^|\s)(?:(?:doc-)?toc|table-of-contents|hatnote|navbox|disclaimer)(?:\s|$)/i, "boilerplate", 3000],
];

/** The kind of block that an element says it is, if it says. */
export function statedKind(element: Element): BlockKind | undefined {
  const { name, attribs } = element;
  if (/^h[1-6]$/.test(name) || attribs.role === "heading") return "heading";
  if (attribs.class || attribs.role) {
    // Not the id, which is often made from a heading's words.
    const names = nameOf(element, attribs.role ?? "");
    const [, kind] =
      KIND_OF_NAME.find(([pattern, , most]) => pattern.test(names) && sizeOf(element) <= most) ?? [];
    // Within a sentence a name or a date stays where it is, but a caption is no part of one.
    if (kind && (BLOCK_TAGS.has(name) || kind === "caption" || hasName(element.parent, "figcaption")))
      return kind;
  }
  return KIND_OF_TAG.get(name);
}
