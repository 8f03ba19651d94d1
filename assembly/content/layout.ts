import { SentenceGraph } from "../graph/sentence-graph";
import { Ints, newInts } from "../slice";

// The kinds of a term (src/content/cues.ts). The low seven bits are the weekdays, from Sunday.
export const WEEKDAYS: i32 = 127;
export const TODAY: i32 = 1 << 7;
export const PAST: i32 = 1 << 8;
export const PERSONAL: i32 = 1 << 9;
export const SPEECH: i32 = 1 << 10;
export const HEDGE: i32 = 1 << 11;
export const EVENT: i32 = 1 << 12;
export const TOPIC: i32 = 1 << 13;

/** Shorter sentences do not advance the position: headlines and bylines would push the lead down. */
const SUBSTANTIAL: i32 = 12;

/** Where and when the sentences stand. Arrays by sentence start at the first current one. */
@unmanaged
export class Layout {
  /** By sentence: its document, counted from the first current one. */
  readonly document: Ints;
  /** By sentence: how many substantial ones precede it in its document. */
  readonly position: Ints;
  readonly readDocuments: i32;

  constructor(
    readonly graph: SentenceGraph,
    /** Each document's first sentence, the read ones included, and then the number of sentences. */
    readonly starts: Ints,
    /** By current document: the rank of its day among theirs, and its weekday or −1. */
    readonly day: Ints,
    readonly weekday: Ints,
    /** By term. */
    readonly kinds: Ints,
  ) {
    const first = graph.readCount;
    const readDocuments = starts.length - 1 - day.length;
    const document = newInts(graph.count - first);
    const position = newInts(graph.count - first);
    for (let d = 0; d < day.length; d++) {
      for (let i = starts[readDocuments + d], place = 0; i < starts[readDocuments + d + 1]; i++) {
        document[i - first] = d;
        position[i - first] = place;
        place += i32(graph.tokens.size(i) >= SUBSTANTIAL);
      }
    }
    this.document = document;
    this.position = position;
    this.readDocuments = readDocuments;
  }

  get count(): i32 {
    return this.document.length;
  }
}

export function newLayout(graph: SentenceGraph, starts: Ints, day: Ints, weekday: Ints, kinds: Ints): Layout {
  return new Layout(graph, starts, day, weekday, kinds);
}
