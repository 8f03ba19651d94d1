import { ENDS_SENTENCE } from "../../text/structure/parts.js";
import { cosmeticTest } from "./cosmetic.js";
import { pairEdits, VALUE_WORDS } from "./edits.js";
import { matchUnchanged } from "./unchanged.js";
import type { Versions } from "./versions.js";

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
  pairEdits(versions);
  versions.settleOwners();
  let isCosmetic: ReturnType<typeof cosmeticTest> | undefined;
  const differences: Difference[] = versions.unmatched()[0].map((before) => ({ before }));
  for (let after = corpus.readCount; after < corpus.count; after++) {
    const before = partners[after];
    if (before < 0) differences.push({ after });
    if (before < 0 || resplit.has(after)) continue;
    const isRetyped = forms[before] !== forms[after];
    if (isRetyped) isCosmetic ??= cosmeticTest(versions);
    const isEdited = isRetyped && !isCosmetic?.(before, after);
    const isMoved = !versions.haveSameOwner(before, after) || isStrayValue(versions, after);
    if (isRetyped || isMoved)
      differences.push({ before, after, isEdited, isMoved, isCosmetic: !isEdited && !isMoved });
  }
  return differences;
}

/** A short line such as "Open" under "Ridge Trail", which means nothing without the line above. */
export function isValueLine(versions: Versions, sentence: number): boolean {
  const { corpus } = versions;
  const isLine = (one: number) =>
    corpus.document[one] === corpus.document[sentence] &&
    versions.kindOf(one) === "paragraph" &&
    corpus.words[one] <= VALUE_WORDS &&
    !ENDS_SENTENCE.test(corpus.text(one)) &&
    versions.gapBefore(one).trim() === "";
  return isLine(sentence) && isLine(sentence - 1);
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
