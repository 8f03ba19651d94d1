import { Ints, newVector, Vector } from "../slice";
import { Overlap } from "./overlap";

/** One group's diagonal block of a `Similarity`. Its own vectors run over the group's members only. */
@unmanaged
export class Block {
  readonly members: Ints;
  readonly right: Vector;
  readonly diagonal: Vector;

  /** `sums` is scratch space over all sentences. */
  constructor(
    private readonly overlap: Overlap,
    private readonly factor: f64,
    private readonly sums: Vector,
  ) {
    this.members = overlap.members;
    this.right = newVector(overlap.members.length);
    this.diagonal = newVector(overlap.members.length);
  }

  apply(v: Vector, out: Vector): void {
    const members = this.members;
    const right = this.right;
    const diagonal = this.diagonal;
    const scaled = this.overlap.input;
    const sums = this.sums;
    const factor = this.factor;
    const count = members.length;
    for (let m = 0; m < count; m++) scaled[members[m]] = right[m] * v[m];
    this.overlap.apply(sums);
    for (let m = 0; m < count; m++) out[m] = diagonal[m] * v[m] + factor * right[m] * sums[members[m]];
  }
}
