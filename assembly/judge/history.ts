// When sentences were written, and whether their documents tell one story.
import { Copies } from "../index/copies";
import { Corpus } from "../text/corpus";
import { CAPITAL, STOP, termOf } from "../text/tokens";

const DAY_LENGTH: f64 = 86_400_000;
/** The latest copy is sought among this many, the last that were read. */
const LAST_COPIES: i32 = 512;

/** In days, and NaN for an undated one. */
export function dateOf(corpus: Corpus, sentence: i32): f64 {
  return corpus.times[corpus.document[sentence]] / DAY_LENGTH;
}

export function daysBetween(corpus: Corpus, earlier: i32, later: i32): f64 {
  return dateOf(corpus, later) - dateOf(corpus, earlier);
}

/** Never for an undated one. A date without a time stands for its whole day. */
export function isLater(corpus: Corpus, a: i32, b: i32): bool {
  const date = dateOf(corpus, b);
  return date === floor(date) ? dateOf(corpus, a) >= date + 1 : dateOf(corpus, a) > date;
}

/** By date, and by position where that does not tell. Every sentence is after −1. */
export function isAfter(corpus: Corpus, a: i32, b: i32): bool {
  return b < 0 || isLater(corpus, a, b) || (!isLater(corpus, b, a) && a > b);
}

/** What was read comes first, unless its date is later. New reports of one date disagree, and both stay. */
export function precedes(corpus: Corpus, other: i32, sentence: i32): bool {
  return other < corpus.readCount ? !isLater(corpus, other, sentence) : isLater(corpus, sentence, other);
}

export function isSameDocument(corpus: Corpus, a: i32, b: i32): bool {
  return u32(b) < u32(corpus.count) && corpus.document[a] === corpus.document[b];
}

/** The first sentence of a sentence's document, and their number. */
export function startOfDocument(corpus: Corpus, sentence: i32): i32 {
  return corpus.documentStarts[corpus.document[sentence]];
}

export function lengthOfDocument(corpus: Corpus, sentence: i32): i32 {
  return corpus.documentStarts[corpus.document[sentence] + 1] - startOfDocument(corpus, sentence);
}

/** The latest of the copies of a sentence, or −1. */
export function latestCopy(corpus: Corpus, copies: Copies, sentence: i32, mayDifferInFigures: bool): i32 {
  let latest = -1;
  let copy = copies.last(sentence, mayDifferInFigures);
  for (let seen = 0; copy >= 0 && seen < LAST_COPIES; seen++) {
    if (isAfter(corpus, copy, latest)) latest = copy;
    copy = copies.before(copy, mayDifferInFigures);
  }
  return latest;
}

/** This many tokens at a document's head name its subject. */
const OPENING: i32 = 24;
/** And they are sought in this many of another's. */
const SOUGHT: i32 = 400;

/**
 * Whether two sentences are from documents about different things, as two firms' reports are, though each says
 * only "Revenue rose 4%". So it is if both documents open with names, and neither has any of the other's.
 */
export function isOtherStory(corpus: Corpus, a: i32, b: i32): bool {
  const first = startOfDocument(corpus, a);
  const second = startOfDocument(corpus, b);
  return (
    first !== a && second !== b && lacksNames(corpus, first, second) && lacksNames(corpus, second, first)
  );
}

/** Whether the sentence `opening` has names, of which the document that starts at `other` has none. */
function lacksNames(corpus: Corpus, opening: i32, other: i32): bool {
  const tokens = corpus.tokens;
  const items = tokens.items;
  const from = tokens.start(other);
  const to = min(from + SOUGHT, tokens.start(other + lengthOfDocument(corpus, other)));
  let names = 0;
  for (let k = tokens.start(opening), end = min(k + OPENING, tokens.end(opening)); k < end; k++) {
    if ((items[k] & (CAPITAL | STOP)) !== CAPITAL) continue;
    names++;
    for (let m = from; m < to; m++) if (termOf(items[m]) === termOf(items[k])) return false;
  }
  return names > 0;
}
