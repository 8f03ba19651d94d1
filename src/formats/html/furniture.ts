// What a page has around and within its article: menus, notices, readers' comments and other stories.
// The lists of names and wordings are model-written.
import type { Element } from "domhandler";
import { nextElementSibling, prevElementSibling, textContent } from "domutils";
import { groupBy } from "../../task/group-by.js";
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
  "(?<!live-.*)[ck]omm?ent(?!ary|ator)[a-z]*|cmt|disqus|respond|responses|reply|replies|related(?:posts|links)?|next-(?:article|story|post|up)",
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
const STORY_NAME = /(?:^|\s)(?:article|story|post|entry)(?:\s|$)/;

const ON_CONSENT = /cookie|consent|privacy|partners|\bdat(?:a|en|os)|données|einwillig|zustimm/i;
const ACCEPT =
  /^(?:\S+ ){0,2}(?:accept|agree|allow|akzeptieren|zustimmen|einverstanden|acept|accett|aceit|akkoord|принять|同意|got it|ok\b).{0,30}$/i;
const TALK =
  "[ck]omm?ent\\w*|responses|response(?= to)|repl(?:y|ies)|dis[ck]ussion|r[eé]actions|antwort\\w*|thoughts?|gedanken?|conversation";
/** A paper has a "Discussion" too, and a manual a section on comments, so it takes a count or a word for the readers. */
const COMMENTS_HEADING = new RegExp(
  String.raw`^(?:\d+|no|one|k?ein|keine|reader\S*|your|vos|leave a|join the|\S+ einen?) (?:${TALK})(?::?$| (?:on|to|zu|sur) )|^(?:${TALK}) ?\(\d|from (?:our )?readers$|readers (?:say|think)$|^have your say`,
  "i",
);
const ON_TALK = new RegExp(`^(?:${TALK})$`, "i");
const IN_COMMENT =
  /^(?:reply|antworten|répondre|responder|comment by .*|\S+(?: \S+)? (?:says|wrote|sagt|schrieb):?)$/i;
const SIGNPOST =
  /^(?:(?:related(?: (?:stories|articles|posts|news|content))?|read (?:more|next|also)|most (?:read|popular)|advertisement|anzeige):?$|©|more (?:from|stories|news)|also in |you (?:may|might) (?:also|like)|share this|(?:story|article) continues below|(?:ähnliche|weitere) (?:beiträge|artikel|nachrichten)|mehr zum thema|lesen sie auch|.{0,30}auch interess|(?:à )?lire aussi)/i;

const READ_ON = /(?:read more|continue reading|full story|weiterlesen)\W*$/i;

/** In characters of prose. */
const SHORTEST_STORY = 120;
const LONGEST_TEASER = 500;
const HEADLINE_WORDS = 3;
/** So low a heading may be a writer's name. */
const SIGNATURE_LEVEL = 4;

export const proseOf = (parts: PagePart[] = []) => parts.reduce((sum, { prose = 0 }) => sum + prose, 0);
export const lettersOf = (text = "") => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** Whether a text has most of a headline's longer words, by their first letters. */
export function echoes(text: string, headline: PagePart): boolean {
  const stems = headline.text.toLowerCase().match(/(?<!\p{L})\p{L}{5}/gu) ?? [];
  return 2 * stems.filter((stem) => text.toLowerCase().includes(stem)).length > stems.length;
}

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

