import { Rows } from "../graph/rows";
import { Ints, newVector, Vector } from "../slice";
import { power } from "../vectors";
import { Content } from "./content";

/** A sentence may be an update if this share of its bigrams was read. */
const NEARLY_READ: f64 = 0.55;
/** An update has few unread bigrams, which the content model holds against it. This more than makes up. */
const UPDATE_WORTH: f64 = 3;

/** The expected number of a summary's bigrams that a sentence would add, for its length. */
@unmanaged
export class ExpectedCover {
  private readonly sentences: Rows;
  private readonly worth: Vector;
  private readonly scale: Vector;
  /** By sentence: what its score is multiplied by if it is an update. */
  readonly updateFactors: Vector;

  /** A bigram that was not read is worth `unreadWorth` times its probability. `odds` is used up. */
  constructor(
    content: Content,
    odds: Vector,
    unreadWorth: f64,
    words: Ints,
    lengthPower: f64,
    focus: Vector,
  ) {
    const sentences = content.bigrams.sentences;
    const readIn = content.readIn;
    for (let b = 0; b < odds.length; b++) {
      odds[b] = (1 + (unreadWorth - 1) * f64(i32(readIn[b] === 0))) / (1 + NativeMath.exp(-odds[b]));
    }
    const scale = newVector(sentences.count);
    const updateFactors = newVector(sentences.count);
    for (let s = 0; s < sentences.count; s++) {
      let read = 0;
      for (let k = sentences.start(s), end = sentences.end(s); k < end; k++)
        read += i32(readIn[sentences.items[k]] > 0);
      updateFactors[s] = read >= NEARLY_READ * max(sentences.size(s), 1) ? UPDATE_WORTH : 1;
      scale[s] = focus[s] * power(words[s], -lengthPower);
    }
    this.sentences = sentences;
    this.worth = odds;
    this.scale = scale;
    this.updateFactors = updateFactors;
  }

  take(s: i32): void {
    const sentences = this.sentences;
    for (let k = sentences.start(s); k < sentences.end(s); k++) this.worth[sentences.items[k]] = 0;
  }

  rate(scores: Vector, _standing: Ints): void {
    const sentences = this.sentences;
    const items = sentences.items;
    const worth = this.worth;
    for (let s = 0; s < sentences.count; s++) {
      let gain = 0.0;
      for (let k = sentences.start(s), end = sentences.end(s); k < end; k++) gain += worth[items[k]];
      scores[s] = gain * this.scale[s];
    }
  }
}

export function newExpectedCover(
  content: Content,
  odds: Vector,
  unreadWorth: f64,
  words: Ints,
  lengthPower: f64,
  focus: Vector,
): ExpectedCover {
  return new ExpectedCover(content, odds, unreadWorth, words, lengthPower, focus);
}
