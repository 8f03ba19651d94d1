import type { Novelty, Quote, Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";

/**
 * How a sentence stands to the version of its document that was read last. The judge compares sentences from anywhere,
 * so it must be wary of calling one a change. Between two versions of a page, any difference is one.
 */
export interface Edit {
  /** The id of the current document, and where in it the sentence starts. */
  document: string;
  start: number;
  /** It overrules the judge's. A plain addition has none, as it may have been read elsewhere. */
  verdict?: Exclude<Verdict, "restated">;
  /** What it changes or repeats. */
  before?: Quote;
  /** Where its label or lead-in starts, such as "You may not:". */
  context?: number;
  /** A sentence that only the earlier version has. `start` is then the end of the text. */
  removed?: Quote;
}

/** Whether it gives something to quote. */
export function isChange({ verdict, removed }: Edit): boolean {
  return verdict !== "repeat" && !removed;
}

type Description = Novelty & { verdict: Verdict; knownFrom?: Quote[] };

/** The judge's description of a sentence, less what its edit contradicts. */
export function overruled(judged: Description, edit?: Edit): Description {
  if (!edit) return judged;
  const { verdict = judged.verdict === "restated" ? "new" : judged.verdict, before } = edit;
  if (!before) return verdict === judged.verdict ? judged : { verdict, novelty: 1 };
  if (verdict === "repeat") return { verdict, novelty: 0, knownFrom: [before] };
  const [replaced] = judged.supersedes ?? [];
  const agrees = replaced?.start === before.start && replaced.document === before.document;
  return agrees ? { ...judged, verdict } : { verdict, novelty: 1, supersedes: [before] };
}

/** By current sentence: the one that is its edit's label, or −1. */
export function labelsOf(corpus: Corpus, edits: ReadonlyMap<number, Edit>): number[] {
  const labels = new Array<number>(corpus.currentCount).fill(-1);
  const byPlace = new Map(
    [...edits].map(([candidate, { start, document }]) => [`${start} ${document}`, candidate]),
  );
  for (const [candidate, { context, document }] of edits)
    labels[candidate] = byPlace.get(`${context} ${document}`) ?? -1;
  return labels;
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
