// News that was flattened to plain text keeps its captions, headlines and tables, unmarked and often without a stop.
// The sentence's document must be the open passage.
import { LOWER, SPACE, UPPER } from "../text/characters";
import { Corpus } from "../text/corpus";
import { is, isOneOf, text } from "../text/passage";
import { UPPER as ALL_CAPITALS, CAPITAL, STOP, termOf } from "../text/tokens";
import { LEADS_ON, listsOfLowered } from "../text/word-lists";
import { Kind, Outline } from "./outline";
import { CAPTION_END, CAPTION_START, CREDIT, VERB } from "./phrases";

/** In words. */
const SHORTEST_HEADLINE: i32 = 4;
const LONGEST_HEADLINE: i32 = 60;
/** A report has more sentences than this. */
const ARTICLE_LENGTH: i32 = 8;
/** From this many, the others tell the story too, so weaker evidence against a sentence will do. */
export const MANY_REPORTS: i32 = 3;
/** A report's tense shows within this many sentences. */
const TENSE_REACH: i32 = 3;
/** A sentence with this many colons is a table or list that was run together. */
const TABLE_COLONS: i32 = 3;
const COLON: i32 = 58;

/** Whether it is the caption above a credit. Only at the head of a document: further down, one may follow the report itself. */
export function isCredited(outline: Outline, s: i32): bool {
  const d = outline.document[s];
  const isAtHead = s <= outline.documentStart(d) + 2 || topsReport(outline, s);
  return isAtHead && s + 2 < outline.documentStart(d + 1) && (outline.opening(s + 1) & CREDIT) !== 0;
}

/** Whether it is a caption or a table, or a headline runs into it. */
export function isWireDebris(outline: Outline, s: i32): bool {
  if (outline.kind[s] !== Kind.Unknown) return false;
  if (colonsIn(outline.start(s), outline.end(s)) >= TABLE_COLONS) return true;
  if (hasDateOfCaption(outline, s)) return true;
  if (!topsReport(outline, s)) return false;
  if (outline.phrasesIn(s, CAPTION_END) || hasRunIn(outline, s)) return true;
  return topsOneOfMany(outline, s) && (hasLoneQuotation(outline, s) || isOutOfTense(outline, s));
}

/** Whether it opens one of several reports. */
export function topsOneOfMany(outline: Outline, s: i32): bool {
  return outline.documentCount >= MANY_REPORTS && outline.position[s] === 0 && topsReport(outline, s);
}

/** Whether it is among the first sentences of a plain text that goes on well beyond them. */
function topsReport(outline: Outline, s: i32): bool {
  const length = outline.documentStart(outline.document[s] + 1) - s;
  return outline.kind[s] === Kind.Unknown && outline.position[s] <= 1 && length > ARTICLE_LENGTH;
}

/** Whether it opens with "May 17:" in a report. A log has many such entries. */
function hasDateOfCaption(outline: Outline, s: i32): bool {
  if (!(outline.opening(s) & CAPTION_START)) return false;
  const start = max(outline.documentStart(outline.document[s]), s - ARTICLE_LENGTH);
  const end = min(outline.documentStart(outline.document[s] + 1), s + ARTICLE_LENGTH + 1);
  let entries = 0;
  for (let other = start; other < end; other++)
    entries += i32((outline.opening(other) & CAPTION_START) !== 0);
  if (outline.documentCount < MANY_REPORTS) return entries === 1 && topsReport(outline, s);
  return entries <= 2 && end - start > ARTICLE_LENGTH;
}

/** As in "ministers lose out Volunteers clean a beach": a lone capital on a word that is otherwise written without. */
function hasRunIn(outline: Outline, s: i32): bool {
  const corpus = outline.corpus;
  const items = corpus.tokens.items;
  const first = corpus.tokens.start(outline.first + s);
  const last = min(corpus.tokens.end(outline.first + s) - 1, first + LONGEST_HEADLINE);
  for (let k = first + SHORTEST_HEADLINE; k < last; k++) {
    if ((items[k] & (CAPITAL | STOP | ALL_CAPITALS)) !== CAPITAL || (items[k - 1] | items[k + 1]) & CAPITAL)
      continue;
    const gap = corpus.tokenStart(k) - 1;
    if (!is(gap, SPACE) || !is(gap - 1, LOWER) || listsOfLowered(corpus.tokenStart(k - 1), gap) & LEADS_ON)
      continue;
    if (isCommonWord(corpus, termOf(items[k]))) return true;
  }
  return false;
}

/** Whether a term has no capital in most of its last few uses. */
function isCommonWord(corpus: Corpus, term: i32): bool {
  let balance = 0;
  for (let p = corpus.lastPosting[term], seen = 0; p >= 0 && seen < 6; p = corpus.earlierPosting[p], seen++) {
    let k = corpus.tokens.start(corpus.postingSentence[p]);
    while (termOf(corpus.tokens.items[k]) !== term) k++;
    balance += corpus.tokens.items[k] & CAPITAL ? -1 : 1;
  }
  return balance >= 0;
}

/** As in "Mayor hails 'new start' Ann Holt has opened the dam": a quotation without a stop, and then a capital. */
function hasLoneQuotation(outline: Outline, s: i32): bool {
  for (let at = outline.start(s) + 1, end = outline.end(s) - 2; at < end; at++) {
    if (!is(at + 1, SPACE) || !is(at + 2, UPPER) || !is(at - 1, LOWER)) continue;
    // "Holts' Mill" has an apostrophe.
    if (isOneOf(at, '"”') || (isOneOf(at, "'’") && !isOneOf(at - 1, "s"))) return true;
  }
  return false;
}

/** Captions and headlines are in the simple present, above a report that is not. */
function isOutOfTense(outline: Outline, s: i32): bool {
  if (!(outline.phrases.lists & VERB) || reportsEvent(outline, s)) return false;
  let reports = 0;
  for (let other = s + 1; other <= s + TENSE_REACH; other++) reports += i32(reportsEvent(outline, other));
  return 2 * reports > TENSE_REACH;
}

/** Whether it has an auxiliary, a verb of speech or a verb in the past, in English. */
function reportsEvent(outline: Outline, s: i32): bool {
  for (let at = outline.start(s), end = outline.end(s) - 2; at < end; at++)
    if (isOneOf(at, "e") && isOneOf(at + 1, "d") && !is(at + 2, LOWER)) return true;
  return outline.phrasesIn(s, VERB) !== 0;
}

/** Those of "10:30" and "https://" do not count. */
function colonsIn(start: i32, end: i32): i32 {
  let colons = 0;
  for (let at = start; at < end; at++) if (text[at] === COLON) colons += i32(is(at + 1, SPACE));
  return colons;
}
