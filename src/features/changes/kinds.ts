// What a change touches, and how much it is likely to matter. This only orders the changes, and never hides one.
import type { ClaimWords } from "../../languages/claim-words.js";
import { anyOf, words } from "../../languages/lists.js";
import type { BlockKind } from "../../task/blocks.js";
import type { FigureChange, Quote } from "../../task/types.js";
import { CAPITAL, STOP, termOf } from "../../text/tokens.js";
import { type Difference, sentencesOf } from "./differences.js";
import type { Versions } from "./versions.js";

export const CHANGE_KINDS = [
  "cosmetic",
  "negation",
  "figure",
  "date",
  "duty",
  "name",
  "other",
  "moved",
] as const;

export interface Change {
  /** What an edit touches, or what an added or removed sentence holds. A `moved` one is under another heading. */
  kind: (typeof CHANGE_KINDS)[number];
  /** From 0, for a cosmetic edit, to 1. It orders the changes of one comparison. */
  importance: number;
  /** The line that it belongs to, where that is no heading: a list's lead-in, a run-in heading or a value's label. */
  context?: Quote;
}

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
/** What holds now comes before what it took the place of. */
const REMOVED_FACTOR = 0.9;
const TICKS = /[✓✔✅☑☒☐✗✘❌]/g;
const COMPARATORS = /[<>≤≥]/g;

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

/** Patterns for a date, and for a figure with its sign and unit. */
function patternsOf({ numbers = {}, scales = {}, units, months, days }: Partial<ClaimWords>): RegExp[] {
  const anyWord = (list: string) =>
    `(?<![A-Za-z])${anyOf(words(list.replace(/[,$*]/g, " ").replaceAll("_", "\\s")).concat("(?!)"))}(?![A-Za-z])`;
  // Only a day or "in" tells the month of May from the verb.
  const month = anyWord(months ?? "");
  const day = String.raw`\b\d\d?(?:st|nd|rd|th|\.)?`;
  const unit = `(?: ?${anyWord(Object.keys(scales).join(" "))})?(?: ?(?:%|${anyWord(units ?? "")}))?`;
  // "One" is more often a pronoun than a figure.
  const numeral = anyWord(
    Object.keys(numbers)
      .filter((word) => numbers[word] !== 1)
      .join(" "),
  );
  return [
    String.raw`${day} ${month}(?: \d{4})?|${month} ${day}\b|(?:(?<=in )|(?!may))${month}|${anyWord(days ?? "")}|(?<![\p{Sc}\d.,])(?:19|20)\d\d(?:-\d\d-\d\d)?(?![.,]?\d)`,
    String.raw`(?:\p{Sc}?(?<![\p{L}\d])\.?\d+(?:[.,:/-]\d+)*|${numeral})${unit}`,
  ].map((source) => new RegExp(source, "giu"));
}

/** Gives a difference its kind and importance, and the figures that an edit replaced. */
export function describer(
  versions: Versions,
): (difference: Difference) => Change & { figures?: FigureChange[] } {
  const { corpus, owners, partners } = versions;
  const { claims = {} } = corpus.language.pack;
  const [date, figure] = patternsOf(claims);
  const [negations, modals, duties, decisions] = [
    claims.negations,
    [claims.modals, claims.conditions].join(" "),
    claims.duties,
    claims.decisions,
    // A phrase would be taken for its words.
  ].map((list = "") => new Set(corpus.vocabulary.find(list.replace(/\S*_\S*/g, ""))));

  return (difference) => {
    if (difference.isCosmetic) return { kind: "cosmetic", importance: 0 };
    const sentences = sentencesOf(difference);
    const isEdit = sentences.length === 2;
    const differing = <Item>(itemsOf: (sentence: number) => Item[]) => {
      const [before, after = []] = sentences.map(itemsOf);
      return [without(before, after), without(after, before)];
    };
    const differs = (pattern: RegExp) =>
      differing((one) => corpus.text(one).match(pattern) ?? []).flat().length > 0;
    const tokensOf = (sentence: number) => [...corpus.sentenceTokens(sentence)];
    const terms = new Set(differing((sentence) => tokensOf(sentence).map(termOf)).flat());
    const hasAny = (list: Set<number>, among: Iterable<number> = terms) =>
      [...among].some((term) => list.has(term));
    const [before, after] = differing((one) => corpus.text(one).replace(date, "").match(figure) ?? []);
    // In a whole sentence, "(1)" and the version in "parser@1.2" are no amounts.
    const isAmount = (one: string) =>
      /[^\d.,:/-]/.test(one) || corpus.text(sentences[0]).includes(` ${one} `);
    const names = sentences.flatMap((one) => tokensOf(one).filter((token, k) => k > 0 && token & CAPITAL));

    let kind: Change["kind"] = "other";
    if (difference.isMoved && !difference.isEdited) kind = "moved";
    else if (isEdit && (hasAny(negations) || differs(TICKS))) kind = "negation";
    else if (isEdit ? before.length + after.length > 0 || differs(COMPARATORS) : before.some(isAmount))
      kind = "figure";
    else if (differs(date) && (isEdit || !hasAny(duties))) kind = "date";
    // Most sentences with "will" state a plan. One that is added whole is a duty only if it binds someone.
    else if (hasAny(duties) || (isEdit && hasAny(modals))) kind = "duty";
    else if (isEdit && !claims.hasCapitalNouns && hasAny(new Set(names.map(termOf)))) kind = "name";
    else if (hasAny(negations)) kind = "negation";

    const all = sentences.flatMap(tokensOf);
    const size = new Set(all.filter((token) => !(token & STOP) && terms.has(termOf(token))).map(termOf)).size;
    // Under a heading that is new or gone, it is the heading that changed.
    const keepsOwners = sentences.every((one) => owners[one] < 0 || partners[owners[one]] >= 0);
    const isFew =
      isEdit && size <= MANY_WORDS && before.length === after.length && (kind !== "moved" || keepsOwners);
    const binds = hasAny(duties, all.map(termOf)) || hasAny(decisions, all.map(termOf));
    const isRoutine = kind === "moved" || (isFew && kind === "date");
    const weight =
      WEIGHTS[kind][isFew ? 0 : 1] +
      (binds && !isRoutine ? CONSEQUENCE : 0) +
      (SIZE_WEIGHT * size) / (size + MANY_WORDS);
    const surrounds = sentences.every((sentence) => SURROUNDINGS.includes(versions.kindOf(sentence)));
    const factor =
      (surrounds ? SURROUNDINGS_FACTOR : 1) * (difference.after === undefined ? REMOVED_FACTOR : 1);
    const importance = Math.round(1000 * weight * factor) / 1000;
    if (!isEdit || before.length === 0 || before.length !== after.length) return { kind, importance };
    return { kind, importance, figures: before.map((old, k) => ({ before: old, after: after[k] })) };
  };
}
