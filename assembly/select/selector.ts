import { AutoRanking } from "../content/auto";
import { Flaw } from "../outline/flaws";
import { NO_REPORT } from "../outline/signs";
import { Role } from "../outline/topic";
import { Ints, newInts, newVector, Vector } from "../slice";
import { Candidates } from "./candidates";
import { rank } from "./host";
import { Edit, Standing } from "./kinds";
import { Queue } from "./queue";

enum State {
  Waiting,
  Picked,
  Refused,
  /** Picked, and then said in full by a later pick. */
  Replaced,
}

/** Up to this many picks, each is followed by a new ranking. Later rankings thin out, or a long extract would be quadratic. */
const SINGLE_PICKS: i32 = 64;
/** Factors on a score: for an update, for a wanted sentence with a flaw, and for one that must bring another. */
const UPDATE: f64 = 1.3;
const FLAWED: f64 = 0.4;
const PAIRED: f64 = 0.6;
/** And for one that tells how things are, or what a writer thinks. */
const BACKGROUND: f64 = 0.75;
/** And, among many reports, for one with a figure that a pick has. Each outlet words the same toll in its own way. */
const SAME_FIGURE: f64 = 0.4;
/** Where costs are measured one by one, the search for a last sentence that fits ends after this many do not. */
const MOST_MISSES: i32 = 32;
/**
 * The search for updates ends after this many sentences, and this share of all, have proved to be other news. The
 * more was read, the more sentences look like updates, so it would grow faster than the text.
 */
const FALSE_UPDATES: f64 = 500;
const FALSE_UPDATE_SHARE: f64 = 0.04;
/** A pick is never padding unless more than this many sentences are better but too long. */
const FEW: f64 = 12;
/** Most sound sentences have this chance of being fit to quote. Below it a score falls even in a lone document. */
const SOUND: f64 = 0.8;
/** What `factorFor` gives a typical lead among many reports. To favour higher values would only favour long leads. */
const CLEAR: f64 = 0.67;
/** A sentence that is this many times likelier to lean than to stand is never shown without what it leans on. */
const SURELY_LEANS: f64 = 3;

/**
 * UpdateSum's greedy selection (Li, Du and Shen, section 7.1), for every method: rank, take the best sentence that
 * fits and is news, repeat. A score counts for less as a sentence is less likely to stand alone, and
 * those with a grave flaw wait until all better ones are used up.
 */
@unmanaged
export class Selector {
  // By candidate. A ranking writes the first two.
  private readonly scores: Vector;
  private readonly standing: Ints;
  /** 1 while it may still be picked: it fits, as far as is known, and was neither picked nor refused. */
  private readonly open: Ints;
  private readonly state: Ints;
  /** The first pick that leans on it, or −1. It is then shown, as a pick or as that one's context. */
  private readonly dependent: Ints;

  // By turn. A replaced pick stays listed, as methods expect the list only to grow.
  private readonly picks: Ints;
  private readonly pickScores: Vector;
  private pickCount: i32 = 0;
  private isOverBudget: bool = false;
  /** A budget of one sentence has no room for context, which then comes on top. */
  private readonly isSingle: bool;

  /** Among many reports another sentence usually says the same, unless the few on a topic are wanted. */
  private readonly hasAlternatives: bool;

  private readonly queue: Queue;
  /**
   * A key starts as an upper bound, and is lowered only while it leads. By candidate: the ranking in which that was
   * done for how the sentence reads, and that in which it was done for its verdict, which costs more.
   */
  private readonly readIn: Ints;
  private readonly judgedIn: Ints;
  private rankings: i32 = 0;
  /** Whether a candidate was picked or closed since the last ranking. */
  private isStale: bool = true;
  /** The number of picks at the last ranking. Only a pick changes the scores of `auto`. */
  private ratedAfter: i32 = -1;
  private tooLong: i32 = 0;
  private misses: i32 = 0;
  private falseUpdatesLeft: i32;

  constructor(
    private readonly candidates: Candidates,
    private room: f64,
    /** The papers' protocol: any sentence fits while some room is left. */
    private overshoots: bool,
    /** The scores of `auto`. Other methods give theirs through `rank`. */
    private readonly auto: AutoRanking | null,
    private readonly callsRank: bool,
  ) {
    const count = candidates.count;
    this.isSingle = room === 1;
    this.falseUpdatesLeft = i32(FALSE_UPDATES + FALSE_UPDATE_SHARE * count);
    this.hasAlternatives =
      candidates.flaws.outline.hasManyReports && !(auto && auto.analysis.topic.role === Role.Leads);
    this.scores = newVector(count);
    this.standing = auto ? auto.standing : newInts(count);
    this.open = newInts(count);
    this.state = newInts(count);
    this.dependent = newInts(count).fill(-1);
    this.picks = newInts(count);
    this.pickScores = newVector(count);
    this.queue = new Queue(count);
    this.readIn = newInts(count);
    this.judgedIn = newInts(count);
  }

