import { groupBy } from "../../task/group-by.js";
import { type Scan, type ScannedSentence, textOf } from "../scan.js";

/** A longer run of shared sentences is a report that several have copied. */
const LONGEST_RUN = 3;
/** How many different documents must share it. More for an opening, as reports of one event can open alike. */
const FEWEST_CLOSING = 3;
const FEWEST_OPENING = 5;

/** The sentences with which several documents close or open, such as a call to subscribe. Never all of a document. */
export function findBoilerplate({ sentences }: Scan): Set<ScannedSentence> {
  const shared = (documents: ScannedSentence[][], fewest: number) => {
    const edges = documents.map((own) => own.slice(0, LONGEST_RUN + 1));
    const common = [...groupBy(edges.flat(), textOf).values()].filter(
      (copies) => new Set(copies.map(({ document }) => document.text)).size >= fewest,
    );
    const isCommon = new Set(common.flat());
    return edges.flatMap((edge) => {
      const run = edge.findIndex((one) => !isCommon.has(one));
      return run < 0 ? [] : edge.slice(0, run);
    });
  };
  return new Set([
    ...shared(sentences, FEWEST_OPENING),
    ...shared(
      sentences.map((one) => one.toReversed()),
      FEWEST_CLOSING,
    ),
  ]);
}
