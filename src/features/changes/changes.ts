import type { EditKind } from "../../engine/judge/edit-kinds.js";
import { rulerOf } from "../../engine/select/budget.js";
import { shape } from "../../task/check.js";
import { readOneDocument } from "../../task/document.js";
import { CHANGES_FIELDS } from "../../task/fields.js";
import { checkInputSize } from "../../task/limits.js";
import { readBudget } from "../../task/task.js";
import type { ChangesOptions, Doc, FigureChange, Quote } from "../../task/types.js";
import { type Corpus, withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { type Difference, differencesOf, sentencesOf } from "./differences.js";
import { importanceOf, relevanceTo } from "./importance.js";

const readOptions = shape(CHANGES_FIELDS, [], "unknown-option");

export interface Change {
  /** What an edit touches, or what an added or removed sentence holds. */
  kind: EditKind;
  /** From 0, for a cosmetic edit, to 1. It orders the changes of one comparison. */
  importance: number;
}

/** Each list is in the order of its text. Quotes from `before` are in the set `previous`. */
export interface Changes {
  added: (Quote & Change)[];
  removed: (Quote & Change)[];
  changed: ({ before: Quote; after: Quote; figures?: FigureChange[] } & Change)[];
  /** With a topic: whether any change treats it. Only those that do are listed. */
  topicFound?: boolean;
  /** How many changes did not fit the budget, if any. */
  omitted?: { substantive: number; cosmetic: number };
}

type Ranked = Difference & Change;

/** Every sentence that differs between two versions of a text. Moving or re-wrapping one is no change. */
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
    const found = onTopic(ranked(corpus), topic, corpus);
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
    const cosmetic = left.filter(({ kind }) => kind === "cosmetic").length;
    return {
      ...quoted(
        found.filter((change) => kept.has(change)),
        corpus,
      ),
      ...(topic.trim() !== "" && { topicFound: found.length > 0 }),
      ...(left.length > 0 && { omitted: { substantive: left.length - cosmetic, cosmetic } }),
    };
  });
}

/** All that differs, for a corpus with one version in each set. @internal */
export function compareVersions(corpus: Corpus): Changes {
  return quoted(ranked(corpus), corpus);
}

/** Whether anything changed that is more than cosmetic, listed or not. @internal */
export function isSubstantive({ added, removed, changed, omitted }: Changes): boolean {
  return (
    Boolean(omitted?.substantive) || [added, removed, changed].flat().some(({ kind }) => kind !== "cosmetic")
  );
}

function ranked(corpus: Corpus): Ranked[] {
  return differencesOf(corpus).map((one) => ({ ...one, importance: importanceOf(corpus, one) }));
}

function onTopic(all: Ranked[], topic: string, corpus: Corpus): Ranked[] {
  const terms = [...new Set(corpus.termsOf(topic))];
  if (terms.length === 0) return all;
  const relevanceOf = relevanceTo(terms, corpus);
  return all.flatMap((change) => {
    const relevance = relevanceOf(change);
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

function quoted(all: Ranked[], corpus: Corpus): Changes {
  const result: Changes = { added: [], removed: [], changed: [] };
  for (const { before, after, ...change } of all) {
    const [old, fresh] = [before, after].map((i) => (i === undefined ? undefined : corpus.quote(i)));
    if (old && fresh) result.changed.push({ before: old, after: fresh, ...change });
    else if (old) result.removed.push({ ...old, ...change });
    else if (fresh) result.added.push({ ...fresh, ...change });
  }
  return result;
}
