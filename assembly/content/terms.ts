import { mark, release } from "../arena";
import { Ints, newInts, newVector, Vector } from "../slice";
import { termOf } from "../text/tokens";
import { Layout } from "./layout";

/** What the documents say of each term, stop words included. */
@unmanaged
export class TermTallies {
  /** How often it occurs in the current sentences. */
  readonly count: Ints;
  /** The square root of the sum, over the current documents that hold it, of 1 / (1 + its first position). */
  readonly lead: Vector;
  /** The first day on which it occurs: −1 if it was read. */
  readonly firstDay: Ints;
  /** The fourth root of the sum of `nearness` over its occurrences. */
  readonly focus: Vector;

  constructor(layout: Layout, nearness: Vector) {
    const graph = layout.graph;
    const tokens = graph.tokens;
    const items = tokens.items;
    const count = newInts(graph.termCount);
    const lead = newVector(graph.termCount);
    const focus = newVector(graph.termCount);
    const firstDay = newInts(graph.termCount).fill(i32.MAX_VALUE);
    const scratch = mark();
    const lastDocument = newInts(graph.termCount);
    for (let k = 0, end = tokens.start(graph.readCount); k < end; k++) firstDay[termOf(items[k])] = -1;
    for (let s = 0; s < layout.count; s++) {
      const document = layout.document[s] + 1;
      const day = layout.day[document - 1];
      const earliness = 1 / f64(1 + layout.position[s]);
      const near = nearness[s];
      for (let k = tokens.start(graph.readCount + s), end = tokens.end(graph.readCount + s); k < end; k++) {
        const term = termOf(items[k]);
        count[term] += 1;
        focus[term] += near;
        lead[term] += earliness * f64(i32(lastDocument[term] !== document));
        lastDocument[term] = document;
        firstDay[term] = min(firstDay[term], day);
      }
    }
    for (let term = 0; term < lead.length; term++) {
      lead[term] = sqrt(lead[term]);
      focus[term] = sqrt(sqrt(focus[term]));
    }
    release(scratch);
    this.count = count;
    this.lead = lead;
    this.firstDay = firstDay;
    this.focus = focus;
  }
}
