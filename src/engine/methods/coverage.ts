import type { BudgetedPicks, TextMethod } from "./method.js";

/** The least weight of a bigram and length of a sentence: ICSI's first, then what to try if those leave nothing. */
const FILTERS = [
  { weight: 4, words: 10 },
  { weight: 1, words: 10 },
  { weight: 4, words: 0 },
  { weight: 1, words: 0 },
];
type Filter = (typeof FILTERS)[number];

/** ICSI's summarizer (Gillick et al., TAC 2009): the most weight of distinct bigrams within the budget. */
export const coverage: TextMethod<Record<never, never>> = {
  parameters: {},
  start({ graph, corpus, documentStarts }) {
    const { readCount, readDocuments } = corpus;
    const starts = documentStarts.slice(readDocuments).map((start) => start - readCount);
    const { workspace } = graph;
    const { core } = workspace;
    // Sentences count from the first current one.
    const bigrams = core.newBigrams(graph.pointer);
    const startsInCore = workspace.putInts(starts);
    /** Of the bigrams that pass the filter, and are in no sentence `taken`. */
    const weightsOf = ({ weight }: Filter, taken: readonly number[]) =>
      core.uncovered(bigrams, core.conceptWeights(bigrams, startsInCore, weight), workspace.putInts(taken));
    /** What each sentence adds to those `taken`. */
    const gainsOf = (filter: Filter, taken: readonly number[]) => {
      const scratch = core.mark();
      const pointer = core.newVector(corpus.currentCount);
      core.conceptGains(bigrams, weightsOf(filter, taken), pointer);
      const gains = workspace.getVector(pointer);
      core.release(scratch);
      return gains.map((gain, i) => (corpus.wordsOf(readCount + i) >= filter.words ? gain : 0));
    };

    const makePlan = ({ picked, open, cost, room }: BudgetedPicks) => {
      const taken = new Set(picked);
      // When nothing fits, any sentence may be the one that goes over the budget.
      const noneFits = !open.includes(1);
      const counts = (gain: number, i: number) => gain > 0 && (noneFits || open[i] === 1 || taken.has(i));
      // A weight is a count of documents. With only one or two, few bigrams pass the first filter and the plan ends
      // early, so a looser filter fills the rest of the budget.
      const endedEarly =
        starts.length <= 3 && picked.length > 0 && room > picked.reduce((used, i) => used + cost(i), 0);
      const adds = (tried: Filter) => endedEarly && tried.words > 0 && gainsOf(tried, picked).some(counts);
      const filter =
        FILTERS.find(adds) ?? FILTERS.find((tried) => gainsOf(tried, []).some(counts)) ?? FILTERS[0];
      const gains = gainsOf(filter, picked);
      const candidates = [...open.keys()].filter((i) => open[i] && gains[i] > 0 && cost(i) <= room);
      const costs = new Int32Array(open.length);
      for (const i of candidates) costs[i] = cost(i);
      const scratch = core.mark();
      const cover = core.planCover(
        bigrams,
        weightsOf(filter, picked),
        workspace.putInts(candidates),
        workspace.putInts(costs),
        room,
      );
      const members = [...picked, ...workspace.getInts(cover)];
      core.release(scratch);
      return { filter, members: new Set(members), beyond: gainsOf(filter, members) };
    };

    let plan: ReturnType<typeof makePlan> | undefined;
    return (state: BudgetedPicks) => {
      const { picked, open } = state;
      if (!plan || !isStillValid(plan.members, state)) plan = makePlan(state);
      const { filter, members, beyond } = plan;
      const gains = gainsOf(filter, picked);
      const top = gains.reduce((a, b) => Math.max(a, b), 0);
      const scores = gains.map((gain, i) => (members.has(i) ? top + gain : gain));
      // Others stay eligible in case the guards refuse a planned sentence, but only if they add to the plan.
      if (picked.length > 0)
        return { scores, eligible: open.map((_, i) => Number(members.has(i) || beyond[i] > 0)) };
      // Any sentence is better than no summary. Those of no weight come last, the most central first.
      const central = workspace.getVector(core.centroidCosines(graph.pointer), readCount);
      return { scores: scores.map((score, i) => score || central[i] / 2) };
    };
  },
};

/** Whether every pick was planned, and other planned sentences remain, all of which can still be picked. */
function isStillValid(members: ReadonlySet<number>, { picked, open }: BudgetedPicks): boolean {
  const waiting = [...members].filter((i) => open[i]).length;
  return waiting > 0 && picked.every((i) => members.has(i)) && picked.length + waiting === members.size;
}
