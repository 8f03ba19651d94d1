import type { LanguagePack as FullPack } from "../languages/full-pack.js";
import type { LanguagePack } from "../languages/pack.js";
import * as check from "../task/check.js";
import { languageOf, packs } from "./language.js";
import { fold } from "./words.js";

const FIELDS = ["code", "stopWords", "abbreviations", "negations", "stem"];
const INTERNAL_FIELDS: (keyof FullPack)[] = [
  "leadingAbbreviations",
  "closingAbbreviations",
  "numberAbbreviations",
  "sentenceStarters",
  "timeWords",
  "joiningWords",
  "speechVerbs",
  "beforeOrdinals",
  "afterOrdinals",
  "leadsOn",
  "carriesOn",
  "clauseOpeners",
  "questionWords",
  "phrases",
  "cues",
  "claims",
];

/** Makes a pack the one for its code, in this thread. Later changes to the object have no effect. */
export function registerLanguage(pack: LanguagePack): void {
  const isPublic = ([name]: [string, unknown]) => !INTERNAL_FIELDS.includes(name as keyof FullPack);
  const fields = check.isRecord(pack) ? Object.fromEntries(Object.entries(pack).filter(isPublic)) : pack;
  check.record(fields, "pack", FIELDS, "unknown-field");
  const words = (name: keyof LanguagePack) => check.list(check.text)(pack[name], `pack.${name}`);

  const given = check.text(pack.code, "pack.code");
  const code = given.length <= 3 && languageOf(given);
  if (!code) throw check.invalid("pack.code", 'a code of two or three letters, such as "pl"', given);
  const checked: FullPack = {
    ...pack,
    code,
    stopWords: words("stopWords").map(fold),
    abbreviations: words("abbreviations").map((word) => word.toLowerCase().replace(/\.$/, "")),
    stem: checkedStemmer(pack),
  };
  if (pack.negations !== undefined)
    checked.claims = { ...checked.claims, negations: words("negations").map(fold).join(" ") };
  packs.set(code, () => checked);
}

function checkedStemmer(pack: LanguagePack): LanguagePack["stem"] {
  const { stem } = pack;
  if (stem === undefined) return undefined;
  if (typeof stem !== "function") throw check.invalid("pack.stem", "a function", stem);
  return (word) => {
    const root: unknown = stem.call(pack, word);
    if (typeof root === "string") return root || word;
    throw check.invalid("pack.stem", "a function that returns a string", root ?? null);
  };
}
