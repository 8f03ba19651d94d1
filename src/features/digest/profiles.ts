// The constants of this file, word-counts.ts and cluster.ts were chosen on the feeds of `npm run bench -- --only stories`.
import { DAY } from "../../task/date.js";
import type { TermKind, WordCounts } from "./word-counts.js";

/** Rarity is reckoned as if a feed had this many more stories, so that in a tiny one shared words still count. */
const UNSEEN_STORIES = 8;
/** A term in one story of 25 is as rare as any. This lets one threshold serve feeds of 5 items and of 5,000. */
const MOST_RARITY = 3.2;
/** A term that one document alone has may be a quirk of its wording, and should not set it far apart. */
const LONE_TERM = 0.75;
const KIND_WEIGHTS: Record<TermKind, number> = { word: 1, name: 1.15, figure: 1.4 };

/** What is left of the similarity of documents that both have names, and share none: two firms' results, say. */
const OTHER_NAMES = 0.2;
/** What is left of the similarity of documents that are months apart, and the gap at which half of the rest is lost. */
const LONG_APART = 0.6;
const HALF_APART = 10 * DAY;

/** What a document is about, as a TF-IDF vector of length 1; or the sum of those of several documents. */
export class Profile {
  /** Weights by term. */
  readonly words = new Map<number, number>();
  readonly names = new Map<number, number>();
  /** How many documents were summed. */
  size = 0;
  private dated = 0;
  private timeSum = 0;

  static of(terms: number[], weights: number[], kinds: TermKind[], time: number): Profile {
    const profile = new Profile();
    const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
    terms.forEach((term, k) => {
      (kinds[term] === "name" ? profile.names : profile.words).set(term, weights[k] / length);
    });
    profile.size = 1;
    if (!Number.isNaN(time)) [profile.dated, profile.timeSum] = [1, time];
    return profile;
  }

  static sum(profiles: readonly Profile[]): Profile {
    const sum = new Profile();
    for (const profile of profiles) sum.add(profile);
    return sum;
  }

  add(other: Profile): void {
    for (const [term, weight] of other.words) this.words.set(term, (this.words.get(term) ?? 0) + weight);
    for (const [term, weight] of other.names) this.names.set(term, (this.names.get(term) ?? 0) + weight);
    this.size += other.size;
    this.dated += other.dated;
    this.timeSum += other.timeSum;
  }

  has(term: number): boolean {
    return this.words.has(term) || this.names.has(term);
  }

  /** The mean cosine between the documents of the two, less its largest term, and lowered if their names or their dates differ. */
  similarity(other: Profile): number {
    const [words, names] = [overlap(this.words, other.words), overlap(this.names, other.names)];
    // One shared term is put down to chance: two teasers are not one story because both have "fire".
    const chance = Math.max(words.largest, names.largest);
    const cosine = (words.sum + names.sum - chance) / (this.size * other.size);
    const namesDiffer = names.sum === 0 && this.names.size > 0 && other.names.size > 0;
    // NaN if either is undated.
    const gap = (this.timeSum / this.dated - other.timeSum / other.dated) / HALF_APART || 0;
    return cosine * (namesDiffer ? OTHER_NAMES : 1) * (LONG_APART + (1 - LONG_APART) / (1 + gap * gap));
  }
}

/** The dot product, and the largest of its terms. */
function overlap(a: Map<number, number>, b: Map<number, number>): { sum: number; largest: number } {
  if (a.size > b.size) return overlap(b, a);
  let [sum, largest] = [0, 0];
  a.forEach((weight, term) => {
    const product = weight * (b.get(term) ?? 0);
    sum += product;
    if (product > largest) largest = product;
  });
  return { sum, largest };
}

/** A term's rarity goes by the number of `stories` that have it. Without them, each document counts as one. */
export function profilesOf({ documents, kinds }: WordCounts, stories?: number[][]): Profile[] {
  const holders = new Int32Array(kinds.length);
  const storyCounts = new Float64Array(kinds.length);
  for (const members of stories ?? documents.map((_, document) => [document])) {
    for (const member of members) {
      for (const term of documents[member].terms) {
        holders[term]++;
        storyCounts[term] += 1 / members.length;
      }
    }
  }
  const total = (stories ?? documents).length + UNSEEN_STORIES;
  const worth = storyCounts.map((count, term) => {
    const rarity = Math.min(MOST_RARITY, Math.log(total / Math.max(1, count)));
    return rarity * KIND_WEIGHTS[kinds[term]] * (holders[term] === 1 ? LONE_TERM : 1);
  });
  return documents.map(({ terms, counts, time }) => {
    const weights = terms.map((term, k) => Math.sqrt(counts[k]) * worth[term]);
    return Profile.of(terms, weights, kinds, time);
  });
}
