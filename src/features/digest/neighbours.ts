import { highest } from "../highest.js";
import type { Profile } from "./profiles.js";

/** A document is sought by this many of its terms, the strongest. */
const KEY_TERMS = 40;
/** A term leads to this many documents at most, the latest, so that a large feed takes linear time. */
const REACH = 128;
const NEIGHBOURS = 6;

function keyTerms({ words, names }: Profile): [term: number, weight: number][] {
  const least = new Float64Array([...words.values(), ...names.values()]).sort().at(-KEY_TERMS) ?? 0;
  const strongest: [number, number][] = [];
  const consider = (weight: number, term: number) => {
    // In a list, hundreds of terms may tie.
    if (weight >= least && strongest.length < 2 * KEY_TERMS) strongest.push([term, weight]);
  };
  names.forEach(consider);
  words.forEach(consider);
  return strongest;
}

/** The pairs of documents that are worth comparing: each with the few before it that share its strongest terms. */
export function neighbourPairs(profiles: readonly Profile[]): [earlier: number, later: number][] {
  const holders = new Map<number, { documents: number[]; weights: number[] }>();
  const overlaps = new Float64Array(profiles.length);
  return profiles.flatMap((profile, later) => {
    const met: number[] = [];
    for (const [term, weight] of keyTerms(profile)) {
      const held = holders.get(term) ?? { documents: [], weights: [] };
      const { documents, weights } = held;
      for (let k = Math.max(0, documents.length - REACH); k < documents.length; k++) {
        if (overlaps[documents[k]] === 0) met.push(documents[k]);
        overlaps[documents[k]] += weight * weights[k];
      }
      if (documents.push(later) === 1) holders.set(term, held);
      weights.push(weight);
    }
    const nearest = highest(met, overlaps, NEIGHBOURS);
    for (const earlier of met) overlaps[earlier] = 0;
    return nearest.map((earlier): [number, number] => [earlier, later]);
  });
}
