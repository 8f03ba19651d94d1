// What a page has around and within its article: menus, notices, readers' comments and other stories.
// The lists of names and wordings are model-written.
import type { Element } from "domhandler";
import { nextElementSibling, prevElementSibling, textContent } from "domutils";
import { all, lineage, nameOf, typeOf, word } from "./elements.js";
import type { PagePart } from "./parts.js";

const FURNITURE_ROLE = /^(?:navigation|contentinfo|complementary|search|menu|menubar|(?:alert)?dialog)$/i;
/** An aside that is part of the text. */
const NOTE_NAME = word(
  "(?:foot)?notes?|warning|caution|danger|important|alert|tip|callout|admonition|key-?points|summary",
);
/** These two can outweigh a short article. */
const POPUP_NAME = word(
  "cookies?|consent|gdpr|modal|popup|onetrust|didomi|cookiebot|usercentrics|cc-window|cmplz|borlabs",
);
const APPENDAGE_NAME = word(
  "(?<!live-.*)comments?|commentlist|kommentare?|disqus|respond|responses|replies|related(?:posts|links)?|next-(?:article|story|post|up)",
);
const FURNITURE_NAME = word(
  "nav|navbar|navigation|menu|breadcrumbs?|sidebar|footer|masthead|newsletter|subscribe|signup|login|sharedaddy|" +
    "recommended|recommendations|more-(?:stories|articles)|read-?next|popular|trending|ads?|advert\\w*|promo|cta|skip|" +
    "toc|tags|postmetadata|pagination|pager|author-?(?:bio|box|info|description|profile)|about-(?:the-)?author|paywall|" +
    "copyright|no-?print|hidden-print|print-none",
);
/** These may name an article's subject, as "share-price" and "social-impact" do. */
const AMBIGUOUS_NAME = word(
  "share|sharing|socials?|meta|widget|teasers?|author|banner|subscription|donat\\w*|ratings?|toolbar|tools",
);
const STORY_NAME = word("article|story|post|entry");

const ACCEPT =
  /^(?:\S+ ){0,2}(?:accept|agree|allow|akzeptieren|zustimmen|einverstanden|acept|accett|aceit|akkoord|принять|同意|got it|ok\b).{0,30}$/i;
