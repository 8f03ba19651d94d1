// The commands that read documents. Each makes a task of its paths and flags, runs it, and prints a report.
import { changes, isSubstantive } from "../../features/changes/changes.js";
import type { Digest } from "../../features/digest/digest.js";
import { holdsSeveralStories } from "../../features/digest/subjects.js";
import { ask, type ReadingJob } from "../../features/jobs/jobs.js";
import { timeline } from "../../features/timeline.js";
import { inputName, toDocument } from "../../formats/document.js";
import { changesNotice, changesReport } from "../../report/changes.js";
import { digestReport, digestStatus } from "../../report/digest.js";
import { quotesOf } from "../../report/report.js";
import { entryOf, summaryReport } from "../../report/summary.js";
import { timelineReport } from "../../report/timeline.js";
import { counted, listed } from "../../report/wording.js";
import { localZone } from "../../task/date.js";
import { TidingsError } from "../../task/errors.js";
import { idDispenser } from "../../task/ids.js";
import { checkTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { detectLanguage } from "../../text/detect.js";
import { checkSettings, type TaskFlags, toSettings } from "./flags.js";
import { type InputFlags, readTask } from "./inputs.js";
import type { MemoryFlags } from "./memory/flags.js";
import { tell } from "./output.js";
import { type FormatFlags, printResult } from "./render.js";

type Flags = TaskFlags &
  InputFlags &
  MemoryFlags &
  FormatFlags & { mute?: string[]; muteSource?: string[]; exitCode?: boolean };

/** With --exit-code. It is not 1, as for diff, because that means a failure in every command. */
const EXIT_CHANGED = 3;
const MOST_NAMED = 10;

/** Where the command has a flag to point to, or words of its own, for a report's note. */
const REWORDED: [note: RegExp, message: string][] = [
  [/^Nothing new: .*/, "nothing new: you have read all of this already"],
  [/^No sentence fits the budget$/, "$&; raise it"],
  [/^No sentence fits the budget, .*/, "$&; raise --words"],
  [/^Categories .*/, "$&; try --aspect"],
];

/** Says a report's notes on standard error, where messages start in lower case and have no full stop. */
function tellNotes(notes: string[] = [], summaries: Summary[] = []): void {
  for (const note of notes) {
    const message = REWORDED.reduce((text, rule) => text.replace(...rule), note.replace(/\.$/, ""));
    tell(message[0].toLowerCase() + message.slice(1));
  }
  if (summaries.some(({ iterationLimit }) => iterationLimit)) {
    tell("a solver stopped at its cap; raise it with --option maxIterations=N");
  }
}

/** The ids of the earlier documents that are quoted. */
function quotedEarlier(summaries: Summary[]): Set<string> {
  const quotes = summaries
    .flatMap(({ sentences, known = [], explanation }) => [
      ...sentences,
      ...known,
      ...(explanation?.sentences ?? []),
    ])
    .flatMap((sentence) => quotesOf({ ...sentence, ...entryOf(sentence) }))
    .concat(summaries.flatMap(({ removed = [] }) => removed));
  return new Set(quotes.filter(({ set }) => set === "previous").map(({ document }) => document));
}

/** Runs a job, with `--memory` against that. Call `remember` once the result has been printed. */
async function read(job: ReadingJob, paths: string[], flags: Flags) {
  const { memory, dryRun, mute: words, muteSource: sources, ...others } = flags;
  const settings = checkSettings(toSettings(others), job);
  const sessions = memory ? await import("./memory/session.js") : undefined;
  const opened = sessions?.openMemory(memory as string, !dryRun);
  const inputs = await readTask(paths, flags, settings, { tolerant: job === "digest", ...opened });
  const session = sessions && opened && new sessions.MemorySession(opened.file, inputs, flags.keep);
  const { documents, names } = inputs;
  const task = {
    ...inputs.task,
    ...((words || sources) && { mute: { words, sources: sources?.map((source) => names.id(source)) } }),
    // The memory has the `--seen` documents too.
    ...(session && { previous: [] }),
  };
  const { result, markRead } = ask(job, task, session?.reader, session);
  const summaries = "stories" in result ? result.stories.map(({ summary }) => summary) : [result];
  return {
    task,
    result,
    summaries,
    session,
    failed: inputs.failed.map(({ path }) => names.id(path)),
    documents: session ? { ...documents, previous: session.documents(quotedEarlier(summaries)) } : documents,
    remember: () => dryRun || session?.save(markRead),
  };
}

export async function runSummarize(paths: string[], flags: Flags): Promise<void> {
  const { task, summaries, documents, session, remember } = await read("summarize", paths, flags);
  const [summary] = summaries;
  const report = summaryReport(summary, documents, task, session?.hasRead);
  await printResult(flags, summary, report);
  tellNotes(report.notes, summaries);
  const hasSeveral = session && documents.current.length > 1 && summary.sentences.length > 0;
  if (hasSeveral && holdsSeveralStories(checkTask(task), (document) => !session.hasRead(document))) {
    tell('these seem to be separate stories; "tidings digest" gives each its own summary');
  }
  await remember();
}

export async function runDigest(paths: string[], flags: Flags): Promise<void> {
  const { task, result, summaries, documents, failed, remember } = await read("digest", paths, flags);
  const digest = result as Digest;
  const { notes = [], ...report } = digestReport(digest, documents, task);
  // Whoever reads the mail or the feed does not see standard error.
  const failures = failed.length > 0 ? [`Could not be read: ${failed.join(", ")}.`] : [];
  // Only the page has room for an explanation.
  const format = flags.format === "html" && !flags.explain ? "mail" : flags.format;
  await printResult(
    { ...flags, format },
    digest,
    { ...report, notes: [...failures, ...notes] },
    flags.memory ?? paths.join(" "),
  );
  // Inputs that failed have been named, which says why there is nothing.
  if (digestStatus(digest) === "empty" && failed.length > 0) return;
  tellNotes(notes, summaries);
  await remember();
}

export async function runTimeline(paths: string[], flags: Flags): Promise<void> {
  const { task, documents } = await readTask(paths, flags, checkSettings(toSettings(flags), "timeline"));
  const undated = documents.current.filter(({ date }) => date === undefined).map(({ id }) => inputName(id));
  if (undated.length > 0) {
    throw new TidingsError(
      "missing-field",
      `a timeline needs dates, and ${counted(undated.length, "document has", "documents have")} none: ` +
        `${listed(undated, MOST_NAMED)}. Put the date in the file's name, as in ` +
        '2031-07-03-report.txt, or give a "date" in front matter or JSON',
    );
  }
  // Earlier periods are quoted as `previous` too, so no id may stand for two documents there.
  const claim = idDispenser(new Set(documents.current.map(({ id }) => id)));
  const seen = documents.previous.map((document) => ({ ...document, id: claim(document.id) }));
  const { current, ...options } = task;
  const periods = timeline(current, { timeZone: localZone(), ...options, previous: seen.map(toDocument) });

  const summaries = periods.map(({ summary }) => summary);
  const quoted = quotedEarlier(summaries);
  const previous = [...seen, ...documents.current.filter(({ id }) => quoted.has(id))];
  const report = timelineReport(periods, { ...documents, previous }, task);
  await printResult(flags, { periods }, report);
  tellNotes(report.notes, summaries);
}

function single<T>(documents: T[], path: string): T {
  if (documents.length === 1) return documents[0];
  const advice = documents.length > 1 ? '; for what is new in several, use "tidings NEW --seen OLD"' : "";
  const message = `${inputName(path)} gives ${counted(documents.length, "document")}, and changes compares one with one${advice}`;
  throw new TidingsError("invalid-value", message);
}

export async function runChanges(before: string, after: string, flags: Flags): Promise<void> {
  const settings = checkSettings(toSettings(flags));
  const { task, documents } = await readTask([after], { ...flags, seen: [before] }, settings);
  const { previous, current, ...options } = task;
  const versions = [single(previous, before), single(current, after)] as const;
  const language = settings.language ?? detectLanguage(versions);
  const result = changes(...versions, { ...options, language });
  await printResult(flags, result, changesReport(result, documents, { language }));
  const notice = changesNotice(result);
  if (notice) tell(notice.toLowerCase().replace(/\.$/, ""));
  if (flags.exitCode && isSubstantive(result)) process.exitCode = EXIT_CHANGED;
}
