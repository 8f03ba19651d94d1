// What a change touches, and how much it is likely to matter. This only orders the changes, and never hides one.
import type { LanguagePack } from "../../languages/full-pack.js";
import { anyOf, words } from "../../languages/lists.js";
import type { BlockKind } from "../../task/blocks.js";
import { memoize } from "../../task/memoize.js";
import type { Change, FigureChange } from "../../task/types.js";
import { CAPITAL, contentTerms, STOP, termOf } from "../../text/tokens.js";
import { type Difference, sentencesOf } from "./differences.js";
import type { Versions } from "./versions.js";

/**
 * For an edit of a few words, which is easily missed, and for a sentence that was rewritten, added or removed.
 * They were chosen by reading, and not fitted.
 */
const WEIGHTS: Record<Change["kind"], [few: number, whole: number]> = {
  figure: [0.6, 0.5],
  negation: [0.6, 0.3],
  duty: [0.55, 0.4],
  moved: [0.6, 0.2],
  date: [0.4, 0.25],
  name: [0.35, 0.25],
  other: [0.25, 0.25],
  cosmetic: [0, 0],
};
/** Added for a sentence that states a decision, duty, fee or right, unless only its date or its place changed. */
const CONSEQUENCE = 0.25;
/** The most that is added for the words that differ, of which `MANY_WORDS` earn half. */
const SIZE_WEIGHT = 0.15;
const MANY_WORDS = 6;
/** These blocks label the text and make no claim, so a change in them counts for less. */
const SURROUNDINGS: BlockKind[] = ["title", "heading", "byline", "boilerplate", "reference"];
const SURROUNDINGS_FACTOR = 0.3;
/** So does the date of a meeting, or of coming into effect, which every version changes. */
const RECORD_FACTOR = 0.6;
/** What holds now comes before what it took the place of. */
const REMOVED_FACTOR = 0.9;
const TICKS = /[✓✔✅☑☒☐✗✘❌]/g;
/** What changes an amount, though `figure` finds the same: a bound, a fraction, a short unit such as "tsp". */
const MEASURES = /[<>≤≥±]|\p{N}+(?: ?\p{Ll}{1,4}(?!\p{L}))?/gu;

export type Described = Difference & Change & { figures?: FigureChange[] };

/** What only the first of two lists has, and what only the second. */
function differing<Item>([before, after = []]: Item[][]): Item[][] {
  return [without(before, after), without(after, before)];
}

