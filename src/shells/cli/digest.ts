import { checkDigestTask, type Story } from "../../features/digest/digest.js";
import { Rereading } from "../../features/memory/rereading.js";
import type { DocumentRef, Section } from "../../report/report.js";
import { STATUS_NOTES, titleOf } from "../../report/summary.js";
import { inputName } from "../node/bytes.js";
import type { DocumentSets } from "../node/documents.js";
import type { FormatFlags } from "./format-flags.js";
import { counted, headedSection, NOTICES, tellOfGreedySeen, tellOfSolverCaps } from "./notices.js";
import { print, tell } from "./output.js";
import { type ReadingFlags, startReading } from "./reading.js";
import { render } from "./render.js";

export type DigestFlags = ReadingFlags & FormatFlags & { stories?: number };

const sourceOf = (document: string): DocumentRef => ({ set: "current", document });

/** A feed keeps yesterday's entries. They neither head a story nor count among today's sources. */
function storySections(stories: Story[], { previous, current }: DocumentSets): Section[] {
  const byId = new Map(current.map((document) => [document.id, document]));
  const read = new Set(previous.map(({ text }) => text));
  return stories.map(({ documents, lead, summary }) => {
    const quoted = new Set(summary.sentences.map(({ document }) => document));
    const sources = documents.filter((id) => quoted.has(id) || !read.has(byId.get(id)?.text ?? ""));
    const heads = sources.includes(lead) ? [lead, ...quoted] : [...quoted, lead];
    const title = heads.map((id) => byId.get(id)?.title?.trim()).find(Boolean);
    return { ...headedSection(title ?? inputName(heads[0]), summary), sources: sources.map(sourceOf) };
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

export async function runDigest(
  paths: string[],
  { stories, json, format, ...flags }: DigestFlags,
): Promise<void> {
  const { task, documents, pasts, shown, remember } = await startReading(paths, flags);
  const { digest: result, omittedLeads } = new Rereading(pasts).digest(checkDigestTask({ ...task, stories }));
  const summaries = result.stories.map(({ summary }) => summary);
  const hasNews = ({ summary }: Story) => summary.sentences.length > 0;

  // An explanation is asked for to learn why something was not news.
  const sections = storySections(task.explain ? result.stories : result.stories.filter(hasNews), documents);
  if (result.omitted.length > 0) sections.push(leftOutSection(omittedLeads, result.omitted));
  const quiet = summaries.some(({ status }) => status === "nothing-new") ? "nothing-new" : "empty";
  const status = result.stories.some(hasNews) ? "ok" : quiet;
  const note = STATUS_NOTES[status];
  const report = {
    title: titleOf("Digest", task.topic),
    language: task.language,
    notes: note ? [note] : [],
    sections,
    documents: shown(summaries),
  };
  await print(await render({ json, format }, { ...result, language: task.language }, report));
  tellOfSolverCaps(summaries);
  if (status !== "ok") tell(NOTICES[status]);
  if (status === "empty") tellOfGreedySeen(paths, flags.seen);

  const omitted = new Set(result.omitted);
  await remember(documents.current.filter(({ id }) => !omitted.has(id)));
}
