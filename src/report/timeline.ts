import type { TimelineEntry } from "../features/timeline.js";
import type { TaskFields } from "../task/types.js";
import type { Report, ReportDocuments } from "./report.js";
import { headedSection, omissionNotes } from "./summary.js";
import { titleOf } from "./wording.js";

/** A period quotes the earlier ones as `previous`, so `documents.previous` must hold those documents too. */
export function timelineReport(
  periods: TimelineEntry[],
  documents: ReportDocuments,
  { topic, language }: Pick<TaskFields, "topic" | "language">,
): Report {
  const summaries = periods.map(({ summary }) => summary);
  return {
    title: titleOf("Timeline", topic),
    language,
    notes: periods.length > 0 ? omissionNotes(summaries) : ["There are no documents."],
    sections: periods.map(({ period, summary }) => headedSection(period, summary)),
    documents,
  };
}
