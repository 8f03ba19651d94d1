// Sentences that no stop ends: those of Thai, and those of a transcript without punctuation.
import { CLOSER, classOf, LINE_BREAK, LOWER, PAUSE, SPACE, STOP, UNSPACED, UPPER } from "../characters";
import { afterLetters, is, nextChunk, previousChunk, skip, skipBack, text, unitAt } from "../passage";
import {
  CARRIES_ON,
  CLAUSE_OPENER,
  isListedInAnyCase,
  JOINING_WORD,
  LEADING_ABBREVIATION,
  LEADS_ON,
  listsOf,
  STOP_WORD,
} from "../word-lists";

// Thai ends a sentence with a space, but also sets off phrases, figures and names with one. So both sides must
// be long, and in running prose the first must be as long as a sentence usually is. These count characters.
const SHORTEST_THAI_SENTENCE: i32 = 13;
const SHORTEST_THAI_PHRASE: i32 = 8;
const SHORTEST_THAI_PROSE: i32 = 160;
const USUAL_THAI_SENTENCE: i32 = 110;
const LONGEST_THAI_WORD: i32 = 12;

/** A run of this many words with hardly a mark is no one sentence. One that ends with a stop must be longer. */
const FEWEST_RUN_ON_WORDS: i32 = 60;
const FEWEST_WITH_A_STOP: i32 = 150;
const WORDS_PER_MARK: i32 = 50;
/** It is cut into pieces of this many words. */
const SHORTEST_PIECE: i32 = 10;
const LONGEST_PIECE: i32 = 30;

export function isThai(at: i32): bool {
  return u32(unitAt(at) - 0xe01) <= 0xe4c - 0xe01;
}

/** Where the next Thai sentence starts after the one at `start`, or else `end`. The paragraph starts at `first`. */
export function nextThaiSentence(first: i32, start: i32, end: i32): i32 {
  const isProse = end - first >= SHORTEST_THAI_PROSE;
  for (let at = start + SHORTEST_THAI_SENTENCE; at < end; at++) {
    if (!is(at, SPACE) || !isThai(at - 1)) continue;
    const next = skip(at, SPACE);
    let phrase = next;
    while (phrase < end && phrase - next < SHORTEST_THAI_PHRASE && isThai(phrase)) phrase++;
    if (phrase - next < SHORTEST_THAI_PHRASE || startsWithListed(next, CARRIES_ON) || thaiLeadsOn(at))
      continue;
    const isLongEnough = at - start >= USUAL_THAI_SENTENCE && 3 * (end - next) >= USUAL_THAI_SENTENCE;
    const isSignalled = 3 * (at - start) >= USUAL_THAI_SENTENCE && startsWithListed(next, CLAUSE_OPENER);
    if (!isProse || isLongEnough || isSignalled || next - at > 1) return next;
  }
  return end;
}

/** Whether the phrase that ends at `end` does so with a word such as "that", or with a title and a first name. */
function thaiLeadsOn(end: i32): bool {
  for (let length = 1; length <= LONGEST_THAI_WORD + 3 && isThai(end - length); length++) {
    if (listsOf(end - length, end) & LEADS_ON) return true;
    if (length > 4 && startsWithListed(end - length, LEADING_ABBREVIATION)) return true;
  }
  return false;
}

function startsWithListed(at: i32, list: i32): bool {
  for (let length = 1; length <= LONGEST_THAI_WORD; length++)
    if (listsOf(at, at + length) & list) return true;
  return false;
}

export function runsOn(start: i32, end: i32): bool {
  // No word is shorter than a letter and a space.
  if (end - start < 2 * FEWEST_RUN_ON_WORDS - 1) return false;
  const isStopped = is(skipBack(end, SPACE | CLOSER) - 1, STOP);
  const fewest = isStopped ? FEWEST_WITH_A_STOP : FEWEST_RUN_ON_WORDS;
  if (end - start < 2 * fewest - 1) return false;
  let words = 1;
  let marks = 0;
  for (let at = start, before = 0; at < end; at++) {
    const classes = classOf(text[at]);
    const endsWord = i32((classes & SPACE) !== 0) & i32((before & SPACE) === 0);
    words += endsWord;
    marks += endsWord & i32((before & (PAUSE | STOP)) !== 0);
    if (classes & UNSPACED || 2 * WORDS_PER_MARK * marks > end - start) return false;
    before = classes;
  }
  return words >= fewest && WORDS_PER_MARK * marks <= words;
}

/** Where the next piece of a run starts after the one at `start`: at the likeliest start of a clause, or at `end`. */
export function nextPiece(start: i32, end: i32): i32 {
  let best = end;
  let bestScore = i32.MIN_VALUE;
  let at = start;
  for (let words = 1; words <= LONGEST_PIECE; words++) {
    at = nextChunk(at);
    if (at >= end) return end;
    const mayCut = words >= SHORTEST_PIECE && is(at - 1, SPACE) && !is(at, SPACE);
    const score = mayCut ? clauseScore(at) : i32.MIN_VALUE;
    if (score > bestScore) {
      best = at;
      bestScore = score;
    }
  }
  return best;
}

/** A clause tends to start with "so" or "we" after a word with meaning, with a capital, and on a new line. */
function clauseScore(at: i32): i32 {
  const before = previousChunk(at);
  const opens = isListedInAnyCase(at, CLAUSE_OPENER);
  const opensTwice = opens && isListedInAnyCase(skip(afterLetters(at), SPACE, 4), CLAUSE_OPENER);
  return (
    4 * i32(opens) +
    3 * i32(is(at, UPPER) && is(before, LOWER)) +
    2 * i32(opensTwice) +
    i32(is(skipBack(at, SPACE, 4), LINE_BREAK)) -
    2 * i32(isListedInAnyCase(before, STOP_WORD)) -
    4 * i32(isListedInAnyCase(before, JOINING_WORD | CLAUSE_OPENER))
  );
}