  run(firstScores: Vector): void {
    this.reopen();
    this.rerank();
    firstScores.assign(this.scores);
    for (let worst = Flaw.Leaning; this.mayDescendTo(worst); worst++) {
      this.fill(worst);
      if (!this.hasNewsLeft(worst)) continue;
      // Junk that fits is no better than a good sentence that is too long.
      if (this.pickCount === 0) this.pickOverBudget(worst);
      return;
    }
  }

  /** Whether it went over the budget, and then each pick that stays, with its score and its context or −1. */
  outcome(): Vector {
    const outcome = newVector(1 + 3 * this.pickCount);
    let length = 0;
    outcome[length++] = f64(i32(this.isOverBudget));
    for (let turn = 0; turn < this.pickCount; turn++) {
      const i = this.picks[turn];
      if (this.state[i] !== State.Picked) continue;
      const other = this.candidates.antecedentOf(i);
      const isContext = other >= 0 && this.dependent[other] === i && this.state[other] !== State.Picked;
      outcome[length++] = i;
      outcome[length++] = this.pickScores[turn];
      outcome[length++] = isContext ? other : -1;
    }
    return outcome.truncate(length);
  }

  private mayDescendTo(flaw: Flaw): bool {
    // The published methods fill their budget.
    if (flaw <= (this.auto ? Flaw.TableRow : Flaw.Fragment)) return true;
    if (flaw > Flaw.Furniture || this.pickCount > 0) return false;
    if (flaw < Flaw.Furniture) return true;
    // Where the text itself was read, its furniture is no news.
    for (let i = 0; i < this.state.length; i++) if (this.candidates.flaw(i) < Flaw.Furniture) return false;
    return true;
  }

  private fill(worst: Flaw): void {
    while (this.reopen() && this.misses < MOST_MISSES) {
      if (this.isStale) this.rerank();
      if (!this.pickBest(worst, this.pickCount < SINGLE_PICKS ? 1 : this.pickCount >> 4)) return;
    }
  }

  private pickOverBudget(worst: Flaw): void {
    const costs = this.candidates.costs;
    const budget = this.room;
    for (let i = 0; i < costs.length; i++) this.room = max(this.room, costs[i]);
    const widened = this.room;
    this.overshoots = true;
    this.misses = 0;
    do {
      this.reopen();
      this.rerank();
    } while (this.pickBest(worst, 1) && this.pickCount === 0);
    this.isOverBudget = widened - this.room > budget;
  }

  private hasNewsLeft(worst: Flaw): bool {
    const auto = this.auto;
    for (let i = 0; i < this.state.length; i++) {
      if (this.state[i] !== State.Waiting) continue;
      if (auto && !this.callsRank && this.standing[i] === Standing.Excluded) continue;
      const flaw = this.candidates.flaw(i);
      if (flaw > this.worstFor(i, worst)) continue;
      if ((flaw <= worst || this.isAskedFor(i)) && this.isNews(i)) return true;
    }
    return false;
  }

  /** Says whether any candidate is open. */
  private reopen(): bool {
    const costs = this.candidates.costs;
    const limit = this.limit;
    let any = 0;
    let tooLong = 0;
    for (let i = 0; i < costs.length; i++) {
      this.open[i] = i32(this.state[i] === State.Waiting) & i32(costs[i] <= limit);
      any |= this.open[i];
      tooLong += i32(costs[i] > limit);
    }
    this.tooLong = tooLong;
    return any !== 0 && this.room > 0;
  }

  /** The highest cost that fits. */
  private get limit(): f64 {
    return this.overshoots && this.room > 0 ? Infinity : this.room;
  }

  private rerank(): void {
    const auto = this.auto;
    if (auto && (this.ratedAfter !== this.pickCount || this.callsRank)) auto.rate(this.scores);
    this.ratedAfter = this.pickCount;
    if (this.callsRank) rank(this.scores, this.standing, this.open, this.picks, this.pickCount, this.room);
    this.isStale = false;
  }

