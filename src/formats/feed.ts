import { type AnyFeed, parseFeed } from "feedsmith";
import { decodeLeniently, xmlEncoding } from "./decode.js";
import type { Extracted, Input } from "./input.js";
import { escapeStrayTags, parseMarkup, textOf } from "./markup.js";
import { firstDate, tidyLine, webUrl } from "./metadata.js";

/** What the four kinds of feed have in common. Texts are HTML, and each list has the best first. */
interface Entry {
  id: string | undefined;
  title: string | undefined;
  bodies: (string | undefined)[];
  dates: (string | undefined)[];
  link: string | undefined;
  /** The outlet that an aggregator took it from. */
  source?: string;
}

/** What blogs append to an excerpt. */
const TRAILER =
  /(?:\n+The post .{1,300} (?:appeared first|first appeared) on .{1,100}|(?<=[\n.…\]]) ?(?:Continue reading|Read more)[ .…»→]*)$/;

/** A longer text under several titles is one report with several headlines. */
const LONGEST_STUB = 300;

/** A section that may hold anything, or a `<` that opens no tag, as in "p<0.05". */
const CDATA_OR_STRAY = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<(?![\p{L}_/!?])/gu;

/** Feeds made from templates often leave a `<` unescaped, and the parser would refuse every entry for it. */
function escapeStrays(source: string): string {
  if (source.startsWith("{")) return source;
  return source.replace(CDATA_OR_STRAY, (found) => (found === "<" ? "&lt;" : found));
}

function asHtml(text: string | undefined): string | undefined {
  return text?.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Atom says which of its texts are markup. Content of another media type is not prose. */
function atomText(text: { value?: string; type?: string } | undefined): string | undefined {
  const { value, type = "text" } = text ?? {};
  if (type.includes("html")) return value;
  return type.startsWith("text") ? asHtml(value) : undefined;
}

/** RSS does not say, and a title such as "The <dialog> element" is plain. */
function rssTitle(title: string | undefined): string | undefined {
  return title?.includes("</") ? title : title?.replaceAll("<", "&lt;");
}

function entriesOf({ format, feed }: AnyFeed): Entry[] {
  switch (format) {
    case "rss":
      return (feed.items ?? []).map((item) => ({
        id: item.guid?.value,
        source: item.source?.title,
        title: rssTitle(item.title),
        bodies: [item.content?.encoded, item.description, item.itunes?.summary],
        dates: [item.pubDate, item.dc?.dates?.[0], item.atom?.updated],
        link: item.link ?? (item.guid?.isPermaLink === false ? undefined : webUrl(item.guid?.value)),
      }));
    case "rdf":
      return (feed.items ?? []).map((item) => ({
        id: item.rdf?.about,
        title: rssTitle(item.title),
        bodies: [item.content?.encoded, item.description],
        dates: [item.dc?.dates?.[0]],
        link: item.link,
      }));
    case "atom":
      return (feed.entries ?? []).map((entry) => {
        const link = entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href;
        const described = asHtml(entry.media?.groups?.[0]?.description?.value);
        return {
          id: entry.id,
          source: entry.source?.title?.value,
          title: atomText(entry.title),
          bodies: [atomText(entry.content), atomText(entry.summary), described],
          dates: [entry.published, entry.updated],
          link: webUrl(link, entry.xml?.base ?? feed.xml?.base) ?? link,
        };
      });
    case "json":
      return (feed.items ?? []).map((item) => ({
        id: item.id,
        title: asHtml(item.title),
        bodies: [item.content_html, asHtml(item.content_text), asHtml(item.summary)],
        dates: [item.date_published, item.date_modified],
        link: item.url,
      }));
  }
}

function plain(html: string | undefined, name: string): string {
  if (!html) return "";
  // Without tags for them, paragraphs are parted by blank lines.
  const marked = /<(?:p|div|br|li)\b/i.test(html) ? html : html.replace(/\n[^\S\n]*\n/g, "<br><br>");
  return textOf(parseMarkup(escapeStrayTags(marked), name).body);
}

/**
 * Some feeds give every entry the same text, such as "Comments", and the news in its title. Such an entry's text
 * gets the title in front, or all but the first would count as read.
 */
function withHeadlines(entries: Extracted[]): Extracted[] {
  const titles = new Map<string, Set<string>>();
  for (const { text, title } of entries) {
    if (title && text.length <= LONGEST_STUB)
      titles.set(text, (titles.get(text) ?? new Set<string>()).add(title));
  }
  return entries.map((entry) => {
    const { text, title } = entry;
    return title && (titles.get(text)?.size ?? 0) > 1 ? { ...entry, text: `${title}\n\n${text}` } : entry;
  });
}

async function shortHash(text: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(hash.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function readFeed(input: Input): Promise<Extracted[]> {
  const xml = await decodeLeniently(input, xmlEncoding(input.bytes));
  const parsed = parseFeed(escapeStrays(xml.trimStart()));
  const feedTitle = parsed.format === "atom" ? parsed.feed.title?.value : parsed.feed.title;
  const documents: Extracted[] = [];
  for (const { id, link, dates, bodies, ...entry } of entriesOf(parsed)) {
    const title = plain(entry.title, input.name);
    const body = bodies.reduce<string>((found, html) => found || plain(html, input.name), "");
    const text = body.replace(TRAILER, "").trim() || title;
    if (!text) continue;
    // Never the position, which changes with every new entry.
    const key = id ?? link ?? (await shortHash(`${title}\n${text}`));
    const url = webUrl(link, input.url);
    const source = tidyLine(entry.source ?? feedTitle) ?? (url && new URL(url).hostname);
    documents.push({ key, title, text, date: firstDate(dates), url, source });
  }
  return withHeadlines(documents);
}
