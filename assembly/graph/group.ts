import { keepWith } from "../arena";
import { Ints, newInts, newVector, Vector } from "../slice";
import { Gather } from "./gather";
import { Matrix, sumOver } from "./given";
import { Rows } from "./rows";

/** Some of the sentences, with their indexes. Each is built when first asked for, as few methods need all. */
@unmanaged
export class Group {
  private builtPostings: Rows | null = null;
  private builtOverlap: Overlap | null = null;

  /** `members` ascend. */
  constructor(
    private readonly sentences: Rows,
    private readonly termCount: i32,
    readonly members: Ints,
    private readonly given: Matrix | null = null,
  ) {}

  /** For each term, the members that hold it. */
  get postings(): Rows {
    if (!this.builtPostings) {
      this.builtPostings = this.sentences.transpose(this.members, this.termCount);
      keepWith(this);
    }
    return changetype<Rows>(this.builtPostings);
  }

  get overlap(): Overlap {
    if (!this.builtOverlap) {
      this.builtOverlap = new Overlap(this.sentences, this.members, this.postings, this.given);
      keepWith(this);
    }
    return changetype<Overlap>(this.builtOverlap);
  }
}

/**
 * B Bᵀ for the 0/1 sentence-term matrix B of one group: entry (i, j) counts the terms that two sentences
 * share. It is never formed; a product is two passes over B. A term that only one member holds would touch
 * nothing but the diagonal, and is left out. A `given` W takes the place of B Bᵀ.
 */
@unmanaged
export class Overlap {
  private readonly byTerm: Gather;
  private readonly bySentence: Gather;
  /** What `apply` multiplies. Only the members' elements count. */
  readonly input: Vector;
  private readonly termSums: Vector;
  /** Each sentence's terms that another member holds too. Their number is the diagonal. */
  readonly shared: Rows;

  /** `members` ascend, and `postings` lists the members that hold each term. */
  constructor(
    sentences: Rows,
    readonly members: Ints,
    postings: Rows,
    readonly given: Matrix | null,
  ) {
    const terms = newInts(postings.count + 1);
    let termCount = 0;
    for (let term = 0; term < postings.count; term++) {
      terms[termCount] = term;
      termCount += i32(postings.size(term) > 1);
    }
    const shared = sharedTerms(sentences, members, postings);
    this.shared = shared;
    const input = newVector(sentences.count);
    const termSums = newVector(postings.count);
    this.input = input;
    this.termSums = termSums;
    this.byTerm = Gather.of(postings, terms.truncate(termCount), input);
    this.bySentence = Gather.of(shared, members, termSums);
  }

  /** out ← B Bᵀ `input` on the members' rows. */
  apply(out: Vector): void {
    const given = this.given;
    const members = this.members;
    if (given) {
      for (let m = 0; m < members.length; m++)
        out[members[m]] = sumOver(members, given[members[m]], this.input);
      return;
    }
    this.byTerm.apply(this.termSums);
    this.bySentence.apply(out);
  }
}

function sharedTerms(sentences: Rows, members: Ints, postings: Rows): Rows {
  const offsets = newInts(sentences.count + 1);
  const kept = newInts(postings.items.length + 1);
  const terms = sentences.items;
  let count = 0;
  for (let i = 0, m = 0; i < sentences.count; i++) {
    if (m < members.length && members[m] === i) {
      m++;
      for (let k = sentences.start(i), end = sentences.end(i); k < end; k++) {
        kept[count] = terms[k];
        count += i32(postings.size(terms[k]) > 1);
      }
    }
    offsets[i + 1] = count;
  }
  return new Rows(offsets, kept.truncate(count));
}
