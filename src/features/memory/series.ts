import type { Edit } from "../../engine/select/edits.js";
import type { CheckedTask } from "../../task/task.js";
import type { Summary } from "../../task/types.js";
import { Corpus, type CorpusSource } from "../../text/corpus.js";
import { resolveLanguage } from "../../text/language.js";
import { summarizeChecked } from "../summarize.js";

/** A corpus holds on to its lexicon. Once that has this many spellings to spare, both start afresh. */
const SPARE_WORDS = 200_000;

/** A corpus that can turn into that of another task, and keeps its work on the documents that both begin with. */
class ReusableCorpus extends Corpus {
  /** Before each document, and after the last, the number of terms. */
  private readonly termCounts = [0];

  become({ previous, current, limits }: CorpusSource): this {
    const documents = [...previous, ...current];
    let kept = 0;
    // A document that was refused half way has no count.
    while (kept + 1 < this.termCounts.length && this.documents[kept] === documents[kept]) kept++;
    this.truncate(kept);
    for (const document of documents.slice(kept)) {
      this.add(document, limits);
      this.termCounts.push(this.termCount);
    }
    this.readDocuments = previous.length;
    this.readCount = this.documentStarts[previous.length];
    return this;
  }

  private truncate(documents: number): void {
    const sentences = this.documentStarts[documents];
    for (const column of [this.document, this.start, this.end, this.words]) column.length = sentences;
    this.offsets.length = sentences + 1;
    this.documents.length = documents;
    this.documentStarts.length = documents + 1;
    this.termCounts.length = documents + 1;
    this.vocabulary.truncate(this.termCounts[documents]);
  }
}

/**
 * Summarizes one task after another, each exactly as `summarize` would. Leading documents that are the same
 * objects as in the task before are not split or stemmed again.
 */
export class Series {
  private last: { corpus: ReusableCorpus; lists: string } | undefined;

  summarize(task: CheckedTask, edits?: readonly Edit[]): Summary {
    return summarizeChecked(task, { edits, prepare: () => this.prepare(task) });
  }

  prepare(task: CheckedTask): Corpus {
    const language = resolveLanguage(task.language, task.abbreviations);
    const lists = JSON.stringify([task.abbreviations, task.stopWords]);
    if (this.last?.corpus.language.pack !== language.pack || this.last.lists !== lists || this.isBloated()) {
      this.last = { corpus: new ReusableCorpus({ ...task, previous: [], current: [] }, language), lists };
    }
    return this.last.corpus.become(task);
  }

  private isBloated(): boolean {
    const vocabulary = this.last?.corpus.vocabulary;
    return vocabulary !== undefined && vocabulary.lexicon.size > 4 * vocabulary.size + SPARE_WORDS;
  }
}
