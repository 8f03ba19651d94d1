import type { Doc } from "../../task/types.js";

/** The sample has this many characters, from the middles of a few documents. */
const SAMPLE = 2400;
const SAMPLED_DOCUMENTS = 6;
const WORD = /[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ][-A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]*/g;
/** Addresses and identifiers. */
const NOT_PROSE = /^(?:https?:|[!-~]*[@_\\][!-~]*$)/;
/** A name with particles, as in "Rio de Janeiro", which is spelled so in any language. */
const NAME =
  /(?<!\S)[A-ZÀ-Þ][a-zß-ɏ]+(?:(?: (?:d[aeiou]|d[ao]s|de[lnr]|l[ae]|v[ao]n)){1,2} [A-ZÀ-Þ][a-zß-ɏ]+)+/g;

/** Words that are common in English only, and words that are common in other languages only. */
const ENGLISH =
  /^(?:the|and|that|with|this|from|were|have|has|been|which|they|their|would|it|its|you|not|said|she|his)$/;
const FOREIGN =
  /^(?:de[lnrst]?|l[aeo]s?|e[lnt]?|y|que|un[ae]?|por|con|se|d[aiou]|das|dos|uma|os?|em|ao|foi|para|il|che|non|ha|sono|est|sont|au|pas|die|und|ist|sind|eine?|nicht|im|mit|wurden?|het|een|van|niet|zijn|op|och|att|inte|og|ikke|er|yang|dan|tidak|n[aei]|nie|j[ae]|ei|[wy]a|ang|ng|ve|bir)$/;
/** The share of the words from which either kind counts. */
const SHARE = 0.05;
const FEWEST_WORDS = 3;
/** Another language must outscore English by this factor. */
const MARGIN = 1.05;

/** The code of the documents' main language, or "en" when in doubt. */
export async function detectLanguage(documents: readonly Doc[]): Promise<string> {
  const sample = sampleOf(documents).replace(NAME, "");
  const words = sample.match(WORD) ?? [];
  // Letters against words, as one Chinese character says as much as several Latin ones.
  const isLatin = (sample.match(/[\u0370-\u1dff\u3041-\ud7ff]/g)?.length ?? 0) <= 2 * words.length;
  // The library takes longer to load than a summary does, and takes many a list of names for Spanish.
  if (isLatin && !mayBeForeign(words)) return "en";

  const { eld } = await import("eld/extrasmall");
  const result = eld.detect(isLatin ? sample : sample.replace(/[A-Za-z]+/g, " "));
  const scores = result.getScores();
  return scores[result.language] > MARGIN * (scores.en ?? 0) ? result.language : "en";
}

/** Names tell nothing, so only words in lower case count by their accents, and a run of names not at all. */
function mayBeForeign(words: readonly string[]): boolean {
  const folded = words.map((word) => word.toLowerCase());
  const isShouted = !words.some((word) => /[a-z]/.test(word));
  const plain = words.filter((word, at) => isShouted || word === folded[at]);
  const share = (some: readonly string[], pattern: RegExp) =>
    some.filter((word) => pattern.test(word)).length / words.length;
  if (words.length < FEWEST_WORDS || plain.length <= words.length / 4) return false;
  const foreign = share(folded, FOREIGN) + share(plain, /[À-ỿ]/);
  return foreign >= SHARE && foreign > share(folded, ENGLISH);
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
