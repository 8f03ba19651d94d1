import { DAY } from "../../task/date.js";
import type { Verdict } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
import { Among, type Matcher } from "../../wasm/novelty.js";
import { flawOf } from "../flaws/index.js";
import { readingOrder } from "../select/order.js";
import type { Comparer } from "./comparer.js";

/** What a current sentence is to the reader, whatever gets picked. */
export interface Judgement {
  verdict: Verdict;
  /** The latest read statement that it changes, and the latest unread one. */
  supersedes: readonly number[];
  /** The read sentence that it restates. */
  restates?: number;
  /** Whether a later report changes it. */
  isOutdated?: boolean;
}

const NEW: Judgement = { verdict: "new", supersedes: [] };
const REPEAT: Judgement = { verdict: "repeat", supersedes: [] };
const OUTDATED: Judgement = { verdict: "restated", supersedes: [], isOutdated: true };

/** Judges a sentence, when first asked, against what was read and against new reports of other dates. */
export class Judge {
  private readonly judgements: (Judgement | undefined)[];
  /** By the last of a chain of read twins, the latest sentence with each text. */
  private readonly copies = new Map<number, Map<string, number>>();

  constructor(
    private readonly corpus: Corpus,
    private readonly matcher: Matcher,
    private readonly comparer: Comparer,
  ) {
    this.judgements = new Array(corpus.currentCount);
  }

  of(sentence: number): Judgement {
    const candidate = sentence - this.corpus.readCount;
    this.judgements[candidate] ??= this.judge(sentence);
    return this.judgements[candidate];
  }

  private judge(sentence: number): Judgement {
    const { matcher, comparer } = this;
    let holder = this.copyOf(sentence);
    if (holder !== undefined && !this.isLater(sentence, holder)) return REPEAT;

    const read = matcher.matches(sentence, Among.read);
    let changed: number | undefined;
    let restates: number | undefined;
    for (const other of read) {
      // Only a report that came after the one which holds it can make it news again.
      if (holder !== undefined && !this.isLater(other, holder)) continue;
      const verdict = comparer.compare(other, sentence);
      if (verdict === "repeat") holder = other;
      else if (verdict === "restated") restates ??= other;
      else if (verdict === "changed" && this.mayLink(other, sentence)) changed = this.latest(changed, other);
    }
    if (holder !== undefined) {
      const goesBack =
        changed !== undefined && this.isLater(changed, holder) && this.isLater(sentence, changed);
      if (!goesBack) return REPEAT;
    }
    if (changed !== undefined && this.isLater(changed, sentence)) return OUTDATED;

    let unread: number | undefined;
    const reports = Number.isNaN(this.timeOf(sentence)) ? [] : matcher.matches(sentence, Among.otherDates);
    for (const other of reports) {
      if (comparer.compare(other, sentence) !== "changed" || !this.mayLink(other, sentence)) continue;
      if (this.isLater(other, sentence)) return OUTDATED;
      if (this.isLater(sentence, other)) unread = this.latest(unread, other);
    }
    if (changed === undefined && unread === undefined) {
      return restates === undefined ? NEW : { verdict: "restated", supersedes: [], restates };
    }
    const supersedes = [changed, unread].filter((other) => other !== undefined);
    if (supersedes.length > 1 && comparer.compare(supersedes[0], supersedes[1]) === "repeat")
      supersedes.pop();
    return { verdict: "changed", supersedes };
  }

  private copyOf(sentence: number): number | undefined {
    const last = this.matcher.twin(sentence);
    if (last < 0) return undefined;
    let texts = this.copies.get(last);
    if (!texts) {
      texts = new Map();
      for (let twin = last; twin >= 0; twin = this.matcher.twin(twin)) {
        const text = this.comparer.textOf(twin);
        texts.set(text, this.latest(texts.get(text), twin));
      }
      this.copies.set(last, texts);
    }
    return texts.get(this.comparer.textOf(sentence));
  }

  private mayLink(a: number, b: number): boolean {
    // A week on, it is another Monday.
    if (Math.abs(this.timeOf(a) - this.timeOf(b)) >= 6 * DAY && this.comparer.namesDay(a)) return false;
    return flawOf(this.corpus, a) !== "furniture" && flawOf(this.corpus, b) !== "furniture";
  }

  private timeOf(sentence: number): number {
    return this.corpus.documents[this.corpus.document[sentence]].time;
  }

  /** Never for an undated one. A date without a time stands for its whole day. */
  private isLater(a: number, b: number): boolean {
    const time = this.timeOf(b);
    return time % DAY === 0 ? this.timeOf(a) >= time + DAY : this.timeOf(a) > time;
  }

  /** By date, with the undated last, and then by position. */
  private latest(a: number | undefined, b: number): number {
    return a !== undefined && readingOrder(this.corpus)(a, b) > 0 ? a : b;
  }
}
