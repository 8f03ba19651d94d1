// Text for a language model, which pays for every token: a line a quotation, verbatim, with its source after it.
import type { Quote } from "../task/types.js";
import { escapeLine } from "./escape.js";
import {
  type DocumentRef,
  type Entry,
  labelOf,
  type Report,
  type ReportDocument,
  type ReportDocuments,
  type Section,
} from "./report.js";
import { positionOf } from "./sources.js";
import { clipped } from "./wording.js";

const LONGEST_LABEL = 500;

type Cite = (quote: Quote, heading?: string) => string;

/** What makes an id worth citing: the URL unless the id holds one, or else the title of a mere number. */
function labelFor({ id, url, title }: ReportDocument): string | undefined {
  if (id.includes("://") || id === url) return undefined;
  const label = url ?? (/^\d+$/.test(id) ? title : undefined);
  return label && clipped(label, LONGEST_LABEL);
}

/** Names a document by its id, and the first time by its label too. */
function namer({ previous, current }: ReportDocuments): (target: DocumentRef) => string {
  const labels = (documents: ReportDocument[]) => new Map(documents.map((one) => [one.id, labelFor(one)]));
  const unsaid = { previous: labels(previous), current: labels(current) };
  return ({ set, document }) => {
    const label = unsaid[set].get(document);
    unsaid[set].delete(document);
    return label ? `${document}, ${label}` : document;
  };
}

function entryLines(entry: Entry, cite: Cite, heading?: string): string[] {
  const label = labelOf(entry) || entry.aspect;
  return [
    ...(entry.context ? [`  context for the next: ${cite(entry.context, heading)}`] : []),
    `- ${label ? `${label}: ` : ""}${cite(entry.quote, heading)}`,
    ...(entry.replaces ?? []).map((old) => `  was: ${cite(old, heading)}`),
  ];
}

export function renderCited({ notes = [], sections, documents }: Report): string {
  const nameOf = namer(documents);
  const cite: Cite = (quote, heading) => {
    const position = positionOf({ headings: quote.section ?? [], page: quote.page }, heading);
    return `${quote.text} [${[nameOf(quote), ...position].join(", ")}]`;
  };
  const sectionLines = ({ heading, link, note, entries, folded }: Section) => [
    heading ? `## ${heading}${link ? ` [${nameOf(link)}]` : ""}` : "",
    note ?? "",
    ...(folded ? [] : entries.flatMap((entry) => entryLines(entry, cite, heading))),
  ];
  return [...notes, ...sections.flatMap(sectionLines)].filter(Boolean).map(escapeLine).join("\n");
}
