// Which of two versions came first. A comparison that runs backwards makes weakened terms look stronger.
import { parseDate } from "../../../task/date.js";
import type { Item } from "./documents.js";

const EARLIER = /(?<![a-z])(?:old|before|previous|original)(?![a-z])/i;
const MONTH =
  /(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?(?![a-z])/i;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;
/** What a browser adds to the name of a second download. */
const COPY = /\((\d+)\)[^()]*$/;
/** Files that were unpacked or copied together differ in time by less. */
const SAME_TIME_MS = 60_000;

/** Each is lower for the earlier version, or NaN if unknown. The most telling comes first. */
function hints({ document: { id }, modified }: Item): number[] {
  return [
    EARLIER.test(id) ? 0 : 1,
    Number(YEAR.exec(id)?.[0]),
    parseDate(`1 ${MONTH.exec(id)?.[1]} 2000`),
    Number(COPY.exec(id)?.[1] ?? 0),
    Math.floor(Number(modified) / SAME_TIME_MS),
  ];
}

/** The earlier first. Dates settle it, and so does having read only one, unless a hint speaks against that. */
export function inOrder(a: Item, b: Item): { pair: Item[]; isGuess: boolean } {
  // Each of these is positive if `b` is the earlier.
  const byDate = parseDate(a.document.date ?? "") - parseDate(b.document.date ?? "");
  const byReading = Number(a.read === undefined) - Number(b.read === undefined);
  const byHint =
    hints(a)
      .map((hint, index) => hint - hints(b)[index])
      .find(Boolean) ?? 0;
  const isSettled = byDate || a.example || (byReading && byReading * byHint >= 0);
  return { pair: (byDate || byHint || byReading) > 0 ? [b, a] : [a, b], isGuess: !isSettled };
}
