import { Rows } from "../graph/rows";
import { SentenceGraph } from "../graph/sentence-graph";
import { PairTable } from "../pair-table";
import { Ints, newInts, newVector, Vector } from "../slice";
import { STOP, termOf } from "../text/tokens";
import { norm } from "../vectors";

// The two halves of SMMR's relevance, for the current sentences.

/** Longer stems are compared by this many leading characters, which fit a bit mask. */
const COMPARED: i32 = 64;

/** The cosine of each sentence's term counts with those of a topic that is not empty. */
export function frequencyCosines(graph: SentenceGraph, topic: Ints): Vector {
  const tokens = graph.tokens;
  const items = tokens.items;
  const wanted = newVector(graph.termCount);
  for (let k = 0; k < topic.length; k++) wanted[topic[k]] += 1;
  const length = norm(wanted);
  const counts = newVector(graph.termCount);
  const cosines = newVector(graph.count);
  for (let i = graph.readCount; i < graph.count; i++) {
    for (let k = tokens.start(i); k < tokens.end(i); k++)
      if (!(items[k] & STOP)) counts[termOf(items[k])] += 1;
    let product = 0.0;
    let squares = 0.0;
    for (let k = graph.sentences.start(i); k < graph.sentences.end(i); k++) {
      const term = graph.sentences.items[k];
      product += counts[term] * wanted[term];
      squares += counts[term] * counts[term];
      counts[term] = 0;
    }
    if (product > 0) cosines[i] = product / (length * sqrt(squares));
  }
  return cosines;
}

/** The mean, over the distinct terms of `topic`, of the best Jaro-Winkler match in each sentence. */
export function spellingMatches(graph: SentenceGraph, topic: Ints, spellings: Rows): Vector {
  const sentences = graph.sentences;
  const postings = graph.current.postings;
  const likeness = newVector(graph.termCount);
  const means = newVector(graph.count);
  for (let t = 0; t < topic.length; t++) {
    for (let term = 0; term < graph.termCount; term++) {
      if (postings.size(term) > 0) likeness[term] = jaroWinkler(spellings, topic[t], term);
    }
    for (let i = graph.readCount; i < graph.count; i++) {
      let best = 0.0;
      for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) {
        best = max(best, likeness[sentences.items[k]]);
      }
      means[i] += best / f64(topic.length);
    }
  }
  return means;
}

function jaroWinkler(spellings: Rows, termA: i32, termB: i32): f64 {
  const letters = spellings.items;
  const a = spellings.start(termA);
  const b = spellings.start(termB);
  const m = min(spellings.size(termA), COMPARED);
  const n = min(spellings.size(termB), COMPARED);
  const reach = max((max(m, n) >> 1) - 1, 0);
  let inA: u64 = 0;
  let inB: u64 = 0;
  for (let i = 0; i < m; i++) {
    for (let j = max(i - reach, 0), end = min(i + reach + 1, n); j < end; j++) {
      if (letters[a + i] !== letters[b + j] || (inB >> u64(j)) & 1) continue;
      inA |= u64(1) << u64(i);
      inB |= u64(1) << u64(j);
      break;
    }
  }
  if (inA === 0) return 0;

  const matches = f64(popcnt(inA));
  let misplaced = 0;
  for (; inA !== 0; inA &= inA - 1, inB &= inB - 1) {
    misplaced += i32(letters[a + i32(ctz(inA))] !== letters[b + i32(ctz(inB))]);
  }
  const jaro = (matches / f64(m) + matches / f64(n) + 1 - f64(misplaced >> 1) / matches) / 3;
  let prefix = 0;
  while (prefix < min(4, min(m, n)) && letters[a + prefix] === letters[b + prefix]) prefix++;
  return jaro + 0.1 * f64(prefix) * (1 - jaro);
}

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
