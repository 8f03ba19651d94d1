import { titleInName } from "../formats/metadata.js";
import { calendarOf, localZone } from "../task/date.js";
import { memoize } from "../task/memoize.js";
import type { Quote } from "../task/types.js";
import type { DocumentRef, Entry, ReportDocument, ReportDocuments } from "./report.js";
import { clipped } from "./wording.js";

export interface Source {
  document: ReportDocument;
  /** The document's name, and for a quote from plain text the line where it begins: `report.txt:12`. */
  place: string;
  /** For a quote, the headings above it. */
  headings: string[];
  page?: number;
}

export type Locate = (target: DocumentRef & Partial<Quote>) => Source;

/** The command reads standard input as the document `-`. */
export function documentName(id: string): string {
  return id === "-" ? "stdin" : id;
}

const lineStarts = memoize(({ text }: ReportDocument) => [
  0,
  ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
]);

function lineAt(starts: number[], offset: number): number {
  let low = 0;
  let high = starts.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (starts[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds documents by set and id, as an edited page has one id in both sets. */
export function locator({ previous, current }: ReportDocuments): Locate {
  const byId = (documents: ReportDocument[]) => new Map(documents.map((document) => [document.id, document]));
  const sets = { previous: byId(previous), current: byId(current) };
  return ({ set, document: id, start, section = [], page }) => {
    const document = sets[set].get(id);
    if (!document) throw new Error(`a report names the unknown ${set} document ${id}`);
    // Text that was extracted from another format does not have the lines of its file.
    const place =
      start === undefined || document.format
        ? (document.name ?? documentName(id))
        : `${documentName(id)}:${lineAt(lineStarts(document), start)}`;
    return { document, place, headings: section, page };
  };
}

/** The address to link to, if this is a web address. Any other scheme could run code or open a local file. */
export function webAddress({ id, url = id }: ReportDocument): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
}

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::[\d.]+)?(Z|[-+][\d:]+)?$/;

/** "3 Jul 2031", where the reader is. */
export function readableDay(date: string): string {
  return new Date(calendarOf(localZone())(date)).toLocaleDateString("en-GB", {
    dateStyle: "medium",
    timeZone: "UTC",
  });
}

/** A title that was made from the file's name would only repeat the path beside it. */
export function ownTitle({ id, title }: ReportDocument): string | undefined {
  return title === titleInName(id) ? undefined : title;
}

/** How a source is named to a reader. Nothing is said twice, and nothing is escaped yet. */
export interface Credit {
  /** Its title, or else its place. */
  name: string;
  /** Its place, unless its name or its URL says as much, a quote's section and page, and its date. */
  details: string[];
  /** Its URL as given, unless that is its name. */
  url?: string;
  href?: string;
}

const MAX_HEADINGS = 2;
const MAX_HEADING_LENGTH = 60;

/** Where in its document a quote stands: "4.2.0 › Fixes" and "p. 3". A heading shown above it is not repeated. */
export function positionOf(
  { headings, page }: Pick<Source, "headings" | "page">,
  shownHeading = "",
): string[] {
  const innermost = shownHeading.endsWith(headings.at(-1) ?? "") ? [] : headings.slice(-MAX_HEADINGS);
  const path = innermost.map((heading) => clipped(heading, MAX_HEADING_LENGTH)).join(" › ");
  return [path, page ? `p. ${page}` : ""].filter(Boolean);
}

export function creditOf(source: Source, shownHeading?: string): Credit {
  const { document, place } = source;
  const { id, date, url, format } = document;
  const name = ownTitle(document)?.trim() || place;
  // A feed entry's id ends in its GUID, which tells a reader less than its URL does.
  const namedByUrl = url !== undefined && (id === url || format === "feed");
  const details = name === place || namedByUrl ? [] : [place];
  details.push(...positionOf(source, shownHeading));
  if (date) details.push(date.replace(TIMESTAMP, "$1 $2 $3").replace(" Z", " UTC").trim());
  return { name, details, url: url === name ? undefined : url, href: webAddress(document) };
}

/** Sources for one line: each site once, linked to its first article, and any other document by its place. */
export function briefCredits(sources: Source[]): Credit[] {
  const credits = new Map<string, Credit>();
  for (const { document, place } of sources) {
    const href = webAddress(document);
    const name = href ? new URL(href).hostname.replace(/^www\./, "") : place;
    if (!credits.has(name)) credits.set(name, { name, details: [], href });
  }
  return [...credits.values()];
}

/**
 * A quote's credit on a screen. A document that was just named in full is named again by its
 * place alone. A comparison has only two sources, which the user chose, so a line or a page is all that it gets.
 */
export function shortCreditOf(
  source: Source,
  kind: Entry["kind"],
  heading?: string,
  above?: Source,
): Credit | undefined {
  const { document, place, page } = source;
  if (kind !== "quoted") {
    const name = page ? `p. ${page}` : !document.format && place;
    return name ? { name, details: [] } : undefined;
  }
  const credit = creditOf(source, heading);
  if (document !== above?.document) return credit;
  return { name: credit.details.includes(place) ? place : credit.name, details: positionOf(source, heading) };
}
