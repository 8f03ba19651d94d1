import type { Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { type Claim, claimOf } from "./claim.js";
import { compare } from "./compare.js";
import type { Grammar } from "./grammar.js";
import { holds } from "./holds.js";

/** Alignment is quadratic, so a sentence with more characters repeats only a copy of itself. */
const LONGEST = 2000;
/** More claims than this are forgotten, so that memory stays flat when every sentence is judged. */
const KEPT_CLAIMS = 4096;

/** Compares a corpus's sentences, and reads each one's claim only when it is needed. */
export class Comparer {
  private readonly claims = new Map<number, Claim>();

  constructor(
    private readonly corpus: Corpus,
    private readonly grammar: Grammar,
  ) {}

  /** Equal for copies. */
  textOf(sentence: number): string {
    return this.isLong(sentence) ? this.corpus.text(sentence).toLowerCase() : this.source(sentence);
  }

  compare(earlier: number, later: number): Verdict {
    if (this.isLong(earlier) || this.isLong(later)) return "new";
    if (this.source(earlier) === this.source(later)) return "repeat";
    return compare(this.claim(earlier), this.claim(later), this.grammar);
  }

  holds(whole: number, sentence: number): boolean {
    if (this.isLong(whole) || this.isLong(sentence)) return false;
    return holds(this.claim(whole), this.claim(sentence), this.grammar);
  }

  /** Whether it names a day by the day of writing, as "on Monday" does. */
  namesDay(sentence: number): boolean {
    return this.claim(sentence).parts.some(
      ({ kind, key }) => kind === "date" && this.grammar.entry(key).role === "day",
    );
  }

  private isLong(sentence: number): boolean {
    return this.corpus.end[sentence] - this.corpus.start[sentence] > LONGEST;
  }

  private source(sentence: number): string {
    const { documents, document, start, end } = this.corpus;
    return documents[document[sentence]].text.slice(start[sentence], end[sentence]);
  }

  private claim(sentence: number): Claim {
    let claim = this.claims.get(sentence);
    if (!claim) {
      if (this.claims.size >= KEPT_CLAIMS) this.claims.clear();
      claim = claimOf(this.source(sentence), this.grammar);
      this.claims.set(sentence, claim);
    }
    return claim;
  }
}
