import { type Flaw, flawOf } from "../flaws/index.js";
import type { BudgetedPicks, Ranking, TextInput } from "../methods/method.js";
import { Queue } from "../select/queue.js";

/** From best to worst. A summary draws on one grade only: the best that has anything new. */
const GRADES = { sound: 0, fragment: 1, dangling: 1, furniture: 2 };
/** A sentence may be an update if this share of its bigrams was read. */
const NEARLY_READ = 0.55;
/** An update has few unread bigrams, which the content model holds against it. This more than makes up. */
const UPDATE_WORTH = 3;
/** Of the sentences that could lead only by being an update, this many are tried, so that the cost does not grow. */
const MOST_TRIES = 16;
/** Aspects choose among this many of the best. */
const GUIDED_CHOICE = 100;
/** The share of all sentences that may be better, but too long, before the next best counts as padding. */
const PADDING_RANK = 0.25;

/** Applies the verdicts and the readability checks, to as few sentences as the next pick depends on. */
export class Shortlist {
  private readonly flaws: (Flaw | "sound")[];
  private best: number | undefined;

  constructor(
    private readonly input: TextInput,
    private readonly readShares: Float64Array,
  ) {
    this.flaws = new Array(readShares.length);
  }

  /** Adjusts `scores` in place, and makes the best few sentences eligible. */
  rank(scores: Float64Array, picks: BudgetedPicks): Ranking {
    const { open, picked } = picks;
    const { guard, aspectPrior } = this.input;
    this.best ??= this.bestGrade(scores);
    // A long extract takes many from one ranking.
    const wanted = (aspectPrior ? GUIDED_CHOICE : 1) + (picked.length >> 4);
    const bounds = scores.slice();
    if (guard) for (let i = 0; i < bounds.length; i++) if (this.mayUpdate(i)) bounds[i] *= UPDATE_WORTH;
    const queue = new Queue(bounds, open);
    const eligible = new Uint8Array(open.length);
    let found = 0;
    let tries = 0;
    let highest = 0;
    for (let i = queue.take(); i !== undefined && (found < wanted || bounds[i] > highest); i = queue.take()) {
      if (found >= wanted && scores[i] <= highest && tries++ >= MOST_TRIES) continue;
      const flaw = this.flaw(i);
      const mayPass = GRADES[flaw] === this.best || flaw !== "furniture";
      if (!mayPass || guard?.admits(i) === false) continue;
      const factor = guard?.factor(i) ?? 1;
      // An update is shown with the statement that it replaces, so even a terse one can be read.
      if (GRADES[flaw] !== this.best && factor <= 1) continue;
      scores[i] *= factor > 1 && this.mayUpdate(i) ? UPDATE_WORTH : factor;
      eligible[i] = 1;
      found++;
      highest = Math.max(highest, scores[i]);
    }
    if (!aspectPrior && picked.length > 0 && isPadding(highest, scores, picks)) eligible.fill(0);
    return { scores, eligible, weighed: true, barred: (i) => this.flaw(i) === "furniture" };
  }

  private mayUpdate(candidate: number): boolean {
    return this.readShares[candidate] >= NEARLY_READ;
  }

  /** Whether they fit the budget does not matter: junk that fits is no better than a sentence too long. */
  private bestGrade(scores: Float64Array): number {
    const queue = new Queue(scores, new Uint8Array(scores.length).fill(1));
    let best = GRADES.furniture;
    for (let i = queue.take(); i !== undefined && best > GRADES.sound; i = queue.take()) {
      const grade = GRADES[this.flaw(i)];
      // Where the text itself was read, its furniture is no news; so a repeat still rules that out.
      if (grade < best)
        best = this.input.guard?.admits(i) === false ? Math.min(best, GRADES.fragment) : grade;
    }
    return best;
  }

  private flaw(candidate: number): Flaw | "sound" {
    const { corpus } = this.input;
    this.flaws[candidate] ??= flawOf(corpus, corpus.readCount + candidate) ?? "sound";
    return this.flaws[candidate];
  }
}

/** Whether a sentence with this score would be picked only because many better ones no longer fit. */
function isPadding(score: number, scores: Float64Array, { costs, room }: BudgetedPicks): boolean {
  let better = 0;
  for (let i = 0; i < scores.length; i++) if (costs[i] > room && scores[i] > score) better++;
  return better > Math.max(12, PADDING_RANK * scores.length);
}