  /** Picks up to `count` sentences by the present ranking. Says whether it picked or closed any. */
  private pickBest(worst: Flaw, count: i32): bool {
    const queue = this.queue;
    const goal = this.pickCount + count;
    const ranking = ++this.rankings;
    for (let i = 0; i < this.open.length; i++) {
      const waits = this.open[i] !== 0 && this.standing[i] !== Standing.Excluded;
      queue.keys[i] = select<f32>(f32(weigh(this.scores[i], this.updateFactor(i))), -Infinity, waits);
    }
    queue.build();

    for (let steps = 1; this.pickCount < goal && this.misses < MOST_MISSES; steps++) {
      const i = queue.top();
      if (i < 0) break;
      // The test is a pass over all sentences, so short of a pick it is made at steps 1, 2, 4, 8 and so on.
      if (popcnt(steps) === 1 && this.isPadding(queue.keys[i])) return false;
      if (this.readIn[i] !== ranking) {
        this.readIn[i] = ranking;
        queue.update(i, this.worth(i, worst, this.mayBeUpdate(i, worst)));
      } else if (this.state[i] !== State.Waiting || !this.isNews(i) || !this.fits(i)) {
        queue.update(i, -Infinity);
      } else if (this.judgedIn[i] !== ranking) {
        const isUpdate = this.mayBeUpdate(i, worst) && this.candidates.isUpdate(i);
        const isFalse = !isUpdate && this.judgedIn[i] === 0 && this.updateFactor(i) > 1;
        this.judgedIn[i] = ranking;
        // The keys that waited for a verdict are now too high, so the queue is built again.
        if (isFalse && --this.falseUpdatesLeft === 0) return true;
        queue.update(i, weigh(this.worth(i, worst, isUpdate), this.freshness(i)));
      } else {
        if (this.isPadding(queue.keys[i])) return false;
        queue.update(i, -Infinity);
        this.pickWithAntecedent(i);
      }
    }
    return this.isStale;
  }

  /** Its score with all factors, or −∞ if it cannot be picked now. */
  private worth(i: i32, worst: Flaw, isUpdate: bool): f64 {
    const candidates = this.candidates;
    const flaw = candidates.flaw(i);
    if (flaw > this.worstFor(i, worst)) {
      // The aspects plan with the open sentences, and must not wait for this one.
      if (this.standing[i] === Standing.Wanted && this.callsRank) this.refuse(i);
      return -Infinity;
    }
    // An update is shown with the statement that it replaces, which explains it unless it has a loose pronoun.
    const readability = this.readability(i, isUpdate && flaw === Flaw.None);
    if (readability === 0) return -Infinity;
    const score = weigh(this.scores[i], readability);
    if (isUpdate) return candidates.isReworded(i) ? score : weigh(score, this.updateFactor(i));
    if (this.isAskedFor(i)) return flaw <= worst ? score : weigh(score, FLAWED);
    if (flaw > worst) return -Infinity;
    const flaws = candidates.flaws;
    const mayYield = this.auto !== null && this.hasAlternatives;
    return mayYield && flaws.signs[i] & NO_REPORT ? weigh(score, BACKGROUND) : score;
  }

  /** The factor on its score for how well it would read in this summary. 0 if it must not be shown as it would be. */
  private readability(i: i32, isExplained: bool): f64 {
    const flaws = this.candidates.flaws;
    const other = this.candidates.antecedentOf(i);
    const isPaired = other >= 0 && this.fitsWith(i, other);
    const leaning = isPaired || isExplained ? 0 : flaws.leaning[i];
    const chance = 1 - leaning - flaws.unfit[i];
    if (other >= 0 && leaning >= SURELY_LEANS * chance) return 0;
    const factor = this.factorFor(i, leaning);
    if (!isPaired || this.isShown(other)) return factor;
    return PAIRED * factor * this.factorFor(other, flaws.leaning[other]);
  }

  private factorFor(i: i32, leaning: f64): f64 {
    const flaws = this.candidates.flaws;
    // In one document the other picks explain a sentence that may lean.
    if (!this.hasAlternatives) return min(1, (1 - flaws.unfit[i]) / SOUND);
    // Another report is likely to say the same in a better sentence. A caption is worse than a vague "the plan".
    return min(1, ((1 - leaning) ** 2 * (1 - flaws.unfit[i]) ** 3) / CLEAR);
  }

  /** The factor on its score for what the reader or the summary may already have of it. */
  private freshness(i: i32): f64 {
    const candidates = this.candidates;
    if (!candidates.judge) return 1;
    const isEcho =
      this.auto !== null && this.hasAlternatives && candidates.repeatsFigure(i, this.picks, this.pickCount);
    return candidates.freshness(i) * (isEcho ? SAME_FIGURE : 1);
  }

  private isShown(i: i32): bool {
    return this.state[i] === State.Picked || this.dependent[i] >= 0;
  }

  private fitsWith(i: i32, other: i32): bool {
    return (
      this.isSingle ||
      this.isShown(other) ||
      this.candidates.cost(i) + this.candidates.cost(other) <= this.limit
    );
  }

