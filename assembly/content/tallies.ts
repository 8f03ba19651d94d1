import { Outline } from "../outline/outline";
import { Ints, newInts, newVector, Vector } from "../slice";
import { termOf } from "../text/tokens";

/** What one pass over the prose gathers about each term, stop words included, and about each sentence. */
@unmanaged
export class Tallies {
  // By term.
  /** How often it occurs. */
  readonly count: Ints;
  /** The square root of the sum, over the documents that hold it, of 1 / (1 + its first position). */
  readonly lead: Vector;

  // By sentence: the cues of all its words, and their flags.
  readonly cues: Ints;
  readonly flags: Ints;

  constructor(outline: Outline, termCues: Ints) {
    const terms = outline.corpus.newTerms;
    const tokens = terms.tokens;
    const items = tokens.items;
    const count = newInts(terms.count);
    const lead = newVector(terms.count);
    const lastDocument = newInts(terms.count);
    this.count = count;
    this.lead = lead;
    this.cues = newInts(outline.count);
    this.flags = newInts(outline.count);
    for (let p = 0; p < outline.prose.length; p++) {
      const s = outline.prose[p];
      const document = outline.document[s] + 1;
      const earliness = 1 / f64(1 + outline.position[s]);
      let cues = 0;
      let flags = 0;
      for (let k = tokens.start(s), end = tokens.end(s); k < end; k++) {
        const term = termOf(items[k]);
        count[term] += 1;
        lead[term] += earliness * f64(i32(lastDocument[term] !== document));
        lastDocument[term] = document;
        cues |= termCues[term];
        flags |= items[k];
      }
      this.cues[s] = cues;
      this.flags[s] = flags;
    }
    for (let term = 0; term < lead.length; term++) lead[term] = sqrt(lead[term]);
  }
}
