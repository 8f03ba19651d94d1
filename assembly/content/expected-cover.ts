import { Rows } from "../graph/rows";
import { newVector, Vector } from "../slice";
import { logistic } from "../vectors";
import { Analysis } from "./analysis";

/** An unread bigram is worth this many times its probability, so that news beats background. */
const UNREAD_WORTH: f64 = 3;
/** Keeps a sentence that adds no bigram above one that must not be picked. */
const LEAST_GAIN: f64 = 1e-4;

/** The expected number of a summary's bigrams that each sentence would add to the picks. */
@unmanaged
export class ExpectedCover {
  private readonly sentences: Rows;
  /** By bigram. 0 once a pick has it. */
  private readonly worth: Vector;
  /** By sentence: the share of its bigrams that were read. */
  readonly readShares: Vector;

  /** `odds` is used up. */
  constructor(analysis: Analysis, odds: Vector) {
    const sentences = analysis.bigrams.sentences;
    const readIn = analysis.readIn;
    logistic(odds);
    for (let b = 0; b < odds.length; b++) odds[b] *= 1 + (UNREAD_WORTH - 1) * f64(i32(readIn[b] === 0));
    const readShares = newVector(sentences.count);
    for (let s = 0; s < sentences.count; s++) {
      let read = 0;
      for (let k = sentences.start(s), end = sentences.end(s); k < end; k++)
        read += i32(readIn[sentences.items[k]] > 0);
      readShares[s] = f64(read) / f64(max(sentences.size(s), 1));
    }
    this.sentences = sentences;
    this.worth = odds;
    this.readShares = readShares;
  }

  take(s: i32): void {
    const sentences = this.sentences;
    for (let k = sentences.start(s); k < sentences.end(s); k++) this.worth[sentences.items[k]] = 0;
  }

  /** What a sentence would add to the picks. */
  gain(s: i32): f64 {
    const items = this.sentences.items;
    const worth = this.worth;
    let gain = LEAST_GAIN;
    for (let k = this.sentences.start(s), end = this.sentences.end(s); k < end; k++) gain += worth[items[k]];
    return gain;
  }
}
