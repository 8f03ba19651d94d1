import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { groupBy } from "../../task/group-by.js";
import type { CheckedTask } from "../../task/task.js";
import { Archive } from "../memory/archive.js";
import type { Match } from "../memory/matches.js";
import { type Scan, type ScanSettings, scan } from "../scan.js";
import { feedOf } from "./sources.js";

/** Puts the task's own read documents after all remembered ones in the order of reading. */
const AFTER_MEMORY = 2 ** 32;

/** What a memory tells a digest. */
export interface ReadSide {
  /** For each document of the scan, the remembered ones that it has most in common with, if not in `previous`. */
  related(scan: Scan): Match[][];
  /** The remembered version of a new document. */
  lastVersion(id: string): SourceDocument | undefined;
  edits: Edit[];
}

/** A document of `current`, with what was read that bears on it. */
export interface Item {
  document: SourceDocument;
  /** Its index in `current`. */
  index: number;
  /** Its index among the documents of its own feed. */
  place: number;
  /** The best first. */
  matches: Match[];
  /** The read documents that are this one: its last version, and any with its date and text. */
  readAs: SourceDocument[];
  edits: Edit[];
  isUnread: boolean;
}

const titleWords = ({ title }: SourceDocument) =>
  title
    ?.toLowerCase()
    .replace(/[\p{P}\s]+/gu, " ")
    .trim();

/**
 * A title outside the text cannot be quoted. So when it alone changes, as to "Cancelled: …", the first sentence is
 * news again, and brings the title with it.
 */
export function retitling(last: SourceDocument, document: SourceDocument, settings: ScanSettings): Edit[] {
  const { id, title, text } = document;
  if (!title || !last.title || titleWords(last) === titleWords(document)) return [];
  if (text !== last.text && text.includes(title)) return [];
  const [start] = scan([document], settings).start;
  return start === undefined ? [] : [{ document: id, start, isBack: true }];
}

/** Two files that hold one feed at two times give an entry ids that differ only before the `#`. */
function isSameEntry(a: SourceDocument, b: SourceDocument): boolean {
  const keyOf = ({ id }: SourceDocument) => id.slice(id.indexOf("#") + 1);
  return a.url === b.url && keyOf(a) === keyOf(b) && !/^\d*$/.test(a.url ?? keyOf(a));
}

/** `scanned` holds `task.current` alone. */
export function itemsOf(task: CheckedTask, scanned: Scan, memory?: ReadSide): Item[] {
  const remembered = memory?.related(scanned);
  const given = new Archive(task.previous).related(scanned, task);
  const editsById = groupBy(memory?.edits ?? [], ({ document }) => document);
  const feedLengths = new Map<string, number>();
  return task.current.map((document, index) => {
    const { id, text, date } = document;
    const place = feedLengths.get(feedOf(document)) ?? 0;
    feedLengths.set(feedOf(document), place + 1);
    const matches = given[index]
      .map((match) => ({ ...match, order: AFTER_MEMORY + match.order }))
      .concat(remembered?.[index] ?? [])
      .sort((a, b) => b.score - a.score || b.order - a.order);
    const readAs = matches
      .map((match) => match.document)
      .filter((read) => read.text === text && read.date === date && !read.asked)
      .concat(memory?.lastVersion(id) ?? []);
    const copy =
      task.guards && !memory?.lastVersion(id) && readAs.findLast((read) => isSameEntry(read, document));
    const edits = editsById.get(id) ?? (copy ? retitling(copy, document, task) : []);
    const isUnread = edits.length > 0 || !readAs.some((read) => read.text === text);
    return { document, index, place, matches, readAs, edits, isUnread };
  });
}