/** Rows of signed texts that can be answered, or that stand under a heading such as "Discussion". */
function commentsIn(parts: PagePart[], partsIn: Map<Element, PagePart[]>, body: Element): Set<Element> {
  const isSignature = ({ prose, bold, kind }: PagePart) => !prose && !bold && !/code|caption/.test(kind);
  const isChapter = ({ level = Infinity }: PagePart) => level < SIGNATURE_LEVEL;
  const signed = [...partsIn].filter(
    ([, held]) => proseOf(held) && held.some(isSignature) && !held.some(isChapter),
  );
  const answerable = new Set(
    [
      ...all("a, button", body).filter((control) => IN_COMMENT.test(textContent(control).trim())),
      ...parts.filter(({ text }) => IN_COMMENT.test(text)).map(({ element }) => element),
    ].flatMap(lineage),
  );
  const underTalk = new Set(parts.filter((_, index) => ON_TALK.test(parts[index - 1]?.text)));
  return new Set(
    [...groupBy(signed, ([{ parent }]) => parent).values()]
      .map((row) => (underTalk.has(row[0][1][0]) ? row : row.filter(([each]) => answerable.has(each))))
      .flatMap((row) => (row.length > 1 ? row.map(([element]) => element) : [])),
  );
}

const isWordy = (text = "") => text.split(" ").length >= HEADLINE_WORDS;

/** Stories that no element sets apart: each has a headline that is set like the page's own, and few of its words. */
function bareStories(parts: PagePart[], headline: PagePart): PagePart[] {
  const isPeer = ({ level, element }: PagePart) => level && typeOf(element) === typeOf(headline.element);
  let top: PagePart | undefined;
  const stories = groupBy(parts, (part) => (top = isPeer(part) ? part : top));
  stories.delete(undefined);
  if (proseOf(stories.get(headline)) < SHORTEST_STORY) return [];
  const [, home] = lineage(headline.element);
  return [...stories.values()].flatMap((story) => {
    const [{ id }, parent] = [story[0].element?.attribs ?? {}, lineage(story[0].element)[1]];
    // Several headings in one element are its chapters.
    const isApart =
      (headline.level === 1 && stories.size === 2) || (parent !== home && typeOf(parent) === typeOf(home));
    return isApart &&
      story[0] !== headline &&
      !echoes(assemble(story).text, headline) &&
      !id &&
      isWordy(story[0].text)
      ? story
      : [];
  });
}

/** A last section in which a linked headline leads each line. */
function trailingTeasers(parts: PagePart[]): PagePart[] {
  const end = parts.findLastIndex(({ prose }) => prose) + 1;
  const start = parts.slice(0, end).findLastIndex(({ level, bold, linked }) => (level || bold) && !linked);
  const section = parts.slice(start, end);
  const isLed = ({ prose, opener }: PagePart, index: number) =>
    !prose || isWordy(opener) || (isWordy(section[index - 1]?.opener) && !section[index - 1].prose);
  return section.every(isLed) && proseOf(section) < 2 * proseOf(parts.slice(0, start)) ? section : [];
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

  const comments = commentsIn(whole, wholeIn, body);
  const isAppended = (element: Element) =>
    comments.has(element) ||
    isNamed(APPENDAGE_NAME, element, partsIn.get(element) ?? []) ||
    [
      element.name,
      element.attribs.itemtype,
      element.attribs["aria-label"],
      element.attribs["data-testid"],
    ].some((name) => /(?:^|[/-])comments?$/i.test(name));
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
  const own = stories.find(
    (element) =>
      STORY_NAME.test(`${element.name} ${element.attribs.class} ${element.attribs.role}`) &&
      (partsIn.get(element) ?? []).filter(({ prose }) => prose).length > 1,
  );
  const long = [...partsIn].filter(
    ([element, held]) => !spared.has(element) && held[0].level && proseOf(held) >= LONGEST_TEASER,
  );
  const lists = new Map(long.map(([element]) => [element.parent, typeOf(element)]));
  const isCard = inRow(
    (element) => isTeaser(wholeIn.get(element)) && lists.get(element.parent) !== typeOf(element),
  );
  if (own) remove((element) => isCard(element) && !lineage(element).includes(own));
  remove(isCard, { least: Math.max(SHORTEST_STORY, proseOf(parts) / 3) });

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
  if (!isTitled || start === -1) return parts;
  remove(isNextStory);
  const loose = [
    ...bareStories(parts, headline as PagePart),
    ...trailingTeasers(partsIn.get(own as Element) ?? []),
  ];
  for (const part of loose) part.kind = "boilerplate";
  return without(parts, loose);
}
