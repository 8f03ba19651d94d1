import type { SourceDocument } from "../../task/document.js";
import { type ScanSettings, scan } from "../scan.js";
import { findBoilerplate } from "./boilerplate.js";
import { type Profile, profiler, sumOf } from "./profiles.js";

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

/** A document's neighbours are sought by this many of its terms, the strongest. */
const KEY_TERMS = 40;
/** A term leads to this many documents at most, the latest, so that a large feed takes linear time. */
const REACH = 128;
const NEIGHBOURS = 6;

interface Group {
  members: number[];
  /** The sum of their profiles. */
  profile: Profile;
  /** The sum of the similarities of all pairs of them. */
  within: number;
}

/** Groups documents by event, or with a lower threshold by subject. Each group has their indices, ascending. */
export function groupDocuments(
  documents: SourceDocument[],
  settings: ScanSettings,
  phrases: string[] = [],
  threshold = SAME_STORY,
) {
  const text = scan(documents, settings, phrases);
  const boilerplate = findBoilerplate(text);
  const profilesBy = profiler(text, boilerplate);
  // If rarity went by documents, an event that fills the feed would lose its own words and fall apart.
  const rough = cluster(profilesBy(documents.map((_, index) => [index])), ROUGHLY_SAME);
  const profiles = profilesBy(rough);
  return { text, boilerplate, profiles, groups: cluster(profiles, threshold) };
}

/** Average-link clustering, over neighbours only. The groups come in the order of their first members. */
function cluster(profiles: Profile[], threshold: number): number[][] {
  const groupOf = profiles.map((profile, member): Group => ({ members: [member], profile, within: 0 }));
  // A link's closeness is that of its two groups when it was last tried. Joining rarely raises it.
  let links = neighbourLinks(profiles);
  for (let bar = 1; bar > threshold; ) {
    bar = Math.max(threshold, STEP * bar);
    links = links.filter(({ a, b, closeness }) => closeness >= threshold && groupOf[a] !== groupOf[b]);
    for (const link of links
      .filter(({ closeness }) => closeness >= bar)
      .sort((x, y) => y.closeness - x.closeness)) {
      const [large, small] = [groupOf[link.a], groupOf[link.b]].sort(
        (a, b) => b.members.length - a.members.length,
      );
      if (large === small) continue;
      const similarity = large.profile.similarity(small.profile);
      const cohesion = small.members.length > 1 ? Math.min(cohesionOf(large), cohesionOf(small)) : 0;
      link.closeness = similarity - TWO_GROUPS * Math.max(0, cohesion - similarity);
      if (link.closeness < bar) continue;
      // A single document's profile is the caller's, and must not change.
      if (large.members.length === 1) large.profile = sumOf([large.profile]);
      large.within += small.within + similarity * large.members.length * small.members.length;
      large.profile.add(small.profile);
      for (const member of small.members) {
        large.members.push(member);
        groupOf[member] = large;
      }
    }
  }
  return [...new Set(groupOf)].map(({ members }) => members.sort((a, b) => a - b));
}

/** The mean similarity between the members of a group of two or more. */
function cohesionOf({ members: { length }, within }: Group): number {
  return Math.min(MOST_COHESION, (2 * within) / (length * (length - 1)));
}

/** The pairs of documents that are worth comparing: each with the few before it that share its strongest terms. */
function neighbourLinks(profiles: Profile[]) {
  const holders = new Map<number, { a: number; weight: number }[]>();
  const overlaps = new Float64Array(profiles.length);
  return profiles.flatMap((profile, b) => {
    const met: number[] = [];
    const least = new Float64Array([...profile.weights.values()]).sort().at(-KEY_TERMS) ?? 0;
    // In a list, hundreds of terms may tie.
    let room = 2 * KEY_TERMS;
    profile.weights.forEach((weight, term) => {
      if (weight < least || room-- <= 0) return;
      const held = holders.get(term) ?? [];
      for (let k = Math.max(0, held.length - REACH); k < held.length; k++) {
        const { a } = held[k];
        if (overlaps[a] === 0) met.push(a);
        overlaps[a] += weight * held[k].weight;
      }
      if (held.push({ a: b, weight }) === 1) holders.set(term, held);
    });
    const nearest = met.sort((x, y) => overlaps[y] - overlaps[x] || y - x).slice(0, NEIGHBOURS);
    for (const a of met) overlaps[a] = 0;
    return nearest.map((a) => ({ a, b, closeness: profiles[a].similarity(profile) }));
  });
}
