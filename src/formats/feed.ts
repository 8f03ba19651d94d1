import { groupBy } from "../task/group-by.js";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, type Part } from "../text/structure/parts.js";
import { decodeLeniently, xmlEncoding } from "./decode.js";
import { type Entry, entriesOfJson, entriesOfXml } from "./feed/entries.js";
import { withFootersMarked } from "./feed/footers.js";
import { escapeStrayTags } from "./html/parse.js";
import { type PagePart, partsOfHtml } from "./html/parts.js";
import type { Extracted, Input } from "./input.js";
import { countJson } from "./json/count.js";
import { parseJson } from "./json/parse.js";
import { countUpTo, refuseLargeHtml, refuseOverTaskLimits } from "./limits.js";
import { firstDate, tidyLine } from "./metadata.js";

/** What blogs append to an excerpt: a line of its own, or a link at the end of the last. */
const TRAILER_LINE = /^The post .{1,300} (?:appeared first|first appeared) on .{1,100}$/;
const TRAILER = /(?:^|(?<=[\n.…\]]) ?)(?:Continue reading|Read more)[ .…»→]{0,9}$/;

/** An address or a whole number, as in "Comments URL: https://…", "12 Stimmen" or "▲ 1.2k". */
const VALUE = /https?:\/\/\S+|\d+(?:[.,]\d{3})*(?:[.,]\d ?k|k)?/gi;
const LONGEST_LABEL = 3;
const LINK_LINE = /^submitted by \S+ (?:to \S+ )?\[link\] \[comments\]$/;

/** "12 points", "4 comments | 120 views" or "Votes: 7", alone on a line or after a link. They change by the hour. */
const COUNTED =
  "(?:point|post|participant|(?:up)?vote|comment|view|like)s?|repl(?:y|ies)|Kommentare?|comentarios?|commentaires?";
const COUNT = `(?:\\d[\\d,.]{0,12}k? (?:${COUNTED})|(?:${COUNTED}): ?\\d[\\d,.]{0,12}k?)`;
const COUNTS = new RegExp(`(?:^|(?<=\\]) )${COUNT}(?:[ ,|·•–-]{1,3}${COUNT}){0,5}$`, "i");

/** A longer text under several titles is one report with several headlines. */
const LONGEST_STUB = 300;
const LONGEST_CREDIT = 60;

/** Text that is markup still, as it was escaped twice. An entry that only names a tag has no such run of them. */
const MARKUP =
  /^<(?:p|div|img|a|[ou]l|h\d|figure|table|span|b|strong)\b[^<>]*>[\s\S]*<[/a-z]|^<p>[^ ]|<a href=[^<>]+>[^<]+<\/a>|<\/p>\s*<p\b|[.>]<br ?\/?>/i;
const INLINE_MARKUP = /<(b|i|em|strong|span)>[^\s<][^<]*<\/\1>|&#\d+;/;

function toParts(html: string | undefined, name: string, mayBeEscaped = true): PagePart[] {
  if (!html) return [];
  refuseLargeHtml(html, name);
  // Without tags for them, paragraphs are parted by blank lines.
  const marked = /<(?:p|div|br|li)\b/i.test(html) ? html : html.replace(/\n[^\S\n]*\n/g, "<br><br>");
  const parts = partsOfHtml(escapeStrayTags(marked));
  const { text } = assemble(parts);
  const isMarkup = html.includes("<")
    ? MARKUP.test(text) && !/<(?:code|pre)\b/i.test(html)
    : MARKUP.test(text) || INLINE_MARKUP.test(text);
  return mayBeEscaped && isMarkup ? toParts(text, name, false) : parts;
}

/** Without its trailer and its counts. */
function toBody(html: string | undefined, name: string): PagePart[] {
  const parts = toParts(html, name);
  const last = parts.at(-1);
  if (last) last.text = last.text.replace(TRAILER_LINE, "").replace(TRAILER, "").trim();
  for (const part of parts.filter(({ kind }) => kind === "paragraph")) {
    const { length } = part.text;
    part.text = part.text.replace(COUNTS, "");
    // Its links are now a larger share of it.
    if (part.linked) part.linked = Math.min(1, (part.linked * length) / part.text.length);
  }
  return parts.filter(({ text }) => text);
}

