import { timeline } from "../../features/timeline.js";
import { type FileDocument, inputName, toDocument } from "../../formats/document.js";
import { timelineReport } from "../../report/timeline.js";
import { counted, listed } from "../../report/wording.js";
import { localZone } from "../../task/date.js";
import { TidingsError } from "../../task/errors.js";
import { idDispenser } from "../../task/ids.js";
import type { TimelineFields } from "../../task/types.js";
import type { MemoryFlags } from "./memory/flags.js";
import { tellNotes, tellOfGreedySeen } from "./notices.js";
import { print } from "./output.js";
import { quotedEarlier, type ReadingFlags, startReading } from "./reading.js";
import { type FormatFlags, render } from "./render.js";

export type TimelineFlags = Omit<ReadingFlags, keyof MemoryFlags> & FormatFlags & TimelineFields;

const MOST_NAMED = 10;

function checkDated(documents: FileDocument[]): void {
  const names = documents.filter(({ date }) => date === undefined).map(({ id }) => inputName(id));
  if (names.length === 0) return;
  throw new TidingsError(
    "missing-field",
    `a timeline needs dates, and ${counted(names.length, "document has", "documents have")} none: ` +
      `${listed(names, MOST_NAMED)}. Put the date in the file's name, as in ` +
      '2031-07-03-report.txt, or give a "date" in front matter or JSON',
  );
}

export async function runTimeline(
  paths: string[],
  { by, timeZone = localZone(), json, format, ...flags }: TimelineFlags,
): Promise<void> {
  const { task, documents } = await startReading(paths, flags);
  checkDated(documents.current);
  // Earlier periods are quoted as `previous` too, so no id may stand for two documents there.
  const claim = idDispenser(new Set(documents.current.map(({ id }) => id)));
  const seen = documents.previous.map((document) => ({ ...document, id: claim(document.id) }));
  const { current, ...options } = task;
  const periods = timeline(current, { ...options, previous: seen.map(toDocument), by, timeZone });

  const summaries = periods.map(({ summary }) => summary);
  const quoted = quotedEarlier(summaries);
  const previous = [...seen, ...documents.current.filter(({ id }) => quoted.has(id))];
  const report = timelineReport(periods, { ...documents, previous }, task);
  await print(await render({ json, format }, { periods, language: task.language }, report));
  tellNotes(report, summaries);
  if (periods.length === 0) tellOfGreedySeen(paths, flags.seen);
}
