import { words } from "../../languages/lists.js";
import { groupBy } from "../../task/group-by.js";
import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { STOP } from "../../text/tokens.js";
import { cosmeticTest } from "./cosmetic.js";
import { nameOf, pairEdits, VALUE_WORDS } from "./pairing.js";
import { matchCopies, matchUnchanged } from "./unchanged.js";
import type { Versions } from "./versions.js";

/** The end of a line that the next one answers: "Is there parking?", "If the light is red:". */
const ASKS = /[?:]$/;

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
  const { partners, forms } = versions;
  const resplit = matchUnchanged(versions);
  // Two states may have been swapped, so a sentence that seems to have moved is paired only if nothing else is.
  const doubtful = versions.freshes
    .filter((one) => seemsMoved(versions, one))
    .map((one) => [partners[one], one]);
  for (const sentence of doubtful.flat()) partners[sentence] = -1;
  const isCosmetic = cosmeticTest(versions);
  pairEdits(versions, isCosmetic);
  const strays = new Set(
    doubtful.filter(([old, fresh]) => versions.pair(old, fresh)).map(([, fresh]) => fresh),
  );
  versions.settleOwners();
  matchCopies(versions);
  const reordered = reorderedSteps(versions);
  const differences: Difference[] = versions.unmatched()[0].map((before) => ({ before }));
  for (const after of versions.freshes) {
    const before = partners[after];
    if (before < 0) differences.push({ after });
    if (before < 0 || resplit.has(after)) continue;
    const isRetyped = forms[before] !== forms[after];
    const isEdited = isRetyped && !isCosmetic(before, after);
    // A value has not moved if it is only that a new line came above it.
    const isStray =
      strays.has(after) && ![-1, before].includes(versions.oldBeside(after, -1)) && isValue(versions, after);
    const isMoved =
      !versions.haveSameOwner(before, after) ||
      isStray ||
      hasOtherPrefix(versions, after) ||
      reordered.has(after);
    if (isRetyped || isMoved)
      differences.push({ before, after, isEdited, isMoved, isCosmetic: !isEdited && !isMoved });
  }
  return differences;
}

/** The line without which a sentence means nothing or something else: its label or lead-in, or else its heading. Or −1. */
export function labelOf(versions: Versions, sentence: number): number {
  const { owners, forms, partners, corpus } = versions;
  if (hasOtherPrefix(versions, sentence)) return versions.prefixed[sentence];
  if (!isValue(versions, sentence) || forms[owners[sentence]]?.endsWith(":")) return owners[sentence];
  // "API up" became "API down", so it names itself. "From £9" does not.
  const other = partners[sentence];
  const keepsName =
    forms[other] !== forms[sentence] &&
    other >= 0 &&
    !(corpus.sentenceTokens(sentence)[0] & STOP) &&
    !ASKS.test(forms[sentence - 1]) &&
    nameOf(versions, other) === (nameOf(versions, sentence) ?? "");
  if (keepsName) return owners[sentence];
  // A price may stand between a name and its state.
  const [above, next] = [sentence - 1, sentence - 2];
  return isValue(versions, above) && !nameOf(versions, above) && nameOf(versions, next) ? next : above;
}

/** Whether a sentence went from "Today: …" to "Tomorrow: …". It did not if it only follows a label that was edited. */
function hasOtherPrefix({ partners, prefixed, forms }: Versions, sentence: number): boolean {
  const [own, other] = [prefixed[sentence], prefixed[partners[sentence]]];
  return (
    own >= 0 &&
    other >= 0 &&
    partners[own] !== other &&
    forms[own].split(":")[0] !== forms[other].split(":")[0]
  );
}

/** An answer under its question, or a short line such as "Open" under "Ridge Trail". "Monday: closed" has its own label. */
function isValue({ corpus, kinds, forms, gaps, owners }: Versions, sentence: number): boolean {
  if (sentence === corpus.readCount || !gaps[sentence].includes("\n")) return false;
  const isLine = (one: number) =>
    kinds[one] === "paragraph" &&
    corpus.wordsOf(one) <= VALUE_WORDS &&
    !ENDS_SENTENCE.test(corpus.text(one)) &&
    !corpus.text(one).includes(": ") &&
    gaps[one].trim() === "";
  if (!ASKS.test(forms[sentence - 1])) return isLine(sentence) && isLine(sentence - 1);
  return kinds[sentence] === "paragraph" && owners[sentence] !== sentence - 1 && !ASKS.test(forms[sentence]);
}

/** Whether a sentence has left the one above it, and has another owner, or is a value that has left the one below too. */
function seemsMoved(versions: Versions, fresh: number): boolean {
  const old = versions.partners[fresh];
  if (old < 0 || versions.oldBeside(fresh, -1) === old) return false;
  return (
    !versions.haveSameOwner(old, fresh) || (versions.oldBeside(fresh, 1) !== old && isValue(versions, fresh))
  );
}

/** The steps that have changed their turn. Steps have an order, as titled clauses have not. */
function reorderedSteps(versions: Versions): Set<number> {
  const { partners, owners, forms, corpus } = versions;
  const steps = versions.freshes.filter(
    (one) => versions.isStep(one) && partners[one] >= 0 && versions.haveSameOwner(partners[one], one),
  );
  // "Open the cover." is as short as a title, but has an article.
  const articles = words(corpus.language.pack.claims?.determiners);
  const isTitle = (one: number) =>
    versions.kinds[one] === "heading" ||
    (owners[one + 1] === one && !articles.some((article) => forms[one].includes(` ${article} `)));
  const overtakes = (above: number, below: number) =>
    partners[above] > partners[below] && ![above, below].every(isTitle);
  // Of two that are out of order, the one that passed several has moved.
  const movers = (list: number[]) =>
    list.flatMap((step, k) => {
      if (!overtakes(step, list[k + 1])) return [];
      return overtakes(step, list[k + 2]) ? step : list[k + 1];
    });
  return new Set([...groupBy(steps, (step) => owners[step]).values()].flatMap(movers));
}

export function sentencesOf({ before, after }: Difference): number[] {
  return [before, after].filter((sentence) => sentence !== undefined);
}