/** The items of one list that another lacks, counting repeats. */
export function without<Item>(items: Item[], others: Item[]): Item[] {
  const counts = new Map<Item, number>();
  for (const other of others) counts.set(other, (counts.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

/** A pattern for any of a list's words, where it stands whole. It matches nothing if the list is empty. */
function anyWord(list = ""): string {
  const entries = words(list.replace(/[,$*]/g, " ").replaceAll("_", "\\s"));
  return entries.length > 0 ? `(?<![a-z])${anyOf(entries)}(?![a-z])` : "(?:(?!))";
}

const patternsOf = memoize(({ claims = {} }: LanguagePack) => {
  const { numbers = {}, scales = {}, units, months, days } = claims;
  const [month, scale, unit] = [months, Object.keys(scales).join(" "), `% ${units ?? ""}`].map(anyWord);
  const day = String.raw`\b\d\d?(?:st|nd|rd|th|\.)?`;
  const dates = [
    String.raw`${day} ${month}|${month} ${day}\b`,
    // Only a day or "in" tells the month of May from the verb.
    `(?:(?<=in )|(?!may))${month}`,
    anyWord(days),
    String.raw`(?<![\p{Sc}\d.,])(?:19|20)\d\d(?:-\d\d-\d\d)?(?![.,]?\d| ?${unit})`,
  ];
  // "One" is more often a pronoun than a figure.
  const numerals = Object.keys(numbers).filter((word) => numbers[word] !== 1);
  const digits = String.raw`(?:(?<!\S)[-−])?\p{Sc}?(?<![\p{L}\d])\.?\d+(?:[.,:/-]\d+)*`;
  return {
    date: new RegExp(`(?<![a-z])(?:${dates.join("|")})`, "giu"),
    figure: new RegExp(`(?:${digits}|${anyWord(numerals.join(" "))})(?: ?${scale})?(?: ?${unit})?`, "giu"),
  };
});

/** Gives differences their kind and importance, and the figures that an edit replaced. */
export function describe(differences: Difference[], versions: Versions): Described[] {
  const { corpus, owners, partners } = versions;
  const { claims = {} } = corpus.language.pack;
  const { date, figure } = patternsOf(corpus.language.pack);
  // A list's phrases are left out, or each of their words would count.
  const testOf = (...lists: (string | undefined)[]) => {
    const terms = new Set(corpus.vocabulary.find(lists.join(" ").replace(/\S*_\S*/g, "")));
    return (tokens: number[]) => tokens.some((token) => terms.has(termOf(token)));
  };
  const hasNegation = testOf(claims.negations);
  const hasDuty = testOf(claims.duties);
  const hasObligation = testOf(claims.duties, claims.modals, claims.conditions);
  const hasConsequence = testOf(claims.duties, claims.decisions);
  const isRecord = testOf(claims.records);

  return differences.map((difference) => {
    if (difference.isCosmetic) return { ...difference, kind: "cosmetic", importance: 0 };
    const sentences = sentencesOf(difference);
    const isPair = sentences.length === 2;
    const texts = sentences.map((sentence) => corpus.text(sentence));
    // "May" is no modal verb, nor "Monday" a name, nor "3 May" a figure.
    const undated = texts.map((text) => text.replace(date, ""));
    // A first capital shows no name, nor does that of "Status: Severe delays".
    const tokens = undated.map((text) =>
      corpus.tokensOf(text.replace(/^\P{L}*.|: ./gu, (start) => start.toLowerCase())),
    );
    const differs = differing(tokens).flat();
    const differIn = (pattern: RegExp, sides = undated) =>
      differing(sides.map((text) => text.match(pattern) ?? []));
    const touches = (pattern: RegExp, sides?: string[]) => differIn(pattern, sides).flat().length > 0;
    const [before, after] = differIn(figure);
    const replacesFigures = before.length === after.length;
    const figures = replacesFigures ? before.map((old, k) => ({ before: old, after: after[k] })) : [];

    function kindOfEdit(): Change["kind"] {
      if (!difference.isEdited) return "moved";
      if (hasNegation(differs) || touches(TICKS)) return "negation";
      if (before.length + after.length > 0 || touches(MEASURES)) return "figure";
      if (touches(date, texts)) return "date";
      if (hasObligation(differs)) return "duty";
      const hasName = differs.some((token) => (token & (CAPITAL | STOP)) === CAPITAL);
      return hasName && !claims.hasCapitalNouns ? "name" : "other";
    }
    function kindOfWhole(): Change["kind"] {
      // "(1)" and the version in "parser@1.2" are no amounts.
      if (before.some((one) => /[^\d.,:/-]/.test(one) || texts[0].includes(` ${one} `))) return "figure";
      if (hasDuty(differs)) return "duty";
      if (undated[0] !== texts[0]) return "date";
      return hasNegation(differs) ? "negation" : "other";
    }
    const kind = isPair ? kindOfEdit() : kindOfWhole();

    const size = new Set(contentTerms(differs)).size;
    // Under a heading that is new or gone, it is the heading that changed.
    const onlyFollows = kind === "moved" && sentences.some((one) => partners[owners[one]] < 0);
    const isFew = isPair && size <= MANY_WORDS && replacesFigures && !onlyFollows;
    const isRoutine = kind === "moved" || (isFew && kind === "date");
    let weight = WEIGHTS[kind][isFew ? 0 : 1] + (SIZE_WEIGHT * size) / (size + MANY_WORDS);
    if (!isRoutine && hasConsequence(tokens.flat())) weight += CONSEQUENCE;
    if (kind === "date" && isRoutine && isRecord(tokens[0])) weight *= RECORD_FACTOR;
    if (difference.after === undefined) weight *= REMOVED_FACTOR;
    if (sentences.every((one) => SURROUNDINGS.includes(versions.kinds[one]))) weight *= SURROUNDINGS_FACTOR;
    const importance = Math.round(1000 * weight) / 1000;
    return { ...difference, kind, importance, ...(figures.length > 0 && { figures }) };
  });
}
