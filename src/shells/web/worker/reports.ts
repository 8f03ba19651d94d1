// Each view of the page is one of the library's jobs, and the report that the command makes of it.
import { changes } from "../../../features/changes/changes.js";
import { unreadAfter } from "../../../features/digest/digest.js";
import { holdsSeveralStories } from "../../../features/digest/subjects.js";
import { nothingFits } from "../../../features/summarize.js";
import { timeline } from "../../../features/timeline.js";
import { type FileDocument, toDocument } from "../../../formats/document.js";
import { changesReport } from "../../../report/changes.js";
import { digestReport } from "../../../report/digest.js";
import { quotesOf, type Report, type ReportDocument } from "../../../report/report.js";
import { summaryReport, UNQUOTED } from "../../../report/summary.js";
import { timelineReport } from "../../../report/timeline.js";
import { counted } from "../../../report/wording.js";
import { localZone } from "../../../task/date.js";
import { withUniqueIds } from "../../../task/ids.js";
import { checkTask } from "../../../task/task.js";
import type { Category, Quote, Summary } from "../../../task/types.js";
import { withVersion } from "../format.js";
import type { Item } from "../state/documents.js";
import type { Settings } from "../state/settings.js";
import { loadLanguage } from "./language.js";
import { type Mark, marksOf } from "./marks.js";
import { readerOf } from "./memory.js";

export type View = keyof typeof VIEWS;

export interface Result {
  view: View;
  /** Absent if the view has nothing to work on. */
  report?: Report;
  /** By key, the new items that the report stands for, and where it quotes them. */
  covered: Map<string, [number, number][]>;
  /** The keys of the items that it is about, by their ids in the report. */
  keys: Map<string, string>;
  /** By item key. */
  marks: Map<string, Mark[]>;
  language: string;
  milliseconds: number;
}

interface Input {
  /** The documents that the view is about, with ids that differ, and their items. */
  current: FileDocument[];
  byId: Map<string, Item>;
  items: Item[];
  settings: Settings;
}

interface Outcome {
  report: Report;
  summaries?: Summary[];
  /** The ids of the documents that the report does not stand for. Absent if it stands for none. */
  unread?: Set<string>;
}

/** Past this many new characters, a verdict on every sentence would take longer to show than the summary is worth. */
const MAX_EXPLAINED = 2_000_000;

const lengthOf = (documents: FileDocument[]) => documents.reduce((sum, { text }) => sum + text.length, 0);

function taskOf({ current, settings: { topic, language, method, knownThreshold } }: Input) {
  return {
    current: current.map(toDocument),
    topic: topic.trim() || undefined,
    language,
    method,
    knownThreshold,
    showKnown: true,
  };
}

/** Moves the known sentences that the user wants told into a summary. Returns whether there were any. */
function tellAnyway(summary: Summary, { byId }: Input): boolean {
  const isTold = ({ document, start }: Quote) => byId.get(document)?.told?.includes(start);
  const told = summary.known?.filter(isTold) ?? [];
  if (told.length === 0) return false;
  summary.known = summary.known?.filter((sentence) => !isTold(sentence));
  summary.sentences.push(...told);
  summary.status = "ok";
  return true;
}

