import type { Profile } from "./profiles.js";

/**
 * Groups join while the mean cosine between their documents is above a threshold. It falls in steps, so that the
 * closest join first, as in average-link clustering but without a table of all pairs.
 */
const THRESHOLDS = [0.6, 0.45, 0.35, 0.3, 0.25, 0.25];
/** Further down, the parts of a wide story join too, and what stays apart is unrelated. */
const LOOSE_THRESHOLDS = [...THRESHOLDS, 0.2, 0.15];
/** A mean over many pairs is no accident, so it counts the fourth root of their number, up to this many. */
const MOST_PAIRS = 256;
/** A term leads to this many groups at most, the latest, so that a large feed takes linear time. */
const REACH = 256;

interface Group {
  members: number[];
  /** The sum of their profiles. */
  sum: Map<number, number>;
}

/** Sorts documents into groups, which come in the order of their first members. */
export function cluster(profiles: readonly Profile[], termCount: number, loosely: boolean): number[][] {
  let groups: Group[] = profiles.map(({ terms, weights }, member) => ({
    members: [member],
    sum: new Map(terms.map((term, k) => [term, weights[k]])),
  }));
  for (const threshold of loosely ? LOOSE_THRESHOLDS : THRESHOLDS)
    groups = join(groups, threshold, termCount);
  return groups.map(({ members, sum }) => {
    members.sort((a, b) => a - b);
    const fits = members.map((member) => {
      const { terms, weights } = profiles[member];
      return Math.fround(terms.reduce((dot, term, k) => dot + weights[k] * (sum.get(term) ?? 0), 0));
    });
    return [...members.keys()].sort((a, b) => fits[b] - fits[a]).map((k) => members[k]);
  });
}

/** One pass, in which each group joins the closest of those before it, if that is close enough. */
function join(groups: readonly Group[], threshold: number, termCount: number): Group[] {
  const kept: Group[] = [];
  const holders = new Array<number[] | undefined>(termCount);
  const dots = new Float64Array(groups.length);
  for (const group of groups) {
    const met: number[] = [];
    for (const [term, weight] of group.sum) {
      const others = holders[term] ?? [];
      for (let k = Math.max(0, others.length - REACH); k < others.length; k++) {
        if (dots[others[k]] === 0) met.push(others[k]);
        dots[others[k]] += weight * (kept[others[k]].sum.get(term) ?? 0);
      }
    }
    let closest = kept.length;
    let highest = threshold;
    for (const other of met) {
      const pairs = group.members.length * kept[other].members.length;
      const mean = (dots[other] / pairs) * Math.sqrt(Math.sqrt(Math.min(pairs, MOST_PAIRS)));
      if (mean > highest) [closest, highest] = [other, mean];
      dots[other] = 0;
    }
    kept[closest] ??= { members: [], sum: new Map() };
    const { members, sum } = kept[closest];
    for (const member of group.members) members.push(member);
    for (const [term, weight] of group.sum) {
      const held = sum.get(term);
      if (held === undefined && !holders[term]?.push(closest)) holders[term] = [closest];
      sum.set(term, (held ?? 0) + weight);
    }
  }
  return kept;
}
