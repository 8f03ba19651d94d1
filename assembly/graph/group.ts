import { keepWith } from "../arena";
import { Ints } from "../slice";
import { Matrix } from "./given";
import { Overlap } from "./overlap";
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
