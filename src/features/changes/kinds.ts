// What a change touches, and how much it is likely to matter. This only orders the changes, and never hides one.
import type { ClaimWords } from "../../languages/claim-words.js";
import { anyOf, words } from "../../languages/lists.js";
import type { BlockKind } from "../../task/blocks.js";
import type { Change, FigureChange, Quote } from "../../task/types.js";
import type { Corpus } from "../../text/corpus.js";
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
/** What holds now comes before what it took the place of. */
const REMOVED_FACTOR = 0.9;
const TICKS = /[✓✔✅☑☒☐✗✘❌]/g;
const COMPARATORS = /[<>≤≥]/g;

type WordList = "negations" | "modals" | "conditions" | "duties" | "decisions";

/** The sentences of a difference, and the tokens and figures that only one of them has. */
interface Touched {
  texts: string[];
  tokens: number[];
  differs: number[];
  figures: string[];
}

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

function patternsOf({ numbers = {}, scales = {}, units, months, days }: Partial<ClaimWords>) {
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
  const digits = String.raw`\p{Sc}?(?<![\p{L}\d])\.?\d+(?:[.,:/-]\d+)*`;
  return {
    date: new RegExp(dates.join("|"), "giu"),
    figure: new RegExp(`(?:${digits}|${anyWord(numerals.join(" "))})(?: ?${scale})?(?: ?${unit})?`, "giu"),
  };
}

/** Gives differences their kind and importance, and the figures that an edit replaced. */
export class Describer {
  private readonly corpus: Corpus;
  private readonly claims: Partial<ClaimWords>;
  private readonly patterns: { date: RegExp; figure: RegExp };
  private readonly lists = new Map<WordList, Set<number>>();

  constructor(private readonly versions: Versions) {
    this.corpus = versions.corpus;
    this.claims = this.corpus.language.pack.claims ?? {};
    this.patterns = patternsOf(this.claims);
  }

  describe(difference: Difference): Change & { figures?: FigureChange[] } {
    if (difference.isCosmetic) return { kind: "cosmetic", importance: 0 };
    const { date, figure } = this.patterns;
    const sentences = sentencesOf(difference);
    const texts = sentences.map((sentence) => this.corpus.text(sentence));
    // A first capital shows no name.
    const tokens = sentences.map((sentence) =>
      Array.from(this.corpus.sentenceTokens(sentence), (token, k) => (k > 0 ? token : token & ~CAPITAL)),
    );
    const terms = new Set(differing(tokens.map((some) => some.map(termOf))).flat());
    const [before, after] = differing(texts.map((text) => text.replace(date, "").match(figure) ?? []));
    const touched = {
      texts,
      tokens: tokens.flat(),
      differs: tokens.flatMap((some) => some.filter((token) => terms.has(termOf(token)))),
      figures: [...before, ...after],
    };
    const editKind = () => (difference.isEdited ? this.kindOfEdit(touched) : "moved");
    const kind = sentences.length === 2 ? editKind() : this.kindOfWhole(touched);
    const replacesFigures = before.length === after.length;
    const importance = this.importanceOf(difference, kind, touched, replacesFigures);
    if (before.length === 0 || !replacesFigures) return { kind, importance };
    return { kind, importance, figures: before.map((old, k) => ({ before: old, after: after[k] })) };
  }

  private kindOfEdit({ texts, differs, figures }: Touched): Change["kind"] {
    const differIn = (pattern: RegExp) =>
      differing(texts.map((text) => text.match(pattern) ?? [])).flat().length > 0;
    if (this.has(differs, "negations") || differIn(TICKS)) return "negation";
    if (figures.length > 0 || differIn(COMPARATORS)) return "figure";
    if (differIn(this.patterns.date)) return "date";
    if (this.has(differs, "duties", "modals", "conditions")) return "duty";
    const hasName = differs.some((token) => (token & (CAPITAL | STOP)) === CAPITAL);
    return hasName && !this.claims.hasCapitalNouns ? "name" : "other";
  }

  private kindOfWhole({ texts: [text], tokens, figures }: Touched): Change["kind"] {
    // "(1)" and the version in "parser@1.2" are no amounts.
    if (figures.some((one) => /[^\d.,:/-]/.test(one) || text.includes(` ${one} `))) return "figure";
    if (this.has(tokens, "duties")) return "duty";
    if (text.match(this.patterns.date)) return "date";
    return this.has(tokens, "negations") ? "negation" : "other";
  }

  private importanceOf(
    difference: Difference,
    kind: Change["kind"],
    { tokens, differs }: Touched,
    replacesFigures: boolean,
  ): number {
    const { versions } = this;
    const { owners, partners } = versions;
    const sentences = sentencesOf(difference);
    const size = new Set(contentTerms(differs)).size;
    // Under a heading that is new or gone, it is the heading that changed.
    const onlyFollows = kind === "moved" && sentences.some((one) => partners[owners[one]] < 0);
    const isFew = sentences.length === 2 && size <= MANY_WORDS && replacesFigures && !onlyFollows;
    const isRoutine = kind === "moved" || (isFew && kind === "date");
    let weight = WEIGHTS[kind][isFew ? 0 : 1] + (SIZE_WEIGHT * size) / (size + MANY_WORDS);
    if (!isRoutine && this.has(tokens, "duties", "decisions")) weight += CONSEQUENCE;
    if (difference.after === undefined) weight *= REMOVED_FACTOR;
    if (sentences.every((one) => SURROUNDINGS.includes(versions.kindOf(one)))) weight *= SURROUNDINGS_FACTOR;
    return Math.round(1000 * weight) / 1000;
  }

  /** Whether a token is in one of the language's lists. Their phrases are left out, or each word would count. */
  private has(tokens: number[], ...names: WordList[]): boolean {
    return names.some((name) => {
      const list =
        this.lists.get(name) ??
        new Set(this.corpus.vocabulary.find((this.claims[name] ?? "").replace(/\S*_\S*/g, "")));
      this.lists.set(name, list);
      return tokens.some((token) => list.has(termOf(token)));
    });
  }
}
