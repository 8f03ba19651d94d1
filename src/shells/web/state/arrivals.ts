// What a document that arrives is to those that are here: the same one, a new version, or another.
import type { FileDocument } from "../../../formats/document.js";
import { ownTitle } from "../../../report/sources.js";
import { groupBy } from "../../../task/group-by.js";
import { unnumberedId } from "../../../task/ids.js";
import { collapse } from "../../../text/sentences.js";

export interface Arrival {
  /** Typed or pasted text comes with an empty id. */
  document: FileDocument;
  /** When it was marked as read. Absent while it is new. */
  read?: number;
  /** If it was only asked about: when last, under which topics, and the quotes, which alone count as read. */
  asked?: { time: number; topics: string[]; spans: [number, number][] };
  /** When its file was last changed. Absent if it came from none. */
  modified?: number;
}

/** Every device counts its pasted texts from 1, so these names say nothing about which text it is. */
export const PASTED = /^(?:Text \d+(?:~\d+)?)?$/;

/** Gives a document a name that is free, and takes it: the next "Text 3" if pasted, and else "report.txt (2)". */
export function withFreeName<One extends Arrival>(one: One, taken: Set<string>): One {
  const { document } = one;
  const isPasted = PASTED.test(document.id);
  let id = isPasted ? unnumberedId(document.id) || "Text 1" : document.id;
  for (let number = 2; taken.has(id); number++)
    id = isPasted ? `Text ${number}` : `${document.id} (${number})`;
  taken.add(id);
  // A title that was made from the old name goes with it.
  return id === document.id ? one : { ...one, document: { ...document, id, title: ownTitle(document) } };
}

/** Two notices in the same words are still two under other titles, or under other names and dates. */
function isSame(a: FileDocument, b: FileDocument): boolean {
  const agree = (one?: string, other?: string) => !one || !other || one === other;
  const isSameIssue = a.id === b.id || agree(a.date, b.date);
  return collapse(a.text) === collapse(b.text) && agree(ownTitle(a), ownTitle(b)) && isSameIssue;
}

/**
 * A file goes by its name: it is the latest item of that name again, or its next version. Pasted text and another
 * device's memory have no names to trust, so they go by their words.
 */
export function sortArrivals<Item extends Arrival>(arrivals: Arrival[], here: Item[]) {
  const latest = new Map(here.map((item) => [item.document.id, item]));
  const taken = new Set(latest.keys());
  let byText: Map<string, Item[]> | undefined;
  const fresh: (Arrival & { isVersion?: boolean })[] = [];
  const twins: Item[] = [];
  for (const arrival of arrivals) {
    const { document, read, asked, modified } = arrival;
    const isFile = modified !== undefined;
    if (!isFile) byText ??= groupBy(here, (item) => collapse(item.document.text));
    const candidates = isFile ? [latest.get(document.id)] : byText?.get(collapse(document.text));
    const item = candidates?.find((one) => one && isSame(one.document, document));
    if (item) twins.push({ asked, ...item, read: item.read ?? read });
    else if (isFile) fresh.push({ ...arrival, isVersion: latest.has(document.id) });
    else fresh.push(withFreeName(arrival, taken));
  }
  return { fresh, twins };
}
