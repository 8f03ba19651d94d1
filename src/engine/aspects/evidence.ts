import type { Concept } from "../../languages/full-pack.js";
import type { Aspect } from "../../task/types.js";
import { ALPHANUMERIC, is } from "../../text/characters.js";
import type { Corpus } from "../../text/corpus.js";
import { CAPITAL, FIGURE, MONEY, STOP, termOf } from "../../text/tokens.js";
import type { AspectTables } from "../../wasm/plsa.js";

/** Anchor weights: the user's own word says more than one that a concept brings along. */
const KEYWORD = 1;
const RELATED = 0.5;
/** Cues, in words of the aspect that they are worth. */
const MENTION_CUE = 0.25;
const FIGURE_CUE = 1;
const OPENING_CUE = 3;

interface Signs {
  anchors: Map<number, number>;
  counted: boolean;
  priced: boolean;
  opening: boolean;
}

/** What in the text points to each aspect. It may add terms, so it comes before the graph is built. */
export function findEvidence(corpus: Corpus, aspects: readonly Aspect[]): AspectTables {
  const concepts = (corpus.language.pack.concepts ?? []).map((concept) => ({
    concept,
    heads: corpus.termsOf(concept.heads),
  }));
  const signs = aspects.map(({ name, keywords = [] }) => {
    const own = corpus.termsOf([name, ...keywords].join("\n"));
    const evoked = concepts.filter(({ heads }) => heads.some((head) => own.includes(head)));
    return signsOf(
      corpus,
      own,
      evoked.map(({ concept }) => concept),
    );
  });

  const width = aspects.length;
  const anchors = new Float64Array(corpus.termCount * width);
  const cues = new Float64Array(corpus.count * width);
  const { tokens, offsets, document } = corpus;
  signs.forEach(({ anchors: weights, counted, priced, opening }, aspect) => {
    for (const [term, weight] of weights) anchors[term * width + aspect] = weight;
    for (let sentence = 0; sentence < corpus.count; sentence++) {
      let cue = opening && leadOf(corpus, document[sentence]) === sentence ? OPENING_CUE : 0;
      let anchored = false;
      let flags = 0;
      for (let k = offsets[sentence]; k < offsets[sentence + 1]; k++) {
        const token = tokens[k];
        if (token & STOP) continue;
        flags |= token;
        anchored ||= anchors[termOf(token) * width + aspect] > 0;
      }
      if (anchored) cue += MENTION_CUE;
      if ((counted && anchored && flags & FIGURE) || (priced && flags & MONEY)) cue += FIGURE_CUE;
      cues[sentence * width + aspect] = cue;
    }
  });
  return { aspects: width, anchors, cues };
}

/** A document's first sentence, unless that is a headline, which has no stop. */
function leadOf({ documents, documentStarts, end }: Corpus, document: number): number {
  const first = documentStarts[document];
  const isHeadline =
    first + 1 < documentStarts[document + 1] && is(documents[document].text, end[first] - 1, ALPHANUMERIC);
  return first + Number(isHeadline);
}

function signsOf(corpus: Corpus, own: readonly number[], concepts: readonly Concept[]): Signs {
  const related = concepts.flatMap(({ words, namesAfter }) => [
    ...corpus.termsOf(words),
    ...(namesAfter ? namesFollowing(corpus, namesAfter) : []),
  ]);
  return {
    anchors: new Map([
      ...related.map((term) => [term, RELATED] as const),
      ...own.map((term) => [term, KEYWORD] as const),
    ]),
    priced: concepts.some(({ priced }) => priced),
    counted: concepts.some(({ counted }) => counted),
    opening: concepts.some(({ opening }) => opening),
  };
}

/** The capitalised terms that stand right after one of `words` somewhere, but for days and months. */
function namesFollowing(corpus: Corpus, words: string): number[] {
  const triggers = new Set(corpus.tokensOf(words).map(termOf));
  const dates = new Set(corpus.termsOf((corpus.language.pack.timeWords ?? []).join(" ")));
  const { tokens, offsets } = corpus;
  const names = new Set<number>();
  for (let sentence = 0; sentence < corpus.count; sentence++) {
    let following = false;
    for (let k = offsets[sentence]; k < offsets[sentence + 1]; k++) {
      const term = termOf(tokens[k]);
      const isName: boolean = following && (tokens[k] & (CAPITAL | STOP)) === CAPITAL && !dates.has(term);
      if (isName) names.add(term);
      following = isName || triggers.has(term);
    }
  }
  return [...names];
}
