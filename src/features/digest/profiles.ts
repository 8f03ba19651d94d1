// What each document is about. The constants here and in cluster.ts were chosen on the feeds of
// `npm run bench -- --only stories`.
import { DAY } from "../../task/date.js";
import { groupBy } from "../../task/group-by.js";
import { CAPITAL, FIGURE, STOP, termOf } from "../../text/tokens.js";
import type { Scan, ScannedSentence } from "../scan.js";

/** A word counts half once this many words have gone before it, as a report opens with its event. */
const OPENING = 50;
const TITLE_COUNT = 2;
/** A title with fewer words than this, such as "Morning news brief", names no event. */
export const TELLING_TITLE = 4;
/** A term is a name if more than this share of its uses have a capital. */
const NAME_SHARE = 0.7;

/** Rarity is reckoned as if a feed had this many more stories, so that in a tiny one shared words still count. */
const UNSEEN_STORIES = 8;
/** A term in one story of 25 is as rare as any. This lets one threshold serve feeds of 5 items and of 5,000. */
const MOST_RARITY = 3.2;
/** A term that one document alone has may be a quirk of its wording, and should not set it far apart. */
const LONE_TERM = 0.75;
const KIND_WEIGHTS = { word: 1, name: 1.15, figure: 1.4 };

/** What is left of the similarity of documents that both have names, and share none: two firms' results, say. */
const OTHER_NAMES = 0.2;
/** What is left of the similarity of documents that are months apart, and the gap at which half of the rest is lost. */
const LONG_APART = 0.6;
const HALF_APART = 10 * DAY;

/** A document as a TF-IDF vector of length 1, or the sum of those of several documents. */
export class Profile {
  /** By term. */
  readonly weights = new Map<number, number>();
  readonly names = new Set<number>();
  /** How many documents were summed, and the sum of their times, which is NaN if any is undated. */
  size = 0;
  time = 0;

  add(other: Profile): this {
    for (const [term, weight] of other.weights)
      this.weights.set(term, (this.weights.get(term) ?? 0) + weight);
    for (const name of other.names) this.names.add(name);
    this.size += other.size;
    this.time += other.time;
    return this;
  }

  /** The mean cosine between the documents of the two, less its largest term, and lowered if their names or their dates differ. */
  similarity(other: Profile): number {
    if (this.weights.size > other.weights.size) return other.similarity(this);
    let [sum, largest] = [0, 0];
    let namesDiffer = this.names.size > 0 && other.names.size > 0;
    this.weights.forEach((weight, term) => {
      const product = weight * (other.weights.get(term) ?? 0);
      if (product === 0) return;
      sum += product;
      largest = Math.max(largest, product);
      if (this.names.has(term)) namesDiffer = false;
    });
    // One shared term is put down to chance: two teasers are not one story because both have "fire".
    const cosine = (sum - largest) / (this.size * other.size);
    const gap = (this.time / this.size - other.time / other.size) / HALF_APART || 0;
    return cosine * (namesDiffer ? OTHER_NAMES : 1) * (LONG_APART + (1 - LONG_APART) / (1 + gap * gap));
  }
}

export function sumOf(profiles: Profile[]): Profile {
  return profiles.reduce((sum, profile) => sum.add(profile), new Profile());
}

/** Counts the documents' terms. Gives their profiles, in which a term's rarity goes by how many `stories` have it. */
export function profiler(
  scan: Scan,
  boilerplate: ReadonlySet<ScannedSentence>,
): (stories: number[][]) => Profile[] {
  const { documents, titles, synonyms, termCount } = scan;
  const kinds = kindsOf(scan);
  const editions = groupBy(titles, String);
  const counts = titles.map((title, document) => {
    const own = new Map<number, number>();
    const add = (token: number, count: number) => {
      const term = synonyms[termOf(token)];
      if (!(token & STOP)) own.set(term, (own.get(term) ?? 0) + count);
    };
    const isColumn = title.length < TELLING_TITLE && editions.get(String(title))?.length !== 1;
    if (!isColumn) for (const token of title) add(token, TITLE_COUNT);
    let place = OPENING;
    for (const sentence of scan.sentences[document])
      if (!boilerplate.has(sentence)) for (const token of sentence.tokens) add(token, OPENING / place++);
    return own;
  });
  const holders = new Int32Array(termCount);
  for (const own of counts) for (const term of own.keys()) holders[term]++;

  return (stories) => {
    const storyCounts = new Float64Array(termCount);
    for (const members of stories)
      for (const member of members)
        for (const term of counts[member].keys()) storyCounts[term] += 1 / members.length;
    const worth = storyCounts.map((count, term) => {
      const rarity = Math.min(MOST_RARITY, Math.log((stories.length + UNSEEN_STORIES) / Math.max(1, count)));
      return rarity * KIND_WEIGHTS[kinds[term]] * (holders[term] === 1 ? LONE_TERM : 1);
    });
    return counts.map((own, document) => {
      const profile = Object.assign(new Profile(), { size: 1, time: documents[document].time });
      let squares = 0;
      for (const [term, count] of own) squares += count * worth[term] ** 2;
      for (const [term, count] of own) {
        profile.weights.set(term, Math.sqrt(count / squares) * worth[term]);
        if (kinds[term] === "name") profile.names.add(term);
      }
      return profile;
    });
  };
}

function kindsOf({ sentences, titles, termCount, dayTerms }: Scan): (keyof typeof KIND_WEIGHTS)[] {
  const kinds = new Array<"word" | "figure">(termCount).fill("word");
  const uses = new Int32Array(termCount);
  const capitals = new Int32Array(termCount);
  for (const words of [...sentences.flat().map(({ tokens }) => tokens), ...titles]) {
    words.forEach((token, k) => {
      if (token & FIGURE) kinds[termOf(token)] = "figure";
      // A sentence's first capital says nothing, unless the next word has one too, as in "Halbrook Tiles".
      if (k === 0 && !(words[1] & CAPITAL)) return;
      uses[termOf(token)]++;
      if (token & CAPITAL) capitals[termOf(token)]++;
    });
  }
  // "Tuesday" has a capital, and all the stories of a day share it.
  for (const term of dayTerms) capitals[term] = 0;
  return kinds.map((kind, term) => (capitals[term] > NAME_SHARE * uses[term] ? "name" : kind));
}
