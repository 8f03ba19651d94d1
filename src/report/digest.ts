import type { Digest, Story } from "../features/digest/digest.js";
import { calendarOf, localZone } from "../task/date.js";
import type { Summary, TaskFields } from "../task/types.js";
import type { DocumentRef, Report, ReportDocuments, Section } from "./report.js";
import { documentName } from "./sources.js";
import { headedSection, knownSections, omissionNotes, statusNote } from "./summary.js";
import { counted, titleOf } from "./wording.js";

const sourceOf = (document: string): DocumentRef => ({ set: "current", document });
export const hasNews = ({ summary, headlineOnly }: Story) => headlineOnly || summary.sentences.length > 0;

function continuationNote({ continues, since }: Story): string | undefined {
  if (!continues) return undefined;
  return since ? `Continues since ${calendarOf(localZone())(since)}.` : "Continues.";
}

function storySection(story: Story): Section {
  const { lead, headline, also, headlineOnly, summary, sources } = story;
  const section = headedSection(headline ?? documentName(lead), summary);
  const quoted = summary.sentences.map(({ document }) => document);
  return {
    ...section,
    ...(headlineOnly && { entries: [] }),
    link: hasNews(story) ? sourceOf(lead) : undefined,
    note:
      [continuationNote(story), also && `Also: ${also.join(" · ")}`, !headlineOnly && section.note]
        .filter(Boolean)
        .join(" ") || undefined,
    sources: [...new Set([...sources, ...quoted])].map(sourceOf),
    brief: true,
  };
}

function leftOutSection({ leftOut, omitted }: Digest): Section {
  return {
    heading: "Left out",
    note: `${counted(leftOut.length, "more story", "more stories")} in ${counted(omitted.length, "document")}, not marked as read.`,
    entries: [],
    sources: leftOut.map(({ lead }) => sourceOf(lead)),
    folded: true,
  };
}

export function digestStatus({ stories, leftOut, muted }: Digest): Summary["status"] {
  if (stories.some(hasNews) || leftOut.length > 0) return "ok";
  return muted.length > 0 || stories.some(({ summary }) => summary.status === "nothing-new")
    ? "nothing-new"
    : "empty";
}

export function digestReport(
  digest: Digest,
  documents: ReportDocuments,
  { topic, language, explain }: Pick<TaskFields, "topic" | "language" | "explain">,
): Report {
  const { stories, leftOut, muted } = digest;
  // An explanation is asked for to learn why something was not news.
  const sections = (explain ? stories : stories.filter(hasNews)).map(storySection);
  if (leftOut.length > 0) sections.push(leftOutSection(digest));
  const summaries = stories.map(({ summary }) => summary);
  sections.push(...knownSections(summaries));
  const status = digestStatus(digest);
  // Muted documents are not judged, and may be unread.
  const scope = topic?.trim() ? "on this topic" : "but what is muted";
  const note =
    status === "nothing-new" && muted.length > 0 ? `Nothing new ${scope}.` : statusNote(status, summaries);
  const notes = [note ?? [], omissionNotes(summaries)].flat();
  if (muted.length > 0) notes.push(`${counted(muted.length, "document")} muted.`);
  return { title: titleOf("Digest", topic), language, notes, sections, documents };
}
