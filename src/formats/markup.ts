// HTML to plain text. Markdown, DOCX and feed entries come this way too.
import { parseHTML } from "linkedom";
import { TidingsError } from "../task/errors.js";
import { superscript, unwrap } from "./typography.js";

/** A parsed tag takes about a kilobyte. */
export const MAX_TAGS = 500_000;

const names = (list: string) => new Set(list.split(" "));

const BLOCKS = names(
  "address article blockquote center dd details div dl dt fieldset figure form h1 h2 h3 h4 h5 h6 header hgroup " +
    "hr legend li main ol p pre section summary table td th tr ul",
);
/** Struck-out text is among these because, quoted without its line, it would say the opposite. */
const NEVER_TEXT = names(
  "audio button canvas caption del dialog figcaption iframe nav noscript object rp rt s script select strike " +
    "style svg template textarea title video annotation",
);
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const UNWANTED_CLASS =
  /(?:^|[\s_-])(?<!(?:has|with|no)-)(?:caption|sr-only|visually-?hidden|screen-reader-text|editsection|headerlink)(?:-text)?(?:\s|$)/i;
const CODE_CLASS = /highlight|code|lang(?:uage)?-|programlisting/i;
/** A link within the page that is only a mark: a note's number, or the arrow back from it. */
const NOTE_MARK = /^(?:\[[^\]]{1,12}\]|[↑↩¶#^]\ufe0e?)$/;
const TEXT_NODE = 3;
const ELEMENT_NODE = 1;

/** Parses a page or a fragment, all of it into the body. Nothing is run or fetched. */
export function parseMarkup(html: string, name: string): Document {
  let tags = 0;
  for (let at = html.indexOf("<"); at !== -1; at = html.indexOf("<", at + 1)) tags++;
  if (tags > MAX_TAGS) {
    throw new TidingsError("limit-exceeded", `${name} is over the limit of ${MAX_TAGS} tags; split it`);
  }
  // HTML lets a page leave out these three tags, and linkedom does not supply them.
  const content = html.replace(/<(?:\/?(?:html|head|body)|!doctype|\?xml)(?=[\s>])[^<>]*>/gi, "");
  return parseHTML(`<!doctype html><html><head></head><body>${content}</body></html>`).document;
}

/** For HTML within prose, where `List<String>`, `<ann@example.org>` or "the <title> tag" is meant as text. */
export function escapeStrayTags(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[a-z][\w-]*/g));
  return html.replace(/<([a-z][\w.@+-]*)>/gi, (tag, written: string) => {
    const name = written.toLowerCase();
    return closed.has(name) || BLOCKS.has(name) || /^(?:w?br|[biu])$/.test(name) ? tag : `&lt;${written}>`;
  });
}

function isCode(pre: Element): boolean {
  const classes = `${pre.getAttribute("class")} ${pre.parentElement?.getAttribute("class")}`;
  return pre.querySelector("code") !== null || CODE_CLASS.test(classes);
}

function isNoteMark(link: Element): boolean {
  if (!link.getAttribute("href")?.startsWith("#")) return false;
  const raised = link.parentElement?.localName === "sup" || link.firstElementChild?.localName === "sup";
  return raised || NOTE_MARK.test(link.textContent.trim());
}

/** Whether an element holds nothing that a reader would take for the document's prose. */
export function isUnwanted(element: Element): boolean {
  const tag = element.localName;
  return (
    NEVER_TEXT.has(tag) ||
    element.hasAttribute("hidden") ||
    HIDDEN_STYLE.test(element.getAttribute("style") ?? "") ||
    UNWANTED_CLASS.test(element.getAttribute("class") ?? "") ||
    (tag === "pre" && isCode(element)) ||
    (tag === "a" && isNoteMark(element))
  );
}

/** The text under `root`, with a blank line between blocks so that no two run into one sentence. */
export function textOf(root: Node): string {
  const parts: string[] = [];
  // A stack, because unclosed tags can nest deeper than calls can.
  const pending: (Node | string)[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (typeof node === "string") parts.push(node);
    else if (node.nodeType === TEXT_NODE) parts.push(unwrap(node.textContent ?? ""));
    else if (node.nodeType === ELEMENT_NODE) {
      const element = node as Element;
      const tag = element.localName.toLowerCase();
      const edge = BLOCKS.has(tag) ? "\n\n" : "";
      parts.push(tag === "br" ? "\n" : edge);
      if (isUnwanted(element)) continue;
      pending.push(edge);
      if (tag === "pre") parts.push(element.textContent.replace(/\r\n?/g, "\n"));
      else if (tag === "sup" && !element.firstElementChild && /^\d+$/.test(element.textContent)) {
        parts.push(superscript(element.textContent));
      } else for (let child = element.lastChild; child; child = child.previousSibling) pending.push(child);
    }
  }
  return parts
    .join("")
    .replace(/[\0\u00ad]/g, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
