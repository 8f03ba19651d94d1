// Which of a page's parts are its article: those from its headline to the end of the element that holds its prose.
import { type Element, isTag } from "domhandler";
import { groupBy } from "../../task/group-by.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { hasName, lineage, typeOf, word } from "./elements.js";
import { byElement, echoOf, lettersOf, proseOf, withoutFurniture, withoutOverlays } from "./furniture.js";
import { type PagePart, partsOf } from "./parts.js";

/** Each part is listed under every element around it. A page that would have more entries is read whole. */
const MAX_NESTED_PARTS = 1_000_000;
/** The share of the page's prose that the article's core holds at least. */
const CORE_SHARE = 0.6;
/** In characters. So long a line is prose even without a full stop, as a standfirst often is. */
const LONG_LINE = 50;
/** In characters of prose. On a shorter page, such as a status page, a word or two may be the news. */
const LONG_ARTICLE = 600;
/** The share of a headline's letters. */
const SHARED_WITH_TITLE = 0.7;
const FEWEST_ROWS = 3;
const LONGEST_APPEAL = 250;

const POST_CLASS = word("post|notice|item|update|announcement");
/** The end of a statement. A headline has none, though it may end in a question mark. */
const FULL_STOP = /(?<!\.)[.。।]["”’»)]?$/;
/** What a site adds to each of its articles. Model-written. */
const APPEAL =
  /\b(?:our|unser\w*|notre|nuestro)(?: \S+){0,2} newsletter|^subscribe\b|\bfollow us\b|\bfolgen? (?:Sie )?uns\b|abonnieren\b|^(?:this entry was posted|posted in|filed under|veröffentlicht in|tags:|schlagw\S+:|kategorien?:|categor(?:y|ies):)/i;

const CREDIT = /^\(?(?:©|(?:[fp]h?otos?|image|bild|quelle)(?: credit)?(?::| via| by) ).{2,60}$/i;

/** A menu's item or another story's headline, perhaps after "Read more:", but not a sentence that is mostly a link. */
function isLink({ linked = 0, text }: PagePart): boolean {
  const hasOwnWords = linked < 0.97 && text.length > 30 && !/^.{0,25}:|[|·»›[]/.test(text);
  return linked > 0.7 && !FULL_STOP.test(text) && !hasOwnWords;
}

function proseIn(part: PagePart): number {
  const { kind, text, linked = 0 } = part;
  if (isLink(part) || /^(?:heading|byline|caption|boilerplate)$/.test(kind)) return 0;
  const isProse = kind === "table-row" || text.length >= LONG_LINE || ENDS_SENTENCE.test(text);
  return isProse ? Math.ceil(text.length * (1 - linked)) : 0;
}

/** The heading that is most of the page's title, in nearly the same words. */
function findHeadline(parts: PagePart[], title: string): PagePart | undefined {
  const worth = (part: PagePart) => {
    const share = part.level ? echoOf(part, title) : 0;
    const shared = share * lettersOf(part.text).length;
    const isNamed = share >= SHARED_WITH_TITLE && shared > lettersOf(title).length / 4;
    return isNamed ? shared * (part.level === 1 ? 2 : 1) : 0;
  };
  return parts.filter(worth).sort((a, b) => worth(b) - worth(a))[0];
}

/** The innermost element with most of the prose. If it is one of several sections or notices, then the one around them. */
function findCore(partsIn: Map<Element, PagePart[]>, least: number): Element | undefined {
  const [holders] = [...partsIn]
    .filter(([{ name }, held]) => (held.length > 1 || name === "article") && proseOf(held) >= least)
    .map(([element]) => lineage(element))
    .sort((a, b) => b.length - a.length);
  const isSection = (element: Element) => {
    const [first, second] = partsIn.get(element) ?? [];
    const isHeaded =
      second &&
      (first.level || first.bold || second.level || (second.prose && !first.prose && !first.linked)) &&
      !isLink(second);
    return isHeaded || (first?.prose && POST_CLASS.test(element.attribs.class));
  };
  const hasTwin = (element: Element) =>
    element.parent?.children.some(
      (each) => isTag(each) && each !== element && typeOf(each) === typeOf(element) && isSection(each),
    );
  return holders?.findLast((_, index) => index === 0 || hasTwin(holders[index - 1]));
}

/** Links, appeals, credits, stray labels, and headings over nothing else. */
function markTrimmings(parts: PagePart[], headline: PagePart | undefined): void {
  const isLong = proseOf(parts) > LONG_ARTICLE;
  const byType = groupBy(parts, ({ element }) => typeOf(element));
  // Short lines that are set alike are the text, or the rows of a list of prices or states.
  const isLabel = ({ kind, text, prose, element }: PagePart) =>
    kind === "paragraph" &&
    !prose &&
    !/: \S|\p{Sc}|[%✓✗☐☑]/u.test(text) &&
    !/stock|stat(?:us|e)|availab/i.test(element?.attribs.class ?? "") &&
    (byType.get(typeOf(element))?.length ?? 0) < FEWEST_ROWS;
  let next: PagePart | undefined;
  for (const [index, part] of [...parts.entries()].reverse()) {
    const { kind, level, text, linked, prose } = part;
    // A long article's last lines, with a link and no full stop: "Try our podcast!"
    const isParting =
      isLong && !next && linked && kind === "paragraph" && !FULL_STOP.test(text) && !parts[index - 1]?.level;
    const isAppeal =
      text.length < LONGEST_APPEAL && (isParting || ((linked || !next || !prose) && APPEAL.test(text)));
    const isTrimming = level
      ? isLong && part !== headline && (!next || (next.level ?? Infinity) <= level)
      : isLink(part) || isAppeal || (isLong && isLabel(part));
    if (isTrimming) part.kind = "boilerplate";
    else if (CREDIT.test(text)) part.kind = "byline";
    else next = part;
  }
}

/** Furniture is left out. Prose that is only outside the article stays, as boilerplate. */
export function findArticle(body: Element, title = ""): { parts: PagePart[]; headline?: PagePart } {
  const visible = partsOf(body);
  if (visible.reduce((sum, { element }) => sum + lineage(element).length, 0) > MAX_NESTED_PARTS)
    return { parts: visible };
  for (const part of visible) part.prose = proseIn(part);
  const titled = findHeadline(visible, title);
  const whole = withoutOverlays(visible, body, titled);
  const isOverStandfirst = ({ level, element }: PagePart, index: number) =>
    level && hasName(element?.parent, "header") && whole[index + 1]?.prose;
  const headline =
    titled ?? whole.find((part) => part.level === 1 && !isLink(part)) ?? whole.find(isOverStandfirst);
  const kept = withoutFurniture(whole, body, headline, title);
  if (proseOf(kept) === 0) return { parts: kept, headline };

  const partsIn = byElement(kept);
  const holders = lineage(findCore(partsIn, CORE_SHARE * proseOf(kept)) ?? body);
  const aroundHeadline = lineage(headline?.element);
  const holder = holders.find(
    (element) =>
      /^(?:article|main)$/.test(element.attribs.role ?? element.name) || aroundHeadline.includes(element),
  );
  const held = partsIn.get(holder ?? holders[0]) ?? kept;
  const top = headline ? kept.indexOf(headline) : -1;
  // On a page with hardly any prose, such as a list of vacancies, the links under the headline are the text.
  if (top !== -1 && proseOf(kept) < LONG_ARTICLE / 3)
    for (const part of kept.slice(top)) if (part.kind === "list-item") part.linked = 0;
  let first = kept.indexOf(held.find((part) => part.level || !isLink(part)) ?? held[0]);
  if (top !== -1 && proseOf(kept.slice(first, top)) < proseOf(held) / 4) first = top;
  // After the core, it takes prose to carry the article on.
  const core = new Set(partsIn.get(holders[0]));
  const isText = (part: PagePart) => part.prose || (core.has(part) && !isLink(part) && !part.level);
  const last = kept.indexOf(held.findLast(isText) ?? held[0]);
  const article = new Set(kept.slice(first, last + 1));
  markTrimmings([...article], headline);
  for (const part of kept) {
    if (part.prose && lineage(part.element).some(({ attribs }) => attribs.role === "alert"))
      article.add(part);
    if (!article.has(part)) part.kind = "boilerplate";
  }
  const stays = (part: PagePart) => article.has(part) || (part.prose && part.kind === "boilerplate");
  return { parts: whole.filter(stays), headline };
}
