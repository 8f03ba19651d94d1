import type { ClaimWords } from "./claim-words.js";
import type { LanguagePack as FullPack } from "./full-pack.js";
import { anyOf, capitalised, counted, words } from "./lists.js";
import { numberWordsToDigits, withDecimalPoints } from "./numerals.js";
import type { LanguagePack } from "./pack.js";
import type { Style } from "./style.js";
import { isReordering } from "./word-order.js";

/** A language with spaces, capitals and a decimal comma. Each list is words with white space between. */
interface Description {
  code: string;
  stem(word: string): string;
  /** Fillers, ties, joiners and pronouns are stop words too, and number words never are. */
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
  /** All seven, from Sunday. */
  weekdays: string;
  today: string;
  /** Opening words that lean on the sentence before. */
  pointsBack: string;
  /** A pattern, in lower case, for the start of a site's own messages. */
  notices: string;
  claims: Partial<ClaimWords>;
}

const NEVER = /$./;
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
    claims.ties,
    claims.joiners,
    claims.turns,
    claims.subordinators,
    language.articles,
  );
  const stopWords = [
    ...new Set([...list(language.stopWords, claims.pronouns, claims.reporters), ...linking]),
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
    clauseOpeners: list(claims.joiners, claims.turns, claims.pronouns),
    sentenceStarters: [...linking, ...list(language.pointsBack, language.today, claims.pronouns)].map(
      capitalised,
    ),
    joiningWords: linking,
    timeWords: list(language.weekdays, claims.months),
    style: styleOf(language),
    cues: {
      weekdays: language.weekdays,
      today: language.today,
      past: claims.months ?? "",
      hedges: claims.modals ?? "",
      speech: "",
      personal: "",
      events: "",
      requests: "",
    },
    claims: {
      foreign: /[^\P{L}\p{sc=Latn}]{2}/u,
      isReordering,
      // Stems lose tense, person and case, and "will open" is no repeat of "opened".
      tenseOf: (word) => word.slice(stem(word).length),
      numbers,
      scales,
      ...claims,
      days: list(language.weekdays, language.today, claims.days).join(" "),
      units: `${UNITS}, ${claims.units}`,
      rewrite: rewriter(language, elisions),
    },
  };
  return pack;
}

function rewriter(
  language: Description,
  elisions: ReadonlyMap<string, string>,
): (sentence: string) => string {
  const { claims } = language;
  const toDigits = numberWordsToDigits({
    numbers: counted(language.numbers),
    scales: counted(language.scales),
    joiners: words(language.numberJoiners),
  });
  const month = new RegExp(
    `(?:(?<=\\d)(?:\\.|er|º|\\s+de)\\s+|(?<!\\p{L}))(${anyOf(words(claims.months))})(?!\\p{L})`,
    "giu",
  );
  const inFull = (found: string, short: string) => {
    const full = elisions.get(short.toLowerCase());
    return full ? `${full} ` : found;
  };
  return (sentence) => {
    const text = sentence.normalize().replace(/(?<!\p{L})(\p{L}{1,7})['’](?=[\p{L}\d])/gu, inFull);
    // A month is known by its capital, and its day by standing next to it.
    return toDigits(withDecimalPoints(claims.rewrite?.(text) ?? text)).replace(
      month,
      (_, name) => ` ${capitalised(name)}`,
    );
  };
}

function styleOf({ notices, pointsBack, claims }: Description): Style {
  const opening = (list?: string) => new RegExp(`^${anyOf(words(list))}[ ,]`);
  return {
    notice: new RegExp(`^(?:${notices})`),
    pointsBack: opening(pointsBack),
    carriesOn: opening(claims.turns),
    furniture: [],
    credit: /^(?:Foto|Photo|Bild|Фото) ?:/,
    unnamedSpeaker: NEVER,
    // With no list of verbs, any sentence may have one.
    verb: /^/,
  };
}
