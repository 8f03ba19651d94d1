import type { Guard } from "../select/select.js";
import type { Corpus } from "../text/corpus.js";
import { termOf } from "../text/tokens.js";
import type { Verdict } from "../types.js";

/** Keeps out a sentence whose words, in order, are those of a read or selected one. */
export class RepeatGuard implements Guard {
  private readonly tokens: Int32Array;
  /** The known sentences by the hash of their terms. */
  private readonly known = new Map<number, number[]>();

  constructor(private readonly corpus: Corpus) {
    this.tokens = corpus.tokens;
    for (let sentence = 0; sentence < corpus.readCount; sentence++) this.remember(sentence);
  }

  admits(candidate: number): boolean {
    return this.verdict(candidate) === "new";
  }

  add(candidate: number): void {
    this.remember(this.corpus.readCount + candidate);
  }

  verdict(candidate: number): Verdict {
    const sentence = this.corpus.readCount + candidate;
    const same = (other: number) => other !== sentence && this.spell(other) === this.spell(sentence);
    return this.known.get(this.hash(sentence))?.some(same) ? "repeat" : "new";
  }

  private remember(sentence: number): void {
    const hash = this.hash(sentence);
    if (!this.known.get(hash)?.push(sentence)) this.known.set(hash, [sentence]);
  }

  private hash(sentence: number): number {
    const { offsets } = this.corpus;
    let hash = 0;
    for (let k = offsets[sentence]; k < offsets[sentence + 1]; k++) {
      hash = Math.imul(hash + termOf(this.tokens[k]) + 1, 0x9e3779b1);
    }
    return hash >> 2;
  }

  private spell(sentence: number): string {
    const { offsets } = this.corpus;
    return this.tokens
      .subarray(offsets[sentence], offsets[sentence + 1])
      .map(termOf)
      .join();
  }
}
