import { Stemmer } from "../../assembly/index/parts.js";
import * as List from "../../assembly/text/lists.js";
import type { Phrases } from "../languages/phrases.js";
import type { Alphabet } from "../wasm/text.js";
import { opensWithDigit } from "./characters.js";
import type { Language } from "./language.js";
import { fold } from "./words.js";

const PHRASE_NAMES = Object.values(List.Phrase).filter(
  (name) => typeof name === "string",
) as (keyof Phrases)[];

/** A language as the core takes it. */
export function alphabetOf({ pack, abbreviations }: Language): Alphabet {
  const { stem, runIns } = pack;
  // Whole numbers as keys are listed in ascending order.
  const splitting = Object.values({
    [List.PLAIN_ABBREVIATION]: pack.abbreviations,
    [List.LEADING_ABBREVIATION]: pack.leadingAbbreviations,
    [List.CLOSING_ABBREVIATION]: pack.closingAbbreviations,
    [List.NAME_ABBREVIATION]: pack.nameAbbreviations,
    [List.NUMBER_ABBREVIATION]: pack.numberAbbreviations,
    [List.CALLERS_ABBREVIATION]: abbreviations,
    [List.SENTENCE_STARTER]: pack.sentenceStarters,
    [List.TIME_WORD]: pack.timeWords,
    [List.JOINING_WORD]: pack.joiningWords,
    [List.SPEECH_VERB]: pack.speechVerbs,
    [List.BEFORE_ORDINAL]: pack.beforeOrdinals,
    [List.AFTER_ORDINAL]: pack.afterOrdinals,
    [List.LEADS_ON]: pack.leadsOn,
    [List.CARRIES_ON]: pack.carriesOn,
    [List.CLAUSE_OPENER]: pack.clauseOpeners,
    [List.RUN_IN_STARTER]: runIns?.starters,
    [List.LETTERED]: runIns?.lettered,
    [List.BYLINE_OPENER]: runIns?.bylineOpeners,
    [List.BYLINE_ROLE]: runIns?.roles,
    [List.CREDIT_LABEL]: runIns?.credits,
    [List.AUXILIARY]: runIns?.auxiliaries,
    [List.DESCRIPTOR]: runIns?.descriptors,
  });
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
    phrases: PHRASE_NAMES.map((name) => pack.phrases?.[name] ?? ""),
    forms(spelling) {
      const folded = fold(spelling);
      return [folded, stem && !opensWithDigit(folded) ? stem(folded).replaceAll("\0", "") || folded : folded];
    },
  };
}
