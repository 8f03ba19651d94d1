import { Kind } from "../outline/outline";
import { CLOSING_HEADING, FINDING, KEY_HEADING } from "../outline/phrases";
import { Ints, newInts, newVector, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { FIGURE, MONEY } from "../text/tokens";
import { Analysis } from "./analysis";
import { has } from "./cues";
import { Log } from "./logarithms";
import { PlacementWeights } from "./weights";

const FIRST_WORDS: i32 = 8;

/**
 * The placement model: the logarithm of each sentence's worth in a single document. One author says a thing once,
 * so where it stands tells more than how often its words recur. `content` is its score under the content model.
 */
export function placementOf(
  analysis: Analysis,
  content: Vector,
  readShares: Vector,
  w: PlacementWeights,
): Vector {
  const outline = analysis.outline;
  const corpus = outline.corpus;
  const tokens = corpus.tokens;
  const worth = newVector(outline.count);
  const seen = newInts(corpus.newTerms.count);
  // Counted within a document: the sections with prose so far, and the sentences of prose in the last.
  let sections = 0;
  let inSection = 0;
  let isNumbered = false;
  for (let s = 0; s < outline.count; s++) {
    const i = outline.first + s;
    if (outline.before(s) < 0) sections = inSection = 0;
    let early = 0;
    for (let k = tokens.start(i); k < min(tokens.start(i) + FIRST_WORDS, tokens.end(i)); k++)
      early |= tokens.items[k];
    if (outline.kind[s] === Kind.Heading) {
      inSection = 0;
      // "Fixed" and "Added" stand under their release's number.
      isNumbered = (early & FIGURE) !== 0 || (isNumbered && tokens.size(i) <= 2);
    }
    if (!outline.isProse(s)) continue;
    // A date or an address above the first heading is no section.
    sections += i32(inSection === 0 && (sections === 0 || outline.position[s] > 0));

    // What the text as a whole dwells on says little about a topic or an aspect.
    const echoed = analysis.hasFocus ? 0 : introduce(corpus, i, seen);
    const isListed = outline.kind[s] === Kind.ListItem;
    // The last term is not fitted: in a changelog, an item is worth less with each release that has come since.
    worth[s] =
      w.content * NativeMath.log(content[s]) +
      w.positionIfRead * f64(i32(outline.first > 0)) * Log.of(1 + outline.position[s]) +
      w.sectionPosition * Log.of(++inSection) +
      w.firstSection * f64(i32(sections === 1)) +
      w.keySection * has(outline.section[s], KEY_HEADING) +
      w.closingSection * has(outline.section[s], CLOSING_HEADING) +
      w.listItem * f64(i32(isListed)) +
      w.figure * has(analysis.tallies.flags[s], FIGURE) +
      w.earlyAmount * has(early, MONEY) +
      w.finding * has(outline.phrasesIn(s, FINDING), FINDING) +
      w.echo * Log.of(1 + echoed) +
      w.length * Log.of(outline.words(s)) +
      w.read * readShares[s] -
      (isListed && isNumbered ? Log.of(sections) : 0);
  }
  return worth;
}

/** Marks a sentence's terms as seen. Counts those that were not, and that a later sentence has too. */
function introduce(corpus: Corpus, i: i32, seen: Ints): i32 {
  let count = 0;
  for (let k = corpus.terms.start(i); k < corpus.terms.end(i); k++) {
    const term = corpus.terms.items[k];
    count += i32(seen[corpus.newTerms.numbers[term]] === 0) & i32(corpus.lastPosting[term] > k);
    seen[corpus.newTerms.numbers[term]] = 1;
  }
  return count;
}
