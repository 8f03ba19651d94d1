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
import { type Difference, differencesOf, isValueLine, sentencesOf } from "./differences.js";
import { Describer } from "./kinds.js";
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

type Ranked = Difference & Change & { figures?: FigureChange[] };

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
    const differences = differencesOf(versions);
    const describer = new Describer(versions);
    const all = differences.map((one) => ({ ...one, ...describer.describe(one) }));
    const found = onTopic(all, topic, versions);
    const measure = budget && rulerOf({ budget, countTokens });
    const cost = (change: Ranked) => {
      if (budget?.unit === "sentences") return 1;
      const sizes = sentencesOf(change).map((i) => (measure ? measure(corpus.text(i)) + 1 : corpus.words[i]));
      return sizes.reduce((sum, size) => sum + size);
    };
    const kept = budget ? mostImportant(found, budget.amount, cost) : new Set(found);
    // As in a summary, one sentence may exceed a budget in words, but never one in tokens or characters.
    if (kept.size === 0 && found.length > 0 && !measure) kept.add(byImportance(found)[0]);
    const left = found.filter((change) => !kept.has(change));
    const substantive = (some: Ranked[]) => some.filter(({ isCosmetic }) => !isCosmetic).length;
    return {
      ...quoted(
        found.filter((change) => kept.has(change)),
        versions,
      ),
      ...(topic.trim() !== "" && {
        topicFound: found.length > 0,
        otherChanges: substantive(all) - substantive(found),
      }),
      ...(left.length > 0 && {
        omitted: { substantive: substantive(left), cosmetic: left.length - substantive(left) },
      }),
    };
  });
}

/** Whether anything changed that is more than cosmetic, listed or not. @internal */
export function isSubstantive({ added, removed, changed, omitted }: Changes): boolean {
  return (
    Boolean(omitted?.substantive) || [added, removed, changed].flat().some(({ kind }) => kind !== "cosmetic")
  );
}

/** Weighs each change by the share of the topic's terms that stand in it, or in the headings and labels above it. */
function onTopic(all: Ranked[], topic: string, { corpus, ownOwners }: Versions): Ranked[] {
  const wanted = [...new Set(corpus.termsOf(topic))];
  if (wanted.length === 0) return all;
  const termsAt = (sentence: number): number[] =>
    sentence < 0 ? [] : [...contentTerms(corpus.sentenceTokens(sentence)), ...termsAt(ownOwners[sentence])];
  return all.flatMap((change) => {
    const terms = sentencesOf(change).flatMap(termsAt);
    const relevance = wanted.filter((term) => terms.includes(term)).length / wanted.length;
    return relevance > 0 ? { ...change, importance: change.importance * relevance } : [];
  });
}

function byImportance(all: Ranked[]): Ranked[] {
  return all.toSorted((a, b) => b.importance - a.importance);
}

/** Changes are not weighed against each other as a summary's sentences are, so this needs no selector. */
function mostImportant(all: Ranked[], budget: number, cost: (change: Ranked) => number): Set<Ranked> {
  const kept = new Set<Ranked>();
  let room = budget;
  for (const change of byImportance(all)) {
    room -= cost(change);
    // Stopping here keeps a short, minor change from being listed while a more important one is left out.
    if (room < 0) break;
    kept.add(change);
  }
  return kept;
}

function quoted(all: Ranked[], versions: Versions): Changes {
  const { corpus, owners } = versions;
  const result: Changes = { added: [], removed: [], changed: [] };
  const ownerOf = (sentence: number) => (isValueLine(versions, sentence) ? sentence - 1 : owners[sentence]);
  for (const difference of all) {
    const { before, after, isMoved, kind, importance, figures } = difference;
    const [old, fresh] = [before, after].map((i) => (i === undefined ? undefined : corpus.quote(i)));
    const [first, last = first] = sentencesOf(difference).map(ownerOf);
    // A heading is in the quote's section already.
    const hasContext = last >= 0 && versions.kindOf(last) !== "heading";
    const change = { kind, importance, ...(hasContext && { context: corpus.quote(last) }) };
    const move = isMoved && { movedFrom: first < 0 ? "" : corpus.text(first) };
    if (old && fresh)
      result.changed.push({ before: old, after: fresh, ...change, ...(figures && { figures }), ...move });
    else if (old) result.removed.push({ ...old, ...change });
    else if (fresh) result.added.push({ ...fresh, ...change });
  }
  return result;
}
