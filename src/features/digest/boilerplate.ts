import { groupBy } from "../../task/group-by.js";
import { type Scan, sentencesOf, textOf } from "../scan.js";

/** A longer run of shared sentences is a report that several have copied. */
const LONGEST_RUN = 3;
/** How many different documents must share it. More for an opening, as reports of one event can open alike. */
const FEWEST_CLOSING = 3;
const FEWEST_OPENING = 5;

/** The sentences with which several documents close or open, such as a call to subscribe. Never all of a document. */
export function findBoilerplate(scan: Scan): Set<number> {
  const shared = (documents: number[][], fewest: number) => {
    const edges = documents.map((sentences) => sentences.slice(0, LONGEST_RUN + 1));
    const common = [...groupBy(edges.flat(), (sentence) => textOf(scan, sentence)).values()].filter(
      (copies) => new Set(copies.map((one) => scan.documents[scan.document[one]].text)).size >= fewest,
    );
    const isCommon = new Set(common.flat());
    return edges.flatMap((edge) =>
      edge.slice(
        0,
        Math.max(
          0,
          edge.findIndex((one) => !isCommon.has(one)),
        ),
      ),
    );
  };
  const all = scan.documents.map((_, document) => sentencesOf(scan, document));
  return new Set([
    ...shared(all, FEWEST_OPENING),
    ...shared(
      all.map((one) => one.toReversed()),
      FEWEST_CLOSING,
    ),
  ]);
}

/** The sentences of `boilerplate` that may not be quoted. The last story that has a piece may, in case it is news after all. */
export function barBoilerplate(
  scan: Scan,
  boilerplate: ReadonlySet<number>,
  stories: { index: number }[][],
): Set<number> {
  const later = new Set<string>();
  const barred = stories.toReversed().flatMap((members) => {
    const own = members
      .flatMap(({ index }) => sentencesOf(scan, index))
      .filter((one) => boilerplate.has(one));
    const again = own.filter((sentence) => later.has(textOf(scan, sentence)));
    for (const sentence of own) later.add(textOf(scan, sentence));
    return again;
  });
  return new Set(barred);
}
