// Between two versions of one page any difference is a change, where the judge, which compares sentences from
// anywhere, has to be wary of calling it one.

import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { NO_LIMITS } from "../../task/limits.js";
import type { Quote } from "../../task/types.js";
import { withCorpus } from "../../text/corpus.js";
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

/** A text of this many sentences, such as "All is well.", is a state, and the next may have nothing in common. */
const LONGEST_STATE = 3;

interface Revision extends Changes {
  /** Whether it keeps half of the shorter version, changed or not. Otherwise sentences pair by accident. */
  isEdit: boolean;
  /** False where the id was only used again, for an unrelated text. */
  isSamePage: boolean;
}

function revisionOf(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): Revision {
  const source = { previous: [before], current: [after], stopWords: [], limits: NO_LIMITS };
  return withCorpus(
    source,
    resolveLanguage(splitting.language ?? "en", splitting.abbreviations),
    (corpus) => {
      const changes = compareVersions(corpus);
      const shorter = Math.min(corpus.readCount, corpus.currentCount);
      const kept = corpus.currentCount - changes.added.length;
      const isEdit = shorter === 1 || (kept > 0 && 2 * kept >= shorter);
      return {
        ...changes,
        isEdit,
        isSamePage: isEdit || kept > changes.changed.length || shorter <= LONGEST_STATE,
      };
    },
  );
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

/** The sentences of a document that the version last read did not have. Undefined if it is no later state of that. */
export function editsOf(
  document: SourceDocument,
  history: VersionHistory,
  splitting: SplitOptions,
): Edit[] | undefined {
  const { last, earlier } = history;
  if (last.time > document.time) return undefined;
  const { isEdit, isSamePage, changed, added } = revisionOf(last, document, splitting);
  if (!isSamePage) return undefined;
  const dropped = new Set(earlier.flatMap(({ text }) => text.split("\n\n")));
  const addition = ({ start, text }: Quote) => ({ document: document.id, start, isBack: dropped.has(text) });
  if (!isEdit)
    return [...added, ...changed.map(({ after }) => after)].map(addition).filter(({ isBack }) => isBack);
  return [
    ...changed
      .filter(({ kind }) => kind !== "cosmetic")
      .map(({ before, after }) => ({ document: document.id, start: after.start, before })),
    ...added.map(addition),
  ];
}
