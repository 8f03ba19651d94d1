import type { Corpus } from "../../text/corpus.js";
import { CAPITAL, FIGURE, STOP, termOf } from "../../text/tokens.js";

/** A document is known by this many terms. */
const TERMS = 50;
/** A word counts half once this many words have gone before it. */
const OPENING = 400;
/** A name tells stories apart better than other words do. */
const NAME_WEIGHT = 2.5;
const TITLE_WEIGHT = 2;

/** A vector of length 1, or of none. */
export interface Profile {
  terms: number[];
  weights: number[];
}

/** What each document is about: its frequent, early and rare words, and above all its names. */
export function profilesOf(corpus: Corpus, boilerplate: ReadonlySet<number>): Profile[] {
  const { documents, documentStarts, offsets, tokens } = corpus;
  const titles = documents.map(({ title }) => corpus.tokensOf(title ?? ""));
  const inside = new Int32Array(corpus.termCount);
  const capitals = new Int32Array(corpus.termCount);
  for (let sentence = 0; sentence < corpus.count; sentence++) {
    for (let k = offsets[sentence] + 1; k < offsets[sentence + 1]; k++) {
      inside[termOf(tokens[k])]++;
      if (tokens[k] & CAPITAL) capitals[termOf(tokens[k])]++;
    }
  }

  // Words for when, such as "Tuesday", look like names and are shared by all the stories of a day.
  const { weekdays = "", past = "", today = "" } = corpus.language.pack.cues ?? {};
  const timeWords = new Set([weekdays, past, today].flatMap((list) => corpus.vocabulary.find(list)));

  const holders = new Int32Array(corpus.termCount);
  const tally = new Float64Array(corpus.termCount);
  const counted = documents.map((_, document): Profile => {
    const terms: number[] = [];
    const count = (token: number, weight: number) => {
      if (token & (STOP | FIGURE) || timeWords.has(termOf(token))) return;
      if (tally[termOf(token)] === 0) terms.push(termOf(token));
      tally[termOf(token)] += weight;
    };
    for (const token of titles[document]) count(token, TITLE_WEIGHT);
    const first = offsets[documentStarts[document]];
    for (let sentence = documentStarts[document]; sentence < documentStarts[document + 1]; sentence++) {
      if (boilerplate.has(sentence)) continue;
      for (let k = offsets[sentence]; k < offsets[sentence + 1]; k++)
        count(tokens[k], OPENING / (OPENING + k - first));
    }
    const weights = terms.map((term) => tally[term]);
    for (const term of terms) {
      tally[term] = 0;
      holders[term]++;
    }
    return { terms, weights };
  });

  const worth = Float64Array.from(holders, (held, term) => {
    // Rarity counts for little, or a story that fills the feed would lose its own words. Roots, unlike
    // logarithms and powers, are the same on every platform.
    const rarity = Math.sqrt(Math.sqrt(Math.sqrt(documents.length / Math.max(held, 1))));
    const nameShare = capitals[term] / Math.max(1, inside[term]);
    return rarity * (1 + (NAME_WEIGHT - 1) * nameShare * nameShare);
  });
  return counted.map(({ terms, weights }) =>
    strongest(
      terms,
      weights.map((weight, k) => Math.sqrt(weight * Math.sqrt(Math.sqrt(weight))) * worth[terms[k]]),
    ),
  );
}

function strongest(terms: number[], weights: number[]): Profile {
  const least = Float64Array.from(weights).sort().at(-TERMS) ?? 0;
  const kept = [...terms.keys()].filter((k) => weights[k] >= least).slice(0, 2 * TERMS);
  const length = Math.sqrt(kept.reduce((sum, k) => sum + weights[k] * weights[k], 0));
  return { terms: kept.map((k) => terms[k]), weights: kept.map((k) => weights[k] / length) };
}
