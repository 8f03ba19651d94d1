// HTML to a tree, as a browser builds it. Markdown, mail and feed entries come this way too. Nothing is run or fetched.
import { type Element, isTag } from "domhandler";
import { html as names, Parser, Token } from "parse5";
import { adapter, type Htmlparser2TreeAdapterMap } from "parse5-htmlparser2-tree-adapter";
import { MAX_TAGS, tooManyTags } from "../limits.js";

/** Only unclosed tags nest further. The parser's time for each tag grows with the depth, and so does our stack. */
const MAX_DEPTH = 200;

/** As in XHTML and MDX. A browser would take the rest of the page for the content of `<script/>`. */
const SELF_CLOSING = /<(?!br\b)([a-z][\w:.-]*)(\s[^<>]*["'\s]|\s)?\/>/gi;
/** The pictures of a page that was saved as one file. */
const EMBEDDED_DATA = /;base64,[\w+/=]+/g;

/** Closes the innermost element where another would be too deep. */
class ShallowParser extends Parser<Htmlparser2TreeAdapterMap> {
  /** Called for each element, among them those that the parser adds to mend the nesting. */
  onElement = () => {};

  override onItemPush(...item: Parameters<Parser<Htmlparser2TreeAdapterMap>["onItemPush"]>): void {
    this.onElement();
    super.onItemPush(...item);
  }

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
export function parseMarkup(html: string, name: string): Element {
  const parser = new ShallowParser({ treeAdapter: adapter });
  let elements = 0;
  parser.onElement = () => {
    if (++elements > 2 * MAX_TAGS) throw tooManyTags(name);
  };
  parser.tokenizer.write(html.replace(EMBEDDED_DATA, ",").replace(SELF_CLOSING, "<$1$2></$1>"), true);
  return parser.document.children.find(isTag) as Element;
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
