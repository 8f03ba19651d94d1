/** How often each gram occurs. A gram is a token's id, or two ids packed into one number. */
export type Counts<Gram = number> = Map<Gram, number>;

/** The most words that may stand between the two of a skip bigram: the 4 of ROUGE-SU4. */
const MAX_SKIP = 4;

function add<Gram>(counts: Counts<Gram>, gram: Gram): void {
  counts.set(gram, (counts.get(gram) ?? 0) + 1);
}

export function unigrams<Gram>(ids: readonly Gram[]): Counts<Gram> {
  const counts: Counts<Gram> = new Map();
  for (const id of ids) add(counts, id);
  return counts;
}

/** `base` is above every id. No pair packs to the number of a single id. */
function addPairs(counts: Counts, ids: readonly number[], base: number, skip: number): Counts {
  for (let first = 0; first < ids.length; first++) {
    const last = Math.min(first + skip + 1, ids.length - 1);
    for (let second = first + 1; second <= last; second++) add(counts, (ids[first] + 1) * base + ids[second]);
  }
  return counts;
}

export function bigrams(ids: readonly number[], base: number): Counts {
  return addPairs(new Map(), ids, base, 0);
}

/** ROUGE-1.5.5 leaves out the last unigram. */
export function skipGrams(ids: readonly number[], base: number): Counts {
  return addPairs(unigrams(ids.slice(0, -1)), ids, base, MAX_SKIP);
}

export function total(counts: Counts<unknown>): number {
  let sum = 0;
  for (const count of counts.values()) sum += count;
  return sum;
}

/** A gram hits no more often than it occurs on either side. */
export function clippedHits<Gram>(summary: Counts<Gram>, reference: Counts<Gram>): number {
  let hits = 0;
  for (const [gram, count] of summary) hits += Math.min(count, reference.get(gram) ?? 0);
  return hits;
}
