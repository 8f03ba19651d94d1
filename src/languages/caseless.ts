import type { ClaimWords } from "./claim-words.js";
import type { LanguagePack as FullPack } from "./full-pack.js";
import { words } from "./lists.js";
import type { LanguagePack } from "./pack.js";

interface Description
  extends Pick<FullPack, "code" | "stem" | "leadsOn" | "carriesOn" | "clauseOpeners" | "questionWords"> {
  stopWords: string;
  titles?: string;
  claims: Partial<ClaimWords>;
}

/** The lists are matched against folded words, in which some Thai and Devanagari letters are taken apart. */
const folded = (list = "") => words(list.normalize("NFKC"));

/**
 * A pack for a script without capitals. These languages also negate within a word, which no list can cover, so
 * a repeat must have every word of the sentence that it repeats.
 */
export function caseless({ stopWords, titles, claims, ...rest }: Description): LanguagePack {
  const pack: FullPack & LanguagePack = {
    ...rest,
    stopWords: folded(stopWords),
    abbreviations: [],
    leadingAbbreviations: words(titles),
    negations: folded(claims.negations?.replaceAll("*", "")),
    claims: { ...claims, negatesWithinWords: true },
  };
  return pack;
}
