// The marks of lists, headings and quotations. Each function gives the end of its mark at `at`, or else `at`.
import { ALPHANUMERIC, BLANK, CURRENCY, DIGIT, LETTER, LINE_BREAK, MARK, SPACE, UPPER } from "../characters";
import {
  afterDigits,
  DOT,
  is,
  isGap,
  isOneOf,
  passageEnd,
  passageStart,
  skip,
  skipAnyOf,
  skipBack,
  unitAt,
} from "../passage";

/** Ticks, crosses, stars and warning signs, and the second halves of 🔴 🟠 🟡 🟢 👍 👎. They are text, even without a word. */
export const STATE_SIGNS: string = "✓✔✅☑☒☐✗✘✖❌❎⚠⛔★☆⭐\udd34\udfe0\udfe1\udfe2\udc4d\udc4e";

/** Where the words begin, past white space and the marks that may stand at `at`. */
export function skipMarks(at: i32): i32 {
  let startsLine = at === passageStart;
  while (true) {
    const first = skip(at, SPACE);
    if (is(first, UPPER) || isOneOf(first, STATE_SIGNS)) return first;
    startsLine = startsLine || is(skipBack(first, BLANK) - 1, LINE_BREAK);
    at = max(afterBullet(first), max(startsLine ? afterQuoteMark(first) : first, afterRule(first)));
    if (at === first && (startsLine || !is(first, ALPHANUMERIC))) {
      at = afterDashOrNumber(first);
      // A number alone on its line numbers nothing, and an item has only one number.
      if (at > first && is(at - 2, ALPHANUMERIC)) {
        const words = skip(at, BLANK);
        return words === passageEnd || is(words, LINE_BREAK) ? first : words;
      }
    }
    if (at === first) return first;
  }
}

export function afterBullet(at: i32): i32 {
  if (is(at, ALPHANUMERIC)) return at;
  if (isOneOf(at, "•‣⁃◦▪▫■□●○►▶➤") || isOneOf(at, STATE_SIGNS)) return at + 1;
  return isOneOf(at, "*+·") ? beforeSpace(at, at + 1) : afterHeadingMark(at);
}

export function afterHeadingMark(at: i32): i32 {
  return beforeSpace(at, skipAnyOf(at, "#", 6));
}

/** In "> 5 mg", it is a sign. */
export function afterQuoteMark(at: i32): i32 {
  const end = skipAnyOf(at, ">", 8);
  return end === at + 1 && is(end, BLANK) && is(end + 1, DIGIT | CURRENCY) ? at : beforeSpace(at, end);
}

/** A line of dashes or the like. */
export function afterRule(at: i32): i32 {
  const end = skipAnyOf(at, "-=_*~", 200);
  return end - at >= 3 && isGap(end) ? end : at;
}

/** "-", "2.1.", "3.)", "(4)" and "a.": marks that wrapping can also bring to the start of a line. */
export function afterDashOrNumber(at: i32): i32 {
  if (is(at, DIGIT)) {
    let end = afterDigits(at, 3);
    for (let parts = 0; parts < 3 && unitAt(end) === DOT && is(end + 1, DIGIT); parts++)
      end = afterDigits(end + 1, 2);
    return isOneOf(end, ".)") ? beforeSpace(at, skipAnyOf(end + 1, ")", 1)) : at;
  }
  const inner = skipAnyOf(at, "(", 1);
  const close = is(inner, DIGIT) ? afterDigits(inner, 2) : inner + 1;
  // Not "e. coli" or "a. m.".
  const hasWord =
    is(close + 2, UPPER) || (!isOneOf(inner, "e") && is(close + 2, LETTER) && is(close + 3, LETTER));
  const closes = isOneOf(close, ")") || (unitAt(close) === DOT && hasWord);
  if (closes && (is(inner, DIGIT) || isOneOf(inner, "abcdefgh"))) return beforeSpace(at, close + 1);
  return beforeSpace(at, skipAnyOf(at, "-–—", 2));
}

/** "Name:" or "Site Manager:" in a transcript or a header. */
export function afterLabel(at: i32): i32 {
  let end = at;
  for (let words = 0; words < 3 && is(end, words > 0 ? UPPER | DIGIT : UPPER); words++) {
    const limit = ++end + 20;
    while (end < limit && (is(end, words > 0 ? ALPHANUMERIC | MARK : LETTER | MARK) || isOneOf(end, ".'-")))
      end++;
    if (isOneOf(end, ":")) return beforeSpace(at, end + 1);
    if (!is(end++, BLANK)) break;
  }
  return at;
}

function beforeSpace(at: i32, end: i32): i32 {
  return is(end, SPACE) ? end : at;
}
