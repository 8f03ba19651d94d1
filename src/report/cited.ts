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

type Cite = (quote: Quote, heading?: string) => string;

/** Names a document by its id and, unless that holds one, its URL. With no URL, a mere number is given its title. */
function namer({ previous, current }: ReportDocuments): (target: DocumentRef) => string {
  const names = (documents: ReportDocument[]) =>
    new Map(
      documents.map(({ id, url, title }) => {
        const label = url ?? (/^\d+$/.test(id) ? title : undefined);
        return [id, label && !id.includes("://") && id !== label ? `${id}, ${label}` : id];
      }),
    );
  const sets = { previous: names(previous), current: names(current) };
  // A quote from a memory is of a document that the report does not hold.
  return ({ set, document }) => sets[set].get(document) ?? document;
}

function entryLines(entry: Entry, cite: Cite, heading?: string): string[] {
  const label = labelOf(entry) || entry.aspect;
  return [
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
