import { digest } from "../../features/digest/digest.js";
import { digestReport, digestStatus } from "../../report/digest.js";
import type { Report } from "../../report/report.js";
import { tellNotes, tellOfGreedySeen } from "./notices.js";
import { print } from "./output.js";
import { type ReadingFlags, startReading } from "./reading.js";
import { type DIGEST_FORMATS, type FormatFlags, render } from "./render.js";

export interface DigestFlags extends ReadingFlags, FormatFlags<(typeof DIGEST_FORMATS)[number]> {
  stories?: number;
  totalWords?: number;
  mute?: string[];
  muteSource?: string[];
}

/** `name` is the same for every run of one digest. */
async function renderDigest(
  { json, format, explain }: DigestFlags,
  result: object,
  report: Report,
  name: string,
): Promise<string> {
  if (format === "atom") return (await import("../../report/atom.js")).renderAtom(report, name, new Date());
  // Only the page has room for an explanation.
  if (format === "html" && !explain) return (await import("../../report/html/mail.js")).renderMail(report);
  return render({ json, format: format === "page" ? "html" : format }, result, report);
}

export async function runDigest(paths: string[], given: DigestFlags): Promise<void> {
  const { stories, totalWords, mute: words, muteSource: sources, json, format, ...flags } = given;
  const { names, failed, session, shown, remember, ...reading } = await startReading(paths, flags, {
    tolerant: true,
  });
  const task = {
    ...reading.task,
    stories,
    totalWords,
    mute: words || sources ? { words, sources: sources?.map((source) => names.id(source)) } : undefined,
  };
  const result = session ? session.reader.digest(task, session) : digest(task);

  const summaries = result.stories.map(({ summary }) => summary);
  const report = digestReport(result, shown(summaries), task);
  // Whoever reads the mail or the feed does not see standard error.
  const failures = failed.length > 0 ? [`Could not be read: ${failed.join(", ")}.`] : [];
  await print(
    await renderDigest(
      given,
      { ...result, language: task.language },
      { ...report, notes: [...failures, ...(report.notes ?? [])] },
      flags.memory ?? paths.join(" "),
    ),
  );
  const isEmpty = digestStatus(result) === "empty";
  // Inputs that failed have been named, which says why there is nothing.
  if (isEmpty && failed.length > 0) return;
  tellNotes(report, summaries);
  if (isEmpty) tellOfGreedySeen(paths, flags.seen);
  await remember((reader) => reader.readDigest(task.current, result, task.topic, session));
}
