import type { FigureChange } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { FIGURE, termOf } from "../../text/tokens.js";
import { pairEdits } from "./edits.js";
import { matchUnchanged } from "./unchanged.js";

export const EDIT_KINDS = ["cosmetic", "figure", "date", "name", "negation", "duty", "other"] as const;
export type EditKind = (typeof EDIT_KINDS)[number];

/** An added sentence has no `before`, and a removed one no `after`. Both are indices into the corpus. */
export interface Difference {
  before?: number;
  after?: number;
  kind: EditKind;
  figures?: FigureChange[];
}

function kindOf(corpus: Corpus, ...sentences: number[]): EditKind {
  const [a, b = []] = sentences.map((sentence) => [...corpus.sentenceTokens(sentence)]);
  const terms = (tokens: number[]) => tokens.map(termOf).join();
  const figures = (tokens: number[]) => terms(tokens.filter((token) => token & FIGURE));
  return terms(a) === terms(b) ? "cosmetic" : figures(a) === figures(b) ? "other" : "figure";
}

/** For a corpus with one version in each set: what was removed, and then the rest, each in the order of its text. */
export function differencesOf(corpus: Corpus): Difference[] {
  const partners = matchUnchanged(corpus);
  const edits = pairEdits(corpus, partners);
  const differences: Difference[] = [];
  for (let sentence = 0; sentence < corpus.count; sentence++) {
    if (partners[sentence] >= 0) continue;
    const side = sentence < corpus.readCount ? "before" : "after";
    const other = edits.get(sentence);
    if (other === undefined) differences.push({ [side]: sentence, kind: kindOf(corpus, sentence) });
    else if (side === "after")
      differences.push({ before: other, after: sentence, kind: kindOf(corpus, other, sentence) });
  }
  return differences;
}

export function sentencesOf({ before, after }: Difference): number[] {
  return [before, after].filter((sentence) => sentence !== undefined);
}
