// What a page has around and within its article: menus, notices, readers' comments and links to other stories.
import { compile, selectAll, selectOne } from "css-select";
import type { AnyNode, Element, ParentNode } from "domhandler";
import { textContent } from "domutils";
import { FULL_STOP, hasName, isUnwanted, nameOf, prune, sizeOf } from "./elements.js";

const MAIN = "main, [role=main]";
const CONTENT = `article, ${MAIN}`;
const isInContent = compile<AnyNode, Element>(`:is(${CONTENT}), :is(${CONTENT}) *`);
const FURNITURE_ROLE = /^(?:navigation|banner|contentinfo|complementary|search|menu|menubar)$/i;
const word = (names: string) => new RegExp(`(?:^|[\\s_-])(?:${names})(?:[\\s_-]|$)`, "i");
const FURNITURE_NAME = word(
  "nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|masthead|cookies?|consent|gdpr|newsletter|subscribe|share|" +
    "sharing|social|author-bio|related|comments|ads?|advert|advertisement|promo|skip",
);
/** Within an article these may name its subject, as "share-price" and "social-impact" do. */
const AMBIGUOUS_NAME = word("menu|share|sharing|social");
/** An aside that is part of the text. */
const NOTE_NAME = word("notes?|warning|caution|danger|important|tip|callout|admonition|key-?points|summary");
const CONSENT_NAME = /consent|gdpr/i;
/** A banner, or a window from one of the common consent managers. */
const POPUP_NAME = word(
  "(?:cookies?|consent|gdpr|privacy)[-_]+(?:banner|bar|popup|wall|law|modal|overlay)|cookies?[-_]notice|onetrust|didomi|" +
    "cookiebot|usercentrics|qc-cmp2|cc-window|truste|osano|iubenda|cmplz|borlabs|klaro|sp_message",
);
const ACCEPT =
  /^(?:(?:i |yes,? (?:i )?|alle? |tout |j['’])?(?:accept|agree|allow|consent|understand|akzeptieren|zustimmen|einverstanden|acept|accett|aceit|akkoord|принять|同意)|yes, i|got it|ok(?:ay)?\b)/i;
const MOST_NOTICES = 3;
/** In characters. A longer link is a headline that begins with "Agree" or "Allow". */
const LONGEST_LABEL = 40;
const LAYOUT_NAME = /(?:has|with|no)-|content|article|story|post|main/i;
const COMMENTS_NAME =
  /(?:^|\s)(?:comments|comments?[-_]?(?:list|area|section|thread|container|wrapper))(?:\s|$)/i;
const SIGNPOST =
  /^\s*(?:advertisement|(?:story|article) continues below.{0,20}|related(?: (?:stories|articles|posts))?:?)\s*$/i;
/** With fewer characters than this beside them, the comments or the links are what the page is for. */
const SHORTEST_ARTICLE = 200;
const SHORTEST_HEADLINE = 25;

/** What is known of the page as a whole. */
interface Outline {
  letters: number;
  headlines: number;
  /** Whether the page says where its content is. */
  marked: boolean;
  /** Whether it has an article's worth of text outside its links. */
  hasProse: boolean;
  /** The elements that are or hold the main part, any article, and a top-level heading. */
  withMain: Set<ParentNode>;
  withContent: Set<ParentNode>;
  withHeadline: Set<ParentNode>;
}

/** The elements that match a selector, and all above them. */
function holdersOf(selector: string, root: Element): Set<ParentNode> {
  const holders = new Set<ParentNode>();
  for (const match of selectAll<AnyNode, Element>(selector, root)) {
    for (let node: ParentNode | null = match; node && !holders.has(node); node = node.parent)
      holders.add(node);
  }
  return holders;
}

function outlineOf(body: Element): Outline {
  const { letters, linked } = sizeOf(body);
  const withParagraph = holdersOf("p", body);
  return {
    letters,
    headlines: selectAll("h1", body).length,
    marked: selectAll<AnyNode, Element>(CONTENT, body).some((part) => withParagraph.has(part)),
    hasProse: letters - linked >= SHORTEST_ARTICLE,
    withMain: holdersOf(MAIN, body),
    withContent: holdersOf(CONTENT, body),
    withHeadline: holdersOf("h1", body),
  };
}

/** A paragraph that is another story's headline, perhaps after a label such as "Read more:". */
function isTeaser(paragraph: Element): boolean {
  const link = sizeOf(paragraph).links === 1 && selectOne<AnyNode, Element>("a[href]", paragraph);
  if (!link || sizeOf(link).letters < SHORTEST_HEADLINE) return false;
  const [headline, whole] = [link, paragraph].map((element) => textContent(element).trim());
  return whole === headline
    ? !FULL_STOP.test(whole)
    : /^[^:]{1,20}:$/.test(whole.replace(headline, "").trim());
}

/** Several links with hardly a word between them, or a line of copyright. */
function isMenuOrNotice(element: Element): boolean {
  const { letters, linked, links } = sizeOf(element);
  if (letters < 120 && /^(?:©|copyright (?:©|\(c\)|\d{4}))/i.test(textContent(element).trim())) return true;
  return links > 1 && linked > 0.9 * letters && !FULL_STOP.test(textContent(element).trim());
}

/**
 * Readability drops most of this from a long article. On a short one it relaxes its rules until it has
 * enough text, and takes the menus and the cookie notice.
 */
function isFurniture(element: Element, page: Outline): boolean {
  const { name: tag, attribs } = element;
  const { letters } = sizeOf(element);
  const isMinor = letters < page.letters / 2;
  const name = nameOf(element);
  // While a dialog is open, the whole page behind it is hidden from screen readers.
  if (attribs["aria-hidden"]?.toLowerCase() === "true" && isMinor && !page.withContent.has(element))
    return !page.withHeadline.has(element);
  if (tag === "footer" || tag === "aside" || FURNITURE_ROLE.test(attribs.role ?? "")) {
    return (
      !page.withMain.has(element) &&
      !/footnote/i.test(name) &&
      !(isInContent(element) && NOTE_NAME.test(name))
    );
  }
  if (/^(?:p|h[2-6])$/.test(tag) && letters < 50 && SIGNPOST.test(textContent(element).trim())) return true;
  if (!/^(?:header|div|section|ul|ol|p|form|table)$/.test(tag) || page.withContent.has(element)) return false;
  // The headline may be in a header, with the standfirst.
  if (page.withHeadline.has(element)) return false;
  const outside = !isInContent(element);
  if (tag === "header") return outside && (page.marked || isMinor);
  if (FURNITURE_NAME.test(name) && !isAnchor(element) && (outside || !isOnSuchSubject(element))) {
    // A name such as "has-sidebar" or "share-price" can be on the article itself, and a cookie policy is all cookies.
    const hasArticleElsewhere = page.marked || (CONSENT_NAME.test(name) && page.withHeadline.size > 0);
    return isMinor || (outside && hasArticleElsewhere && !LAYOUT_NAME.test(name));
  }
  if (page.hasProse && tag === "p" && isTeaser(element)) return true;
  return (outside || (page.hasProse && tag === "ul")) && isMenuOrNotice(element);
}

/** A section whose id is made from its heading, as `sharing-your-data` is. Such an id says nothing of its role. */
function isAnchor(element: Element): boolean {
  const { id = "", class: classes = "" } = element.attribs;
  if (FURNITURE_NAME.test(classes) || !isInContent(element) || COMMENTS_NAME.test(id)) return false;
  const heading = element.children.find((child) => /^h[2-6]$/.test((child as Element).name));
  const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
  return (
    heading !== undefined && lettersOf(textContent(heading)) === lettersOf(id) && !isMenuOrNotice(element)
  );
}

/** Sentences under a name that buttons for sharing have too. */
function isOnSuchSubject(element: Element): boolean {
  const { letters, linked } = sizeOf(element);
  const otherWords = nameOf(element).replace(AMBIGUOUS_NAME, " ");
  return (
    !FURNITURE_NAME.test(otherWords) &&
    letters >= SHORTEST_HEADLINE &&
    linked < letters / 3 &&
    FULL_STOP.test(textContent(element).trim())
  );
}

/** What lies over the page. It can outweigh a short page, which is hidden from screen readers meanwhile. */
function isPopup(element: Element, page: Outline): boolean {
  const { role = "", "aria-modal": modal } = element.attribs;
  const isNamed = POPUP_NAME.test(nameOf(element)) && !page.withContent.has(element) && !isAnchor(element);
  // A page that is itself the cookie notice has its only headline there.
  const holdsHeadline = page.withHeadline.has(element) && page.headlines === 1;
  if (isNamed) return sizeOf(element).letters < page.letters && !holdsHeadline;
  return (/^(?:alert)?dialog$/i.test(role) || modal === "true") && !page.withMain.has(element);
}

function isComments(element: Element, page: Outline): boolean {
  return (
    COMMENTS_NAME.test(nameOf(element)) &&
    !page.withHeadline.has(element) &&
    !page.withMain.has(element) &&
    page.letters - sizeOf(element).letters >= SHORTEST_ARTICLE
  );
}

/** Whatever it is called, a notice about cookies is the text around a button that accepts them. */
function consentNotices(body: Element): Set<ParentNode> {
  const withContent = holdersOf(`h1, ${CONTENT}`, body);
  const notices = new Set<ParentNode>();
  const buttons = selectAll<AnyNode, Element>(
    'button, [role=button], input, a[href="#"], a:not([href])',
    body,
  );
  const accepting = buttons.filter((button) => {
    const label = (hasName(button, "input") ? (button.attribs.value ?? "") : textContent(button)).trim();
    return label.length <= LONGEST_LABEL && ACCEPT.test(label);
  });
  for (let holder of accepting.slice(0, MOST_NOTICES).map(({ parent }) => parent)) {
    while (holder && holder !== body && !/cookie/i.test(textContent(holder))) holder = holder.parent;
    if (holder && !withContent.has(holder)) notices.add(holder);
  }
  return notices;
}

export function removeFurniture(body: Element): void {
  const notices = consentNotices(body);
  prune(body, (element) => isUnwanted(element) || notices.has(element));
  // These go first, as they can outweigh the article by which the rest is measured.
  const whole = outlineOf(body);
  prune(body, (element) => isPopup(element, whole) || isComments(element, whole));
  const page = outlineOf(body);
  prune(body, (element) => isFurniture(element, page));
}
