import { Ints, newInts, Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { CAPITAL, FIGURE, STOP, termOf } from "../text/tokens";

const DAY_LENGTH: f64 = 86_400_000;

/** When sentences were written. `times` is by document, in milliseconds, and NaN for an undated one. */
@unmanaged
export class Dates {
  constructor(
    private readonly corpus: Corpus,
    private readonly times: Vector,
  ) {}

  of(sentence: i32): f64 {
    return this.times[this.corpus.document[sentence]];
  }

  daysBetween(earlier: i32, later: i32): f64 {
    return (this.of(later) - this.of(earlier)) / DAY_LENGTH;
  }

  /** Never for an undated one. A date without a time stands for its whole day. */
  isLater(a: i32, b: i32): bool {
    const days = this.of(b) / DAY_LENGTH;
    return days === floor(days) ? this.daysBetween(b, a) >= 1 : this.daysBetween(b, a) > 0;
  }

  /** By date, with the undated last, and then by position. Either may be −1, for none. */
  latest(a: i32, b: i32): i32 {
    if (a < 0 || b < 0) return max(a, b);
    const first = Number.isNaN(this.of(a)) ? Infinity : this.of(a);
    const second = Number.isNaN(this.of(b)) ? Infinity : this.of(b);
    return first === second ? max(a, b) : first > second ? a : b;
  }

  /** Whether the new documents have more than one date, so that one can outdate another. */
  get varyAmongCurrent(): bool {
    let first = NaN;
    for (let d = this.corpus.readDocuments; d < this.times.length; d++) {
      if (Number.isNaN(first)) first = this.times[d];
      if (this.times[d] < first || this.times[d] > first) return true;
    }
    return false;
  }
}

/**
 * Finds the latest sentence with the same terms, with or without regard to figures. A search by rare terms can
 * miss it among many look-alikes, and this cannot. A collision of hashes costs a comparison and no more.
 */
@unmanaged
export class Copies {
  /** Pairs of a hash and a sentence. */
  private readonly table: Ints;
  /** The hashes of the last sentence hashed. */
  private whole: i32 = 0;
  private template: i32 = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly dates: Dates,
    /** The sentences that are not in the table yet. Most tasks never need it. */
    private from: i32,
    private readonly to: i32,
  ) {
    this.table = newInts(8 << (32 - clz(to - from)));
  }

  private fill(): void {
    for (; this.from < this.to; this.from++) {
      this.hash(this.from);
      this.put(this.whole, this.from);
      if (this.template !== this.whole) this.put(this.template, this.from);
    }
  }

  /** Or −1. */
  copyOf(sentence: i32): i32 {
    this.fill();
    this.hash(sentence);
    return this.table[this.slotOf(this.whole) + 1] - 1;
  }

  /** The latest that differs in its figures at most, or −1. */
  templateOf(sentence: i32): i32 {
    this.fill();
    this.hash(sentence);
    return this.table[this.slotOf(this.template) + 1] - 1;
  }

  private put(hash: i32, sentence: i32): void {
    const slot = this.slotOf(hash);
    this.table[slot] = hash;
    this.table[slot + 1] = this.dates.latest(this.table[slot + 1] - 1, sentence) + 1;
  }

  private hash(sentence: i32): void {
    const tokens = this.corpus.tokens;
    const items = tokens.items;
    let words = 1;
    let figures = 0;
    for (let k = tokens.start(sentence), end = tokens.end(sentence); k < end; k++) {
      if (items[k] & FIGURE) figures = mix(figures + words, termOf(items[k]));
      else words = mix(words, termOf(items[k]));
    }
    this.template = words | 1;
    this.whole = (words + 2 * figures) | 1;
  }

  private slotOf(hash: i32): i32 {
    const table = this.table;
    const mask = table.length - 2;
    let slot = hash & mask;
    while (table[slot] !== 0 && table[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}

function mix(hash: i32, term: i32): i32 {
  return rotl<i32>((hash + term + 1) * 0x2c1b3c6d, 15);
}

/** This many tokens at a document's head name its subject. */
const OPENING: i32 = 24;
/** And they are sought in this many of another's. */
const SOUGHT: i32 = 400;

/**
 * Whether two sentences are from documents about different things, as two firms' reports are, though each says
 * only "Revenue rose 4%". So it is if both documents open with names, and neither has any of the other's.
 */
export function isOtherStory(corpus: Corpus, a: i32, b: i32): bool {
  const first = corpus.documentStarts[corpus.document[a]];
  const second = corpus.documentStarts[corpus.document[b]];
  return (
    first !== a && second !== b && lacksNames(corpus, first, second) && lacksNames(corpus, second, first)
  );
}

/** Whether the sentence `opening` has names, of which the document that starts at `other` has none. */
function lacksNames(corpus: Corpus, opening: i32, other: i32): bool {
  const tokens = corpus.tokens;
  const items = tokens.items;
  const from = tokens.start(other);
  const to = min(from + SOUGHT, tokens.start(corpus.documentStarts[corpus.document[other] + 1]));
  let names = 0;
  for (let k = tokens.start(opening), end = min(k + OPENING, tokens.end(opening)); k < end; k++) {
    if ((items[k] & (CAPITAL | STOP)) !== CAPITAL) continue;
    names++;
    for (let m = from; m < to; m++) if (termOf(items[m]) === termOf(items[k])) return false;
  }
  return names > 0;
}
