import { words as listed } from "../languages/lists.js";
import { LATIN, SCRIPTS, type Signature } from "../languages/signatures.js";
import { memoize } from "../task/memoize.js";
import type { Doc } from "../task/types.js";

/** The sample has this many characters, from the middles of a few documents. */
const SAMPLE = 2400;
const SAMPLED_DOCUMENTS = 6;
const LATIN_WORD = /[A-Za-zÀ-ÖØ-öø-ʯḀ-ỿ][-A-Za-zÀ-ÖØ-öø-ʯḀ-ỿ]*/g;
const POSSESSIVE = /['’]s\b/g;
/** Addresses and identifiers. */
const NOT_PROSE = /^(?:https?:|[!-~]*[@_\\][!-~]*$)/;
/** A name with particles, as in "Rio de Janeiro", which is spelled so in any language. */
const NAME =
  /(?<!\S)[A-ZÀ-Þ][a-zß-ɏ]+(?:(?: (?:d[aeiou]|d[ao]s|de[lnr]|l[ae]|v[ao]n)){1,2} [A-ZÀ-Þ][a-zß-ɏ]+)+/g;

/** To displace English, a language must score this much, in all and for the root of the number of words. */
const LEAST_SCORE = 1;
/** And this much to set one document apart from the others. */
const PLAIN_SCORE = 2.5;
const LEAST_SHARE = 0.4;
const ENGLISH_HEAD_START = 0.5;
const FEWEST_WORDS = 3;
/** What a word scores for one of a language's fragments, where a common word scores 1. */
const FRAGMENT_SCORE = 0.5;

const KNOWN = new Set([...LATIN, ...SCRIPTS.flatMap(([, , languages]) => languages)].map(([code]) => code));

/** The code of the documents' main language, or "en" when in doubt. */
export function detectLanguage(documents: readonly Doc[]): string {
  return detect(documents, LEAST_SCORE) ?? "en";
}

/**
 * The code of a text's language, if that is plainly not the `expected` one. A language without a signature is trusted.
 * @internal
 */
export function otherLanguageOf(text: string, expected: string): string | undefined {
  const code = KNOWN.has(expected) ? detect([text], PLAIN_SCORE) : undefined;
  return code === expected ? undefined : code;
}

function detect(documents: readonly Doc[], leastScore: number): string | undefined {
  const sample = sampleOf(documents).replace(NAME, "").replace(POSSESSIVE, "");
  const words = sample.match(LATIN_WORD) ?? [];
  const [languages, letters] = mainScript(sample);
  // Letters against words, as one Chinese character says as much as several Latin ones.
  if (letters > 2 * words.length) return best(languages, sample.toLowerCase().split(/[\s,.،।、，。]+/)).code;

  // Names tell nothing, so only single letters and words in lower case count, unless there are none.
  const isShouted = !words.some((word) => /[a-z]/.test(word));
  const plain = words.filter((word) => isShouted || word.length === 1 || word === word.toLowerCase());
  if (words.length < FEWEST_WORDS || plain.length <= words.length / 4) return undefined;
  const { code, score } = best(
    LATIN,
    plain.map((word) => word.toLowerCase()),
  );
  return score >= Math.max(leastScore, LEAST_SHARE * Math.sqrt(words.length)) ? code : undefined;
}

/** The languages of the commonest script other than Latin, and the number of its letters. */
function mainScript(sample: string): [Signature[], number] {
  const counts = SCRIPTS.map(() => 0);
  for (const letter of sample.match(/[\u0370-\ud7a3]/g) ?? []) {
    const code = letter.charCodeAt(0);
    const script = SCRIPTS.findIndex(([first, last]) => code >= first && code <= last);
    if (script >= 0) counts[script]++;
  }
  const most = Math.max(...counts);
  return [SCRIPTS[counts.indexOf(most)][2], most];
}

const listsOf = memoize(([, common, fragments]: Signature) => [listed(common), listed(fragments)]);

/** A word that comes again and again, such as a variable or a unit, counts less each time. */
function best(languages: Signature[], words: string[]): { code: string; score: number } {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const distinct = `_${[...counts.keys()].join("_")}_`;
  const scored = languages.map((signature) => {
    const [code] = signature;
    const [common, fragments] = listsOf(signature);
    let score = code === "en" ? ENGLISH_HEAD_START : 0;
    // A single letter is a word of many languages, and a label in all.
    for (const word of common) score += Math.sqrt(counts.get(word) ?? 0) / (word.length > 1 ? 1 : 2);
    for (const fragment of fragments)
      if (distinct.includes(fragment))
        score += FRAGMENT_SCORE * Math.sqrt(distinct.split(fragment).length - 1);
    return { code, score };
  });
  return scored.reduce((first, other) => (other.score > first.score ? other : first));
}

function sampleOf(documents: readonly Doc[]): string {
  const step = Math.ceil(documents.length / SAMPLED_DOCUMENTS);
  const chosen = documents.filter((_, index) => index % step === 0);
  const length = Math.floor(SAMPLE / chosen.length);
  const middles = chosen.map((document) => {
    const text = typeof document === "string" ? document : document.text;
    const start = Math.max(0, (text.length - length) >> 1);
    return text.slice(start, start + length);
  });
  const chunks = middles.join(" ").normalize().split(/\s+/);
  return chunks.filter((chunk) => !NOT_PROSE.test(chunk)).join(" ");
}
