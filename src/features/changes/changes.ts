import { shape } from "../../task/check.js";
import { readOneDocument } from "../../task/document.js";
import { CHANGES_FIELDS } from "../../task/fields.js";
import { checkInputSize } from "../../task/limits.js";
import type { ChangesOptions, Doc, Quote } from "../../task/types.js";
import { type Corpus, withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { pairEdits } from "./edits.js";
import { matchUnchanged } from "./unchanged.js";

const readOptions = shape(CHANGES_FIELDS, [], "unknown-option");

/** Each list is in the order of its text. Quotes from `before` are in the set `previous`. */
export interface Changes {
  added: Quote[];
  removed: Quote[];
  changed: { before: Quote; after: Quote }[];
}

/** Every sentence that differs between two versions of a text. Moving or re-wrapping one is no change. */
export function changes(before: Doc, after: Doc, options: ChangesOptions = {}): Changes {
  const { limits, ...given } = readOptions(options, "options");
  checkInputSize(limits, { previous: before, current: after });
  const previous = [readOneDocument(before, "before")];
  const current = [readOneDocument(after, "after")];
  const language = resolveLanguage(given.language, given.abbreviations);
  return withCorpus({ previous, current, stopWords: [], limits }, language, compareVersions);
}

/** For a corpus with one version in each set. @internal */
export function compareVersions(corpus: Corpus): Changes {
  const partners = matchUnchanged(corpus);
  const edits = pairEdits(corpus, partners);
  const result: Changes = { added: [], removed: [], changed: [] };
  for (let sentence = 0; sentence < corpus.count; sentence++) {
    if (partners[sentence] >= 0) continue;
    const isOld = sentence < corpus.readCount;
    const other = edits.get(sentence);
    if (other === undefined) (isOld ? result.removed : result.added).push(corpus.quote(sentence));
    else if (!isOld) result.changed.push({ before: corpus.quote(other), after: corpus.quote(sentence) });
  }
  return result;
}
