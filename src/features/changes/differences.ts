import type { EditKind } from "../../engine/judge/edit-kinds.js";
import { Judge } from "../../engine/judge/judge.js";
import type { FigureChange } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { pairEdits } from "./edits.js";
import { matchUnchanged } from "./unchanged.js";

/** An added sentence has no `before`, and a removed one no `after`. Both are indices into the corpus. */
export interface Difference {
  before?: number;
  after?: number;
  kind: EditKind;
  figures?: FigureChange[];
}

/** For a corpus with one version in each set: what was removed, and then the rest, each in the order of its text. */
export function differencesOf(corpus: Corpus): Difference[] {
  const partners = matchUnchanged(corpus);
  const judge = new Judge(corpus);
  const edits = pairEdits(corpus, partners, judge);
  const differences: Difference[] = [];
  for (let sentence = 0; sentence < corpus.count; sentence++) {
    if (partners[sentence] >= 0) continue;
    const side = sentence < corpus.readCount ? "before" : "after";
    const other = edits.get(sentence);
    if (other === undefined) differences.push({ [side]: sentence, kind: judge.kindOf(sentence) });
    else if (side === "after")
      differences.push({ before: other, after: sentence, ...judge.describeEdit(other, sentence) });
  }
  return differences;
}

export function sentencesOf({ before, after }: Difference): number[] {
  return [before, after].filter((sentence) => sentence !== undefined);
}
