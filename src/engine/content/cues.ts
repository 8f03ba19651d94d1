import type { Corpus } from "../../text/corpus.js";

/** In the order of their bits in assembly/content/layout.ts, which follow one for each weekday. */
const KINDS = ["today", "past", "personal", "speech", "hedges", "events"] as const;
const TOPIC = 1 << (7 + KINDS.length);

/** For each term of the corpus, the bits of the lists that hold it. */
export function termKinds(corpus: Corpus, topic: readonly number[]): Int32Array {
  const kinds = new Int32Array(corpus.termCount);
  for (const term of topic) kinds[term] = TOPIC;
  const { cues } = corpus.language.pack;
  if (!cues) return kinds;
  const mark = (term: number, bit: number) => {
    if (term >= 0) kinds[term] |= 1 << bit;
  };
  corpus.vocabulary.find(cues.weekdays).forEach(mark);
  for (const [k, kind] of KINDS.entries())
    for (const term of corpus.vocabulary.find(cues[kind])) mark(term, 7 + k);
  return kinds;
}

/** The topic's terms without the words that only ask. */
export function subjectOf(corpus: Corpus, topic: readonly number[]): number[] {
  const requests = corpus.vocabulary.find(corpus.language.pack.cues?.requests ?? "");
  return topic.filter((term) => !requests.includes(term));
}
