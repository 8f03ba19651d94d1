import { isomorphicDecode } from "@exodus/bytes/encoding-lite.js";
import type { Element } from "domhandler";
import { textContent } from "domutils";
import sniffEncoding from "html-encoding-sniffer";
import { TidingsError } from "../task/errors.js";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, markTitle } from "../text/structure/parts.js";
import { decodeLeniently, xmlEncoding } from "./decode.js";
import { findArticle } from "./html/article.js";
import { all, lineage } from "./html/elements.js";
import { parseMarkup, xhtmlToHtml } from "./html/parse.js";
import { type PagePart, partsOf } from "./html/parts.js";
import { showHiddenText, spellIcons } from "./html/reveal.js";
import { isStandIn } from "./html/stand-in.js";
import { boundedHtml, type Extracted, type Input, refuse } from "./input.js";
import { firstDate, tidyLine, webUrl } from "./metadata.js";

const LONGEST_TITLE = 300;
const DATE_NAME =
  /^(?:article:published_time|(?:parsely-)?pub(?:lish)?[-_]?date|date(?:published)?$|dc(?:terms)?\.(?:date|issued|created))/i;

function statedDates(page: Element): (string | undefined)[] {
  const linkedData = all('script[type="application/ld+json"]', page).map(textContent).join();
  const tagged = all("meta, [itemprop=datePublished]", page).filter(({ attribs }) =>
    [attribs.property, attribs.itemprop, attribs.name].some((name) => DATE_NAME.test(name)),
  );
  return [
    /"datePublished"\s*:\s*"([^"]+)/.exec(linkedData)?.[1],
    ...tagged.map(({ attribs }) => attribs.content ?? attribs.datetime),
    all(":is(article time, main time, time[pubdate]):not(aside *, nav *, footer *)", page)[0]?.attribs
      .datetime,
  ];
}

/** All that a CSS selector matches, even if it is not an article. Nothing is read twice. */
function selected(page: Element, selector: string, name: string): PagePart[] {
  let matches: Set<Element>;
  try {
    matches = new Set(all(selector, page));
  } catch (cause) {
    const message = `select must be a CSS selector, such as "main .prices" (${(cause as Error).message})`;
    throw new TidingsError("invalid-value", message, { field: "select", cause });
  }
  // Silence would pass for "nothing has changed" after the page is redesigned.
  if (matches.size === 0) throw refuse(name, `has nothing that matches the selector ${selector}`);
  return [...matches]
    .filter((match) => lineage(match).findLast((each) => matches.has(each)) === match)
    .flatMap(partsOf);
}

export async function readHtml(input: Input): Promise<Extracted> {
  const { bytes, name, select } = input;
  // The sniffer reads a kilobyte. A browser also obeys a declaration that comes later, so it starts at the first.
  const start = Math.max(0, isomorphicDecode(bytes).search(/<meta[^<>]*charset/i));
  const declared = xmlEncoding(bytes) ?? sniffEncoding(bytes.subarray(start));
  const source = boundedHtml(await decodeLeniently(input, declared), name);
  const page = parseMarkup(source.startsWith("<?xml") ? xhtmlToHtml(source) : source);
  const [body = page] = all("body", page);
  showHiddenText(body);
  spellIcons(body);

  const meta = (property: string) => all(`meta[property="${property}"]`, page)[0]?.attribs.content;
  const stated =
    tidyLine(meta("og:title")) ?? tidyLine(textContent(all("title:not(svg *)", page).slice(0, 1)));
  const { parts, headline } = select
    ? { parts: selected(page, select, name) }
    : findArticle(body, stated?.slice(0, LONGEST_TITLE));
  if (parts.length === 0) {
    const where = select ? ` in ${select}` : "";
    throw refuse(name, `has no text${where}; if scripts fill the page, save it from a browser`);
  }
  if (headline?.level === 1 && stated?.includes(headline.text)) headline.kind = "title";
  else markTitle(parts);
  const { text, blocks } = assemble(applyConventions(parts));
  if (select !== "body" && isStandIn(page, text, stated)) {
    const kind = "a check for robots or a notice that the site is down";
    throw refuse(
      name,
      `is ${kind} ("${tidyLine(text.slice(0, 80))}"); try later, or read it with --select body`,
    );
  }
  return {
    text,
    blocks,
    // The headline is the title without the site's name.
    title: headline && (stated?.includes(headline.text) ?? true) ? headline.text : stated,
    date: firstDate(statedDates(page)),
    url: webUrl(all("link[rel=canonical]", page)[0]?.attribs.href) ?? webUrl(meta("og:url")),
  };
}
