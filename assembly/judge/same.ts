// Is this the same text? Words, digits and symbols must agree, in order. Only how they are typed may differ: white
// space, the style of quotation marks and dashes, footnote marks, and case at the start or throughout.
// Stems cannot answer this, as "< 5 mg" and "> 5 mg" have the same.
import { mark, release } from "../arena";
import { Kind } from "../outline/outline";
import { Slice } from "../slice";
import { classOf, DIGIT, LETTER, LOWER, lowerCase, SPACE, UNSPACED, WORD_PART } from "../text/characters";
import { Corpus } from "../text/corpus";
import { Text } from "../text/lasting";
import {
  afterDigits,
  BLANK_SPACE,
  COMMA,
  DOT,
  is,
  isOneOf,
  openPassage,
  passageStart,
  skipAnyOf,
  unitAt,
} from "../text/passage";

const DOUBLE_QUOTE: i32 = 0x22;
const SINGLE_QUOTE: i32 = 0x27;
const DASH: i32 = 0x2d;
const ELLIPSIS: i32 = 0x2026;
const SOFT_HYPHEN: i32 = 0xad;
/** A sentence's heading is sought this many sentences back, which keeps a long text without any linear. */
const HEADING_REACH: i32 = 200;
const SHORTEST_RULE: i32 = 4;
/** A text in capitals is the same as one with this many small letters in a row. "100 MB" is not "100 Mb". */
const SMALL_LETTERS: i32 = 3;

/** Whether one sentence repeats another: the same wording, and not under another heading. A row holds its own label. */
export function isSameText(corpus: Corpus, a: i32, b: i32): bool {
  if (!isSameWording(corpus, a, b)) return false;
  const first = headingOf(corpus, a);
  const second = headingOf(corpus, b);
  return first < 0 || second < 0 || isSameWording(corpus, first, second);
}

/** The same, wherever the two stand. */
export function isSameWording(corpus: Corpus, a: i32, b: i32): bool {
  const position = mark();
  const isHeading = isHeadline(corpus, a) || isHeadline(corpus, b);
  const first = plainForm(corpus, a, isHeading);
  const second = plainForm(corpus, b, isHeading);
  const ignoresCase = isShouted(first, second) || isShouted(second, first);
  const isSame = areEqual(first, second, ignoresCase);
  release(position);
  return isSame;
}

function isHeadline(corpus: Corpus, sentence: i32): bool {
  return corpus.kind[sentence] === Kind.Heading || corpus.kind[sentence] === Kind.Title;
}

/**
 * A sentence in one way of typing it: `“It is  well – for now.”[3]` becomes `'it is well-for now.'`. In a heading,
 * every word may have a capital for style.
 */
export function plainForm(corpus: Corpus, sentence: i32, isHeading: bool): Text {
  const end = corpus.end[sentence];
  openPassage(corpus.text, corpus.start[sentence], end);
  // An ellipsis becomes three dots.
  const plain = new Slice<u16>(3 * (end - passageStart));
  let length = 0;
  let last = 0;
  let hasWord = false;
  let hasGap = false;
  for (let at = passageStart; at < end; at++) {
    const next = afterIgnored(at);
    if (next > at) at = next - 1;
    else if (is(at, SPACE)) hasGap = true;
    else {
      let unit = is(at, WORD_PART) ? unitAt(at) : plainMark(at);
      if (hasGap && needsSpace(last, unit)) plain[length++] = u16(BLANK_SPACE);
      if (!hasWord || (isHeading && hasGap && is(at + 1, LOWER))) unit = lowerCase(unit);
      if (unit === ELLIPSIS) {
        unit = DOT;
        plain[length++] = u16(DOT);
        plain[length++] = u16(DOT);
      }
      plain[length++] = u16(unit);
      last = unit;
      hasWord = hasWord || is(at, WORD_PART);
      hasGap = false;
    }
  }
  return plain.truncate(length);
}

/** The end of what says nothing at `at`: an invisible character, a ruled line, half of a typed dash, or a footnote mark. */
function afterIgnored(at: i32): i32 {
  if (is(at, LETTER)) return at;
  if (unitAt(at) === SOFT_HYPHEN) return at + 1 + i32(is(at + 1, SPACE));
  if (isOneOf(at, "\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")) return at + 1;
  const ruled = skipAnyOf(at, "-=_", i32.MAX_VALUE);
  if (ruled - at >= SHORTEST_RULE) return ruled;
  // The two hyphens of "--force" are no dash.
  if (unitAt(at) === DASH && unitAt(at + 1) === DASH && is(at - 1, SPACE) === is(at + 2, SPACE))
    return at + 1;
  // Straight after a word, "[1]" may be an index and "²" a power.
  const isNote = isOneOf(at + 1, "^");
  if (!isNote && !isOneOf(at - 1, '.,;:!?"”’]。')) return at;
  if (!isOneOf(at, "[")) return skipAnyOf(at, "⁰¹²³⁴⁵⁶⁷⁸⁹", 3);
  const close = afterDigits(at + 1 + i32(isNote), 3);
  return isOneOf(close, "]") ? close + 1 : at;
}

function plainMark(at: i32): i32 {
  if (isOneOf(at, "‐‑‒–—―−")) return DASH;
  if (isOneOf(at, "‘’‚‹›")) return SINGLE_QUOTE;
  // After a digit, they may be feet and inches.
  if (isOneOf(at, '"“”„«»')) return is(at - 1, DIGIT) ? DOUBLE_QUOTE : SINGLE_QUOTE;
  return unitAt(at);
}

/** A space tells "may be" from "maybe", and "1, 5" from "1,5". Beside other marks it is a matter of style. */
function needsSpace(before: i32, after: i32): bool {
  const left = classOf(before);
  const right = classOf(after);
  if (right & DIGIT && (before === DOT || before === COMMA)) return true;
  return (left & WORD_PART) !== 0 && (right & WORD_PART) !== 0 && !((left | right) & UNSPACED);
}

function areEqual(a: Text, b: Text, ignoresCase: bool): bool {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++)
    if (a[at] !== b[at] && !(ignoresCase && lowerCase(a[at]) === lowerCase(b[at]))) return false;
  return true;
}

/** Whether a plain form is in capitals, but for the first letter, and the other is in ordinary case. */
function isShouted(plain: Text, other: Text): bool {
  return longestLowerRun(plain) <= 1 && longestLowerRun(other) >= SMALL_LETTERS;
}

function longestLowerRun(plain: Text): i32 {
  let longest = 0;
  for (let at = 0, run = 0; at < plain.length && longest < SMALL_LETTERS; at++) {
    run = classOf(plain[at]) & LOWER ? run + 1 : 0;
    longest = max(longest, run);
  }
  return longest;
}

/** The nearest heading above a sentence, or −1. A title is none, as each outlet gives one report its own. */
function headingOf(corpus: Corpus, sentence: i32): i32 {
  if (corpus.kind[sentence] === Kind.Heading) return -1;
  const first = max(corpus.documentStarts[corpus.document[sentence]], sentence - HEADING_REACH);
  for (let above = sentence - 1; above >= first; above--)
    if (corpus.kind[above] === Kind.Heading) return above;
  return -1;
}