const COMMENTS_HEADING =
  /^(?:(?:\d+|no|one|ein|keine) (?:comments?|responses?|repl(?:y|ies)|thoughts?|kommentare?|antworten|gedanken?|commentaires?|comentarios?)(?::?$| (?:on|to|zu|sur) )|(?:comments|responses|discussion|kommentare) ?\(\d|(?:reader(?:s['’]?)? (?:comments|responses)|kommentare):?$|leave a (?:reply|comment)|have your say|join the (?:discussion|conversation)|(?:schreibe?|hinterlasse) einen? (?:kommentar|antwort))/i;
const SIGNPOST =
  /^(?:(?:related(?: (?:stories|articles|posts|news|content))?|read (?:more|next|also)|most (?:read|popular)|advertisement|anzeige):?$|©|more (?:from|stories)|you (?:may|might) also|share this|(?:story|article) continues below|(?:ähnliche|weitere) (?:beiträge|artikel|nachrichten)|mehr zum thema|lesen sie auch|.{0,30}auch interess|(?:à )?lire aussi)/i;

/** In characters of prose. With less beside them, the comments or the teasers are what the page is for. */
const SHORTEST_NOTICE = 60;
const SHORTEST_ARTICLE = 200;
const LONGEST_TEASER = 500;

export const proseOf = (parts: PagePart[] = []) => parts.reduce((sum, { prose = 0 }) => sum + prose, 0);
export const lettersOf = (text = "") => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** The parts under each element. */
export function byElement(parts: PagePart[]): Map<Element, PagePart[]> {
  const partsIn = new Map<Element, PagePart[]>();
  for (const part of parts) {
    for (const element of lineage(part.element))
      if (!partsIn.get(element)?.push(part)) partsIn.set(element, [part]);
  }
  return partsIn;
}

/** What the markup itself sets apart. */
function isStatedFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (name === "header" || attribs.role === "banner")
    return !lineage(element).some((each) => /^(?:article|main|section|li)$/.test(each.name));
  const isAside = /^(?:aside|footer|nav)$/.test(name) || FURNITURE_ROLE.test(attribs.role ?? "");
  return (isAside && !NOTE_NAME.test(nameOf(element))) || attribs["aria-modal"] === "true";
}

/** A section whose id is made from its heading, as `cookies-that-we-set` is, is named for its subject. */
function isNamed(pattern: RegExp, element: Element, [first]: PagePart[]): boolean {
  const { id = "", class: classes = "" } = element.attribs;
  const isAnchor =
    first.element === element
      ? first.level
      : first.level && /[-_]/.test(id) && lettersOf(id) === lettersOf(first.text);
  return pattern.test(isAnchor ? classes : nameOf(element));
}

function isMostlyProse(parts: PagePart[]): boolean {
  return (
    proseOf(parts) > parts.reduce((sum, { text }) => sum + text.length, 0) / 2 ||
    parts.every(({ level }) => level)
  );
}

/** A linked headline with a few lines, and perhaps a date or a label over it. */
function isTeaser(parts: PagePart[] = []): boolean {
  const isHeadline = ({ linked = 0, level, text }: PagePart) => linked > 0.9 && (level || text.length > 12);
  return (
    parts.length > 1 &&
    parts.length < 8 &&
    parts.slice(0, 3).some(isHeadline) &&
    proseOf(parts) < LONGEST_TEASER
  );
}

/** The parts from a heading such as "3 comments" or "Related" to the end of its section, or to where the text resumes. */
function underSignposts(parts: PagePart[]): PagePart[] {
  const partsIn = byElement(parts);
  let section: { heading: PagePart; last?: PagePart; isComments: boolean } | undefined;
  return parts.filter((part, index) => {
    const { level = Infinity, text, element, prose } = part;
    const before = parts[index - 1];
    if (section) {
      const { heading, last, isComments } = section;
      const resumes =
        prose && element?.parent === heading.element?.parent && !(before.level && before.linked);
      if (before === last || (level <= (heading.level ?? 0) && !part.linked) || (resumes && !isComments))
        section = undefined;
    }
    const isComments = !prose && COMMENTS_HEADING.test(text);
    const isSignpost = isComments || (!prose && SIGNPOST.test(text));
    if (isSignpost && part.level && !section) {
      const held = lineage(element)
        .map((each) => partsIn.get(each))
        .find((each) => each?.at(-1) !== part);
      section = { heading: part, last: held?.at(-1), isComments };
    }
    return section || isSignpost;
  });
}

/** What is left when each kind of furniture is taken away, from the surest kind to the least sure. */
export function withoutFurniture(
  whole: PagePart[],
  body: Element,
  headline: PagePart | undefined,
): PagePart[] {
  let parts = whole;
  let partsIn = byElement(parts);
  const aroundHeadline = lineage(headline?.element);
  const content = all("main, [role=main], [itemprop=articleBody]", body).flatMap(lineage);
  const spared = new Set([body, ...aroundHeadline, ...content]);

  /** Takes parts away, unless less than `least` prose would be left. */
  function remove(unwanted: PagePart[], least: number): void {
    const gone = new Set(unwanted);
    const rest = parts.filter((part) => !gone.has(part));
    if (rest.length === parts.length || proseOf(rest) < Math.min(least, proseOf(parts))) return;
    [parts, partsIn] = [rest, byElement(rest)];
  }
  /** The parts of the elements that `picks`, but not of one that holds more than `share` of the prose. */
  function pick(picks: (element: Element, held: PagePart[]) => unknown, share = 1): PagePart[] {
    const most = share * proseOf(parts);
    return [...partsIn].flatMap(([element, held]) =>
      !spared.has(element) && picks(element, held) && proseOf(held) <= most ? held : [],
    );
  }

  // Whatever it is called, a notice about cookies is the text around a button that accepts them.
  const notices = all('button, [role=button], input, a[href="#"], a:not([href])', body)
    .filter((button) => ACCEPT.test((button.attribs.value ?? textContent(button)).trim()))
    .slice(0, 3)
    .map((button) =>
      lineage(button).find((each) => partsIn.get(each)?.some(({ text }) => /cookie/i.test(text))),
    );
  remove(
    pick((element) => isStatedFurniture(element) || notices.includes(element)),
    0,
  );
  remove(
    pick((element, held) => isNamed(POPUP_NAME, element, held)),
    0,
  );
  remove(
    pick(
      (element, held) => isNamed(APPENDAGE_NAME, element, held) || /comment/i.test(element.attribs.itemprop),
    ),
    SHORTEST_NOTICE,
  );
  remove(
    pick(
      (element, held) => isNamed(FURNITURE_NAME, element, held) || element.attribs["aria-hidden"] === "true",
      0.5,
    ),
    1,
  );
  remove(
    pick((element, held) => isNamed(AMBIGUOUS_NAME, element, held) && !isMostlyProse(held), 0.3),
    SHORTEST_NOTICE,
  );
  remove(underSignposts(parts), SHORTEST_NOTICE);

  // Cards that lead to other pages. Where they are most of a page that is no article, they are its list of notices.
  const isCard = (element: Element | null) => element && isTeaser(partsIn.get(element));
  const cards = pick(
    (element) =>
      isCard(element) && (isCard(prevElementSibling(element)) || isCard(nextElementSibling(element))),
  );
  const stories = aroundHeadline.filter((element) => proseOf(partsIn.get(element)) >= 2 * SHORTEST_NOTICE);
  const own =
    stories.find(({ name }) => name === "article") ??
    stories.find(({ attribs }) => STORY_NAME.test(attribs.class ?? ""));
  remove(cards, own ? SHORTEST_NOTICE : Math.max(SHORTEST_ARTICLE, proseOf(parts) / 3));

  // The next story is marked up as the page's own is, with a headline of its own. A live page's posts are too.
  const isNextStory = (element: Element, held: PagePart[]) =>
    element.name === own?.name &&
    (own.name === "article" || typeOf(element) === typeOf(own)) &&
    held.slice(0, 3).some(({ level = 9 }) => level <= (headline?.level ?? 1) + 1) &&
    !lineage(element).some((each) => each === own || /\blive/i.test(nameOf(each)));
  remove(pick(isNextStory), 0);
  return parts;
}
