// Text for a pipe or a file. Only a sentence stands in the first field, so `cut -f1` is the summary.

import { markChanges } from "../engine/judge/diff.js";
import type { Quote } from "../task/types.js";
import { marked } from "./changes.js";
import { escapeLine } from "./escape.js";
import { explanationTables } from "./explanation.js";
import { groupsOf, type Report, type Section } from "./report.js";
import { type Locate, locator, ownTitle, type Source } from "./sources.js";

function row(cells: string[]): string {
  return `${cells.map(escapeLine).join("\t")}\n`;
}

/** Place, date, label, title and URL. Those after the date are left off the end while they are absent. */
function fields({ place, document }: Source, label?: string): string[] {
  const { date = "", url } = document;
  const optional = [label, ownTitle(document), url];
  while (optional.length > 0 && optional.at(-1) === undefined) optional.pop();
  return [place, date, ...optional.map((field) => field ?? "")];
}

function replacedRow(old: Quote, quote: Quote, source: Source): string {
  const { before, after } = markChanges(old.text, quote.text);
  const added = after.filter(({ changed }) => changed).map((piece) => marked([piece], "added"));
  return row(["", `was: ${marked(before, "removed")}`, ...fields(source, added.join(" "))]);
}

function sectionRows(section: Section, locate: Locate): string {
  const { heading, note, aspects, sources = [] } = section;
  const entries = groupsOf(section).flatMap((group) => group.entries);
  const entryRows = entries.map(({ kind, quote, replaces = [], aspect }) => {
    const labels = [heading, aspect, kind === "quoted" ? undefined : kind].filter(Boolean);
    const label = aspects || labels.length > 0 ? labels.join(" / ") : undefined;
    const replaced = replaces.map((old) => replacedRow(old, quote, locate(old)));
    return row([quote.text, ...fields(locate(quote), label)]) + replaced.join("");
  });
  const noteRow = note ? row(["", `note: ${note}`, "", "", heading ?? ""]) : "";
  const sourceRows = sources.map((source) => row(["", "source:", ...fields(locate(source), heading)]));
  return noteRow + entryRows.join("") + sourceRows.join("");
}

/** A section's `--explain` tables as blocks of rows, to be set apart by blank lines. */
export function explanationRows({ explanation }: Section, locate: Locate): string[] {
  if (!explanation) return [];
  const tables = explanationTables(explanation, locate).map((table) => table.map(row).join(""));
  return [row([`Method: ${explanation.method}`]), ...tables];
}

export function renderRows({ sections, documents }: Report): string {
  const locate = locator(documents);
  const blocks = sections.flatMap((section) => [
    sectionRows(section, locate),
    ...explanationRows(section, locate),
  ]);
  return blocks.filter(Boolean).join("\n");
}
