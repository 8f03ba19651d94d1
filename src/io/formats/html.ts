import { Readability } from "@mozilla/readability";
import sniffEncoding from "html-encoding-sniffer";
import { decode, xmlEncoding } from "../decode.js";
import { type Extracted, type Input, refuse } from "../extracted.js";
import { firstDate, webUrl } from "../metadata.js";
import { isUnwanted, parseMarkup, textOf } from "./markup.js";

/** Readability's time grows with the cube of the depth. Only unclosed tags nest further than this. */
const MAX_DEPTH = 100;

const CONTENT = "main, article, [role=main]";
const FURNITURE_ROLE =
  /^(?:navigation|banner|contentinfo|complementary|search|menu|menubar|(?:alert)?dialog)$/;
const FURNITURE_NAME =
  /(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|masthead|cookies?|consent|newsletter|subscribe|share|related|comments|ads?|advert|advertisement|promo|skip)(?:[\s_-]|$)/i;
const DATE_NAME = /^(?:date|pubdate|publish[-_]?date|datepublished|dc(?:terms)?\.(?:date|issued|created))/i;

/**
 * Readability drops most of this from a long article. On a short one it relaxes its rules until it has
 * enough text, and takes the menus and the cookie notice.
 */
function isFurniture(element: Element, pageLength: number): boolean {
  const tag = element.localName;
  if (tag === "footer" || tag === "aside" || FURNITURE_ROLE.test(element.getAttribute("role") ?? "")) {
    return !element.querySelector("main, [role=main]");
  }
  const suspect =
    tag === "header"
      ? !element.closest(CONTENT)
      : /^(?:div|section|ul|ol|p|form|table)$/.test(tag) &&
        FURNITURE_NAME.test(`${element.id} ${element.getAttribute("class") ?? ""}`);
  // A name such as "has-sidebar" or "share-price" can be on the article itself.
  if (!suspect || element.querySelector(tag === "header" ? CONTENT : `${CONTENT}, h1`)) return false;
  return textOf(element).length < pageLength / 2;
}

/** Removes elements from the top down, and tells how deep the rest go. */
function prune(body: Element, unwanted: (element: Element) => boolean): number {
  let depth = 0;
  for (let level = [body]; level.length > 0; depth++) {
    level = level.flatMap((parent) =>
      [...parent.children].filter((child) => {
        if (!unwanted(child)) return true;
        child.remove();
        return false;
      }),
    );
  }
  return depth;
}

function attribute(page: Document, selector: string, name: string): string | undefined {
  return page.querySelector(selector)?.getAttribute(name) ?? undefined;
}

function statedDates(page: Document): (string | null | undefined)[] {
  const tagged = [...page.querySelectorAll("meta, [itemprop=datePublished]")].filter((element) =>
    DATE_NAME.test(element.getAttribute("itemprop") ?? element.getAttribute("name") ?? ""),
  );
  return [
    attribute(page, 'meta[property="article:published_time"]', "content"),
    ...tagged.map((element) => element.getAttribute("content") ?? element.getAttribute("datetime")),
  ];
}

export async function readHtml(input: Input): Promise<Extracted> {
  const declared = xmlEncoding(input.bytes) ?? sniffEncoding(input.bytes, { defaultEncoding: "utf-8" });
  const page = parseMarkup(await decode(input, declared), input.name);
  const { body } = page;
  const url =
    webUrl(attribute(page, "link[rel=canonical]", "href")) ??
    webUrl(attribute(page, 'meta[property="og:url"]', "content"));
  const dates = statedDates(page);
  const heading = page.querySelector("h1");
  // Readability looks for the title, and for metadata in JSON-LD.
  for (const element of page.querySelectorAll('title, script[type="application/ld+json"]')) {
    if (!element.closest("svg")) page.head.append(element);
  }

  const shallow = prune(body, isUnwanted) <= MAX_DEPTH;
  if (shallow) {
    const pageLength = textOf(body).length;
    prune(body, (element) => isFurniture(element, pageLength));
  }
  dates.push(attribute(page, "article time, main time, time[pubdate]", "datetime"));
  // Taken first, as Readability changes the page.
  const whole = textOf(body);
  const titles = [page.title, heading && textOf(heading)];
  const article = shallow ? new Readability(page, { serializer: textOf }).parse() : null;

  const text = article?.content || whole;
  if (!text) throw refuse(input.name, "has no text; if scripts fill the page, save it from a browser");
  const title = [article?.title, ...titles].find(Boolean) ?? undefined;
  return { text, title, date: firstDate([article?.publishedTime, ...dates]), url };
}
