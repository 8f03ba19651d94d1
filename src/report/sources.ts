import { titleInName } from "../formats/metadata.js";
import { inputName } from "../shells/node/bytes.js";
import type { DocumentSets, FileDocument } from "../shells/node/documents.js";
import type { DocumentRef } from "./report.js";

export interface Source {
  document: FileDocument;
  /** The document's name, and for a quote from plain text the line where it begins: `report.txt:12`. */
  place: string;
}

export type Locate = (target: DocumentRef & { start?: number }) => Source;

function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
}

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

/** Finds documents by set and id, as an edited page has one id in both sets. Each is scanned once at most. */
export function locator({ previous, current }: DocumentSets): Locate {
  const byId = (documents: FileDocument[]) => new Map(documents.map((document) => [document.id, document]));
  const sets = { previous: byId(previous), current: byId(current) };
  const lines = new Map<FileDocument, number[]>();
  return ({ set, document: id, start }) => {
    const document = sets[set].get(id);
    if (!document) throw new Error(`a report names the unknown ${set} document ${id}`);
    // Text that was extracted from another format does not have the lines of its file.
    if (start === undefined || document.format) return { document, place: inputName(id) };
    const starts = lines.get(document) ?? lineStarts(document.text);
    lines.set(document, starts);
    return { document, place: `${inputName(id)}:${lineAt(starts, start)}` };
  };
}

/** The address to link to, if this is a web address. Any other scheme could run code or open a local file. */
function webAddress(url = ""): string | undefined {
  return /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
}

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::[\d.]+)?(Z|[-+][\d:]+)?$/;

function readableDate(date: string): string {
  const [, day, time, zone = ""] = TIMESTAMP.exec(date) ?? [];
  return day ? `${day} ${time} ${zone.replace("Z", "UTC")}`.trim() : date;
}

/** A title that was made from the file's name would only repeat the path beside it. */
export function ownTitle({ id, title }: FileDocument): string | undefined {
  return title === titleInName(id) ? undefined : title;
}

/** How a source is named to a reader. Nothing is said twice, and nothing is escaped yet. */
export interface Credit {
  /** Its title, or else its place. */
  name: string;
  /** Its place, unless its name or its URL says as much, and its date. */
  details: string[];
  /** Its URL as given, unless that is its name. */
  url?: string;
  href?: string;
}

export function creditOf({ document, place }: Source): Credit {
  const { id, date, url, format } = document;
  const name = ownTitle(document)?.trim() || place;
  // A feed entry's id ends in its GUID, which tells a reader less than its URL does.
  const namedByUrl = url !== undefined && (id === url || format === "feed");
  const details = name === place || namedByUrl ? [] : [place];
  if (date) details.push(readableDate(date));
  return { name, details, url: url === name ? undefined : url, href: webAddress(url ?? id) };
}
