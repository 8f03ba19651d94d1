// What a page has around and within its article: menus, notices, readers' comments and other stories.
// The lists of names and wordings are model-written.
import { compile } from "css-select";
import type { Element } from "domhandler";
import { nextElementSibling, prevElementSibling, textContent } from "domutils";
import { groupBy } from "../../task/group-by.js";
import { assemble } from "../../text/structure/parts.js";
import { all, hasName, lineage, nameOf, typeOf, word } from "./elements.js";
import type { PagePart } from "./parts.js";

const FURNITURE_ROLE = /^(?:navigation|contentinfo|complementary|search|menu)/i;
/** An aside that is part of the text. */
const NOTE_NAME = word(
  "(?:foot)?notes?|warning|caution|danger|important|alert|tip|callout|admonition|key-?points|summary",
);
/** These two can outweigh a short article. */
const CONSENT_NAME = word("cookie\\w*|consent|gdpr|onetrust|didomi|usercentrics|cc-window|cmplz");
const APPENDAGE_NAME = word(
  "(?<!live-.*)[ck]omm?ent(?!ary|ator)[a-z]*|cmt|disqus|respond|responses|reply|replies|related(?:posts|links)?|next-(?:article|story|post|up)",
);
const FURNITURE_NAME = word(
  "nav|navbar|navigation|modal|popup|breadcrumbs?|sidebar|footer|masthead|newsletter|subscribe|signup|login|sharedaddy|" +
    "recommend\\w*|more-(?:stories|articles)|read-?next|popular|trending|ads?|advert\\w*|promo|cta|skip|" +
    "outbrain|taboola|tag-?(?:list|cloud)|categories|feedback|toc|tags|postmetadata|pagination|pager|author-?(?:bio|box|info|description|profile)|about-(?:the-)?author|paywall|" +
    "copyright|no-?print|hidden-print|print-none",
);
/** These may name an article's subject, as "share-price" and "social-impact" do. */
const AMBIGUOUS_NAME = word(
  "menu|share|sharing|socials?|meta|widget|teasers?|author|banner|subscription|donat\\w*|ratings?|toolbar|tools",
);
const isStatedComment = compile("[itemtype$=Comment], [aria-label=comments i], [data-testid=comment]");
const isStory = compile(
  "main, article, [role=article], [itemtype$=Article], .article, .story, .post, .entry",
);
const isForm = compile("form:has(textarea, [type=email], [type=password])");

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
const DATED = /\d:\d\d|\b20\d\d\b|\b\d\d? \p{L}{3}/u;
const IN_COMMENT =
  /^(?:reply|antworten|répondre|responder|comment by .*|\S+(?: \S+)? (?:says|wrote|sagt|schrieb):?)$/i;
const SIGNPOST =
  /^(?:(?:related(?: (?:stories|articles|posts|news|content))?|read (?:more|next|also)|most (?:read|popular)|advertisement|anzeige):?$|©|more (?:from|stories|news)|also in |you (?:may|might) (?:also|like)|share this|(?:story|article) continues below|(?:ähnliche|weitere) (?:beiträge|artikel|nachrichten)|mehr zum thema|lesen sie auch|.{0,30}auch interess|(?:à )?lire aussi)/i;

/** Three words. A label such as "Daily notices" or "Method" has fewer. */
const HEADLINE = /\S \S+ \S|\p{Lo}{8}/u;
const READ_ON = /(?:read more|continue reading|full story|weiterlesen)\W*$/i;

/** In characters of prose. */
const SHORTEST_STORY = 120;
const LONGEST_TEASER = 500;
/** The share of a headline's letters that a title or a text on its subject has. */
const SAME_SUBJECT = 0.5;
/** In words. */
const LONGEST_HEADLINE = 50;
/** So low a heading may be a writer's name. */
const SIGNATURE_LEVEL = 4;

