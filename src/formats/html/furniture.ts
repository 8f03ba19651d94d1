// What a page has around and within its article: menus, notices, readers' comments and other stories.
// The lists of names and wordings are model-written.
import type { Element } from "domhandler";
import { nextElementSibling, prevElementSibling, textContent } from "domutils";
import { assemble } from "../../text/structure/parts.js";
import { all, lineage, nameOf, typeOf, word } from "./elements.js";
import type { PagePart } from "./parts.js";

const FURNITURE_ROLE = /^(?:navigation|contentinfo|complementary|search|menu)/i;
/** An aside that is part of the text. */
const NOTE_NAME = word(
  "(?:foot)?notes?|warning|caution|danger|important|alert|tip|callout|admonition|key-?points|summary",
);
/** These two can outweigh a short article. */
const CONSENT_NAME = word(
  "cookies?|consent|gdpr|onetrust|didomi|cookiebot|usercentrics|cc-window|cmplz|borlabs",
);
const APPENDAGE_NAME = word(
  "(?<!live-.*)comments?|commentlist|kommentare?|disqus|respond|responses|reply|replies|related(?:posts|links)?|next-(?:article|story|post|up)",
);
const FURNITURE_NAME = word(
  "nav|navbar|navigation|modal|popup|breadcrumbs?|sidebar|footer|masthead|newsletter|subscribe|signup|login|sharedaddy|" +
    "recommended|recommendations|more-(?:stories|articles)|read-?next|popular|trending|ads?|advert\\w*|promo|cta|skip|" +
    "outbrain|taboola|tag-?(?:list|cloud)|categories|feedback|toc|tags|postmetadata|pagination|pager|author-?(?:bio|box|info|description|profile)|about-(?:the-)?author|paywall|" +
    "copyright|no-?print|hidden-print|print-none",
);
/** These may name an article's subject, as "share-price" and "social-impact" do. */
const AMBIGUOUS_NAME = word(
  "menu|share|sharing|socials?|meta|widget|teasers?|author|banner|subscription|donat\\w*|ratings?|toolbar|tools",
);
const STORY_CLASS = /(?:^|\s)(?:article|story|post|entry)(?:\s|$)/;

const ON_CONSENT = /cookie|consent|privacy|partners|\bdat(?:a|en|os)|données|einwillig|zustimm/i;
const ACCEPT =
  /^(?:\S+ ){0,2}(?:accept|agree|allow|akzeptieren|zustimmen|einverstanden|acept|accett|aceit|akkoord|принять|同意|got it|ok\b).{0,30}$/i;
