import { type AnyFeed, parseAtomFeed, parseJsonFeed, parseRdfFeed, parseRssFeed } from "feedsmith";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part } from "../text/structure/parts.js";
import { decodeLeniently, xmlEncoding } from "./decode.js";
import { type Entry, entriesOf } from "./feed/entries.js";
import { partsOfFragment } from "./html/parts.js";
import type { Extracted, Input } from "./input.js";
import { countJson } from "./json/count.js";
import { countUpTo, refuseLargeHtml, refuseOverTaskLimits } from "./limits.js";
import { firstDate, tidyLine, webUrl } from "./metadata.js";

/** What blogs append to an excerpt: a line of its own, or a link at the end of the last. */
const TRAILER_LINE = /^The post .{1,300} (?:appeared first|first appeared) on .{1,100}$/;
const TRAILER = /(?:^|(?<=[\n.…\]]) ?)(?:Continue reading|Read more)[ .…»→]{0,9}$/;

/** A line such as "Points: 12" or "Comments URL: https://…", which link aggregators give in place of a text. */
const FIELD_LINE = /^[^:\n]{1,30}: ?(?:https?:\/\/\S+|\d[\d,.]*)$/;
const LINK_LINE = /^(?:https?:\/\/\S+|submitted by \S+ (?:to \S+ )?\[link\] \[comments\])$/;

/** "12 points", "4 comments | 120 views" or "Votes: 7", alone on a line or after a link. They change by the hour. */
const COUNTED =
  "(?:point|(?:up)?vote|comment|view|like)s?|repl(?:y|ies)|Kommentare?|comentarios?|commentaires?";
const COUNT = `(?:\\d[\\d,.]{0,12}k? (?:${COUNTED})|(?:${COUNTED}): ?\\d[\\d,.]{0,12}k?)`;
const COUNTS = new RegExp(`(?:^|(?<=\\]) )${COUNT}(?:[ ,|·•–-]{1,3}${COUNT}){0,5}$`, "i");

/** A longer text under several titles is one report with several headlines. */
const LONGEST_STUB = 300;
const LONGEST_CREDIT = 60;

/** A section that may hold anything, a comment, or a `<` that opens no tag, as in "p<0.05". */
const SECTION_OR_STRAY = /<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<!--[\s\S]*?(?:-->|$)|<(?![\p{L}_/!?])/gu;

/** Feeds made from templates often leave a `<` unescaped, and the parser would refuse every entry for it. */
function mend(xml: string): string {
  return xml.replace(SECTION_OR_STRAY, (found) => {
    if (found === "<") return "&lt;";
    return found.startsWith("<!--") ? "" : found;
  });
}

/** By the root element. The library's own detection goes by tags that it finds anywhere, even in an entry's text. */
function parse(source: string): AnyFeed {
  if (source.startsWith("{")) return { format: "json", feed: parseJsonFeed(source) };
  const xml = mend(source).trimStart();
  const root = /<(?:\w+:)?(rss|feed|rdf)[\s>]/i.exec(xml)?.[1].toLowerCase();
  if (root === "feed") return { format: "atom", feed: parseAtomFeed(xml) };
  if (root === "rdf") return { format: "rdf", feed: parseRdfFeed(xml) };
  if (root === "rss") return { format: "rss", feed: parseRssFeed(xml) };
  throw new Error("it is not RSS, Atom or JSON Feed");
}

function toParts(html: string | undefined, name: string): Part[] {
  if (!html) return [];
  refuseLargeHtml(html, name);
  // Without tags for them, paragraphs are parted by blank lines.
  const marked = /<(?:p|div|br|li)\b/i.test(html) ? html : html.replace(/\n[^\S\n]*\n/g, "<br><br>");
  return partsOfFragment(marked);
}

function withoutCounts(parts: Part[]): Part[] {
  return parts.flatMap((part) => {
    const text = part.kind === "paragraph" ? part.text.replace(COUNTS, "") : part.text;
    return text ? { ...part, text } : [];
  });
}

/** The first of an entry's texts that has anything in it, without its trailer. */
function bodyOf({ bodies }: Entry, name: string): Part[] {
  const parts = bodies.reduce<Part[]>((found, html) => (found.length > 0 ? found : toParts(html, name)), []);
  const last = parts.pop();
  const text = last?.text.replace(TRAILER_LINE, "").replace(TRAILER, "").trim();
  const body = applyConventions(withoutCounts(last && text ? [...parts, { ...last, text }] : parts));
  // A teaser that ends in a picture's credit is still the entry's text.
  if (body.length === 1 && body[0].kind === "caption" && body[0].text.length > LONGEST_CREDIT)
    body[0].kind = "paragraph";
  return body;
}

/** Whether a text is only addresses and counts. These change by the hour, and the news is in the title. */
function isLinkAndCounts(parts: Part[]): boolean {
  const lines = parts.flatMap(({ text }) => text.split("\n"));
  return (
    lines.every((line) => FIELD_LINE.test(line) || LINK_LINE.test(line)) &&
    lines.some((line) => /https?:|\[link/.test(line))
  );
}

/**
 * Where the news is in an entry's title, the title is its text, or the first of it. That is so when it has no prose,
 * and when several entries have the same short text, of which all but the first would count as read.
 */
function withHeadlines(entries: { title: string; parts: Part[] }[]): Part[][] {
  const stubs = entries
    .map(({ parts }) => assemble(parts).text)
    .map((text) => (text.length <= LONGEST_STUB ? text : ""));
  const titles = new Map<string, Set<string>>();
  entries.forEach(({ title }, index) => {
    if (title && stubs[index])
      titles.set(stubs[index], (titles.get(stubs[index]) ?? new Set<string>()).add(title));
  });
  return entries.map(({ title, parts }, index) => {
    if (!title) return parts;
    const headline: Part = { kind: "paragraph", text: title };
    if (isLinkAndCounts(parts) || parts.every(({ kind }) => kind === "boilerplate" || kind === "caption"))
      return [headline];
    return (titles.get(stubs[index])?.size ?? 0) > 1 ? [headline, ...parts] : parts;
  });
}

async function shortHash(text: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(hash.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function readFeed(input: Input): Promise<Extracted[]> {
  const { bytes, limits } = input;
  refuseOverTaskLimits(input, () => {
    const ends = ["</item>", "</entry>"].map((end) => countUpTo(limits?.documents ?? 0, end, bytes));
    return { documents: bytes[0] === "{".charCodeAt(0) ? countJson(bytes).documents : Math.max(...ends) };
  });
  const xml = await decodeLeniently(input, xmlEncoding(input.bytes));
  const parsed = parse(xml.trimStart());
  const feedTitle = parsed.format === "atom" ? parsed.feed.title?.value : parsed.feed.title;
  const site = parsed.format === "rss" ? webUrl(parsed.feed.link) : undefined;
  const entries = entriesOf(parsed, input.url).map((entry) => ({
    ...entry,
    title: assemble(toParts(entry.title, input.name)).text,
    parts: bodyOf(entry, input.name),
  }));
  const documents: Extracted[] = [];
  for (const [index, parts] of withHeadlines(entries).entries()) {
    if (parts.length === 0) continue;
    const { id, link, title, dates, source = feedTitle, parts: body } = entries[index];
    // Never the position, which changes with every new entry.
    const key = id ?? link ?? (await shortHash(`${title}\n${assemble(body).text || title}`));
    const url = webUrl(link, input.url ?? site);
    const outlet = tidyLine(source) ?? (url && new URL(url).hostname);
    documents.push({ key, title, ...assemble(parts), date: firstDate(dates), url, source: outlet });
  }
  return documents;
}
