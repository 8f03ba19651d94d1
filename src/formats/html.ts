import type { Element } from "domhandler";
import { textContent } from "domutils";
import sniffEncoding from "html-encoding-sniffer";
import { TidingsError } from "../task/errors.js";
import { applyConventions } from "../text/structure/conventions.js";
import { assemble, markTitle } from "../text/structure/parts.js";
import { decodeLeniently, xmlEncoding } from "./decode.js";
import { findArticle } from "./html/article.js";
import { all, lineage } from "./html/elements.js";
import { showHiddenText } from "./html/hidden.js";
import { spellIcons } from "./html/icons.js";
import { parseMarkup, xhtmlToHtml } from "./html/parse.js";
import { type PagePart, partsOf } from "./html/parts.js";
import { type Extracted, type Input, refuse } from "./input.js";
import { refuseLargeHtml, withoutScriptsIfLarge } from "./limits.js";
import { firstDate, tidyLine, webUrl } from "./metadata.js";

const DATE_NAME =
  /^(?:article:published_time|(?:parsely-)?pub(?:lish)?[-_]?date|date(?:published)?$|dc(?:terms)?\.(?:date|issued|created))/i;

/** What a server sends in place of a page. The wordings are model-written. */
const ROBOT_CHECK =
  /\b(?:you(?: are|['’]re)|I(?: am|['’]m)) (?:not )?(?:an? )?(?:real )?(?:human|robot|bot|person)\b|(?:checking|verifying) (?:your browser|that you|if the site)|(?:unusual|automated) (?:traffic|requests|activity) from your|(?:complete|solve) the (?:captcha|security check|challenge)|(?:enable|turn on) (?:javascript|JS|cookies)\b|you have been blocked|(?:kein|pas un|no eres un) robot|ein Mensch sind/i;
const OUT_OF_SERVICE =
  /\b(?:(?:down|offline|unavailable) for|under(?:going)?|performing)(?: \w+){0,2} maintenance|^(?:\w+ )?maintenance(?: mode| in progress)?$|be (?:right back|back (?:soon|shortly|online))|temporarily (?:unavailable|offline)|^(?:\d{3} )?(?:service unavailable|bad gateway|access denied|too many requests|just a moment)|Wartungs(?:arbeiten|modus)|en maintenance|en mantenimiento/im;
const THE_SITE =
  /\b(?:web ?)?sit(?:e|io)\b|\bpage\b|\bserver\b|Webseite|\bbe (?:right )?back\b|\btry again\b/i;
/** In characters. */
const LONGEST_STAND_IN = 600;

/** The wording by which a short page shows that it is a check for robots, or a notice that the site itself is down. */
function standInWording(text: string, title: string): string | undefined {
  if (text.length > LONGEST_STAND_IN) return undefined;
  const whole = `${title}\n${text}`;
  // A status page may say that a lift is down for maintenance, and that is its news.
  const isDown = OUT_OF_SERVICE.test(title)
    ? THE_SITE.test(whole) || /^\d{3} |moment|denied/i.test(title)
    : text.split(/[.\n]/).some((sentence) => OUT_OF_SERVICE.test(sentence) && THE_SITE.test(sentence));
  return (ROBOT_CHECK.exec(whole) ?? (isDown ? OUT_OF_SERVICE.exec(whole) : null))?.[0];
}

function statedDates(page: Element): (string | undefined)[] {
  const linkedData = all('script[type="application/ld+json"]', page).map(textContent).join();
  const tagged = all("meta, [itemprop=datePublished]", page).filter(({ attribs }) =>
    [attribs.property, attribs.itemprop, attribs.name].some((name) => DATE_NAME.test(name)),
  );
  return [
    /"datePublished"\s*:\s*"([^"]+)/.exec(linkedData)?.[1],
    ...tagged.map(({ attribs }) => attribs.content ?? attribs.datetime),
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
  const { name, select } = input;
  const bytes = withoutScriptsIfLarge(input.bytes);
  refuseLargeHtml(bytes, name);
  const source = await decodeLeniently({ ...input, bytes }, xmlEncoding(bytes) ?? sniffEncoding(bytes));
  const page = parseMarkup(source.startsWith("<?xml") ? xhtmlToHtml(source) : source);
  const [body = page] = all("body", page);
  showHiddenText(body);
  spellIcons(body);

  const meta = (property: string) => all(`meta[property="${property}"]`, page)[0]?.attribs.content;
  const stated =
    tidyLine(meta("og:title")) ?? tidyLine(textContent(all("title:not(svg *)", page).slice(0, 1)));
  const { parts, headline } = select
    ? { parts: selected(page, select, name) }
    : findArticle(body, stated ?? "");
  if (parts.length === 0) {
    const where = select ? ` in ${select}` : "";
    throw refuse(name, `has no text${where}; if scripts fill the page, save it from a browser`);
  }
  if (headline?.level === 1 && stated?.includes(headline.text)) headline.kind = "title";
  else markTitle(parts);
  const { text, blocks } = assemble(applyConventions(parts));
  const wording = select ? undefined : standInWording(text, stated ?? "");
  if (wording)
    throw refuse(
      name,
      `is a check for robots or a maintenance notice ("${wording}"), not the page; try later, or read it with --select body`,
    );
  return {
    text,
    blocks,
    // The headline is the title without the site's name.
    title: headline && (stated?.includes(headline.text) ?? true) ? headline.text : stated,
    date: firstDate([
      ...statedDates(page),
      all("article time, main time, time[pubdate]", body).find((time) =>
        parts.some(({ element }) => lineage(time).includes(element as Element)),
      )?.attribs.datetime,
    ]),
    url: webUrl(all("link[rel=canonical]", page)[0]?.attribs.href) ?? webUrl(meta("og:url")),
  };
}
