import { type Edit, isChange } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { groupBy } from "../../task/group-by.js";
import type { CheckedTask } from "../../task/task.js";
import type { Remembered } from "../../text/corpus.js";
import { findMatches, type Match } from "../matches.js";
import { type ScanSettings, scan } from "../scan.js";
import { feedOf } from "./sources.js";

/** What a memory tells a digest. */
export interface ReadSide {
  remembered: Remembered;
  /** By a new document's id, its remembered version. */
  lastVersions: Map<string, SourceDocument>;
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
  const [first] = scan([document], settings).sentences[0];
  return first ? [{ document: id, start: first.span[0], verdict: "new" }] : [];
}

/** Two files that hold one feed at two times give an entry ids that differ only before the `#`. */
function isSameEntry(a: SourceDocument, b: SourceDocument): boolean {
  const keyOf = ({ id }: SourceDocument) => id.slice(id.indexOf("#") + 1);
  return a.url === b.url && keyOf(a) === keyOf(b) && !/^\d*$/.test(a.url ?? keyOf(a));
}

export function itemsOf(task: CheckedTask, memory?: ReadSide): Item[] {
  const found = findMatches(task, memory?.remembered);
  const editsById = groupBy(memory?.edits ?? [], ({ document }) => document);
  const feedLengths = new Map<string, number>();
  return task.current.map((document, index) => {
    const { id, text, date } = document;
    const place = feedLengths.get(feedOf(document)) ?? 0;
    feedLengths.set(feedOf(document), place + 1);
    const matches = found[index];
    const readAs = matches
      .map((match) => match.document)
      .filter((read) => read.text === text && read.date === date && !read.asked)
      .concat(memory?.lastVersions.get(id) ?? []);
    const copy =
      task.guards && !memory?.lastVersions.has(id) && readAs.findLast((read) => isSameEntry(read, document));
    const edits = editsById.get(id) ?? (copy ? retitling(copy, document, task) : []);
    const isUnread = edits.some(isChange) || !readAs.some((read) => read.text === text);
    return { document, index, place, matches, readAs, edits, isUnread };
  });
}
