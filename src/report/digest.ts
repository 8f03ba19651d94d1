import type { Digested, Story } from "../features/digest/digest.js";
import type { Summary, TaskFields } from "../task/types.js";
import type { DocumentRef, Report, ReportDocuments, Section } from "./report.js";
import { documentName } from "./sources.js";
import { headedSection, omissionNotes, STATUS_NOTES } from "./summary.js";
import { counted, titleOf } from "./wording.js";

const sourceOf = (document: string): DocumentRef => ({ set: "current", document });
const hasNews = ({ summary }: Story) => summary.sentences.length > 0;

/** A feed keeps yesterday's entries. They neither head a story nor count among today's sources. */
function storySections(stories: Story[], { previous, current }: ReportDocuments): Section[] {
  const byId = new Map(current.map((document) => [document.id, document]));
  const read = new Set(previous.map(({ text }) => text));
  return stories.map(({ documents, lead, summary }) => {
    const quoted = new Set(summary.sentences.map(({ document }) => document));
    const sources = documents.filter((id) => quoted.has(id) || !read.has(byId.get(id)?.text ?? ""));
    const heads = sources.includes(lead) ? [lead, ...quoted] : [...quoted, lead];
    const title = heads.map((id) => byId.get(id)?.title?.trim()).find(Boolean);
    return { ...headedSection(title ?? documentName(heads[0]), summary), sources: sources.map(sourceOf) };
  });
}

function leftOutSection(leads: string[], omitted: string[]): Section {
  return {
    heading: "Left out",
    note: `${counted(leads.length, "more story", "more stories")} in ${counted(omitted.length, "document")}, not marked as read.`,
    entries: [],
    sources: leads.map(sourceOf),
  };
}

export function digestStatus(stories: Story[]): Summary["status"] {
  if (stories.some(hasNews)) return "ok";
  return stories.some(({ summary }) => summary.status === "nothing-new") ? "nothing-new" : "empty";
}

export function digestReport(
  { digest: { stories, omitted }, omittedLeads }: Digested,
  documents: ReportDocuments,
  { topic, language, explain }: Pick<TaskFields, "topic" | "language" | "explain">,
): Report {
  // An explanation is asked for to learn why something was not news.
  const sections = storySections(explain ? stories : stories.filter(hasNews), documents);
  if (omitted.length > 0) sections.push(leftOutSection(omittedLeads, omitted));
  const note = STATUS_NOTES[digestStatus(stories)];
  const notes = note ? [note] : omissionNotes(stories.map(({ summary }) => summary));
  return { title: titleOf("Digest", topic), language, notes, sections, documents };
}
