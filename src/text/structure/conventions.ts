// Structure that a format does not state, but that writers' conventions give away: "Fig. 2." begins a caption, and
// what stands under "References" is references. The word lists are model-written.
import type { BlockKind } from "../../task/blocks.js";
import { ENDS_SENTENCE, type Part } from "./parts.js";

const LONGEST_HEADING = 100;
/** In words. */
const SHORTEST_SENTENCE = 10;
const LONGEST_NOTICE = 300;
/** A byline is looked for among this many parts at the top. */
const TOP = 12;

/** "Figure 2: Depths" and "Fig. 2 Depths", but not "Figure 2 shows". */
export const CAPTION =
  /^(?:(?:Supplementary|Extended Data) )?(?:Fig(?:ure|ura)?|FIG(?:URE)?|Tab(?:le|elle|leau|la|ella)?|TABLE|Chart|Exhibit|Listing|Algorithm|Scheme|Abb(?:ildung)?|Рис(?:унок)?|Таблица|[图圖図表])\.? ?(?:[A-Z]?\.?\d+(?:[.-]\d+)*[a-z]?|[IVX]+)(?: ?[:|–—]|\.(?!\d)| \p{Lu}|$)/u;
const PICTURE = "(?:photo(?:graph)?|image|picture|illustration|foto)s?";
/** "Photo: AP" and "(Image by AP)", but not "Images by NASA show ice." */
const CREDIT = new RegExp(
  String.raw`(?:^|[(.|] ?)(?:${PICTURE}(?: credits?| source)?(?::| courtesy)|credit:) [^.]{2,80}\.?\)?$|(?:^|[(.|] ?)${PICTURE} by [^.]{2,50}$`,
  "i",
);
const NOTICE =
  /^(?:copyright (?:©|\(c\)|\d{4})|(?:read (?:the )?(?:full|more)(?: article| story)?|continue reading|comments|advertisement)[ .…»→]*$)|\ball rights reserved\.?$/i;
