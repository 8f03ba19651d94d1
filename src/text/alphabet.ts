import { Stemmer } from "../../assembly/index/parts.js";
import type { Phrases } from "../languages/phrases.js";
import type { Alphabet } from "../wasm/text.js";
import { DIGIT, is } from "./characters.js";
import type { Language } from "./language.js";
import { fold } from "./words.js";

/** In the order of their bits in assembly/outline/phrases.ts. */
const PHRASE_LISTS: (keyof Phrases)[] = [
  "notices",
  "mentions",
  "credits",
  "labels",
  "pointsBack",
  "standsAlone",
  "personPronouns",
  "pointsAway",
  "introductions",
  "verbs",
  "keyHeadings",
  "closingHeadings",
  "findings",
  "stamps",
  "thingPronouns",
  "persons",
  "beforeThings",
  "vague",
  "adds",
  "days",
  "direct",
  "states",
  "definite",
];

/** A language as the core takes it. */
export function alphabetOf({ pack, abbreviations }: Language): Alphabet {
  const { stem, runIns } = pack;
  const splitting = [
    pack.abbreviations,
    pack.leadingAbbreviations,
    pack.closingAbbreviations,
    pack.nameAbbreviations,
    pack.numberAbbreviations,
    abbreviations,
    pack.sentenceStarters,
    pack.timeWords,
    pack.joiningWords,
    pack.speechVerbs,
    pack.beforeOrdinals,
    pack.afterOrdinals,
    pack.leadsOn,
    pack.carriesOn,
    pack.clauseOpeners,
    runIns?.starters,
    runIns?.lettered,
    runIns?.bylineOpeners,
    runIns?.roles,
    runIns?.credits,
    runIns?.auxiliaries,
    runIns?.descriptors,
  ];
  // The splitter sees the text as it was typed, so its words are listed with composed and decomposed accents.
  const inBothForms = (list: string) => {
    const decomposed = list.normalize("NFD");
    return decomposed === list ? list : `${list} ${decomposed}`;
  };
  // A caller's stop word with a space in it is no word, and a zero would end the list.
  const stopWords = pack.stopWords.filter((word) => !word.includes(" ")).join(" ");
  const lists = [stopWords, ...splitting.map((list = []) => inBothForms(list.join(" ")))];
  return {
    stemmer: pack.stemsInCore ? Stemmer.Core : stem ? Stemmer.Pack : Stemmer.None,
    lists: lists.map((list) => list.replaceAll("\0", "")),
    phrases: PHRASE_LISTS.map((name) => pack.phrases?.[name] ?? ""),
    forms(spelling) {
      const folded = fold(spelling);
      return [folded, stem && !is(folded, 0, DIGIT) ? stem(folded).replaceAll("\0", "") || folded : folded];
    },
  };
}
