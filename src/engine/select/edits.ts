import type { Quote, Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";

/**
 * A sentence of an edited document that the version read last did not have. The judge compares sentences from
 * anywhere, so it must be wary of calling one a change. Between two versions of a page, any difference is one.
 */
export interface Edit {
  /** The id of the current document, and where in it the sentence starts. */
  document: string;
  start: number;
  /** The wording that it replaces. */
  before?: Quote;
  /** Whether a still earlier version had it. */
  isBack?: boolean;
}

/** The verdict that overrules the judge's. A plain addition has none, as it may have been read elsewhere. */
export function editVerdict(edit?: Edit): Verdict | undefined {
  if (edit?.before) return "changed";
  return edit?.isBack ? "new" : undefined;
}

/** What an edit adds to its sentence in a result. */
export function editFields(edit?: Edit): { supersedes?: Quote[] } {
  return edit?.before ? { supersedes: [edit.before] } : {};
}

/** The edits by the index of their sentence among the current ones. */
export function editsByCandidate(corpus: Corpus, edits: readonly Edit[]): Map<number, Edit> {
  const byPlace = new Map(edits.map((edit) => [`${edit.start} ${edit.document}`, edit]));
  const byCandidate = new Map<number, Edit>();
  for (let i = corpus.readCount; byPlace.size > 0 && i < corpus.count; i++) {
    const edit = byPlace.get(`${corpus.spanOf(i)[0]} ${corpus.documentOf(i).id}`);
    if (edit) byCandidate.set(i - corpus.readCount, edit);
  }
  return byCandidate;
}
