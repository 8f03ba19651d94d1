import { invalid, list, optional, record, text } from "../../task/check.js";
import { readDocuments } from "../../task/document.js";
import { checkInputSize, readLimits } from "../../task/limits.js";
import type { Doc, Limits, Quote } from "../../task/types.js";
import { Corpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import type { SplitOptions } from "../../text/sentences.js";
import { pairEdits } from "./edits.js";
import { matchUnchanged } from "./unchanged.js";

export interface ChangesOptions extends SplitOptions {
  limits?: Limits;
}

/** Each list is in the order of its text. Quotes from `before` are in the set `previous`. */
export interface Changes {
  added: Quote[];
  removed: Quote[];
  changed: { before: Quote; after: Quote }[];
}

/** Every sentence that differs between two versions of a text. Moving or re-wrapping one is no change. */
export function changes(before: Doc, after: Doc, options: ChangesOptions = {}): Changes {
  const given = record(options, "options", ["language", "abbreviations", "limits"], "unknown-option");
  const limits = readLimits(given.limits ?? {}, "options.limits");
  checkInputSize(limits, { previous: before, current: after });
  const [previous, current] = Object.entries({ before, after }).map(([field, document]) => {
    if (Array.isArray(document)) throw invalid(field, "one document", document);
    return readDocuments(document, field);
  });
  const language = resolveLanguage(
    optional(text, "en")(given.language, "options.language"),
    optional(list(text))(given.abbreviations, "options.abbreviations"),
  );
  return compareVersions(new Corpus({ previous, current, stopWords: [], limits }, language));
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
