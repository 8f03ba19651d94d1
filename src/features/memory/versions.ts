// Between two versions of one page any difference is a change, where the judge, which compares sentences from
// anywhere, has to be wary of calling it one.

import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { NO_LIMITS } from "../../task/limits.js";
import { Corpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import type { SplitOptions } from "../../text/sentences.js";
import { type Changes, compareVersions } from "../changes/changes.js";

/** What a memory has of one document. */
export interface VersionHistory {
  /** The version last read. */
  last: SourceDocument;
  /** What the versions before it had and it has not. */
  earlier: SourceDocument[];
}

interface Revision extends Changes {
  /** False where the id was only used again, for another text, and sentences pair by accident. */
  isEdit: boolean;
}

/** An edit keeps half of the shorter version, changed or not. One sentence, like "All is well.", may turn into anything. */
function revisionOf(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): Revision {
  const corpus = new Corpus(
    { previous: [before], current: [after], stopWords: [], limits: NO_LIMITS },
    resolveLanguage(splitting.language ?? "en", splitting.abbreviations),
  );
  const changes = compareVersions(corpus);
  corpus.release();
  const shorter = Math.min(corpus.readCount, corpus.currentCount);
  const kept = corpus.currentCount - changes.added.length;
  return { ...changes, isEdit: shorter === 1 || (kept > 0 && 2 * kept >= shorter) };
}

/**
 * The sentences of a version that the next one lacks, a paragraph each. Those that an edit changed are left out,
 * or a page with a clock on it would grow the memory at every run.
 */
export function droppedText(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): string {
  const { removed, changed, isEdit } = revisionOf(before, after, splitting);
  return [...removed, ...(isEdit ? [] : changed.map((pair) => pair.before))]
    .sort((a, b) => a.start - b.start)
    .map(({ text }) => text)
    .join("\n\n");
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The sentences of a document that the version last read did not have. */
export function editsOf(document: SourceDocument, history: VersionHistory, splitting: SplitOptions): Edit[] {
  const { last, earlier } = history;
  if (last.time > document.time) return [];
  const { isEdit, changed, added } = revisionOf(last, document, splitting);
  if (!isEdit) return [];
  const dropped = new Set(earlier.flatMap(({ text }) => text.split("\n\n")));
  return [
    ...changed
      .filter(({ before, after }) => lettersOf(before.text) !== lettersOf(after.text))
      .map(({ before, after }) => ({ document: document.id, start: after.start, before })),
    ...added.map(({ start, text }) => ({ document: document.id, start, isBack: dropped.has(text) })),
  ];
}