  /** Once the sound sentences are used up, any other that is an update is told. */
  private mayBeUpdate(i: i32, worst: Flaw): bool {
    return worst > Flaw.Leaning || this.updateFactor(i) > 1 || this.candidates.edits[i] === Edit.Changed;
  }

  /** The gravest flaw with which it may still be picked, while others may have up to `worst`. */
  private worstFor(i: i32, worst: Flaw): Flaw {
    // An edited heading or date waits until the sound sentences are used up.
    if (this.candidates.edits[i] === Edit.Changed && worst > Flaw.Leaning)
      return max(worst, this.candidates.isWatched(i) ? Flaw.Furniture : Flaw.NotProse);
    if (worst === Flaw.NotProse && this.candidates.accompaniesReadText(i) && !this.isAskedFor(i))
      return Flaw.Fragment;
    // A fragment that is an update or an addition waits until the sound sentences are used up.
    if (this.standing[i] === Standing.Wanted || worst > Flaw.Leaning) return max(worst, Flaw.Fragment);
    return Flaw.TableRow;
  }

  private isAskedFor(i: i32): bool {
    return this.standing[i] === Standing.Wanted || this.candidates.edits[i] >= Edit.Added;
  }

  /** What its score is multiplied by if it is an update. */
  private updateFactor(i: i32): f64 {
    const auto = this.auto;
    if (!this.candidates.judge) return 1;
    const isSought = this.falseUpdatesLeft > 0 || this.candidates.edits[i] === Edit.Changed;
    if (!isSought && this.judgedIn[i] === 0) return 1;
    return auto ? auto.updateFactors[i] : UPDATE;
  }

  /** If it does not, it is closed. */
  private fits(i: i32): bool {
    const wasUnknown = this.candidates.costs[i] < 0;
    if (this.candidates.cost(i) <= this.limit) return true;
    this.misses += i32(wasUnknown);
    this.isStale = true;
    return false;
  }

  private isNews(i: i32): bool {
    if (this.candidates.isNews(i, this.picks, this.pickCount)) return true;
    this.refuse(i);
    return false;
  }

  private refuse(i: i32): void {
    this.state[i] = State.Refused;
    this.isStale = true;
  }

  /** Whether a sentence of this worth would be picked only because many better ones no longer fit. */
  private isPadding(worth: f64): bool {
    const auto = this.auto;
    if (!auto || this.callsRank || this.pickCount === 0) return false;
    const costs = this.candidates.costs;
    // Few sentences are too long until the room is nearly used up.
    const most = max(FEW, auto.paddingShare * costs.length);
    if (this.tooLong <= most) return false;
    let better = 0;
    for (let i = 0; i < costs.length; i++) better += i32(costs[i] > this.room) & i32(this.scores[i] > worth);
    return better > most;
  }

  /** What it leans on is picked too if that is sound and news, and else becomes its context. */
  private pickWithAntecedent(i: i32): void {
    const candidates = this.candidates;
    const other = candidates.antecedentOf(i);
    if (other >= 0 && this.fitsWith(i, other)) {
      if (!this.isShown(other)) {
        const isSound = !this.overshoots && !this.isSingle && candidates.flaw(other) === Flaw.None;
        if (isSound && this.state[other] === State.Waiting && this.isNews(other)) {
          this.pick(other);
          if (!this.isNews(i)) return;
        } else {
          this.refuse(other);
          this.room -= candidates.cost(other);
        }
      }
      if (this.dependent[other] < 0 || i < this.dependent[other]) this.dependent[other] = i;
    }
    this.pick(i);
  }

  private pick(i: i32): void {
    const replaced = this.candidates.notePick(i);
    for (let k = 0; k < replaced.length; k++) {
      this.state[replaced[k]] = State.Replaced;
      if (!this.isShown(replaced[k])) this.room += this.candidates.cost(replaced[k]);
    }
    this.state[i] = State.Picked;
    this.room -= this.candidates.cost(i);
    this.picks[this.pickCount] = i;
    this.pickScores[this.pickCount++] = this.scores[i];
    const auto = this.auto;
    if (auto) auto.cover.take(i);
    this.isStale = true;
    this.misses = 0;
  }
}

/** A factor above 1 raises a negative score too. */
function weigh(score: f64, factor: f64): f64 {
  return score < 0 ? score / factor : score * factor;
}

/** Leaves each candidate's score before the first pick in `firstScores`. */
export function selectSentences(
  candidates: Candidates,
  room: f64,
  overshoots: bool,
  auto: AutoRanking | null,
  callsRank: bool,
  firstScores: Vector,
): Vector {
  const selector = new Selector(candidates, room, overshoots, auto, callsRank);
  selector.run(firstScores);
  return selector.outcome();
}
