import type { Change, Changes } from "../features/changes/changes.js";
import { groupBy } from "../task/group-by.js";
import type { TaskFields } from "../task/types.js";
import type { Entry, Report, ReportDocuments, Section } from "./report.js";
import { documentName } from "./sources.js";
import { counted, titleOf } from "./wording.js";

type Item = Entry & { change: Change };

function itemOf(change: Change, entry: Entry, movedFrom?: string): Item {
  const tags: string[] = change.kind === "other" || change.kind === "moved" ? [] : [change.kind];
  if (movedFrom !== undefined) tags.push(movedFrom ? `from “${movedFrom}”` : "from outside any section");
  else if (change.kind === "moved") tags.push("order");
  return { ...entry, change, context: change.context, tags };
}

/** The most important first, and equals in the order of their texts. */
function itemsOf({ added, removed, changed }: Changes): Item[] {
  return [
    ...changed.map((change) => {
      const { kind, before, after: quote, figures, movedFrom } = change;
      return itemOf(
        change,
        kind === "moved" ? { kind, quote } : { kind: "changed", quote, replaces: [before], figures },
        movedFrom,
      );
    }),
    ...added.map((quote) => itemOf(quote, { kind: "added", quote })),
    ...removed.map((quote) => itemOf(quote, { kind: "removed", quote })),
  ].sort((a, b) => b.change.importance - a.change.importance);
}

/** A section stands where its most important change does. */
function sectionsOf(items: Item[], { changed }: Changes): Section[] {
  // What was removed from a section that is now renumbered or retitled still belongs to it.
  const renamed = new Map(changed.map(({ before, after }) => [before.text, after.text]));
  const headingOf = ({ quote: { section = [], set } }: Entry) =>
    section.map((heading) => (set === "previous" && renamed.get(heading)) || heading).join(" › ");
  const groups = groupBy(items, headingOf);
  return Array.from(groups, ([heading, entries]) => ({
    heading: heading || (groups.size > 1 ? "Outside any section" : undefined),
    entries,
  }));
}

/** What a reader must be told besides the list, if anything. */
export function changesNotice(result: Changes): string | undefined {
  const { added, removed, changed, omitted, topicFound, otherChanges } = result;
  const notices = [];
  if (omitted)
    notices.push(`${counted(omitted.substantive + omitted.cosmetic, "change")} did not fit the budget`);
  else if (added.length + removed.length + changed.length === 0)
    notices.push(topicFound === false ? "Nothing changed on this topic" : "Nothing changed");
  if (otherChanges)
    notices.push(`${counted(otherChanges, "change")} ${otherChanges === 1 ? "is" : "are"} off the topic`);
  return notices.length > 0 ? `${notices.join("; ")}.` : undefined;
}

/** `documents` holds the earlier version in `previous` and the later one in `current`. */
export function changesReport(
  result: Changes,
  documents: ReportDocuments,
  { language }: Pick<TaskFields, "language">,
): Report {
  const items = itemsOf(result);
  const sections = sectionsOf(
    items.filter(({ change }) => change.kind !== "cosmetic"),
    result,
  );
  const entries = items.filter(({ change }) => change.kind === "cosmetic");
  if (entries.length > 0)
    sections.push({ heading: counted(entries.length, "cosmetic edit"), entries, folded: true });

  const { added, removed, changed } = result;
  const moved = changed.filter(({ kind }) => kind === "moved").length;
  const tally = `Sentences: ${changed.length - moved} changed, ${added.length} added, ${removed.length} removed${moved > 0 ? `, ${moved} moved` : ""}.`;
  const [{ id, title }] = documents.current;
  return {
    title: titleOf("Changes", title?.trim() || documentName(id)),
    language,
    notes: [changesNotice(result), items.length > 0 ? tally : undefined].filter((note) => note !== undefined),
    sections,
    documents,
  };
}
