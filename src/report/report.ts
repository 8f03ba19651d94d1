// What a command has to show, in no particular format. Every renderer but JSON reads this alone.
import type { DocumentSets } from "../shells/node/documents.js";
import type { Explanation, Quote } from "../task/types.js";

export type DocumentRef = Pick<Quote, "set" | "document">;

export interface Entry {
  /** A sentence of a summary is `quoted`. The other kinds compare two versions, and are labelled. */
  kind: "quoted" | "added" | "removed" | "changed";
  quote: Quote;
  /** The statements that it changes. Its own words are marked against the first. */
  replaces?: Quote[];
  aspect?: string;
}

export interface Section {
  heading?: string;
  /** A remark in English, such as why there are no entries. */
  note?: string;
  entries: Entry[];
  /** Groups the entries under these subheadings, in this order. */
  aspects?: string[];
  /** Listed after the entries, whether quoted or not. */
  sources?: DocumentRef[];
  explanation?: Explanation;
}

export interface Report {
  /** Heads a page. Text has no title. */
  title: string;
  /** The code of the documents' language. */
  language?: string;
  /** Remarks in English for a page, which is read far from standard error. Text leaves them out. */
  notes?: string[];
  sections: Section[];
  /** Where quotes and sources are looked up. One document may stand in both sets. */
  documents: DocumentSets;
}

export const KIND_LABELS = { quoted: "", added: "Added", removed: "Removed", changed: "Changed" };

export interface Group {
  subheading?: string;
  entries: Entry[];
}

/** The entries under each aspect in turn, and last those that have none. No group is empty. */
export function groupsOf({ entries, aspects }: Section): Group[] {
  if (!aspects) return entries.length > 0 ? [{ entries }] : [];
  return [...aspects, undefined]
    .map((name) => ({
      subheading: name ?? "Other",
      entries: entries.filter(({ aspect }) => aspect === name),
    }))
    .filter((group) => group.entries.length > 0);
}
