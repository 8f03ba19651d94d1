import type { TimelineEntry } from "../features/timeline.js";
import { DAY } from "../task/date.js";
import type { TaskFields } from "../task/types.js";
import type { Report, ReportDocuments } from "./report.js";
import { headedSection, knownSections, omissionNotes } from "./summary.js";
import { titleOf } from "./wording.js";

/** "Thursday 3 July 2031", "Week of 30 June 2031" or "July 2031". */
function headingOf(period: string): string {
  const [year, week] = period.split("-W");
  // 4 January is always in the first ISO week.
  const date = new Date(week ? `${year}-01-04` : period);
  if (week) date.setTime(date.getTime() + (7 * (Number(week) - 1) - ((date.getUTCDay() + 6) % 7)) * DAY);
  const name = (part: Intl.DateTimeFormatOptions) =>
    date.toLocaleDateString("en", { ...part, timeZone: "UTC" });
  const month = name({ month: "long", year: "numeric" });
  if (/^\d+-\d+$/.test(period)) return month;
  return `${week ? "Week of" : name({ weekday: "long" })} ${date.getUTCDate()} ${month}`;
}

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
    notes: periods.length > 0 ? omissionNotes(summaries) : ["Nothing to summarize: there are no documents."],
    sections: [
      ...periods.map(({ period, summary }) => ({
        ...headedSection(headingOf(period), summary),
        key: period,
      })),
      ...knownSections(summaries),
    ],
    documents,
  };
}
