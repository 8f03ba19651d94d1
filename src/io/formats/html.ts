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
const LAYOUT_NAME = /(?:has|with|no)-|content|article|story|post|main/i;
const DATE_NAME = /^(?:date|pubdate|publish[-_]?date|datepublished|dc(?:terms)?\.(?:date|issued|created))/i;

interface Outline {
  /** Of all the page's text. */
  length: number;
  /** Whether the page says where its content is. */
  marked: boolean;
}

/** Several links with hardly a word between them, or a line of copyright. */
function isMenuOrNotice(element: Element): boolean {
  const letters = ({ textContent }: Element) => textContent.replace(/[\s|·•»>/-]+/g, "").length;
  const all = letters(element);
  if (all < 120 && /^\s*(?:©|copyright (?:©|\(c\)|\d{4}))/i.test(element.textContent)) return true;
  const links = [...element.querySelectorAll("a[href]")];
  return links.length > 1 && links.reduce((sum, link) => sum + letters(link), 0) > 0.9 * all;
}

/**
 * Readability drops most of this from a long article. On a short one it relaxes its rules until it has
 * enough text, and takes the menus and the cookie notice.
 */
function isFurniture(element: Element, { length, marked }: Outline): boolean {
  const tag = element.localName;
  if (tag === "footer" || tag === "aside" || FURNITURE_ROLE.test(element.getAttribute("role") ?? "")) {
    return !element.querySelector("main, [role=main]");
  }
  if (!/^(?:header|div|section|ul|ol|p|form|table)$/.test(tag) || element.querySelector(CONTENT))
    return false;
  const outside = !element.closest(CONTENT);
  if (tag === "header") return outside && (marked || textOf(element).length < length / 2);
  if (element.querySelector("h1")) return false;
  const name = `${element.id} ${element.getAttribute("class") ?? ""}`;
  if (FURNITURE_NAME.test(name)) {
    // A name such as "has-sidebar" or "share-price" can be on the article itself.
    return (outside && marked && !LAYOUT_NAME.test(name)) || textOf(element).length < length / 2;
  }
  return outside && isMenuOrNotice(element);
}

/** The element that holds a live page's dated posts, of which Readability would keep only the longest. */
function livePosts(body: Element): Element | undefined {
  const counts = new Map<Element | null, number>();
  for (const post of body.querySelectorAll("article")) {
    // A teaser for another page has a link in its heading, or around it.
    if (!post.querySelector("time") || post.querySelector("h1, h2 a, h3 a, a h2, a h3")) continue;
    counts.set(post.parentElement, (counts.get(post.parentElement) ?? 0) + 1);
  }
  const holder = [...counts].find(([, count]) => count > 1)?.[0];
  return holder && textOf(holder).length > textOf(body).length / 2 ? holder : undefined;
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
    const marked = [...body.querySelectorAll(CONTENT)].some((part) => part.querySelector("p"));
    const outline = { length: textOf(body).length, marked };
    prune(body, (element) => isFurniture(element, outline));
  }
  dates.push(attribute(page, "article time, main time, time[pubdate]", "datetime"));
  // Taken first, as Readability changes the page.
  const whole = textOf(body);
  const posts = livePosts(body);
  const live = posts && textOf(posts);
  const titles = [page.title, heading && textOf(heading)];
  const article = shallow ? new Readability(page, { serializer: textOf }).parse() : null;

  const text = live || article?.content || whole;
  if (!text) throw refuse(input.name, "has no text; if scripts fill the page, save it from a browser");
  const title = [article?.title, ...titles].find(Boolean) ?? undefined;
  return { text, title, date: firstDate([article?.publishedTime, ...dates]), url };
}
