// Text for a pipe or a file. Only a quotation stands in the first field, so `cut -f1` is the summary.

import type { Quote } from "../task/types.js";
import { escapeLine } from "./escape.js";
import { explanationTables } from "./explanation.js";
import { type Entry, groupsOf, type Report, type Section } from "./report.js";
import { type Locate, locator, ownTitle, positionOf, type Source } from "./sources.js";
import { differences, marked, ownPieces, type Statement } from "./statements.js";

function row(cells: string[]): string {
  return `${cells.map(escapeLine).join("\t")}\n`;
}

/**
 * Place, date, label, title, URL, position, new words and tags. Programs count these fields, so new ones go last.
 * Those after the date are left off the end while they are absent.
 */
function fields(source: Source, label?: string, extra: string[] = []): string[] {
  const { date = "", url } = source.document;
  const later = [positionOf(source).join(", "), ...extra].map((field) => field || undefined);
  const optional = [label, ownTitle(source.document), url, ...later];
  while (optional.length > 0 && optional.at(-1) === undefined) optional.pop();
  return [source.place, date, ...optional.map((field) => field ?? "")];
}

function addedWords(pieces: Statement["pieces"]): string {
  return pieces.flatMap((piece) => (piece.changed ? marked([piece], "now") : [])).join(" ");
}

function entryRows(entry: Entry, { heading, aspects }: Section, locate: Locate): string {
  const { kind, quote, context, replaces = [], aspect, tags = [], knownFrom } = entry;
  const aside = (role: string, one: Quote, label?: string, text = one.text) =>
    row(["", `${role}: ${text}`, ...fields(locate(one), label)]);
  if (knownFrom) return aside("known", quote) + knownFrom.map((read) => aside("read", read)).join("");
  // A change's label is its kind alone, which programs compare. Its section is in the position.
  const labels = kind === "quoted" ? [heading, aspect].filter(Boolean) : [kind];
  const label = aspects || labels.length > 0 ? labels.join(" / ") : undefined;
  const newWords = replaces.length > 0 ? "" : addedWords(ownPieces(entry, locate));
  const replaced = replaces.map((old) => {
    const { before, after } = differences(entry, old);
    return aside("was", old, addedWords(after), marked(before, "was"));
  });
  return [
    context ? aside("context", context, label) : "",
    row([quote.text, ...fields(locate(quote), label, [newWords, tags.join(", ")])]),
    ...replaced,
  ].join("");
}

function sectionRows(section: Section, locate: Locate): string {
  const { heading, note, link, sources = [] } = section;
  const entries = groupsOf(section).flatMap((group) => group.entries);
  return [
    // A story that has only its headline would otherwise be missing from `cut -f1`.
    heading && link && entries.length === 0
      ? row([heading, ...fields(locate(link), heading, ["", "headline"])])
      : "",
    note ? row(["", `note: ${note}`, "", "", heading ?? ""]) : "",
    ...entries.map((entry) => entryRows(entry, section, locate)),
    ...sources.map((source) => row(["", "source:", ...fields(locate(source), heading)])),
  ].join("");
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
    sectionRows({ ...section, heading: section.key ?? section.heading }, locate),
    ...explanationRows(section, locate),
  ]);
  // A comparison is one list of rows, however a page groups it.
  const isComparison = sections.some(({ entries }) => entries.some(({ kind }) => kind !== "quoted"));
  return blocks.filter(Boolean).join(isComparison ? "" : "\n");
}
