import { nothingFits } from "../features/summarize.js";
import type { Summary, SummarySentence, TaskFields } from "../task/types.js";
import type { Entry, Report, ReportDocument, ReportDocuments, Section } from "./report.js";
import { documentName } from "./sources.js";
import { clipped, counted, listed, titleOf } from "./wording.js";

export const UNQUOTED = "Nothing is quoted from ";
const MOST_NAMED = 20;
const LONGEST_REMOVED = 400;

/** What a page says about a summary that is not the usual kind. */
const STATUS_NOTES: Record<Summary["status"], string | undefined> = {
  ok: undefined,
  "nothing-new": "Nothing new: all of this has been read already.",
  empty: "Nothing to summarize: the new input has no sentences.",
  "over-budget": "No sentence fits the budget, so this is the best single one.",
};

/** Why there are no quotes, or only one. With a topic, "nothing new" says nothing of the rest. */
export function statusNote(status: Summary["status"], summaries: Summary[]): string | undefined {
  const others = summaries.reduce((sum, { otherNews = 0 }) => sum + otherNews, 0);
  if (status !== "nothing-new") return STATUS_NOTES[status];
  // The note on what was removed takes its place.
  if (others === 0) return summaries.some(({ removed }) => removed) ? undefined : STATUS_NOTES[status];
  return `Nothing new on this topic; ${counted(others, "other sentence is", "other sentences are")} new.`;
}

function statusNotes(summary: Summary): string[] {
  const { status, sentences, missingAspects = [], categoryUnsupported } = summary;
  const missing = sentences.length > 0 && missingAspects.join(", ");
  const notes = [
    nothingFits(summary) ? "No sentence fits the budget." : statusNote(status, [summary]),
    missing && `Nothing found for: ${missing}.`,
    categoryUnsupported && "Categories work in English only, so this is a plain summary.",
  ];
  return notes.filter((note): note is string => Boolean(note));
}

/** What the summaries of one run leave out, said once for them all. */
export function omissionNotes(summaries: Summary[]): string[] {
  const notes: string[] = [];
  const searched = summaries.filter(
    ({ status, topicFound }) => status !== "empty" && topicFound !== undefined,
  );
  if (searched.length > 0 && searched.every(({ topicFound }) => !topicFound)) {
    notes.push("The topic was not found in the new text.");
  }
  const gone = summaries.flatMap(({ removed = [] }) => removed);
  for (const { text } of gone.slice(0, MOST_NAMED))
    notes.push(`Removed since you last read it: “${clipped(text, LONGEST_REMOVED)}”`);
  if (gone.length > MOST_NAMED) notes.push(`In all, ${gone.length} sentences were removed.`);
  const known = knownNote(summaries);
  return known ? [...notes, known] : notes;
}

/** "At least", because the selector has only those sentences judged that it comes to consider. */
function knownNote(summaries: Summary[]): string | undefined {
  // A list takes the place of the count.
  const count = summaries.reduce(
    (sum, { known, leftOutAsKnown = 0 }) => sum + (known ? 0 : leftOutAsKnown),
    0,
  );
  // "Nothing new" says as much.
  if (count === 0 || summaries.every(({ sentences }) => sentences.length === 0)) return undefined;
  return `At least ${counted(count, "sentence was", "sentences were")} left out as known.`;
}

export function entryOf(quote: Omit<SummarySentence, "score">): Entry {
  const { supersedes, figures, reworded, newParts, aspect, context } = quote;
  const tags = supersedes?.[0]?.text === quote.text ? ["moved"] : undefined;
  return { kind: "quoted", quote, context, replaces: supersedes, figures, reworded, newParts, aspect, tags };
}

function summarySection({ sentences, aspects, explanation }: Summary): Section {
  return { entries: sentences.map(entryOf), aspects, explanation };
}

/** One of several summaries, with its status under its heading. */
export function headedSection(heading: string, summary: Summary): Section {
  return { ...summarySection(summary), heading, note: statusNotes(summary).join(" ") || undefined };
}

/** The section, if there is one, of all that was left out as known, each with the read sentences that say it. */
export function knownSections(summaries: Summary[]): Section[] {
  const entries = summaries
    .flatMap(({ known = [] }) => known)
    .map((quote): Entry => ({ kind: "quoted", quote, knownFrom: quote.knownFrom }));
  const note = counted(entries.length, "sentence");
  return entries.length > 0 ? [{ heading: "Left out as known", note, entries }] : [];
}

/** A summary stands for all its documents, and a memory takes them as read. So those that it passes over are named. */
function unquotedNote(
  { sentences }: Summary,
  { previous, current }: ReportDocuments,
  wasRead: (document: ReportDocument) => boolean,
): string[] {
  const quoted = new Set(sentences.map(({ document }) => document));
  const readTexts = new Set(previous.map(({ text }) => text));
  const names = current
    .filter((one) => !quoted.has(one.id) && one.text.trim() && !readTexts.has(one.text) && !wasRead(one))
    .map(({ id, title, format }) =>
      title && (format === "feed" || /^\d+$/.test(id)) ? `“${title}”` : documentName(id),
    );
  return quoted.size > 0 && names.length > 0 ? [`${UNQUOTED}${listed(names, MOST_NAMED)}.`] : [];
}

export function summaryReport(
  summary: Summary,
  documents: ReportDocuments,
  { topic, language }: Pick<TaskFields, "topic" | "language">,
  /** Whether a memory has a new document already. */
  wasRead = (_: ReportDocument) => false,
): Report {
  const { previous, current } = documents;
  const kind = previous.length > 0 || summary.leftOutAsKnown ? "What is new" : "Summary";
  const subject = topic?.trim() || (current.length === 1 ? current[0].title : undefined);
  return {
    title: titleOf(kind, subject),
    language,
    notes: [
      ...statusNotes(summary),
      ...omissionNotes([summary]),
      ...(topic?.trim() ? [] : unquotedNote(summary, documents, wasRead)),
    ],
    sections: [summarySection(summary), ...knownSections([summary])],
    documents,
  };
}