/** The fullest of an entry's texts, not counting what is in links. */
function bodyOf({ bodies }: Entry, name: string): PagePart[] {
  const lengthOf = (parts: PagePart[]) =>
    parts.reduce((sum, { text, linked = 0 }) => sum + 1 + text.length * (1 - linked), 0);
  const [fullest = []] = [...new Set(bodies)]
    .map((html) => toBody(html, name))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const body = applyConventions(fullest);
  // A teaser that ends in a picture's credit is still the entry's text.
  if (body.length === 1 && body[0].kind === "caption" && body[0].text.length > LONGEST_CREDIT)
    body[0].kind = "paragraph";
  return body;
}

/** Whether it has only addresses and counts, each with a short label at most, and the words of links. */
function isTally({ text, linked = 0 }: PagePart): boolean {
  const labels = text
    .split(new RegExp(`${VALUE.source}|[\\n|·•,;]`, "i"))
    .map((label) => label.trim())
    .filter((label) => /[\p{L}.]/u.test(label))
    .sort((a, b) => b.length - a.length);
  if (LINK_LINE.test(text)) return true;
  if (labels.some((label) => /[.!?。]/.test(label) || (label.match(/\p{L}+/gu)?.length ?? 0) > LONGEST_LABEL))
    return false;
  const unvalued = labels.slice(text.match(VALUE)?.length ?? 0);
  return unvalued.join("").replace(/\P{L}/gu, "").length <= Math.round(linked * text.length);
}

/**
 * Which texts are what aggregators give in place of one. The counts change by the hour, and the news is in the title.
 * "3 dead, 2 missing" has that form too, so there must be a link, or another entry with the same labels.
 */
function findTallies(texts: PagePart[][]): boolean[] {
  const forms = texts.map((parts) =>
    parts.every(isTally) ? assemble(parts).text.replace(VALUE, "0") : undefined,
  );
  const byForm = groupBy(forms, (form) => form);
  const hasLink = ({ text, linked }: PagePart) => linked || /https?:|\[link/.test(text);
  return forms.map(
    (form, index) => form !== undefined && (texts[index].some(hasLink) || byForm.get(form)?.length !== 1),
  );
}

/**
 * Where the news is in an entry's title, the title is its text, or the first of it. That is so when it has no prose,
 * and when several entries have the same short text, of which all but the first would count as read.
 */
function withHeadlines(entries: { title: string; parts: PagePart[] }[]): Part[][] {
  const tallies = findTallies(entries.map(({ parts }) => parts));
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
    if (tallies[index] || parts.every(({ kind }) => kind === "boilerplate" || kind === "caption"))
      return [headline];
    return (titles.get(stubs[index])?.size ?? 0) > 1 ? [headline, ...parts] : parts;
  });
}

async function shortHash(text: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(hash.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function readFeed(input: Input): Promise<Extracted[]> {
  const { bytes, name, url, limits } = input;
  refuseOverTaskLimits(input, () => {
    const ends = ["</item>", "</entry>"].map((end) => countUpTo(limits?.documents ?? 0, end, bytes));
    return { documents: bytes[0] === "{".charCodeAt(0) ? countJson(bytes).documents : Math.max(...ends) };
  });
  const source = (await decodeLeniently(input, xmlEncoding(bytes))).trimStart();
  const found = source.startsWith("{")
    ? entriesOfJson(parseJson(source, name), url)
    : entriesOfXml(source, url);
  const entries = found.map((entry) => ({
    ...entry,
    title: assemble(toParts(entry.title, name)).text,
    parts: bodyOf(entry, name),
  }));
  const bodies = withFootersMarked(entries).map((parts, index) => ({ title: entries[index].title, parts }));
  const documents: Extracted[] = [];
  for (const [index, parts] of withHeadlines(bodies).entries()) {
    if (parts.length === 0) continue;
    const { id, link, url, title, dates, source, parts: body } = entries[index];
    // Never the position, which changes with every new entry.
    const key = id ?? link ?? (await shortHash(`${title}\n${assemble(body).text || title}`));
    const outlet = tidyLine(source) ?? (url && new URL(url).hostname);
    documents.push({ key, title, ...assemble(parts), date: firstDate(dates), url, source: outlet });
  }
  return documents;
}
