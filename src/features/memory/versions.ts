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
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { differencesOf, labelOf } from "../changes/differences.js";
import { without } from "../changes/kinds.js";
import { Versions } from "../changes/versions.js";

/** A text of this many sentences, such as "All is well.", is a state, and the next may have nothing in common. */
const LONGEST_STATE = 3;
/** A sentence that gains and loses at most this many words, figures aside, was edited. With more it was written anew. */
const LIGHT_EDIT = 4;
/** The share of the shorter text that a version keeps. With no name to go by it keeps more, and that of the longer. */
const KEPT_SHARE = 1 / 2;
const PLAINLY_KEPT_SHARE = 2 / 3;
/** Texts without a common name are compared only if enough samples of one stand in the other. */
const SAMPLES = 8;
const SAMPLES_FOUND = 2;
const SAMPLE_LENGTH = 24;
const ELLIPSIS = /\[?\.{3}\]?$/;

/** `dropped` has the sentences of the versions before `before`. */
function compare(
  before: SourceDocument,
  after: SourceDocument,
  { language = "en", abbreviations }: SplitOptions,
  dropped = new Set<string>(),
) {
  const source = { previous: [before], current: [after], stopWords: [], limits: NO_LIMITS };
  return withCorpus(source, resolveLanguage(language, abbreviations), (corpus) => {
    const versions = new Versions(corpus);
    const { partners, forms } = versions;
    const differences = new Map(differencesOf(versions).map((one) => [one.after, one]));
    const isEdited = (fresh: number) => differences.get(fresh)?.isEdited;
    const wordsOf = (sentence: number) => forms[sentence].toLowerCase().match(/\p{L}+/gu) ?? [];
    const ownWords = (sentence: number) => without(wordsOf(sentence), wordsOf(partners[sentence])).length;

    // Every issue of a report has the same headings, so they are not counted.
    const body = [...forms.keys()].filter((one) => !/title|heading/.test(versions.kinds[one]));
    const paired = body.filter((one) => !versions.isOld(one) && partners[one] >= 0);
    const kept = paired.filter(
      (one) => !isEdited(one) || ownWords(one) + ownWords(partners[one]) <= LIGHT_EDIT,
    );
    const olds = body.filter((one) => versions.isOld(one)).length;
    const shorter = Math.min(olds, body.length - olds);
    // A daily report under yesterday's name keeps less, and its sentences pair by accident.
    const isEdit = shorter === 1 || kept.length >= KEPT_SHARE * shorter;

    const oldForms = new Set(forms.slice(0, corpus.readCount));
    const edits: Edit[] = [];
    const returned: Edit[] = [];
    for (let fresh = corpus.readCount; fresh < corpus.count; fresh++) {
      const label = labelOf(versions, fresh);
      const edit: Edit = { document: after.id, start: corpus.spanOf(fresh)[0] };
      if (label >= 0 && versions.kinds[label] !== "heading") edit.context = corpus.spanOf(label)[0];
      // A teaser that trails off has changed nothing.
      const trailsOff = ELLIPSIS.test(forms[fresh]) && breaksOff(versions, partners[fresh], fresh);
      const isTold = differences.has(fresh) && !differences.get(fresh)?.isCosmetic && !trailsOff;
      const hasReturned = isTold && dropped.has(corpus.text(fresh));
      if (hasReturned) returned.push({ ...edit, verdict: "new" });
      if (partners[fresh] >= 0) {
        edit.verdict = isTold ? "changed" : "repeat";
        edit.before = corpus.quote(partners[fresh]);
      } else if (
        versions.kinds[fresh] !== "boilerplate" &&
        (hasReturned || (label >= 0 && versions.kinds[fresh] !== "heading" && oldForms.has(forms[fresh])))
      ) {
        // Another section may have had the state that this one takes. Teasers only come and go in turn.
        edit.verdict = "new";
      }
      edits.push(edit);
    }
    for (const old of kept.length > 0 ? removals(versions, body) : [])
      edits.push({ document: after.id, start: after.text.length, removed: corpus.quote(old) });

    const lost = [...partners.subarray(0, corpus.readCount)].flatMap((fresh, old) =>
      fresh < 0 || (isEdited(fresh) && !isEdit) ? corpus.text(old) : [],
    );
    return {
      /** One for each sentence of the later text, and each that it removed. */
      edits,
      /** Those of the sentences that come back. */
      returned,
      /** Without what an edit changed, or a page with a clock on it would grow the memory at every run. */
      lost,
      isEdit,
      isState: shorter <= LONGEST_STATE,
      sharesSentence: !paired.every(isEdited),
      sharesLine: edits.some(({ verdict }) => verdict === "repeat"),
      /** For texts that nothing else shows to be versions. Two reports of one event may share a sentence or two. */
      isPlainlyEdit:
        kept.length >= Math.max(KEPT_SHARE * (body.length - shorter), PLAINLY_KEPT_SHARE * shorter),
    };
  });
}

