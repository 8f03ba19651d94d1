// Between two versions of one page any difference is a change, where the judge, which compares sentences from
// anywhere, has to be wary of calling it one.

import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { NO_LIMITS } from "../../task/limits.js";
import { withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import type { SplitOptions } from "../../text/sentences.js";
import { type Difference, differencesOf } from "../changes/differences.js";
import { without } from "../changes/kinds.js";
import { Versions } from "../changes/versions.js";

/** What a memory has of one document. */
export interface VersionHistory {
  /** The version last read. */
  last: SourceDocument;
  /** What the versions before it had and it has not. */
  earlier: SourceDocument[];
}

/** A text of this many sentences, such as "All is well.", is a state, and the next may have nothing in common. */
const LONGEST_STATE = 3;

/** A sentence that gains and loses at most this many words, figures aside, was edited. With more it was written anew. */
const LIGHT_EDIT = 4;

interface Revision {
  versions: Versions;
  differences: Difference[];
  /** Whether it keeps half of the shorter version, nearly word for word. A daily report under one name does not. */
  isEdit: boolean;
  /** False where the id was only used again, for an unrelated text. */
  isSamePage: boolean;
}

function withRevision<T>(
  before: SourceDocument,
  after: SourceDocument,
  { language = "en", abbreviations }: SplitOptions,
  use: (revision: Revision) => T,
): T {
  const source = { previous: [before], current: [after], stopWords: [], limits: NO_LIMITS };
  return withCorpus(source, resolveLanguage(language, abbreviations), (corpus) => {
    const versions = new Versions(corpus);
    const differences = differencesOf(versions);
    const { partners, forms } = versions;
    const wordsOf = (sentence: number) => forms[sentence].match(/\p{L}+/gu) ?? [];
    const lost = (one: number, other: number) => without(wordsOf(one), wordsOf(other)).length;
    const isLight = (one: number) => lost(one, partners[one]) + lost(partners[one], one) <= LIGHT_EDIT;
    // Every issue of a report has the same headings.
    const body = [...forms.keys()].filter((one) => !/title|heading/.test(versions.kindOf(one)));
    const freshes = body.filter((sentence) => !versions.isOld(sentence));
    const shorter = Math.min(freshes.length, body.length - freshes.length);
    const paired = freshes.filter((fresh) => partners[fresh] >= 0);
    const unchanged = paired.filter((fresh) => forms[fresh] === forms[partners[fresh]]).length;
    const edited = differences.filter(({ after = -1, isEdited }) => isEdited && !isLight(after));
    const kept = shorter === 1 ? 1 : paired.length - edited.length;
    const isEdit = 2 * kept >= shorter;
    return use({
      versions,
      differences,
      isEdit,
      isSamePage: isEdit || unchanged > 0 || shorter <= LONGEST_STATE,
    });
  });
}

/**
 * The sentences of a version that the next one lacks, a paragraph each. Those that an edit changed are left out,
 * or a page with a clock on it would grow the memory at every run.
 */
export function droppedText(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): string {
  return withRevision(before, after, splitting, ({ versions, differences, isEdit }) =>
    differences
      .flatMap(({ before = [], after, isEdited }) =>
        after === undefined || (isEdited && !isEdit) ? before : [],
      )
      .sort((a, b) => a - b)
      .map((sentence) => versions.corpus.text(sentence))
      .join("\n\n"),
  );
}

/** How each sentence of a document stands to the version last read. Undefined if it is no later state of that. */
export function editsOf(
  document: SourceDocument,
  { last, earlier }: VersionHistory,
  splitting: SplitOptions,
): Edit[] | undefined {
  if (last.time > document.time) return undefined;
  if (last.text === document.text) return [];
  return withRevision(last, document, splitting, ({ versions, differences, isEdit, isSamePage }) => {
    if (!isSamePage) return undefined;
    const { corpus, forms } = versions;
    const dropped = new Set(earlier.flatMap(({ text }) => text.split("\n\n")));
    const oldForms = new Set(forms.slice(0, corpus.readCount));
    return differences.flatMap(({ before, after, isCosmetic }): Edit[] => {
      if (after === undefined || isCosmetic) return [];
      const place = { document: document.id, start: corpus.start[after] };
      if (isEdit && before !== undefined) return [{ ...place, before: corpus.quote(before) }];
      // Another section may have had the state that this one takes.
      const isBack = dropped.has(corpus.text(after)) || (isEdit && oldForms.has(forms[after]));
      return isEdit || isBack ? [{ ...place, isBack }] : [];
    });
  });
}
