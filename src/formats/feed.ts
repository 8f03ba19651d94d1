import { applyConventions } from "../text/structure/conventions.js";
import { assemble } from "../text/structure/parts.js";
import { decodeLeniently } from "./decode.js";
import { entriesOfJson, entriesOfXml } from "./feed/entries.js";
import { counter, LONGEST_STUB, withoutFurniture } from "./feed/furniture.js";
import { escapeStrayTags } from "./html/parse.js";
import { type PagePart, partsOfHtml } from "./html/parts.js";
import { boundedHtml, type Extracted, type Input, refuseOverTaskLimit } from "./input.js";
import { firstDate, tidyLine } from "./metadata.js";
import { parseJson } from "./parse-json.js";
import { SECTION } from "./xml.js";

/** What blogs and forums append. Its repeating would not give it away in a feed of one entry. */
const TRAILER =
  /^The post .{1,300} (?:appeared first|first appeared) on .{1,100}$|(?:^|(?<=[\n.…\]]) ?)(?:Continue reading|Read more)[ .…»→]{0,9}$|^submitted by .{1,80} \[link\] \[comments\]$/;
/** "12 points", "4 comments | 120 views" or "Votes: 7", alone on a line or after a link. They change by the hour. */
const COUNTED = "(?:point|post|participant|(?:up)?vote|comment|view|like)s?|replies|Kommentare";
const COUNT = String.raw`(?:\d[\d,.]{0,12}k? (?:${COUNTED})|(?:${COUNTED}): ?\d[\d,.]{0,12}k?)`;
const COUNTS = new RegExp(String.raw`(?:^|(?<=\]) )(?:${COUNT}[ ,|·•–-]{0,3}){1,6}$`, "i");

/** Text that is markup still, as it was escaped twice. An entry that only names a tag has no such run of them. */
const MARKUP =
  /^<(?:p|div|img|a|[ou]l|h\d|figure|table|span|b|strong)\b[^<>]*>[\s\S]*<[/a-z]|^<p>[^ ]|<a href=[^<>]+>[^<]+<\/a>|<\/p>\s*<p\b|[.>]<br ?\/?>/i;
const INLINE_MARKUP = /<(b|i|em|strong|span)>[^\s<][^<]*<\/\1>|&#\d+;/;
const LONGEST_CREDIT = 60;

function toParts(html = "", name: string, mayBeEscaped = true): PagePart[] {
  // Without tags for them, paragraphs are parted by blank lines.
  const marked = /<(?:p|div|br|li)\b/i.test(html) ? html : html.replace(/\n[^\S\n]*\n/g, "<br><br>");
  const parts = html ? partsOfHtml(escapeStrayTags(boundedHtml(marked, name))) : [];
  const { text } = assemble(parts);
  const isMarkup = MARKUP.test(text) || (!html.includes("<") && INLINE_MARKUP.test(text));
  return mayBeEscaped && isMarkup && !/<(?:code|pre)\b/i.test(html) ? toParts(text, name, false) : parts;
}

/** The fullest of an entry's texts, not counting trailers, counts and what is in links. */
function bodyOf(bodies: (string | undefined)[], name: string): PagePart[] {
  const lengthOf = (parts: PagePart[]) =>
    parts.reduce((sum, { text, linked = 0 }) => sum + 1 + text.length * (1 - linked), 0);
  const [fullest = []] = [...new Set(bodies)]
    .map((html) =>
      toParts(html, name).flatMap((part) => {
        const text =
          part.kind === "paragraph" ? part.text.replace(COUNTS, "").replace(TRAILER, "") : part.text;
        // Its links are now a larger share of it.
        const linked = Math.min(1, ((part.linked ?? 0) * part.text.length) / text.length);
        return text ? { ...part, text: text.trimEnd(), linked } : [];
      }),
    )
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const [first, second] = applyConventions(fullest);
  // A teaser that ends in a picture's credit is still the entry's text.
  if (!second && first?.kind === "caption" && first.text.length > LONGEST_CREDIT) first.kind = "paragraph";
  return fullest;
}

async function shortHash(text: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(hash.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function readFeed(input: Input): Promise<Extracted[]> {
  const { name, url } = input;
  const source = (await decodeLeniently(input)).trimStart();
  // Parsing a million entries takes a gigabyte, so they are counted first.
  const count = source.replace(SECTION, "").match(/<\/(?:item|entry)>/g)?.length ?? 0;
  refuseOverTaskLimit(input, "documents", count);
  const found = source.startsWith("{")
    ? entriesOfJson(parseJson(source, name), url)
    : entriesOfXml(source, url);
  refuseOverTaskLimit(input, "documents", found.length);
  // What stands in a field of several entries, such as "For subscribers only", gives way to an entry's own text.
  const withBody = counter(found.map(({ bodies }) => bodies.map(String)));
  const isOwn = (body = "") => body.length > LONGEST_STUB || (body && withBody(body) === 1);
  const entries = found.map((entry) => ({
    ...entry,
    title: assemble(toParts(entry.title, name)).text,
    parts: bodyOf(entry.bodies.some(isOwn) ? entry.bodies.filter(isOwn) : entry.bodies, name),
  }));
  const documents: Extracted[] = [];
  for (const [index, parts] of withoutFurniture(entries).entries()) {
    if (parts.length === 0) continue;
    const { id, link, url, title, dates, source, parts: body } = entries[index];
    // Never the position, which changes with every new entry.
    const key = id ?? link ?? (await shortHash(`${title}\n${assemble(body).text || title}`));
    const outlet = tidyLine(source) ?? (url && new URL(url).hostname);
    documents.push({ key, title, ...assemble(parts), date: firstDate(dates), url, source: outlet });
  }
  return documents;
}
