// Finds the few sentences that are worth comparing, word by word, with a given one.
import { Rows } from "../graph/rows";
import { SentenceGraph } from "../graph/sentence-graph";
import { Ints, newInts, newVector, Vector } from "../slice";
import { STOP, termOf } from "../text/tokens";

/** A search visits at most this many postings, and keeps this many matches. */
const BUDGET: i32 = 96;
const KEPT: i32 = 6;
/** This many of the last picks are compared outright. */
const RECENT_PICKS: i32 = 32;
/** A sentence with more terms is matched by its hash alone. */
const MOST_TERMS: i32 = 256;

/** Where a search looks: the values of `Among` in src/core/novelty.ts. The third is the picks. */
const READ: i32 = 0;
const OTHER_DATES: i32 = 1;

/** Terms that spell figures are loose, as "12" may be "twelve" elsewhere. Only the firm ones decide a match. */
@unmanaged
export class Matcher {
  /** The result of the last search. */
  readonly matches: Ints = newInts(KEPT + 1);
  private readonly closeness: Vector = newVector(KEPT + 1);
  private count: i32 = 0;

  // By sentence. A link to a sentence is its number plus one, so that 0 is none.
  private readonly times: Vector;
  /** The last read sentence with the same tokens; for a read one, the last before it. */
  readonly twins: Ints;
  /** The slot of its tokens without the loose ones. */
  private readonly templates: Ints;
  private readonly visited: Ints;
  private readonly isPicked: Ints;

  /** By template slot, its latest read sentence and then its latest current one. */
  private readonly latest: Ints;
  private readonly picks: Ints;
  private pickCount: i32 = 0;

  // The search under way.
  private turn: i32 = 0;
  private sentence: i32 = 0;
  private among: i32 = 0;
  private firm: i32 = 0;
  private readonly wanted: Ints;
  private readonly rarest: Ints = newInts(MOST_TERMS);

  constructor(
    private readonly graph: SentenceGraph,
    private readonly loose: Ints,
    times: Vector,
  ) {
    this.times = times;
    this.twins = newInts(graph.count);
    this.templates = newInts(graph.count);
    this.visited = newInts(graph.count);
    this.isPicked = newInts(graph.count);
    this.latest = newInts(2 * slotsFor(graph.count));
    this.picks = newInts(graph.count - graph.readCount);
    this.wanted = newInts(graph.termCount);
  }

  index(): void {
    const graph = this.graph;
    const tokens = graph.tokens;
    const items = tokens.items;
    const loose = this.loose;
    const slots = slotsFor(graph.count);
    const wholeKeys = newInts(slots);
    const templateKeys = newInts(slots);
    const lastRead = newInts(slots);
    const lastUse = graph.lastUse;
    for (let term = 0; term < loose.length; term++) loose[term] |= lastUse[term] & 1;
    const firstCurrentUse = 2 * (graph.readCount + 1);
    for (let i = 0; i < graph.count; i++) {
      let whole = 0;
      let template = 0;
      let k = tokens.start(i);
      const end = tokens.end(i);
      for (; k < end; k++) {
        const term = termOf(items[k]);
        // With a firm term that no current sentence has, it is the twin or template of none.
        if (!(i32(lastUse[term] >= firstCurrentUse) | loose[term] | (items[k] & STOP))) break;
        whole = Matcher.mix(whole, term);
        template = select<i32>(template, Matcher.mix(template, term), loose[term]);
      }
      if (k < end) continue;
      const slot = slotOf(wholeKeys, whole);
      this.twins[i] = lastRead[slot];
      if (i < graph.readCount) lastRead[slot] = i + 1;
      this.templates[i] = slotOf(templateKeys, template);
      const cell = 2 * this.templates[i] + i32(i >= graph.readCount);
      if (this.latest[cell] === 0 || this.times[i] >= this.times[this.latest[cell] - 1])
        this.latest[cell] = i + 1;
    }
  }

  pick(sentence: i32): void {
    this.isPicked[sentence] = 1;
    this.picks[this.pickCount++] = sentence;
  }

  search(sentence: i32, among: i32): i32 {
    const graph = this.graph;
    const sentences = graph.sentences;
    if (sentences.size(sentence) > MOST_TERMS) return 0;
    this.visited[sentence] = ++this.turn;
    this.sentence = sentence;
    this.among = among;
    this.count = 0;
    this.firm = 0;
    for (let k = sentences.start(sentence); k < sentences.end(sentence); k++) {
      this.wanted[sentences.items[k]] = this.turn;
      this.firm += 1 - this.loose[sentences.items[k]];
    }

    if (among > OTHER_DATES) {
      for (let p = max(0, this.pickCount - RECENT_PICKS); p < this.pickCount; p++) this.weigh(this.picks[p]);
      if (this.pickCount > RECENT_PICKS) this.walk(graph.current.postings);
      return this.count;
    }
    // The latest report in the same words is found however many there are, and is never crowded out.
    const latest = this.latest[2 * this.templates[sentence] + among] - 1;
    const joins = latest >= 0 && this.firm > 0 && this.isOpen(latest);
    if (joins) this.visited[latest] = this.turn;
    this.walk(among === READ ? graph.read.postings : graph.current.postings);
    if (joins) this.matches[this.count++] = latest;
    return this.count;
  }