export const proseOf = (parts: PagePart[] = []) => parts.reduce((sum, { prose = 0 }) => sum + prose, 0);
export const lettersOf = (text = "") => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** The share of a heading's letters that are in words which a text has too. */
export function echoOf(heading: PagePart, text: string): number {
  const letters = lettersOf(text);
  const shared = heading.text
    .split(" ", LONGEST_HEADLINE)
    .map(lettersOf)
    .filter((word) => letters.includes(word));
  return shared.join("").length / lettersOf(heading.text).length;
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

/** A linked headline with a few lines, or a few lines that end in "Read more". */
function isTeaser(parts: PagePart[] = []): boolean {
  if (parts.length > 7 || proseOf(parts) >= LONGEST_TEASER) return false;
  const isHeadline = ({ linked = 0, level, text }: PagePart) => linked > 0.9 && (level || text.length > 12);
  const lead = parts.find((part) => isHeadline(part) || part.prose);
  const { linked, text = "" } = parts.at(-1) ?? {};
  return Boolean((lead && parts.length > 1 && isHeadline(lead)) || (linked && READ_ON.test(text)));
}

/** Labels such as "3 comments" or "Related", and such a heading's section, to its end or to where the text resumes. */
function underSignposts(parts: PagePart[]): PagePart[] {
  let goesOn: ((part: PagePart, before: PagePart) => unknown) | undefined;
  return parts.filter((part, index) => {
    if (goesOn?.(part, parts[index - 1])) return true;
    const { level, text, element, prose } = part;
    const next = parts[index + 1];
    // A manual may have a section on comments, but no date or name under its heading.
    const isComments =
      COMMENTS_HEADING.test(text) ||
      (ON_TALK.test(text) && !next?.prose && !next?.level && DATED.test(next?.text));
    const isSignpost = !prose && (isComments || SIGNPOST.test(text));
    const holder = isSignpost && lineage(element).find((each) => lineage(next?.element).includes(each));
    goesOn =
      holder && level
        ? (each, before) =>
            lineage(each.element).includes(holder) &&
            (each.linked || (each.level ?? Infinity) > level) &&
            (isComments ||
              !each.prose ||
              each.element?.parent !== element?.parent ||
              (before.level && before.linked))
        : undefined;
    return isSignpost;
  });
}

/** Rows of signed texts that can be answered, or that stand under a heading such as "Discussion". */
function commentsIn(parts: PagePart[], partsIn: Map<Element, PagePart[]>, body: Element): Set<Element> {
  const isSignature = ({ prose, bold, linked, kind, text, element }: PagePart) =>
    !prose && !bold && kind !== "code" && (linked || /\d|:$/.test(text) || hasName(element, "div"));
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

/** A last section in which a linked headline leads each line. */
function trailingTeasers(parts: PagePart[]): PagePart[] {
  const body = parts.slice(0, parts.findLastIndex(({ prose }) => prose) + 1);
  const section = body.splice(body.findLastIndex(({ level, bold, linked }) => (level || bold) && !linked));
  const led = section.map(
    ({ opener, prose }, index) => prose && HEADLINE.test(opener ?? section[index - 1]?.opener ?? ""),
  );
  const isList = led.filter(Boolean).length > 1 && !led.includes(false);
  return isList && proseOf(section) < 2 * proseOf(body) ? section : [];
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
  title: string,
): PagePart[] {
  const wholeIn = byElement(whole);
  let [parts, partsIn] = [whole, wholeIn];
  const aroundHeadline = lineage(headline?.element);
  const content = all("main, [role=main], [itemprop=articleBody]", body).flatMap(lineage);
  /** A section whose id is made from its heading, as `cookies-that-we-set` is, is named for its subject. */
  const isAnchor = (element: Element) => {
    const [first] = wholeIn.get(element) ?? [];
    return (
      first.level && (first.element === element || lettersOf(element.attribs.id) === lettersOf(first.text))
    );
  };
  const isNamed = (pattern: RegExp, element: Element) =>
    pattern.test(nameOf(element, isAnchor(element) ? "" : undefined));
  const spared = new Set([body, ...aroundHeadline, ...content]);
  const underHeadline = headline && whole[whole.indexOf(headline) + 1];
  // A sentence right under the headline is its standfirst, whatever its element is called.
  for (const [element, [first, second]] of wholeIn)
    if (!second && first === underHeadline && first.text.endsWith(".")) spared.add(element);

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
  remove(
    (element, held) =>
      isStatedFurniture(element, held) ||
      (isNamed(CONSENT_NAME, element) && held.some(({ text }) => ON_CONSENT.test(text))),
    { least: 0 },
  );

  const comments = commentsIn(whole, wholeIn, body);
  const isAppended = (element: Element) =>
    comments.has(element) || isNamed(APPENDAGE_NAME, element) || isStatedComment(element);
  // Where the text begins with a comment, as in a forum, the comments are the text.
  const lead = parts.slice(parts.indexOf(headline as PagePart) + 1).find(({ prose }) => prose);
  if (!lineage(lead?.element).some((element) => !spared.has(element) && isAppended(element)))
    remove(isAppended);
  remove((element) => isNamed(FURNITURE_NAME, element), { share: 0.5 });
  remove(
    (element, held) => {
      const isSuspect = isNamed(AMBIGUOUS_NAME, element) || element.attribs["aria-hidden"] === "true";
      return (
        isForm(element) ||
        (isSuspect && held.some(({ level }) => !level) && 2 * proseOf(held) <= assemble(held).text.length)
      );
    },
    { share: 0.3 },
  );
  parts = without(parts, underSignposts(parts));
  partsIn = byElement(parts);

  const stories = aroundHeadline.filter(
    (element) => element !== body && proseOf(partsIn.get(element)) >= SHORTEST_STORY,
  );
  const own = stories.find(
    (element) => isStory(element) && (partsIn.get(element) ?? []).filter(({ prose }) => prose).length > 1,
  );
  // Teasers stand in a row. Beside a long item of their type, or as most of a story or page, they are notices.
  const long = [...partsIn].filter(
    ([element, held]) => !spared.has(element) && held[0].level && proseOf(held) >= LONGEST_TEASER,
  );
  const lists = new Map(long.map(([element]) => [element.parent, typeOf(element)]));
  const isItem = (each: Element | null) =>
    each && isTeaser(wholeIn.get(each)) && lists.get(each.parent) !== typeOf(each);
  const isCard = (element: Element) =>
    isItem(element) && [prevElementSibling(element), nextElementSibling(element)].some(isItem);
  if (own) remove((element) => isCard(element) && !lineage(element).includes(own));
  remove(isCard, { least: Math.max(SHORTEST_STORY, proseOf(parts) / 3) });
  if (!headline || !HEADLINE.test(headline.text) || echoOf(headline, title) < SAME_SUBJECT) return parts;

  const start = parts.indexOf(headline);
  const next = parts.findIndex(({ level }, index) => index > start && level === 1);
  const ownIsWhole = proseOf(parts.slice(start, next)) >= SHORTEST_STORY;
  // The next story may only have a headline like the page's own, or follow its element, and be on another subject.
  const story = partsIn.get(own as Element) ?? [];
  const isLike = ownIsWhole && typeOf(parts[next]?.element) === typeOf(headline.element);
  const rest = parts.slice(isLike ? next : parts.indexOf(story[story.length - 1]) + 1);
  const isBare =
    (isLike || own) &&
    rest[0]?.level &&
    HEADLINE.test(rest[0].text) &&
    echoOf(headline, assemble(rest).text) < SAME_SUBJECT;
  // The evidence for these is weak, so they stay, as boilerplate.
  const others = isBare ? rest : trailingTeasers(story);
  for (const part of others) part.kind = "boilerplate";
  // It is surely one if it is marked up as the page's own is.
  remove((element, held) => {
    const heading = held.slice(0, 3).find(({ level }) => level);
    const around = lineage(element);
    if (!heading || isAnchor(element) || around.some((each) => /\blive/i.test(nameOf(each)))) return false;
    const isAlike = (story: Element) =>
      typeOf(story) === typeOf(element) ||
      (element.name === "article" && (heading.level === 1 || held[0].level));
    if (heading.level === 1) return headline.level === 1 && ownIsWhole && stories.some(isAlike);
    // Under a lesser headline, what is short is one more notice.
    const isLong = headline.level === 1 || proseOf(held) >= SHORTEST_STORY;
    return own && isLong && isAlike(own) && !around.includes(own);
  });

  return without(parts, others);
}
