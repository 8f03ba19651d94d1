import type { ClaimWords } from "./claim-words.js";
import type { LanguagePack as FullPack } from "./full-pack.js";
import { capitalised, counted, words } from "./lists.js";
import type { LanguagePack } from "./pack.js";
import type { Phrases } from "./phrases.js";

/** A language with spaces, capitals and a decimal comma. Each list is words with white space between. */
interface Description {
  code: string;
  stem(word: string): string;
  /** Fillers, prepositions, joiners and pronouns are stop words too, and number words never are. */
  stopWords: string;
  /** Words that lose their vowel and join the next with an apostrophe, each with its full form: "l:le". */
  elisions?: string;
  /** As `LanguagePack` has them, where `titles` are the leading ones. */
  abbreviations: string;
  titles: string;
  closingAbbreviations: string;
  numberAbbreviations: string;
  beforeOrdinals?: string;
  afterOrdinals?: string;
  /** For `counted`. */
  numbers: string;
  scales: string;
  numberJoiners: string;
  /** Number words that are articles too, and so stay stop words. */
  articles: string;
  weekdays: string;
  today: string;
  /** Opening words that lean on the sentence before. */
  pointsBack: string;
  /** Phrases, with commas between, that open a site's own messages. */
  notices: string;
  headings: Pick<Phrases, "keyHeadings" | "closingHeadings">;
  /** Joiners that mark a contrast ("but"), and those that start a clause which is true on its own ("because"). */
  turns: string;
  subordinators: string;
  pronouns: string;
  claims: Partial<ClaimWords>;
}

const UNITS = "km, m, cm, mm, kg, mg, ml, °";

export function european(language: Description): LanguagePack {
  const { claims } = language;
  const list = (...lists: (string | undefined)[]) => words(lists.join(" ").replaceAll(",", " "));
  const elisions = new Map(words(language.elisions).map((pair) => pair.split(":") as [string, string]));
  const stem = (word: string) => {
    const cut = word.indexOf("'");
    return language.stem(cut > 0 && elisions.has(word.slice(0, cut)) ? word.slice(cut + 1) : word) || word;
  };
  const [numbers, scales] = [counted(language.numbers), counted(language.scales)];
  const articles = words(language.articles);
  const linking = list(
    claims.fillers,
    claims.prepositions,
    claims.joiners,
    language.turns,
    language.subordinators,
    language.articles,
  );
  const stopWords = [
    ...new Set([...list(language.stopWords, language.pronouns, claims.reporters), ...linking]),
  ].filter(
    (word) => articles.includes(word) || !(Object.hasOwn(numbers, word) || Object.hasOwn(scales, word)),
  );
  const withElisions = (some: string[]) => [
    ...some,
    ...some
      .filter((word) => /^[aeiouyhàâéèê]/.test(word))
      .flatMap((word) => [...elisions.keys()].map((short) => `${short}'${word}`)),
  ];

  const pack: FullPack & LanguagePack = {
    code: language.code,
    stem,
    stopWords: withElisions(stopWords),
    abbreviations: withElisions(words(language.abbreviations)),
    negations: words(claims.negations),
    leadingAbbreviations: withElisions(words(language.titles)),
    closingAbbreviations: words(language.closingAbbreviations),
    numberAbbreviations: withElisions(words(language.numberAbbreviations)),
    beforeOrdinals: words(language.beforeOrdinals),
    afterOrdinals: words(language.afterOrdinals),
    clauseOpeners: list(claims.joiners, language.turns, language.pronouns),
    sentenceStarters: [...linking, ...list(language.pointsBack, language.today, language.pronouns)].map(
      capitalised,
    ),
    joiningWords: linking,
    timeWords: list(language.weekdays, claims.months),
    phrases: {
      notices: language.notices.replaceAll(", ", "\n"),
      credits: "foto|photo|bild|фото :",
      pointsBack: list(language.pointsBack, language.turns).join("|"),
      ...language.headings,
    },
    claims: {
      ...claims,
      hasDecimalComma: true,
      numbers,
      scales,
      numberJoiners: language.numberJoiners,
      // An elided word is read as its full form.
      spellings: [claims.spellings, ...Array.from(elisions, ([short, full]) => `${full} ${short}'*`)].join(
        ",",
      ),
      joiners: list(claims.joiners, language.turns, language.subordinators).join(" "),
      days: list(language.weekdays, language.today, claims.days).join(" "),
      units: `${UNITS}, ${claims.units}`,
    },
  };
  return pack;
}
