import type { SourceDocument } from "../../task/document.js";
import type { Limits } from "../../task/types.js";
import { Corpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import type { SplitOptions } from "../../text/sentences.js";
import { type Changes, compareVersions } from "../changes/changes.js";

/** What a memory has of one document. */
export interface Past {
  /** The version last read. */
  last: SourceDocument;
  /** What the versions before it had and it has not. */
  rests: SourceDocument[];
}

export interface Revision extends Changes {
  /** False where the name was only used again, for another text, and sentences pair by accident. */
  isEdit: boolean;
}

/** Whoever takes the texts in has checked their size. */
const UNLIMITED: Required<Limits> = { characters: Infinity, sentences: Infinity, documents: Infinity };

/** An edit keeps half of the shorter version, changed or not. One sentence, like "All is well.", may turn into anything. */
export function revisionOf(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): Revision {
  const corpus = new Corpus(
    { previous: [before], current: [after], stopWords: [], limits: UNLIMITED },
    resolveLanguage(splitting.language ?? "en", splitting.abbreviations),
  );
  const changes = compareVersions(corpus);
  const shorter = Math.min(corpus.readCount, corpus.currentCount);
  const kept = corpus.currentCount - changes.added.length;
  return { ...changes, isEdit: shorter === 1 || (kept > 0 && 2 * kept >= shorter) };
}

/** Whether a sentence is one that the document once had. */
export function wasDropped(sentence: string, { rests }: Past): boolean {
  return rests.some(({ text }) => `\n${text}\n`.includes(`\n${sentence}\n`));
}
