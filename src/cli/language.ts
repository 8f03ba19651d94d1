import type { Doc } from "../types.js";

/** The sample is this many characters from the middle of each of a few documents. */
const SAMPLE = 2400;
const SAMPLED_DOCUMENTS = 6;
/** Common in English and not in the other languages of the Latin script. */
const ENGLISH = new Set(
  "the and of that with this from were have has been which they their would are it its you not be said she his".split(
    " ",
  ),
);
const ENGLISH_SHARE = 0.06;
/** In plain ASCII, another language must outscore English by this factor, and on this many words. */
const MARGIN = 1.2;
const FEWEST_WORDS = 4;
/** Addresses, paths and identifiers. */
const NOT_PROSE = /^(?:https?:|[!-~]*[@_\\][!-~]*$)/;

/** The code of the documents' main language, and "en" when in doubt. */
export async function detectLanguage(documents: readonly Doc[]): Promise<string> {
  const sample = sampleOf(documents);
  const words = sample.toLowerCase().match(/[a-zß-ɏ]+/g) ?? [];
  const otherScripts = sample.match(/[\u0370-\u1dff\u3041-\ud7ff]/g)?.length ?? 0;
  const isLatin = otherScripts <= words.length;
  const isAscii = isLatin && !/[À-ÖØ-öø-ɏ]/.test(sample);
  // The library takes longer to load than a summary does, so plain English is spared it.
  if (isLatin && words.filter((word) => ENGLISH.has(word)).length >= ENGLISH_SHARE * words.length)
    return "en";
  if (isAscii && words.length < FEWEST_WORDS) return "en";

  const { eld } = await import("eld/extrasmall");
  const result = eld.detect(isLatin ? sample : sample.replace(/[A-Za-z]+/g, " "));
  const scores = result.getScores();
  const lead = (scores[result.language] ?? 0) / (scores.en ?? 0);
  return result.language && !(isLatin && lead < (isAscii ? MARGIN : 1.05)) ? result.language : "en";
}

function sampleOf(documents: readonly Doc[]): string {
  const texts = documents.map((document) => (typeof document === "string" ? document : document.text));
  const step = Math.ceil(texts.length / SAMPLED_DOCUMENTS);
  const chosen = texts.filter((_, index) => index % step === 0);
  const length = Math.floor(SAMPLE / chosen.length);
  const middle = (text: string) => text.slice(Math.max(0, (text.length - length) >> 1)).slice(0, length);
  return chosen
    .map(middle)
    .join("\n")
    .normalize()
    .split(/\s+/)
    .filter((word) => !NOT_PROSE.test(word))
    .join(" ");
}
