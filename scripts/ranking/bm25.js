import { stem } from "porter2";

const K1 = 1.2;
const B = 0.75;

/** Okapi BM25 over sentences, on Porter stems in English and on the first six letters elsewhere. */
export function bm25(sentences, language) {
  const segmenter = new Intl.Segmenter(language, { granularity: "word" });
  const termsOf = (text) =>
    [...segmenter.segment(text.toLowerCase())]
      .filter(({ isWordLike }) => isWordLike)
      .map(({ segment }) => (language === "en" ? stem(segment) : segment.slice(0, 6)));
  const rows = sentences.map(({ text }) => termsOf(text));
  const meanLength = rows.flat().length / rows.length;
  const holders = new Map();
  for (const term of rows.flatMap((row) => [...new Set(row)]))
    holders.set(term, (holders.get(term) ?? 0) + 1);

  /** The sentences, best first. */
  return (question) => {
    const terms = [...new Set(termsOf(question))].filter((term) => holders.has(term));
    const scores = rows.map((row) =>
      terms.reduce((sum, term) => {
        const count = row.filter((other) => other === term).length;
        const rarity = Math.log(1 + (rows.length - holders.get(term) + 0.5) / (holders.get(term) + 0.5));
        return sum + (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * row.length) / meanLength));
      }, 0),
    );
    return [...rows.keys()].sort((a, b) => scores[b] - scores[a]).map((index) => sentences[index]);
  };
}
