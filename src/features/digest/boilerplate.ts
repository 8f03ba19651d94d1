import { type Scan, textOf } from "../scan.js";

/** A longer run of shared sentences is a report that several have copied. */
const LONGEST_RUN = 3;
/** How many different documents must share it. More for an opening, as reports of one event can open alike. */
const FEWEST_CLOSING = 3;
const FEWEST_OPENING = 5;

/** The sentences with which several documents close or open, such as a call to subscribe. Never all of a document. */
export function findBoilerplate(scan: Scan): Set<number> {
  const { documents, documentStarts } = scan;
  const found = new Set<number>();
  for (const [step, fewest] of [
    [-1, FEWEST_CLOSING],
    [1, FEWEST_OPENING],
  ]) {
    const edges = documents.map((_, document) => {
      const [first, end] = [documentStarts[document], documentStarts[document + 1]];
      const length = Math.min(LONGEST_RUN + 1, end - first);
      return Array.from({ length }, (_, k) => (step > 0 ? first : end - 1) + step * k);
    });
    const holders = new Map<string, Set<string>>();
    for (const sentence of edges.flat()) {
      const text = textOf(scan, sentence);
      holders.set(
        text,
        (holders.get(text) ?? new Set<string>()).add(documents[scan.document[sentence]].text),
      );
    }
    for (const edge of edges) {
      const own = edge.findIndex((sentence) => (holders.get(textOf(scan, sentence))?.size ?? 0) < fewest);
      for (const sentence of edge.slice(0, Math.max(own, 0))) found.add(sentence);
    }
  }
  return found;
}

/**
 * The sentences of `boilerplate` that may not be quoted. The last story that has a piece may quote it, in case it is
 * news after all. Each story is a list of documents.
 */
export function barBoilerplate(
  scan: Scan,
  boilerplate: ReadonlySet<number>,
  stories: number[][],
): Set<number> {
  const storyOfDocument = new Map(
    stories.flatMap((members, story) => members.map((member) => [member, story])),
  );
  const storyOf = (sentence: number) => storyOfDocument.get(scan.document[sentence]) ?? 0;
  const inOrder = [...boilerplate].sort((a, b) => storyOf(a) - storyOf(b));
  const lastStory = new Map(inOrder.map((sentence) => [textOf(scan, sentence), storyOf(sentence)]));
  return new Set(inOrder.filter((sentence) => lastStory.get(textOf(scan, sentence)) !== storyOf(sentence)));
}
