// RSS 1.0 and 2.0, Atom and JSON Feed, to what they have in common.
import { isRecord } from "../../task/check.js";
import { asHtml } from "../html/parse.js";
import { webUrl } from "../metadata.js";
import { child, children, find, parseLooseXml, type XmlElement } from "../xml.js";

/** Texts are HTML. */
export interface Entry {
  id?: string;
  title?: string;
  /** Each may hold the whole text, an excerpt or a stub. */
  bodies: (string | undefined)[];
  /** The best first. */
  dates: (string | undefined)[];
  /** As it is written, and as an address. */
  link?: string;
  url?: string;
  /** The outlet that an aggregator took it from, or else the feed's title. */
  source?: string;
}

const BODIES = ["encoded", "content", "description", "summary", "abstract"];
const DATES = ["pubdate", "published", "issued", "date", "updated", "modified"];

const textOf = (element: XmlElement | undefined) => element?.text.trim() || undefined;

/** Atom and Media RSS say which of their texts are markup. RSS does not, and its writers may not even escape it. */
function htmlOf(element: XmlElement | undefined, isPlain: boolean): string | undefined {
  if (!element) return undefined;
  if (element.children.length > 0) return element.markup?.replace(/<!\[CDATA\[|\]\]>|(?<=<\/?)\w+:/g, "");
  const { type = isPlain ? "text" : "html" } = element.attributes;
  if (type.includes("html")) return element.text;
  return /^(?:text|plain)/.test(type) ? asHtml(element.text) : undefined;
}

/** Each `xml:base` is relative to the one around it. */
function baseOf(elements: (XmlElement | undefined)[], url: string | undefined): string | undefined {
  return elements.reduce((outer, element) => webUrl(element?.attributes.base, outer) ?? outer, url);
}

function toEntry(item: XmlElement, base: string | undefined, feedTitle?: string): Entry {
  const isAtom = item.name === "entry";
  const own = (name: string) =>
    children(item, name).find(({ prefix }) => prefix === item.prefix) ?? child(item, name);
  const links = children(item, "link").filter(({ attributes: { rel = "alternate" } }) => rel === "alternate");
  const linking = links.find(textOf) ?? links[0];
  const guid = own(isAtom ? "id" : "guid");
  const permalink = isAtom || guid?.attributes.ispermalink === "false" ? undefined : webUrl(textOf(guid));
  const link = linking?.attributes.href ?? textOf(linking) ?? permalink;
  const url = webUrl(link, baseOf([item, linking], base));
  const title = own("title");
  const fields = children(item).filter(
    ({ name, prefix, text, children }) =>
      BODIES.includes(name) && prefix !== "media:" && (text.trim() || children.length > 0),
  );
  return {
    id: textOf(guid) ?? item.attributes.about,
    // A title such as "The <dialog> element" is plain.
    title:
      isAtom || title?.markup?.match(/(?:<|&lt;)\//)
        ? htmlOf(title, isAtom)
        : title?.text.replaceAll("<", "&lt;"),
    // Media RSS describes a picture as often as the entry, so it comes last.
    bodies:
      fields.length > 0
        ? fields.map((field) => htmlOf(field, isAtom))
        : find(item, ["description"]).map((field) => htmlOf(field, true)),
    dates: DATES.map((name) => textOf(child(item, name))),
    link: (isAtom && url) || link,
    url,
    source:
      textOf(child(item, "source", "title") ?? children(item, "source").find(({ prefix }) => !prefix)) ??
      feedTitle,
  };
}

export function entriesOfXml(xml: string, url: string | undefined): Entry[] {
  const root = parseLooseXml(xml);
  if (!root || !/^(?:rss|rdf|feed|entry)$/.test(root.name))
    throw new Error("it is not RSS, Atom or JSON Feed");
  if (root.markup === undefined) throw new Error(`it is cut short before </${root.prefix}${root.name}>`);
  if (root.name === "entry") return [toEntry(root, url)];
  const channel = child(root, "channel");
  const site = webUrl(children(channel, "link").map(textOf).find(Boolean));
  const base = baseOf([root, channel], url ?? site);
  const feedTitle = textOf(child(channel ?? root, "title"));
  return find(root, ["item", "entry"]).map((item) => toEntry(item, base, feedTitle));
}

export function entriesOfJson(feed: unknown, url: string | undefined): Entry[] {
  if (!isRecord(feed) || !Array.isArray(feed.items)) throw new Error('it has no list of "items"');
  const text = (value: unknown) => (/string|number/.test(typeof value) && String(value).trim()) || undefined;
  return feed.items.filter(isRecord).map((item) => ({
    id: text(item.id),
    title: asHtml(text(item.title)),
    bodies: [text(item.content_html), asHtml(text(item.content_text)), asHtml(text(item.summary))],
    dates: [text(item.date_published), text(item.date_modified)],
    link: text(item.url),
    url: webUrl(text(item.url), url),
    source: text(feed.title),
  }));
}
