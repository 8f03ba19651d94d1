// Between two versions of one page any difference is a change, where the judge, which compares sentences from
// anywhere, has to be wary of calling it one.

import type { Edit } from "../../engine/select/edits.js";
import type { SourceDocument } from "../../task/document.js";
import { fileNameOf } from "../../task/ids.js";
import { NO_LIMITS } from "../../task/limits.js";
import type { CheckedTask } from "../../task/task.js";
import { type Remembered, withCorpus } from "../../text/corpus.js";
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
/** The share of the shorter text that a version keeps. With no name to go by it keeps more, and that of the longer. */
const KEPT_SHARE = 1 / 2;
const PLAINLY_KEPT_SHARE = 2 / 3;
/** Texts are compared only if enough samples of one stand in the other. A short text has shorter samples. */
const SAMPLES = 8;
const SAMPLES_FOUND = 3;
const SAMPLE_LENGTH = 24;

/** Two texts compared. Their sentences are counted without the headings, which every issue of a report shares. */
class Revision {
  readonly differences: Difference[];
  readonly shorter: number;
  readonly longer: number;
  /** The sentences that both have, and those with the ones that were only lightly edited. */
  readonly unchanged: number;
  readonly kept: number;

  constructor(readonly versions: Versions) {
    this.differences = differencesOf(versions);
    const { partners, forms } = versions;
    const body = [...forms.keys()].filter((one) => !/title|heading/.test(versions.kindOf(one)));
    const freshes = body.filter((sentence) => !versions.isOld(sentence));
    this.shorter = Math.min(freshes.length, body.length - freshes.length);
    this.longer = body.length - this.shorter;
    const edited = new Set(this.differences.map(({ after, isEdited }) => isEdited && after));
    const paired = freshes.filter((fresh) => partners[fresh] >= 0);
    this.unchanged = paired.filter((fresh) => !edited.has(fresh)).length;
    this.kept = paired.filter(
      (fresh) => !edited.has(fresh) || this.ownWords(fresh) + this.ownWords(partners[fresh]) <= LIGHT_EDIT,
    ).length;
  }

  /** How many of a paired sentence's words its partner lacks. */
  private ownWords(sentence: number): number {
    const { forms, partners } = this.versions;
    const [own, other] = [sentence, partners[sentence]].map(
      (one) => forms[one].toLowerCase().match(/\p{L}+/gu) ?? [],
    );
    return without(own, other).length;
  }

  /** For texts of one name. A daily report under yesterday's keeps less, and its sentences pair by accident. */
  get isEdit(): boolean {
    return this.shorter === 1 || this.kept >= KEPT_SHARE * this.shorter;
  }

  /** For texts that nothing else shows to be versions. Two reports of one event may share a sentence or two. */
  get isPlainlyEdit(): boolean {
    return (
      this.unchanged > 0 && this.kept >= Math.max(KEPT_SHARE * this.longer, PLAINLY_KEPT_SHARE * this.shorter)
    );
  }

  /** One for each sentence of the later text, and each that it removed. `dropped` has the sentences of versions before the earlier. */
  edits(dropped = new Set<string>()): Edit[] {
    const { versions } = this;
    const { corpus, forms, partners } = versions;
    const { id: document, text } = corpus.documents[1];
    const oldForms = new Set(forms.slice(0, corpus.readCount));
    const changed = new Set(this.differences.map(({ after, isCosmetic }) => !isCosmetic && after));
    return [...partners].flatMap((partner, sentence): Edit | Edit[] => {
      // Teasers come and go in turn.
      const matters = versions.kindOf(sentence) !== "boilerplate";
      if (versions.isOld(sentence))
        return partner < 0 && matters
          ? { document, start: text.length, removed: corpus.quote(sentence) }
          : [];
      const place = { document, start: corpus.start[sentence] };
      if (partner >= 0)
        return {
          ...place,
          verdict: changed.has(sentence) ? "changed" : "repeat",
          before: corpus.quote(partner),
        };
      // Another section may have had the state that this one takes.
      const wasRead = dropped.has(corpus.text(sentence)) || oldForms.has(forms[sentence]);
      return wasRead && matters ? { ...place, verdict: "new" } : place;
    });
  }
}

