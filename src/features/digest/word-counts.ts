import { groupBy } from "../../task/group-by.js";
import { CAPITAL, FIGURE, STOP, termOf } from "../../text/tokens.js";
import type { Scan } from "../scan.js";

/** A word counts half once this many words have gone before it, as a report opens with its event. */
const OPENING = 50;
const TITLE_COUNT = 2;
/** A title with fewer words than this, such as "Morning news brief", names no event. */
export const TELLING_TITLE = 4;
/** A term is a name if more than this share of its uses have a capital. */
const NAME_SHARE = 0.7;

export type TermKind = "word" | "name" | "figure";

/** How often each document uses its terms, other than stop words. Synonyms count as one term. */
export interface WordCounts {
  documents: { terms: number[]; counts: number[]; time: number }[];
  /** By term. */
  kinds: TermKind[];
}

/** By document, its title; but none for the name of a column, which is a short title that several have. */
function eventTitles({ titles }: Scan): number[][] {
  const editions = groupBy(titles, String);
  const isColumn = (title: number[]) =>
    title.length < TELLING_TITLE && editions.get(String(title))?.length !== 1;
  return titles.map((title) => (isColumn(title) ? [] : title));
}

export function countWords(scan: Scan, boilerplate: ReadonlySet<number>): WordCounts {
  const { documentStarts, offsets, tokens, synonyms } = scan;
  const kinds = kindsOf(scan);
  const titles = eventTitles(scan);
  const tally = new Float64Array(scan.termCount);
  const documents = scan.documents.map(({ time }, document) => {
    const terms: number[] = [];
    const add = (token: number, count: number) => {
      if (token & STOP) return;
      const own = termOf(token);
      const term = kinds[own] === "word" && kinds[synonyms[own]] === "word" ? synonyms[own] : own;
      if (tally[term] === 0) terms.push(term);
      tally[term] += count;
    };
    for (const token of titles[document]) add(token, TITLE_COUNT);
    const first = offsets[documentStarts[document]];
    for (let sentence = documentStarts[document]; sentence < documentStarts[document + 1]; sentence++) {
      if (boilerplate.has(sentence)) continue;
      for (let k = offsets[sentence]; k < offsets[sentence + 1]; k++)
        add(tokens[k], OPENING / (OPENING + k - first));
    }
    const counts = terms.map((term) => tally[term]);
    for (const term of terms) tally[term] = 0;
    return { terms, counts, time };
  });
  return { documents, kinds };
}

/** Such a title, which has a capital on every word, is no evidence of a name. */
function isInTitleCase(title: number[]): boolean {
  return title.every((token) => token & (CAPITAL | STOP | FIGURE));
}

function kindsOf({ offsets, tokens, titles, termCount, dayTerms }: Scan): TermKind[] {
  const kinds = new Array<TermKind>(termCount).fill("word");
  const uses = new Int32Array(termCount);
  const capitals = new Int32Array(termCount);
  const countCapitals = (words: ArrayLike<number>, start: number, end: number) => {
    for (let k = start; k < end; k++) {
      const term = termOf(words[k]);
      if (words[k] & FIGURE) kinds[term] = "figure";
      // A sentence's first capital says nothing, unless the next word has one too, as in "Halbrook Tiles".
      if (k === start && !(k + 1 < end && words[k + 1] & CAPITAL)) continue;
      uses[term]++;
      if (words[k] & CAPITAL) capitals[term]++;
    }
  };
  for (let sentence = 0; sentence + 1 < offsets.length; sentence++)
    countCapitals(tokens, offsets[sentence], offsets[sentence + 1]);
  for (const title of titles) if (!isInTitleCase(title)) countCapitals(title, 0, title.length);
  for (const token of titles.flat()) if (token & FIGURE) kinds[termOf(token)] = "figure";
  // "Tuesday" has a capital, and all the stories of a day share it.
  for (const term of dayTerms) capitals[term] = 0;
  return kinds.map((kind, term) => (capitals[term] > NAME_SHARE * uses[term] ? "name" : kind));
}
