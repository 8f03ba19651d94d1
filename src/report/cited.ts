// Text for a language model, which pays for every token: a line a quotation, verbatim, with its source after it.
import type { Quote } from "../task/types.js";
import { escapeLine } from "./escape.js";
import { type Entry, labelOf, type Report, type Section } from "./report.js";
import { positionOf } from "./sources.js";

function cited({ text, document, section = [], page }: Quote, heading?: string): string {
  return `${text} [${[document, ...positionOf({ headings: section, page }, heading)].join(", ")}]`;
}

function entryLines(entry: Entry, heading?: string): string[] {
  const label = labelOf(entry) || entry.aspect;
  return [
    `- ${label ? `${label}: ` : ""}${cited(entry.quote, heading)}`,
    ...(entry.replaces ?? []).map((old) => `  was: ${cited(old, heading)}`),
  ];
}

function sectionLines({ heading, link, note, entries, folded }: Section): string[] {
  return [
    heading ? `## ${heading}${link ? ` [${link.document}]` : ""}` : "",
    note ?? "",
    ...(folded ? [] : entries.flatMap((entry) => entryLines(entry, heading))),
  ];
}

export function renderCited({ notes = [], sections }: Report): string {
  return [...notes, ...sections.flatMap(sectionLines)].filter(Boolean).map(escapeLine).join("\n");
}
