import { neighbourPairs } from "./neighbours.js";
import { Profile, profilesOf } from "./profiles.js";
import type { WordCounts } from "./word-counts.js";

/** Groups of documents are one story from this similarity on. */
export const SAME_STORY = 0.19;
/** The threshold of the rough grouping that tells how many stories have a term. */
const ROUGHLY_SAME = 0.15;
/** The threshold falls in steps, each to this share of the last, so that the closest groups join first. */
const STEP = 0.95;

/** Two groups that are each closer within than to the other lose this share of the difference. They are two events. */
const TWO_GROUPS = 0.5;
/** Copies of one report are closer than this, which says nothing of how wide their story is. */
const MOST_COHESION = 0.5;

interface Group {
  members: number[];
  /** The sum of their profiles. */
  profile: Profile;
  /** The sum of the similarities of all pairs of them. */
  within: number;
}

/**
 * Profiles whose rarities go by stories, found by a rough grouping. Going by documents, an event that fills the feed
 * would lose its own words and fall apart.
 */
export function storyProfiles(counts: WordCounts): Profile[] {
  return profilesOf(counts, cluster(profilesOf(counts), ROUGHLY_SAME));
}

/** Average-link clustering, over neighbours only. The groups come in the order of their first members. */
export function cluster(profiles: readonly Profile[], threshold: number): number[][] {
  const groupOf = profiles.map((profile, member): Group => ({ members: [member], profile, within: 0 }));
  // A link's closeness is that of its two groups when it was last tried. Joining rarely raises it.
  let links = neighbourPairs(profiles).map(([a, b]) => ({
    a,
    b,
    closeness: profiles[a].similarity(profiles[b]),
  }));
  for (let bar = 1; bar > threshold; ) {
    bar = Math.max(threshold, STEP * bar);
    links = links.filter(({ a, b, closeness }) => closeness >= threshold && groupOf[a] !== groupOf[b]);
    for (const link of links
      .filter(({ closeness }) => closeness >= bar)
      .sort((x, y) => y.closeness - x.closeness)) {
      const [a, b] = [groupOf[link.a], groupOf[link.b]];
      if (a === b) continue;
      const similarity = a.profile.similarity(b.profile);
      link.closeness = closenessOf(a, b, similarity);
      if (link.closeness >= bar) join(a, b, similarity, groupOf);
    }
  }
  return [...new Set(groupOf)].map(({ members }) => members.sort((a, b) => a - b));
}

/** The mean similarity between the members of a group of two or more. */
function cohesionOf({ members: { length }, within }: Group): number {
  return Math.min(MOST_COHESION, (2 * within) / (length * (length - 1)));
}

function closenessOf(a: Group, b: Group, similarity: number): number {
  if (a.members.length === 1 || b.members.length === 1) return similarity;
  return similarity - TWO_GROUPS * Math.max(0, Math.min(cohesionOf(a), cohesionOf(b)) - similarity);
}

/** Moves the smaller group into the larger. */
function join(a: Group, b: Group, similarity: number, groupOf: Group[]): void {
  const [large, small] = a.members.length >= b.members.length ? [a, b] : [b, a];
  // A single document's profile is the caller's, and must not change.
  if (large.members.length === 1) large.profile = Profile.sum([large.profile]);
  large.within += small.within + similarity * large.members.length * small.members.length;
  large.profile.add(small.profile);
  for (const member of small.members) {
    large.members.push(member);
    groupOf[member] = large;
  }
}
