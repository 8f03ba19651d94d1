// Keeps a summary from saying one thing twice.

import { Ints, newInts, Slice } from "../slice";
import { Corpus } from "../text/corpus";
import { Retelling } from "./retelling/retelling";
import { CURRENT, Search } from "./search";
import { Verdict } from "./verdicts";

/** This many of the last picks are compared outright, and earlier ones only if a search finds them. */
const RECENT: i32 = 32;
/** Of the matches, this many are compared word by word. */
const COMPARED: i32 = 3;
/** A sentence may say all that a pick does if it has this share of its terms. */
const CONTAINED_SHARE: f64 = 0.6;

@unmanaged
export class Picks {
  count: i32 = 0;
  /** After `verdict`: the picks that the sentence says in full, and would replace. */
  readonly contained: Ints = newInts(COMPARED);
  containedCount: i32 = 0;
  /** After `verdict`: the chance that the picks say all of it. */
  chance: f64 = 0;
  private readonly order: Ints;
  /** By current sentence. */
  private readonly picked: Slice<u8>;

  constructor(
    private readonly corpus: Corpus,
    private readonly search: Search,
    private readonly retelling: Retelling,
  ) {
    this.order = newInts(corpus.count - corpus.readCount);
    this.picked = new Slice<u8>(corpus.count - corpus.readCount);
  }

  has(sentence: i32): bool {
    return this.picked[sentence - this.corpus.readCount] !== 0;
  }

  /** Call `verdict` first. */
  add(sentence: i32): void {
    const first = this.corpus.readCount;
    for (let c = 0; c < this.containedCount; c++) this.picked[this.contained[c] - first] = 0;
    this.picked[sentence - first] = 1;
    this.order[this.count++] = sentence;
  }

  verdict(sentence: i32): Verdict {
    const search = this.search;
    const retelling = this.retelling;
    this.containedCount = 0;
    this.chance = 0;
    search.open(sentence);
    if (this.count > RECENT) search.find(CURRENT, this.picked);
    for (let p = max(0, this.count - RECENT); p < this.count; p++)
      if (this.has(this.order[p])) search.consider(this.order[p]);
    for (let m = 0; m < min(search.count, COMPARED); m++) {
      const pick = search.matches[m];
      if (search.isVeryClose(m) && retelling.isRepeat(pick, sentence)) return Verdict.Repeat;
      if (this.contains(sentence, pick, search.overlaps[m])) this.contained[this.containedCount++] = pick;
    }
    if (this.containedCount === 0) this.chance = retelling.weighMatches(sentence);
    return retelling.isKnown(this.chance) ? Verdict.Restated : Verdict.New;
  }

  /** Whether a sentence says all that a pick does, and more. */
  private contains(sentence: i32, pick: i32, overlap: i32): bool {
    const retelling = this.retelling;
    const size = this.corpus.terms.size(pick);
    if (overlap === 0 || overlap < CONTAINED_SHARE * size || this.corpus.terms.size(sentence) <= size)
      return false;
    return (
      retelling.isKnown(retelling.weighPair(sentence, pick)) &&
      !retelling.isKnown(retelling.weighPair(pick, sentence))
    );
  }
}
