import type { Changes } from "../features/changes/changes.js";
import type { TaskFields } from "../task/types.js";
import type { Entry, Report, ReportDocuments } from "./report.js";
import { documentName } from "./sources.js";
import { titleOf } from "./wording.js";

/** In the order of the later text, and then what is gone from it. */
function entriesOf({ added, removed, changed }: Changes): Entry[] {
  const present = [
    ...added.map((quote): Entry => ({ kind: "added", quote })),
    ...changed.map(({ before, after }): Entry => ({ kind: "changed", quote: after, replaces: [before] })),
  ].sort((a, b) => a.quote.start - b.quote.start);
  return [...present, ...removed.map((quote): Entry => ({ kind: "removed", quote }))];
}

/** `documents` holds the earlier version in `previous` and the later one in `current`. */
export function changesReport(
  result: Changes,
  documents: ReportDocuments,
  { language }: Pick<TaskFields, "language">,
): Report {
  const entries = entriesOf(result);
  const { added, removed, changed } = result;
  const tally = `Sentences: ${changed.length} changed, ${added.length} added, ${removed.length} removed.`;
  const [{ id, title }] = documents.current;
  return {
    title: titleOf("Changes", title?.trim() || documentName(id)),
    language,
    notes: [entries.length > 0 ? tally : "Nothing changed."],
    sections: [{ entries }],
    documents,
  };
}
