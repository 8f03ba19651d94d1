// A result as people see it, in no particular format. It is plain data: each job has a function that builds it,
// and the renderers and the web page read nothing else.
import type { Document, Explanation, FigureChange, Quote } from "../task/types.js";

export interface ReportDocument extends Document {
  id: string;
  /** What to call it, where its id is not for people. */
  name?: string;
  /** What the text was extracted from. Absent for plain text, the one format whose lines are the file's. */
  format?: string;
}

/** One document may stand in both sets. */
export interface ReportDocuments {
  previous: ReportDocument[];
  current: ReportDocument[];
}

export type DocumentRef = Pick<Quote, "set" | "document">;

export interface Entry {
  /** A sentence of a summary is `quoted`. The other kinds compare two versions, and are labelled. */
  kind: "quoted" | "added" | "removed" | "changed" | "moved";
  quote: Quote;
  /** The sentence that it leans on, which is shown above it. */
  context?: Quote;
  /** The statements that it changes. Its own words are marked against the first. */
  replaces?: Quote[];
  /** The figures that differ from those of the first replaced statement. */
  figures?: FigureChange[];
  /** It shares little wording with what it replaces, so only the figures are marked. */
  reworded?: boolean;
  /** Where a partly known sentence is new, as offsets into its document. */
  newParts?: [number, number][];
  /** For a sentence that was left out, the read ones that say the same. */
  knownFrom?: Quote[];
  aspect?: string;
  /** Short English labels, such as "figure" for what an edit touches. */
  tags?: string[];
}

export interface Section {
  heading?: string;
  /** Stands for the heading in piped text, which programs read. */
  key?: string;
  /** The document whose web address the heading links to. */
  link?: DocumentRef;
  /** A remark in English, such as why there are no entries. */
  note?: string;
  entries: Entry[];
  /** Groups the entries under these subheadings, in this order. */
  aspects?: string[];
  /** Listed after the entries, whether quoted or not. */
  sources?: DocumentRef[];
  /** Puts the sources on one line, and leaves out the one under each sentence. */
  brief?: boolean;
  /** Of minor interest. A terminal gives only the heading and the note, and a page hides the rest until asked. */
  folded?: boolean;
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
  /** Where quotes and sources are looked up. */
  documents: ReportDocuments;
}

/** Every sentence that an entry shows or links to. */
export function quotesOf({ quote, context, replaces = [], knownFrom = [], figures = [] }: Entry): Quote[] {
  const earlier = figures.flatMap(({ history = [] }) => history.map((value) => value.quote));
  return [quote, context ?? [], replaces, knownFrom, earlier].flat();
}

const KIND_LABELS = { quoted: "", added: "Added", removed: "Removed", changed: "Changed", moved: "Moved" };

/** Such as "Changed (figure, date)". Empty for a plain quotation. */
export function labelOf({ kind, tags = [] }: Entry): string {
  const list = tags.join(", ");
  return kind !== "quoted" && list ? `${KIND_LABELS[kind]} (${list})` : KIND_LABELS[kind] || list;
}

export interface Group {
  subheading?: string;
  entries: Entry[];
}

/** The entries under each aspect in turn, and last those that have none. No group is empty. */
export function groupsOf({ entries, aspects }: Section): Group[] {
  if (!aspects?.length) return entries.length > 0 ? [{ entries }] : [];
  return [...aspects, undefined]
    .map((name) => ({
      subheading: name ?? "Other",
      entries: entries.filter(({ aspect }) => aspect === name),
    }))
    .filter((group) => group.entries.length > 0);
}
