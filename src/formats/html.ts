import { Readability } from "@mozilla/readability";
import sniffEncoding from "html-encoding-sniffer";
import { decode, xmlEncoding } from "./decode.js";
import { prune, removeFurniture } from "./furniture.js";
import { type Extracted, type Input, refuse } from "./input.js";
import { isUnwanted, parseMarkup, textOf } from "./markup.js";
import { firstDate, webUrl } from "./metadata.js";

/** Readability's time grows with the cube of the depth. Only unclosed tags nest further than this. */
const MAX_DEPTH = 100;

const DATE_NAME = /^(?:date|pubdate|publish[-_]?date|datepublished|dc(?:terms)?\.(?:date|issued|created))/i;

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
  if (shallow) removeFurniture(body);
  dates.push(attribute(page, "article time, main time, time[pubdate]", "datetime"));
  // Taken first, as Readability changes the page.
  const whole = textOf(body);
  const posts = livePosts(body);
  const live = posts && textOf(posts);
  const headline = heading ? textOf(heading) : "";
  const pageTitle = page.title;
  const article = shallow ? new Readability(page, { serializer: textOf }).parse() : null;

  const text = live || article?.content || whole;
  if (!text) throw refuse(input.name, "has no text; if scripts fill the page, save it from a browser");
  const stated = article?.title || pageTitle || headline;
  // Readability leaves the site's name on a short headline.
  const title = headline && stated.startsWith(`${headline} | `) ? headline : stated;
  return { text, title, date: firstDate([article?.publishedTime, ...dates]), url };
}
