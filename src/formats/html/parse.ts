// HTML to a tree, as a browser builds it. Markdown, mail and feed entries come this way too. Nothing is run or fetched.
import { type Element, isTag } from "domhandler";
import { html as names, Parser, Token, Tokenizer } from "parse5";
import { adapter, type Htmlparser2TreeAdapterMap } from "parse5-htmlparser2-tree-adapter";
import { spellIcons } from "./icons.js";

/** Only unclosed tags nest further. The parser's time for each tag grows with the depth, and so does our stack. */
const MAX_DEPTH = 200;
/** The parser compares each attribute of a tag with all before it. */
const MAX_ATTRIBUTES = 100;

/** As in XHTML and MDX. A browser would take the rest of the page for the content of `<script/>`. */
const SELF_CLOSING = /<(?!br\b)([a-z][\w:.-]*)(\s(?:"[^"<]*"|[^<>"]){0,2000}(?<=["'\s]))?\/>/gi;
/** The pictures of a page that was saved as one file. */
const EMBEDDED_DATA = /;base64,[\w+/=]+/g;

class BoundedTokenizer extends Tokenizer {
  protected override _leaveAttrName(): void {
    if ((this.currentToken as Token.TagToken).attrs.length < MAX_ATTRIBUTES) super._leaveAttrName();
  }
}

/** The standard's algorithm, less what makes it quadratic. It overrides internals, so parse5's version is pinned. */
class BoundedParser extends Parser<Htmlparser2TreeAdapterMap> {
  override tokenizer: Tokenizer = new BoundedTokenizer(this.options, this);

  /** A browser opens each unclosed `<font>` or `<b>` again in every later paragraph. */
  override _reconstructActiveFormattingElements(): void {}

  override onStartTag(token: Token.TagToken): void {
    const { stackTop, current } = this.openElements;
    if (stackTop >= MAX_DEPTH && current && isTag(current)) {
      const { name } = current;
      this.onEndTag({ ...token, type: Token.TokenType.END_TAG, tagName: name, tagID: names.getTagID(name) });
    }
    super.onStartTag(token);
  }
}

/** The `html` element of a page or a fragment. */
export function parseMarkup(html: string): Element {
  const parser = new BoundedParser({ treeAdapter: adapter });
  parser.tokenizer.write(html.replace(EMBEDDED_DATA, ",").replace(SELF_CLOSING, "<$1$2></$1>"), true);
  const page = parser.document.children.find(isTag) as Element;
  spellIcons(page);
  return page;
}

/** Rewrites what XHTML may have and HTML may not: declarations within the doctype, and CDATA sections. */
export function xhtmlToHtml(xhtml: string): string {
  return xhtml
    .replace(/^([^[]{0,1000}<!DOCTYPE[^[>]*)\[[^\]]*\]/, "$1")
    .replace(/<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/g, (_, text) =>
      text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    );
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
