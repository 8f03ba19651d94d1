// HTML to a tree, as a browser builds it. Markdown, mail and feed entries come this way too. Nothing is run or fetched.
import { type Element, isTag } from "domhandler";
import { parse } from "parse5";
import { adapter } from "parse5-htmlparser2-tree-adapter";
import { BLOCK_TAGS } from "./elements.js";

/** Only unclosed tags nest further. The parser's time for each tag grows with the depth, and so does our stack. */
const MAX_DEPTH = 400;
/** The parser compares each attribute of a tag with all before it, so those after the hundredth are cut. */
const MANY_ATTRIBUTES =
  /(<[a-z][^\s<>]*(?:\s+[^\s<>="']+(?:="[^"]*"|='[^']*'|=[^\s<>"']+)?){100})(?:\s+[^\s<>="']+(?:="[^"]*"|='[^']*'|=[^\s<>"']+)?)+/gi;
/** As in XHTML and MDX. A browser would take the rest of the page for the content of `<script/>`. */
const SELF_CLOSING =
  /<(?!br\b|a\s[^<>]*[^\s"']\/>)([a-z][\w:.-]*)(\s(?:="[^"<]*"|='[^'<]*'|=(?!["'])|[^<>=]){0,2000})?\/>/gi;
/** A tag, unless it is of an element that cannot nest. */
const NESTING_TAG = /<\/?(?!(?:script|style|title|meta|link|br|h[1-6])\b)([a-z][^\s<>/]*)[^<>]*>/gi;

/** Throws a `RangeError` if the tree outgrows its source, as when each paragraph reopens hundreds of `<font>`s. */
function parseShallow(html: string): Element {
  let [depth, elements] = [0, 0];
  const treeAdapter = {
    ...adapter,
    onItemPush() {
      if (++depth > MAX_DEPTH || ++elements > MAX_DEPTH + html.length / 3)
        throw new RangeError("its tags nest too deeply");
    },
    onItemPop: () => depth--,
  };
  return parse(html, { treeAdapter, scriptingEnabled: false }).children.find(isTag) as Element;
}

/** The `html` element of a page or a fragment. One that nests too deeply is read as a flat run of paragraphs. */
export function parseMarkup(source: string): Element {
  const html = source.replace(MANY_ATTRIBUTES, "$1").replace(SELF_CLOSING, "<$1$2></$1>");
  try {
    return parseShallow(html);
  } catch {
    return parseShallow(
      html.replace(NESTING_TAG, (_, name) => (BLOCK_TAGS.has(name.toLowerCase()) ? "<p>" : "")),
    );
  }
}

export const asHtml = (text = "") => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** Rewrites what XHTML may have and HTML may not: declarations within the doctype, and CDATA sections. */
export function xhtmlToHtml(xhtml: string): string {
  return xhtml
    .replace(/^([^[]{0,1000}<!DOCTYPE[^[>]*)\[[^\]]*\]/, "$1")
    .replace(/<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/g, (_, text) => asHtml(text));
}

/** Elements that HTML lets a writer leave open, or that writers often do. */
const OFTEN_UNCLOSED =
  /^(?:w?br|hr|[biup]|li|d[dt]|t[dhr]|div|[ou]l|h[1-6]|center|blockquote|details|section|table|pre)$/;

/** For HTML within prose, where `List<String>`, `<ann@example.org>` or "the <title> tag" is meant as text. */
export function escapeStrayTags(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[a-z][\w-]*/g));
  return html.replace(/<([a-z][\w.@+-]*)>/gi, (tag, written: string) => {
    const name = written.toLowerCase();
    return closed.has(name) || OFTEN_UNCLOSED.test(name) ? tag : `&lt;${written}>`;
  });
}
