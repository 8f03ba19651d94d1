// A report as an Atom feed (RFC 4287), with an entry for each section.
import { parseDate } from "../task/date.js";
import { mailBody } from "./html/mail.js";
import { escapeHtml, escapeHtmlLines } from "./html/markup.js";
import type { Report, Section } from "./report.js";
import { type Locate, locator, webAddress } from "./sources.js";

/** A name that depends on the text alone: its 64-bit FNV-1a hash. */
function urnOf(kind: string, text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `urn:tidings:${kind}:${hash.toString(16)}`;
}

function entryOf(section: Section, locate: Locate, now: Date): string {
  const { heading = "", link, entries, sources = [] } = section;
  const documents = sources.map((source) => locate(source).document);
  const times = documents.map(({ date = "" }) => parseDate(date)).filter(Number.isFinite);
  const updated = times.length > 0 ? new Date(times.reduce((a, b) => Math.max(a, b))) : now;
  // A feed reader shows each id once: so the same news keeps its id, and more news of a story gets another.
  const news = [
    documents.map(({ id, url = id, date }) => [url, date]),
    entries.map(({ quote }) => quote.text),
  ];
  const href = link && webAddress(locate(link).document);
  return [
    "<entry>",
    `<id>${urnOf("story", JSON.stringify([heading, news]))}</id>`,
    `<title>${escapeHtml(heading)}</title>`,
    `<updated>${updated.toISOString()}</updated>`,
    ...(href ? [`<link href="${escapeHtml(href)}"/>`] : []),
    `<content type="html">${escapeHtmlLines(mailBody(section, locate))}</content>`,
    "</entry>",
  ].join("\n");
}

/** `name` tells this feed from the user's others, and must stay the same from run to run. */
export function renderAtom(report: Report, name: string, now: Date): string {
  const { title, language = "en", notes = [], sections, documents } = report;
  const locate = locator(documents);
  const feed = [
    '<?xml version="1.0" encoding="utf-8"?>',
    `<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${escapeHtml(language)}">`,
    `<id>${urnOf("feed", name)}</id>`,
    `<title>${escapeHtml(title)}</title>`,
    ...(notes.length > 0 ? [`<subtitle>${escapeHtml(notes.join(" "))}</subtitle>`] : []),
    `<updated>${now.toISOString()}</updated>`,
    "<author><name>tidings</name></author>",
    ...sections.map((section) => entryOf(section, locate, now)),
    "</feed>\n",
  ];
  // XML has no way to write these two characters.
  return feed.join("\n").replace(/[\ufffe\uffff]/g, "\ufffd");
}
