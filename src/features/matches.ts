import { lengthOf, type SourceDocument } from "../task/document.js";
import { groupBy } from "../task/group-by.js";
import { NO_LIMITS } from "../task/limits.js";
import type { CheckedTask } from "../task/task.js";
import { type Remembered, withCorpus } from "../text/corpus.js";
import { resolveLanguage } from "../text/language.js";

type Span = [start: number, end: number];

/** How many related documents are sought for each new one. */
const RELATED = 8;

/** In characters, and in times the new text: a history past both is too long to make a graph of for each task. */
const LONG_HISTORY = 500_000;
const MOST_TIMES_NEW = 10;

/** A read document that has much in common with a new one. */
export interface Match {
  document: SourceDocument;
  /** Its place in the order of reading. */
  order: number;
  /** Its sentences that the new document repeats word for word. */
  copies: Span[];
}

/** For each new document, the read ones that may be of its story, the closest first, and then any that it copies from. */
export function findMatches(task: CheckedTask, remembered?: Remembered): Match[][] {
  const { previous, stopWords } = task;
  if (previous.length === 0 && !remembered?.history.documents.length) return task.current.map(() => []);
  // A title is no part of the text, and is sought with it.
  const current = task.current.flatMap((document) => [
    { id: "", time: Number.NaN, text: document.title ?? "" },
    document,
  ]);
  const source = { remembered, previous, current, stopWords, limits: NO_LIMITS };
  return withCorpus(source, resolveLanguage(task.language, task.abbreviations), (corpus) => {
    const { workspace, pointer, readCount } = corpus;
    const copies = workspace.getInts(workspace.core.readCopies(pointer));
    return task.current.map((_, index) => {
      const title = corpus.readDocuments + 2 * index;
      const matches = new Map<number, Match>();
      const matchOf = (order: number) => {
        const match = matches.get(order) ?? {
          document: { ...corpus.documents[order], id: corpus.idOf(order) },
          order,
          copies: [],
        };
        matches.set(order, match);
        return match;
      };
      workspace.getInts(workspace.core.closestDocuments(pointer, title, title + 2, RELATED)).forEach(matchOf);
      const own = copies.subarray(
        corpus.firstSentenceOf(title + 1) - readCount,
        corpus.firstSentenceOf(title + 2) - readCount,
      );
      for (const copy of own) if (copy >= 0) matchOf(corpus.placeOf(copy)).copies.push(corpus.spanOf(copy));
      return [...matches.values()];
    });
  });
}

/** One match for each read document, in the order of reading. */
export function merged(matches: readonly Match[]): Match[] {
  return [...groupBy(matches, ({ order }) => order).values()]
    .map((same) => ({ ...same[0], copies: same.flatMap(({ copies }) => copies) }))
    .sort((a, b) => a.order - b.order);
}

/** The task with only the related documents of a long history, for the methods whose work grows with all that was read. */
export function withRelatedOnly(task: CheckedTask & { remembered?: Remembered }): typeof task {
  const { remembered, previous, current } = task;
  const read = (remembered?.history.characters ?? 0) + lengthOf(previous);
  if (read <= LONG_HISTORY || read <= MOST_TIMES_NEW * lengthOf(current)) return task;
  const related = merged(findMatches(task, remembered).flat()).map(({ document }) => document);
  return { ...task, remembered: undefined, previous: related };
}

/** The document as if it had only these sentences, or nothing if there are none. Quotes keep their offsets. */
export function excerpt(document: SourceDocument, spans: readonly Span[]): SourceDocument[] {
  if (spans.length === 0) return [];
  const sorted = [...new Map(spans)].sort(([a], [b]) => a - b);
  // What comes after the last is never looked at, and need not be copied into the core.
  return [{ ...document, text: document.text.slice(0, sorted[sorted.length - 1][1]), spans: sorted }];
}
