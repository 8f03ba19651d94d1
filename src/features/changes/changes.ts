import { rulerOf } from "../../engine/select/budget.js";
import { shape } from "../../task/check.js";
import { readOneDocument } from "../../task/document.js";
import { CHANGES_FIELDS } from "../../task/fields.js";
import { checkInputSize } from "../../task/limits.js";
import { readBudget } from "../../task/task.js";
import type { Change, ChangesOptions, Doc, FigureChange, Quote } from "../../task/types.js";
import { withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { contentTerms } from "../../text/tokens.js";
import { differencesOf, labelOf, sentencesOf } from "./differences.js";
import { type Described, describe } from "./kinds.js";
import { Versions } from "./versions.js";

const readOptions = shape(CHANGES_FIELDS, [], "unknown-option");

export type { Change };

/** Each list is in the order of its text. Quotes from `before` are in the set `previous`. */
export interface Changes {
  added: (Quote & Change)[];
  removed: (Quote & Change)[];
  /** `movedFrom` is the heading or label that it stood under, if that was another. It is empty for none. */
  changed: ({ before: Quote; after: Quote; figures?: FigureChange[]; movedFrom?: string } & Change)[];
  /** With a topic: whether any change treats it. Only those that do are listed. */
  topicFound?: boolean;
  /** With a topic: how many changes that are more than cosmetic are off it. */
  otherChanges?: number;
  /** How many changes did not fit the budget, if any. */
  omitted?: { substantive: number; cosmetic: number };
}

/** Every sentence that differs between two versions of a text. Re-wrapping one, or moving it under its heading, is no change. */
export function changes(before: Doc, after: Doc, options: ChangesOptions = {}): Changes {
  const given = readOptions(options, "options");
  const { limits, topic, countTokens } = given;
  const budget =
    given.words || given.sentences || given.tokens || given.characters ? readBudget(given) : undefined;
  checkInputSize(limits, { previous: before, current: after });
  const previous = [readOneDocument(before, "before")];
  const current = [readOneDocument(after, "after")];
  const language = resolveLanguage(given.language, given.abbreviations);

  return withCorpus({ previous, current, stopWords: [], limits }, language, (corpus) => {
    const versions = new Versions(corpus);
    const all = describe(differencesOf(versions), versions);
    const found = onTopic(all, topic, versions);
    const measure = budget && rulerOf({ budget, countTokens });
    const sizeOf = (sentence: number) =>
      measure ? measure(corpus.text(sentence)) + 1 : corpus.wordsOf(sentence);

    // Changes are not weighed against each other as a summary's sentences are, so this needs no selector.
    const left = new Set(budget && found.toSorted((a, b) => b.importance - a.importance));
    let room = budget?.amount ?? 0;
    for (const change of left) {
      room -=
        budget?.unit === "sentences" ? 1 : sentencesOf(change).reduce((sum, one) => sum + sizeOf(one), 0);
      // Stopping keeps a minor change from being listed without a more important one. As in a summary, the first
      // may exceed a budget in words, but never one in tokens or characters.
      if (room < 0 && (measure || left.size < found.length)) break;
      left.delete(change);
    }

    const result = quoted(
      found.filter((change) => !left.has(change)),
      versions,
    );
    const substantive = (some: Described[]) => some.filter(({ isCosmetic }) => !isCosmetic).length;
    if (topic.trim() !== "") {
      result.topicFound = found.length > 0;
      result.otherChanges = substantive(all) - substantive(found);
    }
    const missed = substantive([...left]);
    if (left.size > 0) result.omitted = { substantive: missed, cosmetic: left.size - missed };
    return result;
  });
}

/** Whether anything changed that is more than cosmetic, listed or not. @internal */
export function isSubstantive({ added, removed, changed, omitted }: Changes): boolean {
  return (
    Boolean(omitted?.substantive) || [added, removed, changed].flat().some(({ kind }) => kind !== "cosmetic")
  );
}

/** Weighs each change by the share of the topic's terms that stand in it, or in the headings and labels above it. */
function onTopic(all: Described[], topic: string, { corpus, owners }: Versions): Described[] {
  const wanted = [...new Set(corpus.termsOf(topic))];
  if (wanted.length === 0) return all;
  const termsAt = (sentence: number): number[] =>
    sentence < 0 ? [] : [...contentTerms(corpus.sentenceTokens(sentence)), ...termsAt(owners[sentence])];
  return all.flatMap((change) => {
    const terms = sentencesOf(change).flatMap(termsAt);
    const relevance = wanted.filter((term) => terms.includes(term)).length / wanted.length;
    return relevance > 0 ? { ...change, importance: change.importance * relevance } : [];
  });
}

function quoted(all: Described[], versions: Versions): Changes {
  const { corpus } = versions;
  const result: Changes = { added: [], removed: [], changed: [] };
  for (const difference of all) {
    const { before, after, isMoved, kind, importance, figures } = difference;
    const [old, fresh] = [before, after].map((i) => (i === undefined ? undefined : corpus.quote(i)));
    const [first, last = first] = sentencesOf(difference).map((one) => labelOf(versions, one));
    // A heading is in the quote's section already.
    const hasContext = last >= 0 && versions.kinds[last] !== "heading";
    const change = { kind, importance, ...(hasContext && { context: corpus.quote(last) }) };
    // A step that only changes its turn stays under its heading.
    const move = isMoved &&
      last !== first &&
      versions.partners[last] !== first && { movedFrom: first < 0 ? "" : corpus.text(first) };
    if (old && fresh)
      result.changed.push({ before: old, after: fresh, ...change, ...(figures && { figures }), ...move });
    else if (old) result.removed.push({ ...old, ...change });
    else if (fresh) result.added.push({ ...fresh, ...change });
  }
  return result;
}
