import { mark, release } from "../arena";
import { Outline } from "../outline/outline";
import { Ints, newInts, newVector, Vector } from "../slice";
import { FLAGS, termOf } from "../text/tokens";

/** What one pass over the prose gathers about each term, stop words included, and about each sentence. */
@unmanaged
export class Tallies {
  // By term.
  /** How often it occurs. */
  readonly count: Ints;
  /** The square root of the sum, over the documents that hold it, of 1 / (1 + its first position). */
  readonly lead: Vector;
  /** The fourth root of the sum of `nearness` over its occurrences. */
  readonly focus: Vector;

  // By sentence: the cues of all its words, and their flags.
  readonly cues: Ints;
  readonly flags: Ints;

  constructor(outline: Outline, termCues: Ints, nearness: Vector) {
    const terms = outline.corpus.newTerms;
    const tokens = terms.tokens;
    const items = tokens.items;
    const count = newInts(terms.count);
    const lead = newVector(terms.count);
    const focus = newVector(terms.count);
    const cues = newInts(outline.count);
    const flags = newInts(outline.count);
    const scratch = mark();
    const lastDocument = newInts(terms.count);
    for (let p = 0; p < outline.prose.length; p++) {
      const s = outline.prose[p];
      const document = outline.document[s] + 1;
      const earliness = 1 / f64(1 + outline.position[s]);
      const near = nearness[s];
      let sentenceCues = 0;
      let sentenceFlags = 0;
      for (let k = tokens.start(s), end = tokens.end(s); k < end; k++) {
        const term = termOf(items[k]);
        count[term] += 1;
        focus[term] += near;
        lead[term] += earliness * f64(i32(lastDocument[term] !== document));
        lastDocument[term] = document;
        sentenceCues |= termCues[term];
        sentenceFlags |= items[k];
      }
      cues[s] = sentenceCues;
      flags[s] = sentenceFlags & FLAGS;
    }
    for (let term = 0; term < lead.length; term++) {
      lead[term] = sqrt(lead[term]);
      focus[term] = sqrt(sqrt(focus[term]));
    }
    release(scratch);
    this.count = count;
    this.lead = lead;
    this.focus = focus;
    this.cues = cues;
    this.flags = flags;
  }
}
