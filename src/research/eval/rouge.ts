import { text } from "../../task/check.js";
import { readDocumentsWithVectors } from "../../task/document.js";
import type { Doc } from "../../task/types.js";
import { References, type RougeScores } from "./references.js";
import { tokenize } from "./tokens.js";

/** Stemmed ROUGE-1, -2, -SU4 and -L, as ROUGE-1.5.5 computes them. Each text has a sentence a line. */
export function rouge(summary: string, references: string | readonly string[]): RougeScores {
  text(summary, "summary");
  return new References(references).rouge(summary);
}

/** ROUGE-2 recall over the reference bigrams that occur nowhere in `previous`; 0 if there are none. */
export function novelRouge2(
  summary: string,
  references: string | readonly string[],
  previous: Doc | readonly Doc[],
): number {
  text(summary, "summary");
  const read = readDocumentsWithVectors(previous, "previous").map((document) => tokenize(document.text));
  return new References(references).novelRouge2(read)(summary);
}
