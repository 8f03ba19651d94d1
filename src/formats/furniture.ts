// What a page has around and within its article: menus, notices, readers' comments and links to other stories.
import { textOf } from "./markup.js";

const CONTENT = "main, article, [role=main]";
const FURNITURE_ROLE =
  /^(?:navigation|banner|contentinfo|complementary|search|menu|menubar|(?:alert)?dialog)$/;
const FURNITURE_NAME =
  /(?:^|[\s_-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|masthead|cookies?|cookiebot|consent|gdpr|onetrust|newsletter|subscribe|share|sharing|social|author-bio|related|comments|ads?|advert|advertisement|promo|skip)(?:[\s_-]|$)/i;
const LAYOUT_NAME = /(?:has|with|no)-|content|article|story|post|main/i;
const COMMENTS_NAME =
  /(?:^|\s)(?:comments|comments?[-_]?(?:list|area|section|thread|container|wrapper))(?:\s|$)/i;
const SIGNPOST =
  /^\s*(?:advertisement|(?:story|article) continues below.{0,20}|related(?: (?:stories|articles|posts))?:?)\s*$/i;
/** With fewer characters than this beside them, the comments or the links are what the page is for. */
const SHORTEST_ARTICLE = 200;
const SHORTEST_HEADLINE = 25;

interface Outline {
  /** Of all the page's text. */
  length: number;
  /** Whether the page says where its content is. */
  marked: boolean;
  /** Whether it has an article's worth of text outside its links. */
  hasProse: boolean;
}

/** The id and classes, with `cookieBanner` spelled `cookie-Banner`. */
function nameOf(element: Element): string {
  return `${element.id} ${element.getAttribute("class") ?? ""}`.replace(/(?<=[a-z])(?=[A-Z])/g, "-");
}

function letters({ textContent }: Element): number {
  return textContent.replace(/[\s|·•»>/-]+/g, "").length;
}

function linkedLetters(element: Element): number {
  return [...element.querySelectorAll("a[href]")].reduce((sum, link) => sum + letters(link), 0);
}

/** A paragraph that is another story's headline, perhaps after a label such as "Read more:". */
function isTeaser(paragraph: Element): boolean {
  const link = paragraph.querySelector("a[href]");
  if (!link || letters(link) < SHORTEST_HEADLINE) return false;
  return /^(?:[^:]{1,20}:)?$/.test(paragraph.textContent.replace(link.textContent, "").trim());
}

/** Several links with hardly a word between them, or a line of copyright. */
function isMenuOrNotice(element: Element): boolean {
  const all = letters(element);
  if (all < 120 && /^\s*(?:©|copyright (?:©|\(c\)|\d{4}))/i.test(element.textContent)) return true;
  return element.querySelectorAll("a[href]").length > 1 && linkedLetters(element) > 0.9 * all;
}

/**
 * Readability drops most of this from a long article. On a short one it relaxes its rules until it has
 * enough text, and takes the menus and the cookie notice.
 */
function isFurniture(element: Element, { length, marked, hasProse }: Outline): boolean {
  const tag = element.localName;
  if (tag === "footer" || tag === "aside" || FURNITURE_ROLE.test(element.getAttribute("role") ?? "")) {
    return !element.querySelector("main, [role=main]");
  }
  if (/^(?:p|h[2-6])$/.test(tag) && SIGNPOST.test(element.textContent)) return true;
  if (!/^(?:header|div|section|ul|ol|p|form|table)$/.test(tag) || element.querySelector(CONTENT))
    return false;
  const outside = !element.closest(CONTENT);
  if (tag === "header") return outside && (marked || textOf(element).length < length / 2);
  if (element.querySelector("h1")) return false;
  const name = nameOf(element);
  if (FURNITURE_NAME.test(name)) {
    // A name such as "has-sidebar" or "share-price" can be on the article itself.
    return (outside && marked && !LAYOUT_NAME.test(name)) || textOf(element).length < length / 2;
  }
  if (hasProse && tag === "p" && isTeaser(element)) return true;
  return (outside || (hasProse && tag === "ul")) && isMenuOrNotice(element);
}

/** Removes elements from the top down, and tells how deep the rest go. */
export function prune(body: Element, unwanted: (element: Element) => boolean): number {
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

function isComments(element: Element, length: number): boolean {
  return (
    COMMENTS_NAME.test(nameOf(element)) &&
    !element.querySelector("h1, main") &&
    length - textOf(element).length >= SHORTEST_ARTICLE
  );
}

export function removeFurniture(body: Element): void {
  // Comments go first, as they can outweigh the article by which the rest is measured.
  const withComments = textOf(body).length;
  prune(body, (element) => isComments(element, withComments));
  const outline = {
    length: textOf(body).length,
    marked: [...body.querySelectorAll(CONTENT)].some((part) => part.querySelector("p")),
    hasProse: letters(body) - linkedLetters(body) >= SHORTEST_ARTICLE,
  };
  prune(body, (element) => isFurniture(element, outline));
}
