import { selectAll, selectOne } from "css-select";
import type { AnyNode, Element } from "domhandler";
import { textContent } from "domutils";
import sniffEncoding from "html-encoding-sniffer";
import { TidingsError } from "../task/errors.js";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, markTitle } from "../text/structure/parts.js";
import { decode, xmlEncoding } from "./decode.js";
import { type Article, findArticle } from "./html/article.js";
import { removeFurniture } from "./html/furniture.js";
import { parseMarkup, xhtmlToHtml } from "./html/parse.js";
import { type PagePart, partsOf, textOf } from "./html/parts.js";
import { placeStreamedContent, revealContent } from "./html/streamed.js";
import { type Extracted, type Input, refuse } from "./input.js";
import { refuseLargeHtml, withoutScriptsIfLarge } from "./limits.js";
import { firstDate, tidyLine, webUrl } from "./metadata.js";

const DATE_NAME = /^(?:date|pubdate|publish[-_]?date|datepublished|dc(?:terms)?\.(?:date|issued|created))/i;

const all = selectAll<AnyNode, Element>;
const first = selectOne<AnyNode, Element>;

function statedDates(page: Element): (string | undefined)[] {
  const tagged = all("meta, [itemprop=datePublished]", page).filter(({ attribs }) =>
    DATE_NAME.test(attribs.itemprop ?? attribs.name ?? ""),
  );
  return [
    first('meta[property="article:published_time"]', page)?.attribs.content,
    ...tagged.map(({ attribs }) => attribs.content ?? attribs.datetime),
  ];
}

/** All that a CSS selector matches, even if it is not an article. Nothing is read twice. */
function selected(page: Element, selector: string, name: string): Article {
  let matches: Set<AnyNode>;
  try {
    matches = new Set(all(selector, page));
  } catch (cause) {
    const message = `select must be a CSS selector, such as "main .prices" (${(cause as Error).message})`;
    throw new TidingsError("invalid-value", message, { field: "select", cause });
  }
  // Silence would pass for "nothing has changed" after the page is redesigned.
  if (matches.size === 0) throw refuse(name, `has nothing that matches the selector ${selector}`);
  const isInMatch = ({ parent }: AnyNode): boolean =>
    parent !== null && (matches.has(parent) || isInMatch(parent));
  return {
    parts: [...matches].filter((match) => !isInMatch(match)).flatMap((match) => partsOf(match as Element)),
  };
}

/** The headline is the top-level heading that the page's title repeats, or the only one. */
function markHeadline(parts: PagePart[], title: string | undefined): void {
  const heading = parts.find(({ kind }) => kind === "heading");
  if (heading?.level === 1 && heading.text === title) heading.kind = "title";
  else markTitle(parts);
}

export async function readHtml(input: Input): Promise<Extracted> {
  const { name, select } = input;
  const bytes = withoutScriptsIfLarge(input.bytes);
  refuseLargeHtml(bytes, name);
  const declared = xmlEncoding(bytes) ?? sniffEncoding(bytes, { defaultEncoding: "utf-8" });
  const source = await decode({ ...input, bytes }, declared);
  const page = parseMarkup(source.startsWith("<?xml") ? xhtmlToHtml(source) : source);
  placeStreamedContent(page);

  const url =
    webUrl(first("link[rel=canonical]", page)?.attribs.href) ??
    webUrl(first('meta[property="og:url"]', page)?.attribs.content);
  const dates = statedDates(page);
  const titleElement = first("title:not(svg *)", page);
  const metadata = all('title:not(svg *), meta, script[type="application/ld+json"]', page);
  const heading = first("h1", page);
  const headline = heading ? textOf(heading) : "";

  const body = first("body", page) ?? page;
  revealContent(body);
  if (!select) removeFurniture(body);
  dates.push(first("article time, main time, time[pubdate]", body)?.attribs.datetime);
  const { parts, ...article } = select ? selected(page, select, name) : findArticle(body, metadata);
  if (parts.length === 0) {
    const where = select ? ` in ${select}` : "";
    throw refuse(name, `has no text${where}; if scripts fill the page, save it from a browser`);
  }

  const stated = tidyLine(article.title || (titleElement && textContent(titleElement))) ?? headline;
  // Readability leaves the site's name on a short headline.
  const title = headline && stated.startsWith(`${headline} | `) ? headline : stated;
  markHeadline(parts, title);
  return { ...assemble(applyConventions(parts)), title, date: firstDate([article.date, ...dates]), url };
}