const BYLINE =
  /^(?:(?:[Bb]y|BY|Written by|Posted by|Von|Par|Por):? \p{Lu}[\p{L}.'’-]* (?:\p{Ll}{2,3} )?\p{Lu}|(?:Published|Posted|(?:Last )?[Uu]pdated)(?: on)?:? [^.]{0,20}\d|\d+ min(?:ute)?s? read$)/u;

const headingOf = (names: string) => new RegExp(`^(?:[\\dIVXA-Z]{1,4}\\.? )?(?:${names}):?$`, "iu");

export const REFERENCES = headingOf(
  "references?(?: and notes| cited| list)?|bibliography|(?:works|literature) cited|citations|sources|further reading|" +
    "literatur(?:verzeichnis)?|einzelnachweise|références|bibliographie|refer[eê]ncias|bibliograf[ií]a|" +
    "(?:список )?литератур[аы]|参考文献|參考文獻|참고 ?문헌",
);
const FOOTNOTES = headingOf("(?:foot|end) ?notes|fußnoten");
export const CONTENTS =
  /^(?:(?:table of )?contents|inhaltsverzeichnis|sommaire|table des matières|[ií]ndice)$/i;
const BOILERPLATE = headingOf("see also|external links|about the authors?");
const OF_RELEASE = headingOf(
  "(?:media|press|investors?)(?: relations)? (?:contacts?|[ei]nquiries)|" +
    ".{0,50}forward[- ]looking (?:statements?|information).{0,30}|safe harbou?r (?:statement|for|under).{0,70}",
);
/** These are boilerplate only in a paper or a press release. A contract may have a clause of such a name. */
const BACK_MATTER = headingOf(
  "acknowledge?ments?|funding|author contributions|(?:competing|conflicts? of) interests?|data availability",
);
const ABOUT = /^(?:About|ABOUT) (?!(?:th|our|your?)\w*\b)\p{Lu}|^contacts?:?$/u;
const CITATION = /\b(?:1[5-9]|20)\d\d[a-z]?\b|https?:|\bdoi\b/i;

const isProse = ({ kind }: Part) => kind === "paragraph" || kind === "list-item" || kind === "quotation";

/** What a paragraph is, by its own words. `index` is its place among the parts. */
export function kindByWording({ text, kind }: Part, index: number): BlockKind {
  // A standfirst or a warning may be marked as a heading, for its large type.
  if (kind === "heading" && text.endsWith(".") && text.split(" ").length >= SHORTEST_SENTENCE)
    return "paragraph";
  if (kind !== "paragraph") return kind;
  if (CAPTION.test(text)) return "caption";
  if (text.startsWith("©") || (/\bforward-looking statements\b/.test(text) && /\brisks\b/.test(text)))
    return "boilerplate";
  if (text.length > LONGEST_NOTICE) return kind;
  if (CREDIT.test(text)) return "caption";
  if (NOTICE.test(text)) return "boilerplate";
  return index < TOP && text.length < LONGEST_HEADING && !ENDS_SENTENCE.test(text) && BYLINE.test(text)
    ? "byline"
    : kind;
}

/** A short bold line over ordinary text is a heading, one level below the last heading that was marked as one. */
function markBoldHeadings(parts: Part[]): void {
  let level = 0;
  parts.forEach((part, index) => {
    const { kind, text, bold } = part;
    if (kind === "heading") level = part.level ?? 1;
    if (kind !== "paragraph" || text.length > LONGEST_HEADING || index === parts.length - 1) return;
    const next = parts[index + 1];
    // "Price: $5" states something.
    const isLabel = !ENDS_SENTENCE.test(text) && !/[,;]$|: .*\d|\n/.test(text) && /\p{L}/u.test(text);
    const standsOut = bold
      ? next.kind !== "heading"
      : /^abstract$/i.test(text) || CONTENTS.test(text) || REFERENCES.test(text);
    if (isLabel && standsOut) Object.assign(part, { kind: "heading", level: level + 1 });
  });
}

function markSections(parts: Part[]): void {
  const sections: { name: string; body: Part[] }[] = [];
  for (const part of parts) {
    if (part.kind === "heading") sections.push({ name: part.text, body: [] });
    else if (isProse(part) || part.kind === "table-row") sections.at(-1)?.body.push(part);
  }
  // A manual's chapter on references has few years in it.
  const cites = (body: Part[]) => body.filter(({ text }) => CITATION.test(text)).length >= body.length / 2;
  const isPaper = sections.some(({ name, body }) => REFERENCES.test(name) && cites(body));
  const isRelease =
    parts.some(({ text }) => text.includes("forward-looking statements")) ||
    sections.some(({ name }) => OF_RELEASE.test(name));
  for (const { name, body } of sections) {
    let kind: BlockKind | undefined;
    if (REFERENCES.test(name) && cites(body)) kind = "reference";
    else if (FOOTNOTES.test(name)) kind = "footnote";
    else if (
      BOILERPLATE.test(name) ||
      (isPaper && BACK_MATTER.test(name)) ||
      (isRelease && (OF_RELEASE.test(name) || ABOUT.test(name)))
    )
      kind = "boilerplate";
    // The text itself may follow a table of contents without a heading of its own.
    else if (CONTENTS.test(name))
      for (const part of body) if (!ENDS_SENTENCE.test(part.text)) part.kind = "boilerplate";
    // Accounts often follow a press release's notices without a heading.
    if (kind) for (const part of body.filter(isProse)) part.kind = kind;
  }
}

/** Gives plain paragraphs the kinds that their wording and their headings show them to be. */
export function applyConventions<P extends Part>(parts: P[]): P[] {
  parts.forEach((part, index) => {
    part.kind = kindByWording(part, index);
  });
  markBoldHeadings(parts);
  markSections(parts);
  return parts;
}
