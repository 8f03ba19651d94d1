import { Judge } from "../judge/judge";
import { isSameText } from "../judge/same";
import { Verdict } from "../judge/verdicts";
import { Flaw, Flaws } from "../outline/flaws";
import { Kind, Outline } from "../outline/outline";
import { bit, Sign } from "../outline/signs";
import { Ints, newInts, Vector } from "../slice";
import { FIGURE, termOf } from "../text/tokens";
import { measure } from "./host";
import { Edit } from "./kinds";

const SMALL_PRINT_WORDS: i32 = 12;
const YEAR_DIGITS: i32 = 4;
/** Only so many are searched for a figure, or a long extract would be quadratic. */
const LAST_PICKS: i32 = 16;

/** How many sentences back the one that a pronoun leans on is sought. */
const REACH: i32 = 4;

/** The selector's inputs, for each current sentence. What is slow to find out is asked for once, when needed. */
@unmanaged
export class Candidates {
  constructor(
    readonly flaws: Flaws,
    /** Negative until measured. */
    readonly costs: Vector,
    readonly edits: Ints,
    /** The label that an edited sentence stands under, such as "You may not:", or −1. */
    private readonly labels: Ints,
    /** Absent when the guards are off. */
    readonly judge: Judge | null,
  ) {}

  get count(): i32 {
    return this.costs.length;
  }

  cost(i: i32): f64 {
    if (this.costs[i] < 0) this.costs[i] = measure(i);
    return this.costs[i];
  }

  flaw(i: i32): Flaw {
    return this.flaws.of(i);
  }

  /** Whether an edit of it is told, whatever it looks like. One of a byline or a menu is not, but one of small print is. */
  isWatched(i: i32): bool {
    const outline = this.flaws.outline;
    return outline.kind[i] < Kind.Reference || outline.corpus.words[outline.first + i] >= SMALL_PRINT_WORDS;
  }

  /**
   * The sentence that a leaning one hangs on, or −1: the nearest before it that is sound, and has a person if it needs
   * one. Failing that, it is the nearest that is sound, or the one just before.
   */
  antecedentOf(i: i32): i32 {
    const flaws = this.flaws;
    const outline = flaws.outline;
    if (this.flaw(i) !== Flaw.Leaning) return this.labels[i];
    const before = outline.before(i);
    let best = before >= 0 && this.flaw(before) < Flaw.Furniture ? before : -1;
    for (let other = before; other >= 0 && i - other <= REACH; other = outline.before(other)) {
      if (this.flaw(other) !== Flaw.None) continue;
      if (!(flaws.signs[i] & bit(Sign.NeedsPerson)) || flaws.signs[other] & bit(Sign.HasPerson)) return other;
      if (best < 0 || this.flaw(best) !== Flaw.None) best = other;
    }
    return best;
  }

  /**
   * For when no prose is new: whether its document has some, which was then read. A caption or a formula is no news
   * beside that. A title can be, as where every episode of a feed has the same description.
   */
  accompaniesReadText(i: i32): bool {
    const outline = this.flaws.outline;
    return (
      outline.first > 0 && outline.kind[i] !== Kind.Title && outline.proseCounts[outline.document[i]] > 0
    );
  }

  /** Whether it tells anything that neither the read text nor the picks do. */
  isNews(i: i32, picks: Ints, pickCount: i32): bool {
    const judge = this.judge;
    if (!judge) return true;
    const first = this.flaws.outline.first;
    const edit = this.edits[i];
    if (edit <= Edit.Kept) return judge.admits(first + i) && edit === Edit.None;
    if (edit === Edit.Added && judge.judgement(first + i).verdict === Verdict.Repeat) return false;
    for (let k = 0; k < pickCount; k++)
      if (isSameText(judge.corpus, first + i, first + picks[k])) return false;
    return true;
  }

  /** What its score is multiplied by, for the chance that it is known. */
  freshness(i: i32): f64 {
    const judge = this.judge;
    return judge && this.edits[i] === Edit.None ? judge.freshness(this.flaws.outline.first + i) : 1;
  }

  /** Whether it has a figure that one of the picks gives. Years and single digits recur by chance. */
  repeatsFigure(i: i32, picks: Ints, pickCount: i32): bool {
    const corpus = this.flaws.outline.corpus;
    const first = corpus.readCount;
    for (let k = corpus.tokens.start(first + i); k < corpus.tokens.end(first + i); k++) {
      const token = corpus.tokens.items[k];
      const digits = corpus.termLength(termOf(token));
      if (!(token & FIGURE) || digits === 1 || digits === YEAR_DIGITS) continue;
      for (let p = max(0, pickCount - LAST_PICKS); p < pickCount; p++)
        for (let t = corpus.terms.start(first + picks[p]); t < corpus.terms.end(first + picks[p]); t++)
          if (corpus.terms.items[t] === termOf(token)) return true;
    }
    return false;
  }

  isUpdate(i: i32): bool {
    return this.edits[i] === Edit.Changed || this.changesFact(i);
  }

  /** Whether it was edited, but the judge finds no fact changed. */
  isReworded(i: i32): bool {
    return this.edits[i] === Edit.Changed && this.judge !== null && !this.changesFact(i);
  }

  private changesFact(i: i32): bool {
    const judge = this.judge;
    return judge !== null && judge.judgement(this.flaws.outline.first + i).verdict === Verdict.Changed;
  }

  /** Tells the judge of a pick. Returns the earlier picks that it says in full. */
  notePick(i: i32): Ints {
    const judge = this.judge;
    if (!judge) return newInts(0);
    const first = this.flaws.outline.first;
    judge.pick(first + i);
    const contained = newInts(judge.picks.containedCount);
    for (let k = 0; k < contained.length; k++) contained[k] = judge.picks.contained[k] - first;
    return contained;
  }
}

export function newCandidates(
  outline: Outline,
  isStrict: bool,
  costs: Vector,
  edits: Ints,
  labels: Ints,
  judge: Judge | null,
): Candidates {
  return new Candidates(new Flaws(outline, isStrict), costs, edits, labels, judge);
}
