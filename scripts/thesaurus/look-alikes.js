// The rare English words that are one slip from a common one, as "statute" is from "statue". The thesaurus has only
// the common words, so without this list src/features/changes/spelling.ts would take these for typos.
import tokens from "gpt-tokenizer/bpeRanks/cl100k_base";
import { stem } from "porter2";
import { readWordNet } from "./wordnet.js";

/** WordNet has no "shall" or "whereas", and a tokenizer has. Past this rank it has "recieve" too. */
const WELL_SPELLED = 30_000;

/** A lemma with the endings that its class takes. */
function formsOf({ lemma, synset: [wordClass] }) {
  const roots = [lemma.replace(/e$/, ""), lemma.replace(/(?<=[^aeiou][aeiou])[bdglmnprt]$/, "$&$&")];
  const plural = lemma.replace(/(?<=s|x|ch|sh)$/, "e").replace(/(?<=[^aeiou])y$/, "ie");
  const tenses =
    wordClass === "v"
      ? roots.flatMap((root) => [`${root.replace(/(?<=[^aeiou])y$/, "i")}ed`, `${root}ing`])
      : [];
  return [lemma, ...tenses, ...("nv".includes(wordClass) ? [`${plural}s`] : [])];
}

const places = (word) => Array.from(word.slice(1), (_, k) => k + 1);
const shortened = (word) => places(word).map((at) => word.slice(0, at) + word.slice(at + 1));
const swapped = (word) =>
  places(word).map((at) => word.slice(0, at) + word.charAt(at + 1) + word[at] + word.slice(at + 2));
const revowelled = (word) =>
  places(word).flatMap((at) =>
    /[aeiou]/.test(word[at])
      ? Array.from("aeiou", (vowel) => word.slice(0, at) + vowel + word.slice(at + 1))
      : [],
  );

/** `table` is the thesaurus. */
export function lookAlikesSource(table) {
  const { senses, synsets } = readWordNet();
  const stems = new Set(table.map((word) => word.stem));
  // A name has a capital, and is never taken for a typo.
  const lemmas = senses.filter(({ lemma, synset }) => synsets.get(synset).lemmas.includes(lemma));
  const everyday = tokens.slice(0, WELL_SPELLED).flatMap((token) => (token[0] === " " ? token.slice(1) : []));
  const words = [...new Set([...lemmas.flatMap(formsOf), ...everyday])].filter((word) =>
    /^[a-z]{5,}$/.test(word),
  );
  const common = new Set(words.filter((word) => stems.has(stem(word))));
  const commonShortened = new Set([...common].flatMap(shortened));
  const isNear = (word) =>
    commonShortened.has(word) ||
    [shortened, swapped, revowelled].some((slip) => slip(word).some((one) => common.has(one)));
  const rare = words.filter((word) => !common.has(word) && isNear(word)).sort();
  return `// Written by scripts/thesaurus/look-alikes.js, from WordNet 3.1. Copyright 2011 by Princeton University.
export const LOOK_ALIKES: string = "${[...new Map(rare.map((word) => [stem(word), word])).values()].join(" ")}";\n`;
}
