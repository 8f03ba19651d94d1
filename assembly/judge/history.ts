import { Copies } from "../index/copies";
import { Vector } from "../slice";
import { Corpus } from "../text/corpus";
import { CAPITAL, STOP, termOf } from "../text/tokens";

const DAY_LENGTH: f64 = 86_400_000;
/** The latest copy is sought among this many, the last that were read. */
const LAST_COPIES: i32 = 512;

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

  /** The latest of the copies of a sentence, or −1. */
  latestCopy(copies: Copies, sentence: i32, mayDifferInFigures: bool): i32 {
    let latest = -1;
    let copy = copies.last(sentence, mayDifferInFigures);
    for (let seen = 0; copy >= 0 && seen < LAST_COPIES; seen++) {
      latest = this.latest(latest, copy);
      copy = copies.before(copy, mayDifferInFigures);
    }
    return latest;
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
