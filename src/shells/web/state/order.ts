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

/** Each is lower for the earlier version, and NaN if unknown. */
function facts({ document: { date = "" }, read }: Item): number[] {
  return [parseDate(date), read === undefined ? 1 : 0];
}

/** The same for what is only a guess, the most telling first. */
function hints({ document: { id }, modified }: Item): number[] {
  return [
    EARLIER.test(id) ? 0 : 1,
    Number(YEAR.exec(id)?.[0]),
    parseDate(`1 ${MONTH.exec(id)?.[1]} 2000`),
    Number(COPY.exec(id)?.[1] ?? 0),
    Math.floor(Number(modified) / SAME_TIME_MS),
  ];
}

/** The earlier first. Without a sign either way they stay as given. */
export function inOrder(a: Item, b: Item): { pair: Item[]; isGuess: boolean } {
  const lead = (signs: typeof facts) =>
    signs(a)
      .map((sign, index) => sign - signs(b)[index])
      .find(Boolean);
  const known = lead(facts);
  return { pair: (known ?? lead(hints) ?? 0) > 0 ? [b, a] : [a, b], isGuess: !known && !a.example };
}
