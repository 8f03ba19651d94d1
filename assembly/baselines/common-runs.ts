import { SentenceGraph } from "../graph/sentence-graph";
import { PairTable } from "../pair-table";
import { Ints, newInts, newVector, Vector } from "../slice";
import { STOP, termOf } from "../text/tokens";

const NONE: i32 = -1;
/** Stands between sentences and is no term, so that no match crosses it. */
const BOUNDARY: i32 = -1;

/** Recognizes every substring of a text, in space linear in it (Blumer et al., 1985). State 0 is the start. */
@unmanaged
class SuffixAutomaton {
  // By state: its longest string's length, its suffix link, and the head of its list of edges.
  private readonly longest: Ints;
  private readonly link: Ints;
  private readonly firstEdge: Ints;
  // An edge is a pair of a state and a symbol.
  private readonly edges: PairTable;
  private readonly target: Ints;
  private readonly nextEdge: Ints;
  private states: i32 = 1;
  private last: i32 = 0;

  constructor(length: i32) {
    this.longest = newInts(2 * length + 1);
    this.link = newInts(2 * length + 1).fill(NONE);
    this.firstEdge = newInts(2 * length + 1).fill(NONE);
    this.edges = new PairTable(3 * length);
    this.target = newInts(3 * length);
    this.nextEdge = newInts(3 * length);
  }

  append(symbol: i32): void {
    const added = this.states++;
    let state = this.last;
    this.longest[added] = this.longest[state] + 1;
    for (; state !== NONE && this.edges.find(state, symbol) === NONE; state = this.link[state]) {
      this.connect(state, symbol, added);
    }
    this.link[added] = state === NONE ? 0 : this.split(state, symbol);
    this.last = added;
  }

  /** The share of the content words among `tokens[from]` up to `tokens[to]` that their longest match takes. */
  matchedShare(tokens: Ints, from: i32, to: i32): f64 {
    let state = 0;
    let length = 0;
    let best = 0;
    let words = 0;
    for (let k = from; k < to; k++) {
      if (tokens[k] & STOP) continue;
      words++;
      let edge = this.edges.find(state, termOf(tokens[k]));
      while (edge === NONE && state !== 0) {
        state = this.link[state];
        length = this.longest[state];
        edge = this.edges.find(state, termOf(tokens[k]));
      }
      if (edge === NONE) continue;
      state = this.target[edge];
      best = max(best, ++length);
    }
    return f64(best) / f64(max(words, 1));
  }

  /** The state whose longest string is that of `from` and then `symbol`, split off another if need be. */
  private split(from: i32, symbol: i32): i32 {
    const whole = this.target[this.edges.find(from, symbol)];
    if (this.longest[whole] === this.longest[from] + 1) return whole;
    const part = this.states++;
    this.longest[part] = this.longest[from] + 1;
    this.link[part] = this.link[whole];
    this.link[whole] = part;
    for (let edge = this.firstEdge[whole]; edge !== NONE; edge = this.nextEdge[edge]) {
      this.connect(part, this.edges.second[edge], this.target[edge]);
    }
    for (let state = from; state !== NONE; state = this.link[state]) {
      const edge = this.edges.find(state, symbol);
      if (this.target[edge] !== whole) break;
      this.target[edge] = part;
    }
    return part;
  }

  private connect(from: i32, symbol: i32, to: i32): void {
    const edge = this.edges.add(from, symbol);
    this.target[edge] = to;
    this.nextEdge[edge] = this.firstEdge[from];
    this.firstEdge[from] = edge;
  }
}

/** Each current sentence's longest run of content words that a read sentence has too, as a share of its own. */
export function commonRuns(graph: SentenceGraph): Vector {
  const tokens = graph.tokens;
  const items = tokens.items;
  const read = new SuffixAutomaton(tokens.start(graph.readCount) + graph.readCount);
  for (let i = 0; i < graph.readCount; i++) {
    for (let k = tokens.start(i); k < tokens.end(i); k++)
      if (!(items[k] & STOP)) read.append(termOf(items[k]));
    read.append(BOUNDARY);
  }
  const shares = newVector(graph.count);
  for (let i = graph.readCount; i < graph.count; i++) {
    shares[i] = read.matchedShare(items, tokens.start(i), tokens.end(i));
  }
  return shares;
}