const COMMENTS_HEADING =
  /^(?:(?:\d+|no|one|ein|keine) (?:comments?|responses?|repl(?:y|ies)|thoughts?|kommentare?|antworten|gedanken?|commentaires?|comentarios?)(?::?$| (?:on|to|zu|sur) )|(?:comments|responses|discussion|kommentare) ?\(\d|(?:readers?['’]?|your) (?:comments|responses|letters):?$|(?:comments|letters) from (?:our )?readers|what (?:our )?readers (?:say|think)|leave a (?:reply|comment)|have your say|join the (?:discussion|conversation)|(?:schreibe?|hinterlasse) einen? (?:kommentar|antwort))/i;
const IN_COMMENT =
  /^(?:reply|antworten|répondre|responder|comment by .*|\S+(?: \S+)? (?:says|wrote|sagt|schrieb):?)$/i;
const SIGNPOST =
  /^(?:(?:related(?: (?:stories|articles|posts|news|content))?|read (?:more|next|also)|most (?:read|popular)|advertisement|anzeige):?$|©|more (?:from|stories|news)|also in |you (?:may|might) (?:also|like)|share this|(?:story|article) continues below|(?:ähnliche|weitere) (?:beiträge|artikel|nachrichten)|mehr zum thema|lesen sie auch|.{0,30}auch interess|(?:à )?lire aussi)/i;

const READ_ON = /(?:read more|continue reading|full story|weiterlesen)\W*$/i;

/** In characters of prose. */
const SHORTEST_STORY = 120;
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

/** Takes parts away, unless less than `least` prose would be left. */
function without(parts: PagePart[], unwanted: PagePart[], least = 1): PagePart[] {
  const gone = new Set(unwanted);
  const rest = parts.filter((part) => !gone.has(part));
  return proseOf(rest) >= Math.min(least, proseOf(parts)) ? rest : parts;
}

/** What the markup itself sets apart. */
function isStatedFurniture(element: Element, [first]: PagePart[]): boolean {
  const { name, attribs } = element;
  if (name === "header" || attribs.role === "banner")
    return !lineage(element).some((each) => /^(?:article|main|section|li)$/.test(each.name));
  const isAside = /^(?:aside|footer|nav)$/.test(name) || FURNITURE_ROLE.test(attribs.role ?? "");
  return isAside && !NOTE_NAME.test(nameOf(element)) && !/^(?:correction|update)/i.test(first.text);
}

/** A section whose id is made from its heading, as `cookies-that-we-set` is, is named for its subject. */
function isAnchor(element: Element, [first]: PagePart[]): unknown {
  return (
    first.level && (first.element === element || lettersOf(element.attribs.id) === lettersOf(first.text))
  );
}

const isNamed = (pattern: RegExp, element: Element, held: PagePart[]) =>
  pattern.test(nameOf(element, isAnchor(element, held) ? "" : undefined));

const isMostlyProse = (parts: PagePart[]) =>
  parts.every(({ level }) => level) || 2 * proseOf(parts) > assemble(parts).text.length;

/** A linked headline with a few lines, or a few lines that end in "Read more". */
function isTeaser(parts: PagePart[] = []): boolean {
  if (parts.length > 7 || proseOf(parts) >= LONGEST_TEASER) return false;
  const isHeadline = ({ linked = 0, level, text }: PagePart) => linked > 0.9 && (level || text.length > 12);
  const lead = parts.find((part) => isHeadline(part) || part.prose);
  const { linked, text = "" } = parts.at(-1) ?? {};
  return Boolean((lead && parts.length > 1 && isHeadline(lead)) || (linked && READ_ON.test(text)));
}

/** The elements that are of a kind, as their neighbour is too. */
function inRow(isOfKind: (element: Element) => unknown): (element: Element) => unknown {
  return (element) =>
    isOfKind(element) &&
    [prevElementSibling(element), nextElementSibling(element)].some((each) => each && isOfKind(each));
}

/** The parts from a heading such as "3 comments" or "Related" to the end of its section, or to where the text resumes. */
function underSignposts(parts: PagePart[]): PagePart[] {
  let section: { heading: PagePart; holder?: Element; isComments: boolean } | undefined;
  return parts.filter((part, index) => {
    const { level = Infinity, text, element, prose } = part;
    const before = parts[index - 1];
    if (section) {
      const { heading, holder, isComments } = section;
      const resumes =
        prose && element?.parent === heading.element?.parent && !(before.level && before.linked);
      if (
        !lineage(element).some((each) => each === holder) ||
        (level <= (heading.level ?? 0) && !part.linked) ||
        (resumes && !isComments)
      )
        section = undefined;
    }
    // A manual may have a section on comments, but no date or name under its heading.
    const isSigned = parts[index + 1]?.prose === 0 && parts[index + 1].kind !== "code";
    const isComments =
      !prose &&
      (COMMENTS_HEADING.test(text) ||
        (isSigned && /^(?:comments|responses|replies|kommentare)$/i.test(text)));
    const isSignpost = isComments || (!prose && SIGNPOST.test(text));
    if (isSignpost && part.level && !section) {
      const aroundNext = new Set(lineage(parts[index + 1]?.element));
      section = { heading: part, holder: lineage(element).find((each) => aroundNext.has(each)), isComments };
    }
    return section || isSignpost;
  });
}

/** Without what lies over the page: dialogs, and the text on cookies around a button that accepts them. */
export function withoutOverlays(
  parts: PagePart[],
  body: Element,
  headline: PagePart | undefined,
): PagePart[] {
  const partsIn = byElement(parts);
  const notices = all('button, [role=button], input, a[href="#"], a:not([href])', body)
    .filter((button) => ACCEPT.test((button.attribs.value ?? textContent(button)).trim()))
    .slice(0, 3)
    .flatMap(
      (button) =>
        lineage(button).find((each) => partsIn.get(each)?.some(({ text }) => /cookie/i.test(text))) ?? [],
    );
  const content = new Set([headline?.element, ...all("main, article", body)].flatMap(lineage));
  const overlays = [...notices, ...all("[role$=dialog], [aria-modal=true]", body)].filter(
    (each) => !content.has(each),
  );
  return without(
    parts,
    overlays.flatMap((overlay) => partsIn.get(overlay) ?? []),
  );
}

/** What is left when each kind of furniture is taken away, from the surest kind to the least sure. */
export function withoutFurniture(
  whole: PagePart[],
  body: Element,
  headline: PagePart | undefined,
  isTitled: boolean,
): PagePart[] {
  const wholeIn = byElement(whole);
  let [parts, partsIn] = [whole, wholeIn];
  const aroundHeadline = lineage(headline?.element);
  const content = all("main, [role=main], [itemprop=articleBody]", body).flatMap(lineage);
  const spared = new Set([body, ...aroundHeadline, ...content]);

  /** Takes the elements that `picks`, but none with more than `share` of the prose, nor any if less than `least` is left. */
  function remove(
    picks: (element: Element, held: PagePart[]) => unknown,
    { least = 1, share = 1 } = {},
  ): void {
    const most = share * proseOf(parts);
    const gone = [...partsIn].flatMap(([element, held]) =>
      !spared.has(element) && picks(element, held) && proseOf(held) <= most ? held : [],
    );
    const rest = without(parts, gone, least);
    if (rest.length < parts.length) [parts, partsIn] = [rest, byElement(rest)];
  }

  // A wrapper of the whole page may be called "cookies-unset".
  const isConsent = (element: Element, held: PagePart[]) =>
    isNamed(CONSENT_NAME, element, held) &&
    (!/cookie/i.test(nameOf(element)) || held.some(({ text }) => ON_CONSENT.test(text)));
  remove((element, held) => isStatedFurniture(element, held) || isConsent(element, held), { least: 0 });

  const isComment = inRow((element) => {
    const held = wholeIn.get(element) ?? [];
    return (
      held.length > 1 && held.some(({ text }) => IN_COMMENT.test(text)) && !held.some(({ level }) => level)
    );
  });
  const isAppended = (element: Element) =>
    isNamed(APPENDAGE_NAME, element, partsIn.get(element) ?? []) ||
    element.attribs.itemtype?.endsWith("Comment") ||
    isComment(element);
  // Where the text begins with a comment, as in a forum, the comments are the text.
  const lead = parts.slice(parts.indexOf(headline as PagePart) + 1).find(({ prose }) => prose);
  if (!lineage(lead?.element).some((element) => !spared.has(element) && isAppended(element)))
    remove(isAppended);
  remove(
    (element, held) => isNamed(FURNITURE_NAME, element, held) || element.attribs["aria-hidden"] === "true",
    { share: 0.5 },
  );
  remove((element, held) => isNamed(AMBIGUOUS_NAME, element, held) && !isMostlyProse(held), { share: 0.3 });
  const fields = new Set(all("textarea, [type=email], [type=password]", body).flatMap(lineage));
  remove((element) => element.name === "form" && fields.has(element), { share: 0.3 });
  parts = without(parts, underSignposts(parts));
  partsIn = byElement(parts);

  // Beside a long item of their type, or as most of a page that is no story, teasers are a list of notices.
  const stories = aroundHeadline.filter(
    (element) => element !== body && proseOf(partsIn.get(element)) >= SHORTEST_STORY,
  );
  const own = stories.find(({ name, attribs }) => name === "article" || STORY_CLASS.test(attribs.class));
  const long = [...partsIn].filter(
    ([element, held]) => !spared.has(element) && held[0].level && proseOf(held) >= LONGEST_TEASER,
  );
  const lists = new Map(long.map(([element]) => [element.parent, typeOf(element)]));
  const isCard = inRow(
    (element) => isTeaser(wholeIn.get(element)) && lists.get(element.parent) !== typeOf(element),
  );
  remove(isCard, { least: own ? 1 : Math.max(SHORTEST_STORY, proseOf(parts) / 3) });

  // The next story has a top-level headline that is not the page's title, or is marked up as the page's own story is.
  const start = parts.indexOf(headline as PagePart);
  const next = parts.findIndex(({ level }, index) => index > start && level === 1);
  const ownIsWhole = proseOf(parts.slice(start, next)) >= SHORTEST_STORY;
  const isNextStory = (element: Element, held: PagePart[]) => {
    const level = held.slice(0, 3).find((part) => part.level)?.level;
    const around = lineage(element);
    if (
      !level ||
      level < (headline?.level ?? 1) ||
      isAnchor(element, held) ||
      around.some((each) => /\blive/i.test(nameOf(each)))
    )
      return false;
    const isArticle = element.name === "article" && (level === 1 || held[0].level);
    const isAlike = (story: Element) => isArticle || typeOf(story) === typeOf(element);
    if (level === 1 && ownIsWhole && stories.some(isAlike)) return true;
    // Under a lesser headline, what is short is one more notice.
    return (
      own &&
      isAlike(own) &&
      !around.includes(own) &&
      (headline?.level === 1 || proseOf(held) >= SHORTEST_STORY)
    );
  };
  if (isTitled) remove(isNextStory);
  return parts;
}
