import type { DocumentSets } from "../shells/node/documents.js";
import type { Summary, TaskFields } from "../task/types.js";
import type { Entry, Report, Section } from "./report.js";

/** What a page says about a summary that is not the usual kind. */
export const STATUS_NOTES: Record<Summary["status"], string | undefined> = {
  ok: undefined,
  "nothing-new": "Nothing new: all of this has been read already.",
  empty: "Nothing to summarize: the new input has no sentences.",
  "over-budget": "No sentence fits the budget, so this is the best single one.",
};

export function notesOn({ status, sentences, missingAspects = [] }: Summary): string[] {
  const missing = sentences.length > 0 && missingAspects.join(", ");
  const notes = [STATUS_NOTES[status], missing && `Nothing found for: ${missing}.`];
  return notes.filter((note): note is string => Boolean(note));
}

/** A summary as a section, to which a command may add a heading, a note and sources. */
export function summarySection({ sentences, aspects, explanation }: Summary): Section {
  const entries = sentences.map(
    (quote): Entry => ({ kind: "quoted", quote, replaces: quote.supersedes, aspect: quote.aspect }),
  );
  return { entries, aspects, explanation };
}

export function titleOf(kind: string, subject?: string): string {
  return subject?.trim() ? `${kind}: ${subject.trim()}` : kind;
}

export function summaryReport(
  summary: Summary,
  documents: DocumentSets,
  { topic, language }: Pick<TaskFields, "topic" | "language">,
): Report {
  const { previous, current } = documents;
  const kind = previous.length > 0 ? "What is new" : "Summary";
  const subject = topic?.trim() || (current.length === 1 ? current[0].title : undefined);
  return {
    title: titleOf(kind, subject),
    language,
    notes: notesOn(summary),
    sections: [summarySection(summary)],
    documents,
  };
}
