import { groupBy } from "../../task/group-by.js";
import type { Corpus } from "../../text/corpus.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { FIGURE, STOP, termOf } from "../../text/tokens.js";
import { cosmeticTest } from "./cosmetic.js";
import { matchUnchanged } from "./unchanged.js";
import type { Versions } from "./versions.js";

/** The least similarity of a sentence and its edited version. Less will do if both have the same position. */
const MIN_SIMILARITY = 0.65;
const MIN_SIMILARITY_IN_PLACE = 0.55;
/** A line of at most this many words, such as "Sold out", is a value. Any other in its place is an edit of it. */
const VALUE_WORDS = 4;
/** A factor on the similarity of sentences under different headings, which lets those under one pair first. */
const OTHER_SECTION = 0.8;
/** The weight of a stop word or a figure. Other words weigh 1. */
const MINOR_WEIGHT = 0.4;
/** How much of the longer sentence's surplus counts against a pair. Dice's coefficient has a half. */
const LONGER_SHARE = 0.3;
/** A sentence is compared with this many that share its rarest words, so that long texts take linear time. */
const CANDIDATES = 32;

/** Stands for any figure, so that lines which differ in all their figures are still alike. */
const SOME_FIGURE = -1;

/** An added sentence has no `before`, and a removed one no `after`. Both are indices into the corpus. */
export interface Difference {
  before?: number;
  after?: number;
  /** Whether its wording means something else now. */
  isEdited?: boolean;
  isMoved?: boolean;
  /** It is neither, and yet not the same to the letter. */
  isCosmetic?: boolean;
}

/** What was removed, and then the rest, each in the order of its text. */
export function differencesOf(versions: Versions): Difference[] {
  const { partners, forms, corpus } = versions;
  const resplit = matchUnchanged(versions);
  for (const fresh of [...partners.keys()].filter((one) => takesPlace(versions, one))) versions.unpair(fresh);
  pairEdits(versions);
  versions.settleOwners();
  const reordered = reorderedSteps(versions);
  const isCosmetic = cosmeticTest(versions);
  const differences: Difference[] = versions.unmatched()[0].map((before) => ({ before }));
  for (let after = corpus.readCount; after < corpus.count; after++) {
    const before = partners[after];
    if (before < 0) differences.push({ after });
    if (before < 0 || resplit.has(after)) continue;
    const isRetyped = forms[before] !== forms[after];
    const isEdited = isRetyped && !isCosmetic(before, after);
    const isMoved =
      !versions.haveSameOwner(before, after) || isStrayValue(versions, after) || reordered.has(after);
    if (isRetyped || isMoved)
      differences.push({ before, after, isEdited, isMoved, isCosmetic: !isEdited && !isMoved });
  }
  return differences;
}

/** The line without which a sentence means nothing or something else: its label or lead-in, or else its heading. Or −1. */
export function labelOf(versions: Versions, sentence: number): number {
  const owner = versions.owners[sentence];
  return isValueLine(versions, sentence) && !versions.forms[owner]?.endsWith(":") ? sentence - 1 : owner;
}

/** A short line such as "Open" under "Ridge Trail". "Monday: closed" has a label of its own. */
function isValueLine(versions: Versions, sentence: number): boolean {
  const { corpus } = versions;
  const isLine = (one: number) =>
    one >= 0 &&
    versions.isOld(one) === versions.isOld(sentence) &&
    versions.kindOf(one) === "paragraph" &&
    corpus.wordsOf(one) <= VALUE_WORDS &&
    !ENDS_SENTENCE.test(corpus.text(one)) &&
    !corpus.text(one).includes(": ") &&
    versions.gaps[one].trim() === "";
  return isLine(sentence) && isLine(sentence - 1);
}

/** Whether a new sentence that another section had stands exactly where another did. Two states were swapped, not moved. */
function takesPlace(versions: Versions, fresh: number): boolean {
  const old = versions.partners[fresh];
  if (versions.isOld(fresh) || old < 0) return false;
  const place = versions.oldBeside(fresh, -1);
  if (place < 0 || place === old || place !== versions.oldBeside(fresh, 1)) return false;
  return !versions.haveSameOwner(old, fresh) || isValueLine(versions, fresh);
}

/** The numbered items that now follow one which they came before. Steps have an order, as titled sections have not. */
function reorderedSteps(versions: Versions): Set<number> {
  const { partners, owners, ownOwners } = versions;
  const titles = new Set(ownOwners);
  const steps = [...partners.keys()].filter(
    (one) => !versions.isOld(one) && partners[one] >= 0 && !titles.has(one) && versions.numbers[one],
  );
  const follows = (step: number, above: number) =>
    owners[above] === owners[step] &&
    versions.haveSameOwner(partners[above], above) &&
    partners[above] > partners[step];
  return new Set(steps.filter((step, k) => follows(step, steps[k - 1])));
}

