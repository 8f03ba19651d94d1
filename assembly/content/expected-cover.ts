import { Rows } from "../graph/rows";
import { Ints, newVector, Vector } from "../slice";
import { power } from "../vectors";
import { Content } from "./content";

/** The expected number of a summary's bigrams that a sentence would add, for its length. */
@unmanaged
export class ExpectedCover {
  private readonly sentences: Rows;
  private readonly worth: Vector;
  private readonly scale: Vector;
  private readonly rates: Vector;
  /** By sentence: the share of its bigrams that were read. */
  readonly readShare: Vector;

  /** A bigram that was not read is worth `unreadWorth` times its probability. `odds` is used up. */
  constructor(content: Content, odds: Vector, unreadWorth: f64, words: Ints, lengthPower: f64) {
    const sentences = content.bigrams.sentences;
    const readIn = content.readIn;
    for (let b = 0; b < odds.length; b++) {
      odds[b] = (1 + (unreadWorth - 1) * f64(i32(readIn[b] === 0))) / (1 + NativeMath.exp(-odds[b]));
    }
    const scale = newVector(sentences.count);
    const readShare = newVector(sentences.count);
    for (let s = 0; s < sentences.count; s++) {
      let read = 0;
      for (let k = sentences.start(s), end = sentences.end(s); k < end; k++)
        read += i32(readIn[sentences.items[k]] > 0);
      readShare[s] = f64(read) / f64(max(sentences.size(s), 1));
      scale[s] = power(words[s], -lengthPower);
    }
    this.sentences = sentences;
    this.worth = odds;
    this.scale = scale;
    this.rates = newVector(sentences.count);
    this.readShare = readShare;
  }

  take(s: i32): void {
    const sentences = this.sentences;
    for (let k = sentences.start(s); k < sentences.end(s); k++) this.worth[sentences.items[k]] = 0;
  }

  rate(): Vector {
    const sentences = this.sentences;
    const items = sentences.items;
    const worth = this.worth;
    for (let s = 0; s < sentences.count; s++) {
      let gain = 0.0;
      for (let k = sentences.start(s), end = sentences.end(s); k < end; k++) gain += worth[items[k]];
      this.rates[s] = gain * this.scale[s];
    }
    return this.rates;
  }
}

export function newExpectedCover(
  content: Content,
  odds: Vector,
  unreadWorth: f64,
  words: Ints,
  lengthPower: f64,
): ExpectedCover {
  return new ExpectedCover(content, odds, unreadWorth, words, lengthPower);
}

export function takeSentence(cover: ExpectedCover, sentence: i32): void {
  cover.take(sentence);
}

export function coverRates(cover: ExpectedCover): Vector {
  return cover.rate();
}

export function readShares(cover: ExpectedCover): Vector {
  return cover.readShare;
}
