// English regional spellings and typos. One letter often makes another word, as in "trail" and "trial", so a typo must
// be no word at all, and one slip from a common one.
import type { Corpus } from "../../text/corpus.js";
import { STOP, termOf } from "../../text/tokens.js";
import { LOOK_ALIKES } from "../../wasm/generated/look-alikes.js";

/** Each rewrites a British spelling as the American one. What it makes of other words does not matter. */
const REGIONAL: [RegExp, string][] = [
  [/(?<=.{3})our/, "or"],
  [/(?<=.{3}[iy])s(?=e|ing|ation)/, "z"],
  [/(?<=cent|met|lit|theat|fib|calib)re(?=s?$)/, "er"],
  [/(?<=lic|def|off|pret)ence/, "ense"],
  [
    /(?<=.{3}log)ue(?=s?$)|(?<=gram)me(?=s?$)|(?<=dg)e(?=ment)|(?<=.{3}el|fulfil|enrol)l(?=ed|ing|er|ment|ation|$)/,
    "",
  ],
  [/^grey/, "gray"],
];
/** In lower case, as a name is not. Shorter words are too close to each other. */
const CHECKED = /^[a-z]{5,30}$/;
/** The vowel of such an ending tells sulfate from sulfite, and no dictionary has all such words. */
const SUFFIX = /^.(?:[dnst]es?|l|n)$/;

export function isRespelling(corpus: Corpus, one: string, other: string): boolean {
  const american = (word: string) => REGIONAL.reduce((form, rule) => form.replace(...rule), word);
  if (american(one) === american(other)) return /^[a-z]+$/.test(one);
  if (!CHECKED.test(one) || !CHECKED.test(other) || !isSlip(one, other)) return false;
  const { core } = corpus.workspace;
  const tokens = corpus.tokensOf(`${one} ${other}`);
  // The stemmer reads "occured" as "occurred".
  const undoubled = (word: string) => word.replace(/([^aeiou])\1(?=ed$|ing$)/, "$1");
  if (termOf(tokens[0]) === termOf(tokens[1])) return undoubled(one) === undoubled(other);
  const unknown = tokens.filter(
    (token) => !(token & STOP) && core.synonymClassOf(corpus.pointer, termOf(token)) < 0,
  );
  return unknown.length === 1 && !corpus.vocabulary.find(LOOK_ALIKES).includes(termOf(unknown[0]));
}

/** After the first letter: one more, two that have changed places, or another vowel. */
function isSlip(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  const at = [...long].findIndex((letter, k) => letter !== short[k]);
  if (at <= 0) return false;
  if (short.length < long.length) return short.slice(at) === long.slice(at + 1);
  if (short.slice(at + 1) === long.slice(at + 1))
    return !SUFFIX.test(long.slice(at)) && /^[aeiou]+$/.test(short[at] + long[at]);
  return short.slice(at) === long[at + 1] + long[at] + long.slice(at + 2);
}