const VIEWS = {
  summary(input: Input): Outcome {
    const { current, items, settings } = input;
    const reader = readerOf(items);
    const task = { ...taskOf(input), [settings.unit]: settings[settings.unit] };
    const category = (settings.category || undefined) as Category | undefined;
    const summary = reader.summarize({ ...task, category, explain: lengthOf(current) <= MAX_EXPLAINED });
    tellAnyway(summary, input);
    const previous = reader.list();
    const report = summaryReport(summary, { previous, current }, task);
    // "I have read this" would bury the news of a story that the summary passed over.
    const read = new Set(previous.map(({ text }) => text));
    const hasUnquoted = report.notes?.some((note) => note.startsWith(UNQUOTED));
    if (hasUnquoted && holdsSeveralStories(checkTask(task), ({ text }) => !read.has(text))) {
      report.notes?.push("These seem to be separate stories. The Digest view tells each.");
    }
    return { report, summaries: [summary], unread: nothingFits(summary) ? undefined : new Set() };
  },

  digest(input: Input): Outcome {
    const { current, items, settings } = input;
    const reader = readerOf(items);
    const task = taskOf(input);
    const mute = { words: settings.mute.split(",").flatMap((word) => word.trim() || []) };
    const digest = reader.digest({
      ...task,
      mute,
      totalWords: settings.totalWords,
      explain: lengthOf(current) <= MAX_EXPLAINED,
    });
    for (const story of digest.stories) if (tellAnyway(story.summary, input)) delete story.headlineOnly;
    return {
      report: digestReport(digest, { previous: reader.list(), current }, task),
      summaries: digest.stories.map(({ summary }) => summary),
      unread: unreadAfter(digest),
    };
  },

  compare({ current: [before, after], settings: { topic, language } }: Input): Outcome {
    const options = { language, topic: topic.trim() || undefined };
    const result = changes(toDocument(before), toDocument(after), options);
    const report = changesReport(result, { previous: [before], current: [after] }, options);
    if (before.id !== after.id) report.notes?.unshift(`From ${before.id} to ${after.id}.`);
    return { report };
  },

  timeline(input: Input): Outcome {
    const { current, byId, items, settings } = input;
    const onLine = new Set(byId.values());
    const read = items.filter((item) => item.read !== undefined && !onLine.has(item));
    // Earlier periods are quoted as `previous` too, so no id may stand for two documents there.
    const all = withUniqueIds([...current, ...read.map(({ document }) => document)]);
    const { current: dated, ...task } = taskOf(input);
    const previous = all.slice(current.length).map(toDocument);
    const periods = timeline(dated, {
      ...task,
      previous,
      by: settings.by,
      timeZone: localZone(),
      [settings.unit]: settings[settings.unit],
    });
    for (const { summary } of periods) tellAnyway(summary, input);
    const report = timelineReport(periods, { previous: all, current }, task);
    const undated = items.filter(
      ({ document, read }) => !document.date && (settings.wholeStory || read === undefined),
    );
    if (undated.length > 0)
      report.notes?.push(`Left out for lack of a date: ${counted(undated.length, "document")}.`);
    return { report };
  },
};

function subjectsOf(view: View, items: Item[], { wholeStory }: Settings): Item[] {
  if (view === "compare") return items;
  const unread = items.filter(({ read }) => read === undefined);
  return view === "timeline" ? (wholeStory ? items : unread).filter(({ document }) => document.date) : unread;
}

/** Drops what the page does not show, and would be slow to receive: explanations, and documents that are not cited. */
function trimmed(report: Report): Report {
  const sections = report.sections.map((section) => ({ ...section, explanation: undefined }));
  const quotes = sections.flatMap(({ entries }) => entries.flatMap(quotesOf));
  const cited = new Set(quotes.map(({ document }) => document));
  // A quote opens its source here, so a line number would be no help. A document with a format has none.
  const shown = (document: ReportDocument) => ({
    format: "page",
    name: withVersion(document.id),
    ...document,
  });
  const { previous, current } = report.documents;
  return {
    ...report,
    sections,
    documents: {
      previous: previous.filter(({ id }) => cited.has(id)).map(shown),
      current: current.map(shown),
    },
  };
}

export async function report({
  view,
  items,
  settings,
}: {
  view: View;
  items: Item[];
  settings: Settings;
}): Promise<Result> {
  const subjects = subjectsOf(view, items, settings);
  if (subjects.length === 0)
    return { view, covered: new Map(), keys: new Map(), marks: new Map(), language: "und", milliseconds: 0 };
  const documents = subjects.map(({ document }) => document);
  const current = view === "compare" ? documents : withUniqueIds(documents);
  const language = await loadLanguage(settings.language, current);

  const byId = new Map(current.map(({ id }, index) => [id, subjects[index]]));

  const began = performance.now();
  const {
    report,
    summaries = [],
    unread,
  } = VIEWS[view]({ current, byId, items, settings: { ...settings, language } });
  const milliseconds = performance.now() - began;

  for (const section of report.sections) section.folded ||= Boolean(section.entries[0]?.knownFrom);
  const keys = {
    current: new Map([...byId].map(([id, { key }]) => [id, key])),
    previous: new Map(
      items.filter(({ read }) => read !== undefined).map(({ key, document }) => [document.id, key]),
    ),
  };
  const marks = marksOf(summaries, ({ set, document }: Quote) => keys[set].get(document));
  const covered: Result["covered"] = new Map();
  const quotes = summaries.flatMap(({ sentences }) =>
    sentences.flatMap((one) => [one, one.context ?? []].flat()),
  );
  if (unread && (quotes.length > 0 || !settings.topic.trim()))
    for (const [id, key] of keys.current) if (!unread.has(id)) covered.set(key, []);
  for (const { set, document, start, end } of quotes)
    if (set === "current") covered.get(keys.current.get(document) as string)?.push([start, end]);
  return { view, report: trimmed(report), covered, keys: keys.current, marks, language, milliseconds };
}