/** Whether it is such a line, and has left both its neighbours for others. */
function isStrayValue(versions: Versions, fresh: number): boolean {
  const old = versions.partners[fresh];
  const hasLeft = (side: 1 | -1) => ![-1, old].includes(versions.oldBeside(fresh, side));
  const isAtEnd = fresh === versions.corpus.count - 1;
  return hasLeft(-1) && (hasLeft(1) || isAtEnd) && isValueLine(versions, fresh);
}

export function sentencesOf({ before, after }: Difference): number[] {
  return [before, after].filter((sentence) => sentence !== undefined);
}

/** A sentence's distinct terms with their weights. */
interface Bag {
  weights: Map<number, number>;
  total: number;
}

function bagOf(corpus: Corpus, sentence: number): Bag {
  const weights = new Map<number, number>();
  for (const token of corpus.sentenceTokens(sentence)) {
    weights.set(termOf(token), token & (STOP | FIGURE) ? MINOR_WEIGHT : 1);
    if (token & FIGURE) weights.set(SOME_FIGURE, MINOR_WEIGHT);
  }
  return { weights, total: [...weights.values()].reduce((sum, weight) => sum + weight, 0) };
}

/** Dice's coefficient, leaning to the shorter sentence, so that one which gains or loses a clause is still found. */
function similarity(a: Bag, b: Bag): number {
  let shared = 0;
  for (const term of a.weights.keys()) shared += b.weights.get(term) ?? 0;
  return shared && shared / (Math.min(a.total, b.total) + LONGER_SHARE * Math.abs(a.total - b.total));
}

/** Pairs the sentences without a partner that are plainly one sentence edited, the most alike first. */
function pairEdits(versions: Versions): void {
  const { corpus, partners, forms } = versions;
  const [olds, freshes] = versions.unmatched();
  if (olds.length === 0 || freshes.length === 0) return;
  const isCosmetic = cosmeticTest(versions);
  const bags = new Map(olds.map((old) => [old, bagOf(corpus, old)]));
  const postings = groupBy(
    [...bags].flatMap(([old, { weights }]) => Array.from(weights.keys(), (term) => ({ term, old }))),
    ({ term }) => term,
  );
  // The rows of a table share the heads of its columns, so they go by their labels.
  const rowOf = (sentence: number) =>
    versions.kindOf(sentence) === "table-row" ? corpus.text(sentence).split(/ — | \| /, 1)[0] : "";

  const pairs: { old: number; fresh: number; score: number; distance: number }[] = [];
  // Where the sentence would stand in the old version, going by the last one that is unchanged.
  let place = -1;
  for (const fresh of freshes) {
    const [above, below] = [versions.oldBeside(fresh, -1), versions.oldBeside(fresh, 1)];
    place = above < 0 ? place + 1 : above;
    const bag = bagOf(corpus, fresh);
    const candidates = new Set([place, place - 1, place + 1, below]);
    const lists = Array.from(bag.weights.keys(), (term) => postings.get(term) ?? []);
    for (const list of lists.sort((a, b) => a.length - b.length))
      for (const { old } of list.slice(0, CANDIDATES - candidates.size)) candidates.add(old);
    for (const old of candidates) {
      const oldBag = bags.get(old);
      if (!oldBag) continue;
      // A copy from another section is the last resort: a trail that closes was open, and not another trail.
      const alike = forms[old] === forms[fresh] ? MIN_SIMILARITY : similarity(oldBag, bag);
      const isAlone = old === above && old === below && versions.kindOf(old) === versions.kindOf(fresh);
      const isValue = isAlone && Math.max(corpus.wordsOf(old), corpus.wordsOf(fresh)) <= VALUE_WORDS;
      const least = old === place || old === below ? MIN_SIMILARITY_IN_PLACE : MIN_SIMILARITY;
      const isEdit = alike >= least || isValue || (old === place && isCosmetic(old, fresh));
      if (!isEdit || (rowOf(old) !== rowOf(fresh) && !isAlone)) continue;
      const fit = isValue ? Math.max(alike, MIN_SIMILARITY) : alike;
      const score = Math.fround(fit * (versions.haveSameOwner(old, fresh) ? 1 : OTHER_SECTION));
      pairs.push({ old, fresh, score, distance: Math.abs(old - place) });
    }
  }
  for (const { old, fresh } of pairs.sort((a, b) => b.score - a.score || a.distance - b.distance))
    if (partners[old] < 0 && partners[fresh] < 0) versions.pair(old, fresh);
}
