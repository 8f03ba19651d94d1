import { summarize } from "../../features/summarize.js";
import { summaryReport } from "../../report/summary.js";
import { checkTask } from "../../task/task.js";
import { tellNotes, tellOfGreedySeen } from "./notices.js";
import { print, tell } from "./output.js";
import { type ReadingFlags, startReading } from "./reading.js";
import { type FormatFlags, render } from "./render.js";

export type SummarizeFlags = ReadingFlags & FormatFlags;

export async function runSummarize(
  paths: string[],
  { json, format, ...flags }: SummarizeFlags,
): Promise<void> {
  const { task, documents, session, shown, remember } = await startReading(paths, flags);
  const summary = session ? session.reader.summarize(task, session) : summarize(task);

  const report = summaryReport(
    summary,
    shown([summary]),
    task,
    (document) => session?.hasRead(document) ?? false,
  );
  await print(await render({ json, format }, { ...summary, language: task.language }, report));
  tellNotes(report, [summary]);
  if (summary.status === "empty") tellOfGreedySeen(paths, flags.seen);
  if (session && documents.current.length > 1 && summary.sentences.length > 0) {
    const { holdsSeveralStories } = await import("../../features/digest/subjects.js");
    if (holdsSeveralStories(checkTask(task), (document) => !session.hasRead(document))) {
      tell('these seem to be separate stories; "tidings digest" gives each its own summary');
    }
  }
  await remember((reader) => reader.readSummary(task, summary, session));
}
