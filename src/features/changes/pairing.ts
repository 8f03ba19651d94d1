// Pairs the sentences that are plainly one sentence edited, by the surest evidence first: its place, its name, its words.
import { groupBy } from "../../task/group-by.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { FIGURE, STOP, termOf } from "../../text/tokens.js";
import type { Versions } from "./versions.js";

/** The most words of a value, such as "Sold out". */
export const VALUE_WORDS = 4;
/** The least similarity of a sentence and its edited version. Less will do if both have the same position. */
const MIN_SIMILARITY = 0.65;
const MIN_SIMILARITY_IN_PLACE = 0.55;
const SAME_WORDS = 0.99;
/** A factor on the similarity of sentences under different headings, which lets those under one pair first. */
const OTHER_SECTION = 0.8;
/** The weight of a stop word or a figure. Other words weigh 1. */
const MINOR_WEIGHT = 0.4;
/** How much of the longer sentence's surplus counts against a pair. Dice's coefficient has a half. */
const LONGER_SHARE = 0.3;
/** A sentence is compared with about this many that share its rarest words, so that long texts take linear time. */
const CANDIDATES = 32;
/** Stands for any figure, so that lines which differ in all their figures are still alike. */
const SOME_FIGURE = -1;
/** What opens a row or a field: "Monday — 9 to 5", "Status: open". */
const LABEL = /^.{1,60}? [—|] |^.{1,60}?: /;
/** In "Van — Single: £26; Return: £48". All the rows of a table have them. */
const COLUMN_HEADS = /(?<=^|— |; )[^:;—]{1,60}: /g;

export function pairEdits(versions: Versions, isCosmetic: (old: number, fresh: number) => boolean): void {
  const isEdit = (old: number, fresh: number) =>
    (versions.kinds[old] === versions.kinds[fresh] && differInValue(versions, old, fresh)) ||
    isCosmetic(old, fresh);
  pairInPlace(versions, isEdit, 1);
  pairByName(versions);
  pairByWords(versions);
  pairInPlace(versions, isEdit, Infinity);
}

/** Whether one value took the place of another, on its own or in a sentence that is mostly kept. */
function differInValue({ corpus }: Versions, old: number, fresh: number): boolean {
  const [short, long] = [old, fresh]
    .map((sentence) => corpus.sentenceTokens(sentence).map(termOf))
    .sort((a, b) => a.length - b.length);
  let [start, end] = [0, 0];
  while (start < short.length && short[start] === long[start]) start++;
  while (start + end < short.length && short.at(-1 - end) === long.at(-1 - end)) end++;
  const kept = 2 * (start + end) >= short.length ? start + end : 0;
  return long.length - kept <= VALUE_WORDS;
}

/** Where as many sentences came as went between two that are paired, each is tried against the one in its place. */
function pairInPlace(
  versions: Versions,
  isEdit: (old: number, fresh: number) => boolean,
  most: number,
): void {
  const { partners } = versions;
  for (const first of versions.unmatched()[1]) {
    const old = versions.oldBeside(first, -1);
    let length = 0;
    while (partners[first + length] < 0 && partners[old + length] < 0) length++;
    if (length > most || versions.oldBeside(first + length - 1, 1) !== old + length - 1) continue;
    for (let k = 0; k < length; k++) if (isEdit(old + k, first + k)) versions.pair(old + k, first + k);
  }
}

/** A line's label, or else its first word. */
export function nameOf({ corpus }: Versions, sentence: number): string | undefined {
  const text = corpus.text(sentence);
  return (LABEL.exec(text) ?? /^\p{L}+/u.exec(text))?.[0];
}

/** "Central line: good service" became "Central line: delays", though another line has a good service now. */
function pairByName(versions: Versions): void {
  const { forms, corpus } = versions;
  const keyOf = (one: number) => `${versions.ownerOf(one)} ${nameOf(versions, one) ?? one}`;
  for (const namesakes of groupBy(versions.unmatched().flat(), keyOf).values()) {
    const [old, fresh] = namesakes;
    if (!versions.isOneOfEach(namesakes) || forms[old] === forms[fresh]) continue;
    const text = corpus.text(fresh);
    // Two of the three signs are needed, as "Note:" opens any sentence and "Fixed" any line.
    const signs = [LABEL.test(text), !ENDS_SENTENCE.test(text), differInValue(versions, old, fresh)];
    if (signs.filter(Boolean).length >= 2) versions.pair(old, fresh);
  }
}

/** A sentence's distinct terms with their weights. */
function bagOf({ corpus, kinds }: Versions, sentence: number) {
  const weights = new Map<number, number>();
  const tokens =
    kinds[sentence] === "table-row"
      ? corpus.tokensOf(corpus.text(sentence).replace(COLUMN_HEADS, ""))
      : corpus.sentenceTokens(sentence);
  for (const token of tokens) {
    weights.set(termOf(token), token & (STOP | FIGURE) ? MINOR_WEIGHT : 1);
    if (token & FIGURE) weights.set(SOME_FIGURE, MINOR_WEIGHT);
  }
  return { weights, total: [...weights.values()].reduce((sum, weight) => sum + weight, 0) };
}
type Bag = ReturnType<typeof bagOf>;

/** Dice's coefficient, leaning to the shorter sentence, so that one which gains or loses a clause is still found. */
function similarity(a: Bag, b: Bag): number {
  let shared = 0;
  for (const term of a.weights.keys()) shared += b.weights.get(term) ?? 0;
  return shared && shared / (Math.min(a.total, b.total) + LONGER_SHARE * Math.abs(a.total - b.total));
}

function pairByWords(versions: Versions): void {
  const { forms, kinds } = versions;
  const [olds, freshes] = versions.unmatched();
  const bags = new Map(olds.map((old) => [old, bagOf(versions, old)]));
  const holders = new Map<number, number[]>();
  for (const [old, { weights }] of bags)
    for (const term of weights.keys()) if (!holders.get(term)?.push(old)) holders.set(term, [old]);

  const pairs: { old: number; fresh: number; score: number; distance: number }[] = [];
  // Where the sentence would stand in the old version, going by the last one that is paired.
  let place = -1;
  for (const fresh of freshes) {
    const [above, below] = [versions.oldBeside(fresh, -1), versions.oldBeside(fresh, 1)];
    place = above < 0 ? place + 1 : above;
    const bag = bagOf(versions, fresh);
    const candidates = new Set([place, place - 1, place + 1, below]);
    const lists = Array.from(bag.weights.keys(), (term) => holders.get(term) ?? []);
    for (const list of lists.sort((a, b) => a.length - b.length))
      if (Math.max(list.length, candidates.size) <= CANDIDATES) for (const old of list) candidates.add(old);
    for (const old of candidates) {
      const oldBag = bags.get(old);
      // A trail that closes was open, and was not another trail that is closed.
      if (!oldBag || forms[old] === forms[fresh]) continue;
      let least = old === place || old === below ? MIN_SIMILARITY_IN_PLACE : MIN_SIMILARITY;
      // A heading goes by what stands under it, or by its place.
      if (kinds[old] === "heading" || kinds[fresh] === "heading") least = SAME_WORDS;
      const alike = similarity(oldBag, bag);
      if (alike < least) continue;
      const score = Math.fround(alike * (versions.haveSameOwner(old, fresh) ? 1 : OTHER_SECTION));
      pairs.push({ old, fresh, score, distance: Math.abs(old - place) });
    }
  }
  for (const { old, fresh } of pairs.sort((a, b) => b.score - a.score || a.distance - b.distance))
    versions.pair(old, fresh);
}