  /** A close match lacks under half of the firm terms, so it has one of the rarer half. */
  private walk(postings: Rows): void {
    const sentences = this.graph.sentences;
    const rarest = this.rarest;
    let size = 0;
    for (let k = sentences.start(this.sentence); k < sentences.end(this.sentence); k++) {
      const term = sentences.items[k];
      let slot = size++;
      for (; slot > 0 && postings.size(rarest[slot - 1]) > postings.size(term); slot--)
        rarest[slot] = rarest[slot - 1];
      rarest[slot] = term;
    }
    let budget = BUDGET;
    for (let r = 0, left = (this.firm >> 1) + 1; r < size && left > 0 && budget > 0; r++) {
      const term = rarest[r];
      for (let k = postings.end(term) - 1; k >= postings.start(term) && budget > 0; k--, budget--) {
        this.weigh(postings.items[k]);
      }
      left -= 1 - this.loose[term];
    }
  }

  private isOpen(other: i32): bool {
    if (this.visited[other] === this.turn) return false;
    if (this.among === READ) return true;
    if (this.among !== OTHER_DATES) return this.isPicked[other] === 1;
    return this.times[other] > -Infinity && this.times[other] !== this.times[this.sentence];
  }

  private weigh(other: i32): void {
    const sentences = this.graph.sentences;
    if (!this.isOpen(other) || sentences.size(other) > MOST_TERMS) return;
    this.visited[other] = this.turn;
    const terms = sentences.items;
    const loose = this.loose;
    const wanted = this.wanted;
    const turn = this.turn;
    let firm = 0;
    let shared = 0;
    let sharedFirm = 0;
    for (let k = sentences.start(other), end = sentences.end(other); k < end; k++) {
      const isFirm = 1 - loose[terms[k]];
      const isShared = i32(wanted[terms[k]] === turn);
      firm += isFirm;
      shared += isShared;
      sharedFirm += isShared & isFirm;
    }
    if (sharedFirm === 0) return;
    const holds = sharedFirm === this.firm;
    const isHeld = sharedFirm === firm && this.among > OTHER_DATES;
    const differsByOne = sharedFirm + 1 >= max(firm, this.firm);
    // Updates are nearly word for word, so the other dates need a cosine of 0.8 and the rest 0.65.
    const least = this.among === OTHER_DATES ? 64 : 42;
    const isNear = 100 * sharedFirm * sharedFirm >= least * firm * this.firm;
    if (!((holds && this.among !== OTHER_DATES) || isHeld || differsByOne || isNear)) return;
    this.keep(other, f64(shared + i32(holds)) + f64(sharedFirm) / f64(firm + 1));
  }

  /** Closest first, and of equals the latest. */
  private keep(other: i32, closeness: f64): void {
    let slot = this.count;
    for (; slot > 0; slot--) {
      const ahead = this.matches[slot - 1];
      const lead = this.closeness[slot - 1] - closeness;
      if (lead > 0 || (lead === 0 && this.times[ahead] >= this.times[other])) break;
      this.matches[slot] = ahead;
      this.closeness[slot] = this.closeness[slot - 1];
    }
    this.matches[slot] = other;
    this.closeness[slot] = closeness;
    this.count = min(this.count + 1, KEPT);
  }

  @inline
  private static mix(hash: i32, term: i32): i32 {
    return rotl<i32>((hash + term + 1) * 0x2c1b3c6d, 15);
  }
}

function slotsFor(count: i32): i32 {
  return 1 << (33 - clz(count | 1));
}

/** Open addressing. Sentences whose hashes collide share a slot, which costs a comparison and no more. */
function slotOf(keys: Ints, hash: i32): i32 {
  const key = hash | 1;
  const mask = keys.length - 1;
  let slot = i32((u32(key) * 0x9e3779b1) >> clz(mask));
  while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & mask;
  keys[slot] = key;
  return slot;
}

/** `documentTimes` has -∞ for an undated document. */
export function newMatcher(
  graph: SentenceGraph,
  numberTerms: Ints,
  documentStarts: Ints,
  documentTimes: Vector,
): Matcher {
  const loose = newInts(graph.termCount);
  for (let k = 0; k < numberTerms.length; k++) loose[numberTerms[k]] = 1;
  const times = newVector(graph.count);
  for (let d = 0; d < documentTimes.length; d++) {
    for (let i = documentStarts[d]; i < documentStarts[d + 1]; i++) times[i] = documentTimes[d];
  }
  const matcher = new Matcher(graph, loose, times);
  matcher.index();
  // Built now, as a search may run while a caller holds scratch space.
  graph.read.postings;
  graph.current.postings;
  return matcher;
}

export function findMatches(matcher: Matcher, sentence: i32, among: i32): i32 {
  return matcher.search(sentence, among);
}

export function matchAt(matcher: Matcher, place: i32): i32 {
  return matcher.matches[place];
}

export function readTwin(matcher: Matcher, sentence: i32): i32 {
  return matcher.twins[sentence] - 1;
}

export function notePick(matcher: Matcher, sentence: i32): void {
  matcher.pick(sentence);
}

export function termsIn(graph: SentenceGraph, sentence: i32): i32 {
  return graph.sentences.size(sentence);
}
