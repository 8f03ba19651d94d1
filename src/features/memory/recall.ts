// The judge compares a new sentence with only a few read ones. So a task against a large memory need hold just those,
// and the counts of the rest, to get nearly the verdicts that the whole memory would give. The rules here follow
// `againstRead` in assembly/judge/judge.ts and what that calls; `npm run bench -- --only recall` measures how well.

import type { Unrecalled } from "../../engine/judge/judge.js";
import type { SourceDocument } from "../../task/document.js";
import { groupBy } from "../../task/group-by.js";
import type { Scan } from "../scan.js";
import { excerpt } from "./matches.js";
import type { Query, SentenceIndex } from "./sentence-index.js";

/** This many matches are compared word by word, and this many sentences on each side of the closest. */
const COMPARED = 4;
const NEIGHBOURS = 2;
/** A notice is told by its length, so an excerpt must not stand for a document of up to this many sentences. */
const NOTICE_SENTENCES = 6;

export interface Recalled {
  /** In the order of reading. Some are excerpts. */
  previous: SourceDocument[];
  unrecalled?: Unrecalled;
}

/** What a summary of `text` is judged against. The `wanted` documents come whole, and forgotten ones not at all. */
export function recall(
  index: SentenceIndex,
  text: Scan,
  wanted: readonly SourceDocument[],
  isRemembered: (document: SourceDocument) => boolean,
): Recalled {
  const { documents, documentStarts, owners } = index;
  const needed = new Set<number>();
  for (const query of index.queriesOf(text)) addNeeded(index, query, needed);

  const missing = new Set(wanted);
  const previous: SourceDocument[] = [];
  const recalled: number[] = [];
  const inOrder = [...Int32Array.from(needed).sort()];
  for (const [owner, some] of groupBy(inOrder, (sentence) => owners[sentence])) {
    const document = documents[owner];
    if (!isRemembered(document)) continue;
    const length = documentStarts[owner + 1] - documentStarts[owner];
    // Two versions of one text are told by their lengths and by each sentence's neighbours.
    const isWhole = missing.delete(document) || length <= NOTICE_SENTENCES || 2 * some.length >= length;
    const sentences = isWhole ? Array.from({ length }, (_, k) => documentStarts[owner] + k) : some;
    for (const sentence of sentences) recalled.push(sentence);
    const spans = sentences.map((sentence) => index.spanOf(sentence));
    previous.push(...(isWhole ? [document] : excerpt(document, spans)));
  }
  return { previous: [...previous, ...missing], unrecalled: index.without(recalled) };
}

/** Adds the read sentences that the judge would look at for one new sentence. */
function addNeeded(index: SentenceIndex, query: Query, needed: Set<number>): void {
  const { owners, documentStarts } = index;
  // A document's first sentence says whose figures it gives.
  const addWithOpening = (sentence: number) => needed.add(sentence).add(documentStarts[owners[sentence]]);
  const { closest, numbered } = index.search(query);
  for (const sentence of index.copiesOf(query)) addWithOpening(sentence);
  for (const { sentence } of numbered) addWithOpening(sentence);

  // `Evidence.isPromising`
  const size = query.terms.length;
  if (closest.length === 0 || 5 * (closest[0].overlap + 1) < 2 * size + Math.floor(size / 4)) return;
  for (const { sentence, overlap } of closest.slice(0, COMPARED)) {
    // `Search.isClose`
    if (3 * (overlap + 2) >= 2 * size) addWithOpening(sentence);
    else if (5 * overlap >= 2 * size || owners[sentence] === owners[closest[0].sentence])
      needed.add(sentence);
  }
  const best = closest[0].sentence;
  for (let sentence = best - NEIGHBOURS; sentence <= best + NEIGHBOURS; sentence++)
    if (owners[sentence] === owners[best]) needed.add(sentence);
}
