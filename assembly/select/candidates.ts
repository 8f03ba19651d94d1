import { SentenceGraph } from "../graph/sentence-graph";
import { Ints, newInts, Vector } from "../slice";
import { add, admits, factor, flawOf, measure } from "./host";

/** What keeps a sentence from standing alone in a summary, from the least grave. */
export enum Flaw {
  None,
  Leaning,
  TableRow,
  Fragment,
  NotProse,
  Furniture,
}

/** How a sentence differs from the version of its document that was read last. */
export enum Edit {
  None,
  Added,
  /** Reworded, or back after it was dropped. It is news whatever the judge says. */
  Changed,
}

/** The selector's inputs, for each current sentence. What is slow to find out is asked for once, when needed. */
@unmanaged
export class Candidates {
  private readonly flaws: Ints;

  constructor(
    private readonly graph: SentenceGraph,
    /** Negative until measured. */
    readonly costs: Vector,
    readonly edits: Ints,
    private readonly document: Ints,
    readonly isJudged: bool,
  ) {
    this.flaws = newInts(costs.length).fill(-1);
  }

  get count(): i32 {
    return this.costs.length;
  }

  cost(i: i32): f64 {
    if (this.costs[i] < 0) this.costs[i] = measure(i);
    return this.costs[i];
  }

  flaw(i: i32): Flaw {
    if (this.flaws[i] < 0) this.flaws[i] = flawOf(i);
    return this.flaws[i];
  }

  /** The sentence before it in its document, or −1. */
  before(i: i32): i32 {
    return i > 0 && this.document[i - 1] === this.document[i] ? i - 1 : -1;
  }

  /** Whether it tells anything that neither the read text nor the picks do. */
  isNews(i: i32, picks: Ints, pickCount: i32): bool {
    if (this.edits[i] !== Edit.Changed) return !this.isJudged || admits(i);
    for (let k = 0; k < pickCount; k++) if (this.areTwins(i, picks[k])) return false;
    return true;
  }

  isUpdate(i: i32): bool {
    return this.edits[i] === Edit.Changed || (this.isJudged && factor(i) > 1);
  }

  isRestated(i: i32): bool {
    return this.isJudged && factor(i) < 1;
  }

  /** Tells the judge of a pick. Returns the earlier picks that it says in full. */
  notePick(i: i32): Ints {
    return this.isJudged ? changetype<Ints>(add(i)) : newInts(0);
  }

  private areTwins(a: i32, b: i32): bool {
    const tokens = this.graph.tokens;
    const first = this.graph.readCount;
    const size = tokens.size(first + a);
    if (size !== tokens.size(first + b)) return false;
    const items = tokens.items;
    return (
      memory.compare(
        items.address(tokens.start(first + a)),
        items.address(tokens.start(first + b)),
        size << 2,
      ) === 0
    );
  }
}

export function newCandidates(
  graph: SentenceGraph,
  costs: Vector,
  edits: Ints,
  document: Ints,
  isJudged: bool,
): Candidates {
  return new Candidates(graph, costs, edits, document, isJudged);
}
