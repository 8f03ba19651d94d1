import type { Task } from "../../engine/methods/index.js";
import type { TermLists } from "../../engine/rank/prepare.js";
import { vectorsOf } from "../../engine/rank/similarity.js";
import { checkPlainTask } from "../../task/task.js";
import type { Quote } from "../../task/types.js";
import { withCorpus } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { STOP, termOf } from "../../text/tokens.js";

export interface TaskTerms {
  terms: Required<TermLists>;
  /** By sentence, if the documents have them. */
  vectors?: number[][];
  /** Each document's first sentence, and then the number of sentences. */
  documentStarts: number[];
  /** Every sentence, the read ones first. */
  sentences: Quote[];
}

/** A task's sentences as the terms that `summarize` would rank. */
export function termListsOf(given: Task): TaskTerms {
  const task = checkPlainTask(given);
  return withCorpus(task, resolveLanguage(task.language, task.abbreviations), (corpus) => {
    const topic = corpus.termsOf(task.topic).map(String);
    const { tokens, offsets, count, readCount } = corpus;
    const lists = Array.from({ length: count }, (_, sentence) =>
      [...tokens.subarray(offsets[sentence], offsets[sentence + 1])]
        .filter((token) => !(token & STOP))
        .map((token) => String(termOf(token))),
    );
    return {
      terms: { previous: lists.slice(0, readCount), current: lists.slice(readCount), topic },
      vectors: vectorsOf(corpus),
      documentStarts: [...corpus.documentStarts],
      sentences: lists.map((_, sentence) => corpus.quote(sentence)),
    };
  });
}
