import type { MethodChoice } from "../engine/methods/index.js";
import { invalid, isRecord } from "../task/check.js";
import { calendarOf, DAY, dayOf } from "../task/date.js";
import { readDocuments } from "../task/document.js";
import { TIMELINE_FIELDS } from "../task/fields.js";
import { groupBy } from "../task/group-by.js";
import { idDispenser } from "../task/ids.js";
import { checkInputSize } from "../task/limits.js";
import { checkTask } from "../task/task.js";
import type { Doc, Summary, TaskFields, TimelineFields } from "../task/types.js";
import { History } from "../text/history.js";
import { editsAmong } from "./memory/versions.js";
import { summarizeChecked } from "./summarize.js";

/** A task without `current`. The budget is for each period. */
export type TimelineOptions<Name extends string = string> = Omit<TaskFields, "current"> &
  MethodChoice<Name> &
  TimelineFields;

export interface TimelineEntry {
  /** `2031-07-03`, the ISO week `2031-W27`, or `2031-07`, in `timeZone`. */
  period: string;
  summary: Summary;
}

/** An ISO week runs from Monday, and belongs to the year of its Thursday. */
function weekOf(time: number): string {
  const thursday = time + (3 - ((new Date(time).getUTCDay() + 6) % 7)) * DAY;
  const year = dayOf(thursday).slice(0, 4);
  const week = 1 + Math.floor((thursday - Date.parse(`${year}-01-01`)) / (7 * DAY));
  return `${year}-W${String(week).padStart(2, "0")}`;
}

const PERIODS = { day: dayOf, week: weekOf, month: (time: number) => dayOf(time).slice(0, 7) };

/** Summarizes each period that has documents against all those before it, the earliest first. */
export function timeline<Name extends string = "auto">(
  documents: Doc | Doc[],
  options: TimelineOptions<Name> = {},
): TimelineEntry[] {
  if (!isRecord(options as unknown)) throw invalid("options", 'an object such as { by: "week" }', options);
  const { by, timeZone, current, ...fields } = options as TimelineOptions & { current?: unknown };
  if (current !== undefined) throw invalid("current", "left out, as the documents come first", current);
  const periodOf = PERIODS[TIMELINE_FIELDS.by(by, "by")];
  const localDay = calendarOf(TIMELINE_FIELDS.timeZone(timeZone, "timeZone"));
  const task = checkTask({ ...fields, current: [] });
  checkInputSize(task.limits, { ...fields, current: documents });
  // The method and language are checked even if there is no period.
  summarizeChecked({ ...task, previous: [] });

  const dated = readDocuments(documents, "documents");
  const undated = dated.findIndex(({ time }) => Number.isNaN(time));
  if (undated >= 0) throw invalid(`documents[${undated}].date`, "given for a timeline", undefined);
  const periods = groupBy(dated, ({ date }) => periodOf(Date.parse(localDay(date as string))));

  // Earlier periods join `previous`, where each id must still name one document.
  const claim = idDispenser(new Set(dated.map(({ id }) => id)));
  const earlier = new History(task.previous.map((document) => ({ ...document, id: claim(document.id) })));
  return [...periods.keys()].sort().map((period) => {
    const current = periods.get(period) ?? [];
    const own = { ...task, remembered: { history: earlier }, previous: [], current };
    const summary = summarizeChecked(own, { edits: editsAmong(own) });
    for (const document of current) earlier.add(document);
    return { period, summary };
  });
}