/** Whether a new sentence is only the start of an old one, and has no end. */
function breaksOff({ forms }: Versions, old: number, fresh: number): boolean {
  const start = forms[fresh].replace(ELLIPSIS, "");
  return ENDS_SENTENCE.test(forms[old]) && !ENDS_SENTENCE.test(start) && forms[old].startsWith(start);
}

/** The old sentences that were taken out, as against merged into another, cut off with the copy, or rolled off a list. */
function removals(versions: Versions, body: number[]): number[] {
  const { partners, forms } = versions;
  const own = body.filter((one) => versions.kinds[one] !== "boilerplate");
  const [olds, freshes] = [true, false].map((isOld) => own.filter((one) => versions.isOld(one) === isOld));
  const bare = (sentence: number) => forms[sentence]?.toLowerCase().replace(/\p{P}{1,3}$/u, "") ?? "";
  const isMerged = (old: number) =>
    [old - 1, old + 1].some(
      (next) => bare(partners[next]).includes(bare(old)) && !bare(next).includes(bare(old)),
    );
  const lastKept = olds.findLast((old) => partners[old] >= 0) ?? -1;
  const last = freshes[freshes.length - 1];
  const isCut = last !== undefined && [lastKept, lastKept + 1].some((old) => breaksOff(versions, old, last));
  // A front page or a log gains at the top what it loses at the foot.
  const [oldTops, tops] = [olds, freshes].map(
    (side) => new Map(side.toReversed().map((one) => [versions.kinds[one], partners[one] >= 0])),
  );
  const rolls = (old: number) => oldTops.get(versions.kinds[old]) && tops.get(versions.kinds[old]) === false;
  return olds.filter(
    (old) => partners[old] < 0 && !isMerged(old) && !(old > lastKept && (isCut || rolls(old))),
  );
}

/** The sentences of a version that the next one lacks, a paragraph each. */
export function droppedText(before: SourceDocument, after: SourceDocument, splitting: SplitOptions): string {
  return compare(before, after, splitting).lost.join("\n\n");
}

/** How a document's sentences stand to the version that was `last` read, and to what `earlier` ones dropped. */
export function editsOf(
  document: SourceDocument,
  last: SourceDocument,
  splitting: SplitOptions,
  earlier: SourceDocument[] = [],
): Edit[] {
  if (last.time > document.time || last.text === document.text) return [];
  const dropped = new Set(earlier.flatMap(({ text }) => text.split("\n\n")));
  const { edits, returned, isEdit, isState, sharesSentence } = compare(last, document, splitting, dropped);
  if (isEdit) return edits;
  // A page that was down, then up, and is down again is news, however it says so. But it replaces no sentence.
  if (isState && earlier.length > 0) {
    const rest = edits.filter(({ verdict, removed }) => verdict !== "repeat" && !removed);
    return [...rest.map(({ document, start }) => ({ document, start })), ...returned];
  }
  // Of a text that was written anew, only a state that comes back is sure to be news.
  return isState || sharesSentence ? returned : [];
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
  const isOneAgainstOne =
    current.length === 1 && previous.length + (remembered?.history.documents.length ?? 0) === 1;
  const byName = new Map(previous.map((document) => [fileNameOf(document.id), document]));
  return current.flatMap((document) => {
    const name = fileNameOf(document.id);
    const named = /\D/.test(name)
      ? (byName.get(name) ?? shown(remembered?.history.lastNamed(name)))
      : undefined;
    const last = isOneAgainstOne ? (previous[0] ?? shown(remembered?.history.documents[0])) : named;
    if (!last || last.asked || compared.has(document.id) || last.time > document.time) return [];
    if (last.text === document.text || !(named || sharesSamples(last.text, document.text))) return [];
    const { edits, isPlainlyEdit, sharesLine } = compare(last, document, task);
    const isVersion = isPlainlyEdit && (named || sharesLine);
    // Another outlet's copy is often cut, so the judge is left to say whether what was cut matters.
    const isCopy = !named && (last.url !== document.url || last.source !== document.source);
    const isCut = (edit: Edit) => (edit.removed ? isCopy : !named && isShortened(edit, document.text));
    return edits.filter((edit) => edit.verdict === "repeat" || (isVersion && !isCut(edit)));
  });
}

/** Whether a sentence has only lost its opening, such as "As you may know,". */
function isShortened({ before, start }: Edit, text: string): boolean {
  const rest = before?.text.match(/^[^,]+, .(.+)$/)?.[1];
  return rest !== undefined && text.startsWith(rest, start + 1);
}

/** A quick look, which spares most tasks the comparison. A short text has shorter samples. */
function sharesSamples(before: string, after: string): boolean {
  const step = after.length / SAMPLES;
  const length = Math.min(SAMPLE_LENGTH, Math.ceil(step / 2));
  const starts = Array.from({ length: SAMPLES }, (_, k) => Math.floor(k * step));
  return (
    starts.filter((start) => before.includes(after.slice(start, start + length))).length >= SAMPLES_FOUND
  );
}
