// Which of a page's parts are its article. Readability finds where the article is. It also drops parts that belong
// to it, such as the standfirst, a paragraph that is mostly a link, or a table, so the text is not taken from it.
import { Readability } from "@mozilla/readability";
import { selectAll, selectOne } from "css-select";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { parseHTML } from "linkedom";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { FULL_STOP, hasName, sizeOf } from "./elements.js";
import { type PagePart, partsOf } from "./parts.js";

/** Readability's time grows faster than a page's size and depth. A page beyond these is read whole. */
const MAX_DEPTH = 60;
const MAX_ELEMENTS = 20_000;

/** How many parts above the body the headline may be. */
const HEADLINE_REACH = 15;
const SHORTEST_PARAGRAPH = 40;

export interface Article {
  parts: PagePart[];
  title?: string | null;
  date?: string | null;
}

function isWithinLimits(body: Element): boolean {
  let elements = 0;
  for (let level = [body], depth = 0; level.length > 0; depth++) {
    elements += level.length;
    if (depth > MAX_DEPTH || elements > MAX_ELEMENTS) return false;
    level = level.flatMap(({ children }) => children.filter(isTag));
  }
  return true;
}

/** The page in the DOM that Readability needs, with each part's first text in a numbered span. */
function toDom(metadata: Element[], body: Element, parts: PagePart[]): Document {
  const { document } = parseHTML("<!doctype html><html><head></head><body></body></html>");
  const numbers = new Map<AnyNode | undefined, number>(parts.map(({ node }, index) => [node, index]));
  const copy = (node: AnyNode, parent: HTMLElement) => {
    if (isText(node) && numbers.has(node)) {
      const span = parent.appendChild(document.createElement("span"));
      span.setAttribute("data-part", String(numbers.get(node)));
      span.append(node.data);
    } else if (isText(node)) parent.append(node.data);
    else if (isTag(node)) {
      const element = parent.appendChild(document.createElement(node.name));
      for (const [name, value] of Object.entries(node.attribs))
        if (name !== "aria-hidden") element.setAttribute(name, value);
      for (const child of node.children) copy(child, element);
    }
  };
  for (const element of metadata) copy(element, document.head);
  for (const child of body.children) copy(child, document.body);
  return document;
}

/** The element that holds a live page's dated posts, of which Readability would keep only the longest. */
function livePosts(body: Element): Element | undefined {
  const counts = new Map<Element, number>();
  for (const post of selectAll<AnyNode, Element>("article", body)) {
    // A teaser for another page has a link in its heading, or around it.
    if (!selectOne("time", post) || selectOne("h1, h2 a, h3 a, a h2, a h3", post)) continue;
    counts.set(post.parent as Element, (counts.get(post.parent as Element) ?? 0) + 1);
  }
  const holder = [...counts].find(([, count]) => count > 1)?.[0];
  return holder && sizeOf(holder).letters > sizeOf(body).letters / 2 ? holder : undefined;
}

/** A standfirst often has no full stop, so many words in lower case will do too. */
function isSentence({ text }: PagePart): boolean {
  const words = text.match(/ \p{Ll}+/gu)?.length ?? 0;
  return words >= 9 || (text.length >= SHORTEST_PARAGRAPH && ENDS_SENTENCE.test(text));
}

function enclosing(part: PagePart | undefined, name: string): Element | undefined {
  let node = part?.node?.parent;
  while (node && !hasName(node, name)) node = node.parent;
  return (node as Element | null) ?? undefined;
}

/** Where the article begins, given the first part of its body: at the headline, which need not be an `h1`. */
function startOf(parts: PagePart[], first: number, isHeld: (index: number) => boolean): number {
  const headline = parts.findLastIndex(({ level }, index) => level === 1 && index <= first);
  if (headline !== -1 && (first - headline <= HEADLINE_REACH || isHeld(headline))) return headline;
  if (parts[first].kind === "heading") return first;
  let start = first;
  for (let index = first - 1; index >= Math.max(0, first - HEADLINE_REACH); index--) {
    const { kind, linked = 0 } = parts[index];
    if (kind === "heading") return linked > 0.5 && index < first - 1 ? first : index;
    if (kind === "paragraph" && linked < 0.5 && isSentence(parts[index])) {
      if (isHeld(index)) start = index;
    } else if (kind !== "byline" && kind !== "caption") break;
  }
  return start;
}

/** From the headline to the end of the body. Lines between that are neither found nor sentences are boilerplate. */
function spanOf(parts: PagePart[], found: Set<PagePart["node"]>): PagePart[] {
  const first = parts.findIndex(({ node }) => found.has(node));
  let last = parts.findLastIndex(({ node }) => found.has(node));
  // Of a text in several sections, Readability may find only one. Then the element around them says where it ends.
  const length = parts.slice(first, last + 1).reduce((sum, { text }) => sum + text.length, 0);
  const main = enclosing(parts[last], "main");
  const holder =
    enclosing(parts[last], "article") ?? (main && sizeOf(main).letters > 2 * length ? main : undefined);
  const isHeld = (index: number) => holder !== undefined && enclosing(parts[index], holder.name) === holder;
  for (let index = last + 1; isHeld(index); index++) {
    const { kind, linked = 0 } = parts[index];
    const isProse =
      (kind === "paragraph" || kind === "list-item") && linked < 0.5 && isSentence(parts[index]);
    if (isProse || kind === "table-row" || kind === "footnote" || kind === "reference") last = index;
  }
  const span = parts.slice(startOf(parts, first, isHeld), last + 1);
  const [headline, standfirst] = span;
  // A standfirst is often marked as a heading, for its large type.
  if (headline.level === 1 && standfirst?.kind === "heading" && isSentence(standfirst))
    standfirst.kind = "paragraph";
  for (const part of span) {
    const isLink = (part.linked ?? 0) > 0.5;
    if (found.has(part.node) || (isSentence(part) && (!isLink || FULL_STOP.test(part.text)))) continue;
    if (part.kind === "paragraph" ? isLink || !part.bold : part.kind === "list-item" && isLink)
      part.kind = "boilerplate";
  }
  return span;
}

/** `metadata` is the elements in which Readability looks for a title and a date. */
export function findArticle(body: Element, metadata: Element[]): Article {
  const parts = partsOf(body);
  if (!isWithinLimits(body)) return { parts };
  const serializer = (content: Node) =>
    [...(content as HTMLElement).querySelectorAll("[data-part]")].map(
      (span) => parts[Number(span.getAttribute("data-part"))]?.node,
    );
  const result = new Readability(toDom(metadata, body, parts), { serializer }).parse();
  const posts = livePosts(body);
  const found = new Set(posts ? partsOf(posts).map(({ node }) => node) : result?.content);
  return {
    parts: found.size > 0 ? spanOf(parts, found) : parts,
    title: result?.title,
    date: result?.publishedTime,
  };
}