function compare<T>(
  before: SourceDocument,
  after: SourceDocument,
  { language = "en", abbreviations }: SplitOptions,
  use: (revision: Revision) => T,
): T {
  const source = { previous: [before], current: [after], stopWords: [], limits: NO_LIMITS };
  return withCorpus(source, resolveLanguage(language, abbreviations), (corpus) =>
    use(new Revision(new Versions(corpus))),
  );
}

/**
 * The sentences of a version that the next one lacks, a paragraph each. Those that an edit changed are left out,
 * or a page with a clock on it would grow the memory at every run.
 */
export function droppedText(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): string {
  return compare(before, after, splitting, ({ versions, differences, isEdit }) =>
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
  const dropped = new Set(earlier.flatMap(({ text }) => text.split("\n\n")));
  return compare(last, document, splitting, (revision) => {
    if (revision.isEdit) return revision.edits(dropped);
    if (revision.unchanged === 0 && revision.shorter > LONGEST_STATE) return undefined;
    // Of a text that was written anew, only a state that comes back is sure to be news.
    const { corpus } = revision.versions;
    return revision.differences.flatMap(({ after, isCosmetic }): Edit[] =>
      after !== undefined && !isCosmetic && dropped.has(corpus.text(after))
        ? [{ document: document.id, start: corpus.start[after], verdict: "new" }]
        : [],
    );
  });
}

/**
 * The edits of the new documents that are versions of read ones, where no memory says so. Only those are tried that
 * have a read one's file name, or are one against one, and have not been `compared`.
 */
export function editsAmong(
  task: CheckedTask & { remembered?: Remembered },
  compared = new Set<string>(),
): Edit[] {
  const { remembered, previous, current } = task;
  if (!task.guards) return [];
  const shown = (document?: SourceDocument) =>
    document && { ...document, id: remembered?.shown?.(document.id) ?? document.id };
  const isOneAgainstOne = current.length === 1 && previous.length + (remembered?.documents.length ?? 0) === 1;
  const byName = new Map(previous.map((document) => [fileNameOf(document.id), document]));
  return current.flatMap((document) => {
    const name = fileNameOf(document.id);
    const named = /\D/.test(name)
      ? (byName.get(name) ?? shown(remembered?.history.lastNamed(name)))
      : undefined;
    const last = isOneAgainstOne ? (previous[0] ?? shown(remembered?.documents[0])) : named;
    if (!last || last.asked || compared.has(document.id)) return [];
    if (last.time > document.time || !mayBeEdit(last.text, document.text)) return [];
    return compare(last, document, task, (revision) => {
      // Another outlet's copy is often cut, so the judge is left to say whether what was cut matters.
      const isSure = (edit: Edit) => revision.isPlainlyEdit && !isShortened(edit, document.text);
      return revision.edits().filter((edit) => edit.verdict === "repeat" || isSure(edit));
    });
  });
}

/** Whether a sentence has only lost its opening, such as "As you may know,". */
function isShortened({ before, start }: Edit, text: string): boolean {
  const rest = before?.text.match(/^[^,]+, .(.+)$/)?.[1];
  return rest !== undefined && text.startsWith(rest, start + 1);
}

/** A quick look, which spares most tasks the comparison. */
function mayBeEdit(before: string, after: string): boolean {
  if (before === after) return false;
  const step = after.length / SAMPLES;
  const length = Math.min(SAMPLE_LENGTH, Math.ceil(step / 2));
  const starts = Array.from({ length: SAMPLES }, (_, k) => Math.floor(k * step));
  return (
    starts.filter((start) => before.includes(after.slice(start, start + length))).length >= SAMPLES_FOUND
  );
}
