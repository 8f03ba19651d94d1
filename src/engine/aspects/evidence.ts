import type { Concept } from "../../languages/full-pack.js";
import type { Aspect } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { CAPITAL, FIGURE, MONEY, STOP, termOf } from "../../text/tokens.js";

/** Weights of the words that define an aspect. The user's own keywords weigh more than the pack's related words. */
const KEYWORD = 1;
const RELATED = 0.5;
/** What each kind of cue is worth, as a number of the aspect's words. */
const MENTION_CUE = 0.25;
const FIGURE_CUE = 1;
const OPENING_CUE = 3;
const LEAD_REACH = 8;
const LEAD_WORDS = 5;

/** Added to a sentence's strength for an aspect, where an anchor adds its weight. */
const FIGURE_STRENGTH = 0.5;
const OPENING_STRENGTH = 1.2;
/** With more anchors than this, an aspect has a list of related words. */
const OWN_WORDS = 4;
/** Nearly any sentence names a day or a place, so such a word shows less. */
const INCIDENTAL = 0.6;

export interface Evidence {
  aspects: number;
  /** Both have a column for each aspect: `anchors` has a row for each term, and `cues` for each sentence. */
  anchors: Float64Array;
  cues: Float64Array;
  /** By sentence and aspect. From 1, the sentence treats the aspect, and does not merely have a word of it. */
  strengths: Float64Array;
  /** By aspect: whether a mention in passing covers it, as it does a date or a place. */
  isIncidental: boolean[];
}

interface Signs {
  anchors: Map<number, number>;
  counted: boolean;
  priced: boolean;
  opening: boolean;
  incidental: boolean;
}

/** What in the text points to each aspect. It may add terms, so it comes before the graph is built. */
export function findEvidence(corpus: Corpus, aspects: readonly Aspect[]): Evidence {
  const concepts = (corpus.language.pack.concepts ?? []).map((concept) => ({
    concept,
    heads: corpus.termsOf(concept.heads),
  }));
  const sentences = corpus.map((sentence) => corpus.sentenceTokens(sentence));
  const signs = aspects.map(({ name, keywords = [] }) => {
    const own = corpus.termsOf([name, ...keywords].join("\n"));
    const evoked = concepts.filter(({ heads }) => heads.some((head) => own.includes(head)));
    return signsOf(
      corpus,
      sentences,
      own,
      evoked.map(({ concept }) => concept),
    );
  });

  const width = aspects.length;
  const anchors = new Float64Array(corpus.termCount * width);
  const cues = new Float64Array(corpus.count * width);
  const strengths = new Float64Array(corpus.count * width);
  const leads = corpus.documents.map((_, index) => leadOf(corpus, index));
  signs.forEach(({ anchors: weights, counted, priced, opening, incidental }, aspect) => {
    // Later reports open with later developments, so only the first opening is strong. An aspect with words of its
    // own, such as a defendant, needs one of them there too.
    const openingStrength = weights.size > OWN_WORDS ? OPENING_STRENGTH / 2 : OPENING_STRENGTH;
    for (const [term, weight] of weights) anchors[term * width + aspect] = weight;
    for (let sentence = 0; sentence < corpus.count; sentence++) {
      const opens = opening && leads[corpus.placeOf(sentence)] === sentence;
      let anchored = 0;
      let flags = 0;
      for (const token of sentences[sentence]) {
        if (token & STOP) continue;
        flags |= token;
        anchored += anchors[termOf(token) * width + aspect];
      }
      const hasFigure = Boolean((counted && anchored > 0 && flags & FIGURE) || (priced && flags & MONEY));
      const cell = sentence * width + aspect;
      cues[cell] =
        Number(opens) * OPENING_CUE + Number(anchored > 0) * MENTION_CUE + Number(hasFigure) * FIGURE_CUE;
      strengths[cell] =
        Number(opens && corpus.placeOf(sentence) === corpus.readDocuments) * openingStrength +
        anchored * (incidental && width > 1 ? INCIDENTAL : 1) +
        Number(hasFigure) * FIGURE_STRENGTH;
    }
  });
  return {
    aspects: width,
    anchors,
    cues,
    strengths,
    isIncidental: signs.map(({ incidental }) => incidental),
  };
}

/** The first full sentence of a document, past any headline, byline or dateline. */
function leadOf(corpus: Corpus, document: number): number {
  const first = corpus.firstSentenceOf(document);
  for (let s = first; s < Math.min(first + LEAD_REACH, corpus.firstSentenceOf(document + 1)); s++)
    if (corpus.wordsOf(s) >= LEAD_WORDS && ENDS_SENTENCE.test(corpus.text(s).slice(-4))) return s;
  return first;
}

function signsOf(
  corpus: Corpus,
  sentences: number[][],
  own: readonly number[],
  concepts: readonly Concept[],
): Signs {
  const related = concepts.flatMap(({ words, namesAfter }) => [
    ...corpus.termsOf(words),
    ...(namesAfter ? namesFollowing(corpus, sentences, namesAfter) : []),
  ]);
  return {
    anchors: new Map([
      ...related.map((term) => [term, RELATED] as const),
      ...own.map((term) => [term, KEYWORD] as const),
    ]),
    priced: concepts.some(({ priced }) => priced),
    counted: concepts.some(({ counted }) => counted),
    incidental: concepts.length > 0 && concepts.every(({ incidental }) => incidental),
    opening: concepts.some(({ opening }) => opening),
  };
}

/** The capitalised terms that stand right after one of `words` somewhere, but for days and months. */
function namesFollowing(corpus: Corpus, sentences: number[][], words: string): number[] {
  const triggers = new Set(corpus.tokensOf(words).map(termOf));
  const dates = new Set(corpus.termsOf((corpus.language.pack.timeWords ?? []).join(" ")));
  const names = new Set<number>();
  for (const tokens of sentences) {
    let following = false;
    for (const token of tokens) {
      const term = termOf(token);
      const isName: boolean = following && (token & (CAPITAL | STOP)) === CAPITAL && !dates.has(term);
      if (isName) names.add(term);
      following = isName || triggers.has(term);
    }
  }
  return [...names];
}
