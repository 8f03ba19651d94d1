import type { TextMethod } from "./method.js";

/** Baseline 1 of Li, Du and Shen, section 8.3.1: the most recent document from its start, then the next. */
export const lead: TextMethod<Record<never, never>> = {
  parameters: {},
  start({ corpus, documentStarts }) {
    const { documents, readDocuments, readCount, currentCount } = corpus;
    const timeOf = (d: number) =>
      Number.isNaN(documents[d].time) ? Number.MIN_SAFE_INTEGER : documents[d].time;
    const newestFirst = [...documents.keys()]
      .slice(readDocuments)
      .sort((a, b) => timeOf(b) - timeOf(a) || b - a);
    const scores = new Float64Array(currentCount);
    let place = 0;
    for (const d of newestFirst) {
      for (let i = documentStarts[d]; i < documentStarts[d + 1]; i++) scores[i - readCount] = 1 / ++place;
    }
    return () => ({ scores });
  },
};
