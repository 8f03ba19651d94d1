import type { Exports, MatcherPointer } from "./exports.js";
import type { Graph } from "./graph.js";

/** The read sentences, the current ones of another date, or the picks. */
export const Among = { read: 0, otherDates: 1, picks: 2 } as const;

/** Finds the sentences that share most of a given one's words. Only its constructor draws on the arena. */
export class Matcher {
  private readonly core: Exports;
  private readonly pointer: MatcherPointer;

  /** `numberTerms` are the words that spell figures. `times` is by document, and NaN for an undated one. */
  constructor(
    private readonly graph: Graph,
    numberTerms: readonly number[],
    documentStarts: readonly number[],
    times: readonly number[],
  ) {
    const { workspace } = graph;
    this.core = workspace.core;
    this.pointer = this.core.newMatcher(
      graph.pointer,
      workspace.putInts(numberTerms),
      workspace.putInts(documentStarts),
      workspace.putVector(times.map((time) => (Number.isNaN(time) ? -Infinity : time))),
    );
  }

  /** A handful at most, from a bounded search. */
  matches(sentence: number, among: (typeof Among)[keyof typeof Among]): number[] {
    const found: number[] = [];
    const count = this.core.findMatches(this.pointer, sentence, among);
    for (let place = 0; place < count; place++) found.push(this.core.matchAt(this.pointer, place));
    return found;
  }

  /** The nearest earlier read sentence whose tokens have the same hash, or -1. */
  twin(sentence: number): number {
    return this.core.readTwin(this.pointer, sentence);
  }

  pick(sentence: number): void {
    this.core.notePick(this.pointer, sentence);
  }

  /** Whether it has a word that is no stop word. */
  hasContent(sentence: number): boolean {
    return this.core.termsIn(this.graph.pointer, sentence) > 0;
  }
}
