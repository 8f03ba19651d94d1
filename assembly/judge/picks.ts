// Keeps a summary from saying one thing twice.
import { Ints, newInts, Slice } from "../slice";
import { Corpus } from "../text/corpus";
import { Comparison } from "./comparison";
import { Evidence } from "./evidence";
import { StatementReader } from "./reader";
import { CURRENT, Search } from "./search";
import { NEW, REPEAT, RESTATED } from "./verdicts";

/** This many of the last picks are compared outright, and earlier ones only if a search finds them. */
const RECENT: i32 = 32;
/** Of the matches, this many are compared word by word. */
const COMPARED: i32 = 3;
/** Two sentences can share fewer terms than this by their subject alone. */
const SHARED_TERMS: i32 = 6;

@unmanaged
export class Picks {
  count: i32 = 0;
  /** After `verdict`: the picks that the sentence says in full, and would replace. */
  readonly contained: Ints = newInts(COMPARED);
  containedCount: i32 = 0;
  private readonly order: Ints;
  /** By sentence. */
  readonly isPicked: Slice<u8>;

  constructor(
    private readonly corpus: Corpus,
    private readonly reader: StatementReader,
    private readonly search: Search,
    private readonly comparison: Comparison,
    private readonly evidence: Evidence,
    private readonly threshold: f64,
  ) {
    this.order = newInts(corpus.count - corpus.readCount);
    this.isPicked = new Slice<u8>(corpus.count);
  }

  /** Call `verdict` first. */
  add(sentence: i32): void {
    for (let c = 0; c < this.containedCount; c++) this.isPicked[this.contained[c]] = 0;
    this.isPicked[sentence] = 1;
    this.order[this.count++] = sentence;
  }

  /** NEW, RESTATED or REPEAT. */
  verdict(sentence: i32): i32 {
    const terms = this.corpus.terms;
    const search = this.search;
    this.containedCount = 0;
    search.open(sentence);
    if (this.count > RECENT) {
      search.voteByTerms(CURRENT);
      search.countVotes(false, this.isPicked);
    }
    for (let p = max(0, this.count - RECENT); p < this.count; p++) {
      if (this.isPicked[this.order[p]]) search.consider(this.order[p]);
    }
    for (let m = 0; m < min(search.count, COMPARED); m++) {
      const pick = search.matches[m];
      const overlap = search.overlaps[m];
      if (search.isClose(m) && this.comparison.repeats(this.reader, pick, sentence)) return REPEAT;
      if (overlap > 0 && 5 * overlap >= 3 * terms.size(pick) && this.contains(sentence, pick))
        this.contained[this.containedCount++] = pick;
    }
    if (this.containedCount > 0 || search.count === 0 || this.threshold === 1) return NEW;
    if (this.overlapsPick(sentence)) return RESTATED;
    if (!this.evidence.isPromising(sentence)) return NEW;
    const chance = this.evidence.weigh(sentence);
    return chance >= this.threshold && !this.evidence.isNews ? RESTATED : NEW;
  }

  /** Whether it retells half of the closest pick, though each may have details of its own. */
  private overlapsPick(sentence: i32): bool {
    const corpus = this.corpus;
    const pick = this.search.matches[0];
    const overlap = this.search.overlaps[0];
    const size = min(corpus.terms.size(pick), corpus.terms.size(sentence));
    if (overlap < SHARED_TERMS || 2 * overlap < size) return false;
    const comparison = this.comparison;
    comparison.compare(this.reader.earlier(pick), this.reader.later(sentence));
    return !comparison.isContrast;
  }

  /** Whether a sentence says all that a pick does, and more. */
  private contains(sentence: i32, pick: i32): bool {
    const terms = this.corpus.terms;
    if (terms.size(sentence) <= terms.size(pick)) return false;
    if (this.comparison.repeats(this.reader, sentence, pick)) return true;
    const isSaid = this.evidence.weighPair(sentence, pick) >= this.threshold && !this.evidence.isNews;
    return isSaid && (this.evidence.weighPair(pick, sentence) < this.threshold || this.evidence.isNews);
  }
}
