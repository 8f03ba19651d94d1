// What the model of standing alone sees of a sentence. The sentence's document must be the open passage.
import { ALPHANUMERIC, CLOSER, LETTER, LOWER, UPPER } from "../text/characters";
import { Corpus } from "../text/corpus";
import { afterLetters, has, hasOneOf, is, isOneOf } from "../text/passage";
import { UPPER as ALL_CAPITALS, CAPITAL, FIGURE, PAUSE, STOP, termOf } from "../text/tokens";
import { DESCRIPTOR, isListed, isListedInAnyCase, LEADS_ON, TIME_WORD } from "../text/word-lists";
import { quotationMarks } from "./fragments";
import { Kind, Outline } from "./outline";
import {
  ADDS,
  BEFORE_THING,
  DAY,
  DIRECT,
  PERSON,
  PERSON_PRONOUN,
  POINTS_BACK,
  STAMP,
  STANDS_ALONE,
  STATE,
  THING_PRONOUN,
  VAGUE,
  VERB,
} from "./phrases";

/** A bit for each. Most are weak alone: sign-weights.ts says how much each counts. */
export enum Sign {
  Always,
  /** It opens with "He" or "However". */
  OpensBack,
  /** It has "he" or "her" with no person before, or "they" with next to nothing before. */
  LoosePronoun,
  /** It has "the company" or "the move", as its subject or later. */
  VagueFirst,
  VagueLater,
  /** It has "also", "another" or "these" among its first words. */
  Adds,
  /** Its first content word is a common one, after a stop word such as "The". */
  OpensPlainly,
  /** That word is all of the subject, as in "The talks will". */
  BareSubject,
  /** It opens with no letter, or with two words in capitals. */
  OpensOddly,
  Nameless,
  Short,
  Long,
  /** It says on which day. */
  Dated,
  /** It is the first of its document, and so has nothing to lean on. */
  First,
  /** It is the first of a long plain text, where flattened news keeps its headlines and captions. */
  Top,
  /** A word has a capital that only the start of a sentence explains: "ministers lose out Volunteers clean a beach". */
  RunIn,
  /** A name comes again with nothing to join it on: "Acme shuts its mill Acme has said". */
  Restarts,
  /** At the top: a capital straight after a common word, and several words that come twice, as after a headline. */
  TopCapital,
  TopRepeats,
  /** It has no verb in the past and no auxiliary, as a caption has none. */
  Tenseless,
  /** Its first verb is "is" or "has" with no participle: it tells how things are, not what happened. */
  States,
  /** It has no stop, though the next sentence has. */
  Unstopped,
  Colon,
  /** It opens or closes a quotation or a bracket, but not both. */
  HalfQuoted,
  /** Among many reports, it has "I" or "you" outside any quotation. */
  Direct,
  /** It has a date, time or credit in the form of a caption's or a headline's. */
  Stamped,
  ListItem,
}

/** With one of these, the sentence has a word that an earlier sentence would explain. */
export const REFERS_BACK: i32 = (1 << Sign.OpensBack) | (1 << Sign.LoosePronoun) | (1 << Sign.VagueFirst);

/** With one of these, what tops a report is no mere sentence in the present tense. */
export const PASTED: i32 = (1 << Sign.RunIn) | (1 << Sign.Stamped) | (1 << Sign.Colon);

/** In tokens. */
const FIRST_WORDS: i32 = 6;
const SHORT: i32 = 12;
const LONG: i32 = 26;
const LONGEST_HEADLINE: i32 = 60;
/** A report goes on for more sentences than this. */
const REPORT_LENGTH: i32 = 8;
/** A word's habit is judged from this many uses. */
const USES: i32 = 6;

export function signsOf(outline: Outline, s: i32): i32 {
  const corpus = outline.corpus;
  const items = corpus.tokens.items;
  const first = corpus.tokens.start(outline.first + s);
  const last = corpus.tokens.end(outline.first + s);
  const start = outline.start(s);
  const end = outline.end(s);
  const isLong = outline.documentStart(outline.document[s] + 1) > s + REPORT_LENGTH;
  const isTop = isLong && outline.kind[s] === Kind.Unknown && outline.position[s] === 0;
  const previous = outline.before(s);
  const isFirst =
    outline.position[s] === 0 && (previous < 0 || !outline.isProse(previous) || !outline.hasStop(previous));
  const hasCapitals = has(start, end, UPPER);

  let signs = 0;
  // What has come so far: the lists of the last word and of all, and the content words and names.
  let before = 0;
  let all = 0;
  let content = 0;
  let hasName = false;
  let hasPerson = false;
  for (let k = first; k < last; k++) {
    const token = items[k];
    const at = corpus.tokenStart(k);
    let lists = outline.phrases.at(at, end, -1);
    // "IT" is a name where the words beside it are not in capitals.
    if (lists & STANDS_ALONE || (token & (ALL_CAPITALS | STOP)) === ALL_CAPITALS) lists &= DAY | STAMP;
    // In `"Holt must go," he said`, the speaker is not in the quotation.
    const isSpeaker = is(at - 2, CLOSER) ? isOneOf(at - 3, ",?!") : isOneOf(at - 2, ",") && k + 2 === last;
    const isLoose =
      lists & PERSON_PRONOUN
        ? !hasPerson || isSpeaker
        : (lists & THING_PRONOUN) !== 0 && (content === 0 || isSpeaker);
    const isVague =
      (lists & VAGUE) !== 0 && hasCapitals && k + 1 < last && isBareNoun(outline, k + 1, last, end);
    signs |=
      (k === first ? bit(Sign.OpensBack, (lists & POINTS_BACK) !== 0) : bit(Sign.LoosePronoun, isLoose)) |
      bit(content > 0 ? Sign.VagueLater : Sign.VagueFirst, isVague) |
      bit(Sign.Adds, (lists & ADDS) !== 0 && k < first + FIRST_WORDS) |
      bit(Sign.Colon, k > first && isOneOf(at - 2, ":|"));
    if (
      token & CAPITAL &&
      k > first &&
      k < first + LONGEST_HEADLINE &&
      !((lists & DIRECT) | (before & PERSON))
    )
      signs |= signsOfCapital(corpus, first, k, last, isTop);
    if (!(token & STOP)) {
      const isName = (token & CAPITAL) !== 0 && !(lists & DAY) && (k > first || !isCommonWord(corpus, token));
      // The rest of "the United States" is no person either.
      if (isName) lists |= before & BEFORE_THING;
      else if (endsInEd(at)) lists |= VERB;
      if (content++ === 0 && k > first && !(token & CAPITAL))
        signs |=
          bit(Sign.OpensPlainly, true) |
          bit(Sign.BareSubject, k === first + 1 && isBareNoun(outline, k, last, end));
      hasName = hasName || isName;
      hasPerson = hasPerson || (isName && !(before & BEFORE_THING));
    }
    hasPerson = hasPerson || (lists & PERSON) !== 0;
    if (lists & STATE && !(all & VERB))
      signs |= bit(
        Sign.States,
        !isParticiple(outline, k + 1, last, end) && !isParticiple(outline, k + 2, last, end),
      );
    before = lists;
    all |= lists;
  }

  const marks = quotationMarks(start, end);
  const next = outline.after(s);
  const shouts = last > first + 1 && (items[first] & items[first + 1] & ALL_CAPITALS) !== 0;
  signs |=
    bit(Sign.Always, true) |
    bit(Sign.OpensOddly, shouts || !is(start, LETTER)) |
    bit(Sign.Nameless, !hasName && hasCapitals) |
    bit(Sign.Short, last - first < SHORT) |
    bit(Sign.Long, last - first >= LONG) |
    bit(Sign.Dated, (all & DAY) !== 0) |
    bit(Sign.First, isFirst) |
    bit(Sign.Top, isTop) |
    bit(Sign.TopRepeats, isTop && content > corpus.terms.size(outline.first + s) + 1) |
    bit(Sign.Tenseless, (outline.phrases.lists & ~all & VERB) !== 0) |
    bit(Sign.Unstopped, !outline.hasStop(s) && next >= 0 && outline.hasStop(next)) |
    bit(Sign.HalfQuoted, marks % 2 === 1 || hasOneOf(start, end, "(") !== hasOneOf(start, end, ")")) |
    bit(Sign.Direct, outline.hasManyReports && marks === 0 && (all & DIRECT) !== 0) |
    bit(Sign.Stamped, (all & STAMP) !== 0) |
    bit(Sign.ListItem, outline.kind[s] === Kind.ListItem);
  // Every entry of a log opens with a date and a colon.
  const isLog = (all & STAMP) !== 0 && (opensWithStamp(outline, previous) || opensWithStamp(outline, next));
  return isLog ? signs & ~PASTED : signs;
}

function opensWithStamp(outline: Outline, s: i32): bool {
  return s >= 0 && (outline.opening(s) & STAMP) !== 0;
}

/** Whether token `k` ends its noun phrase, as in "the city said" but not "the city council" or "the Committee". */
function isBareNoun(outline: Outline, k: i32, last: i32, end: i32): bool {
  const items = outline.corpus.tokens.items;
  if (items[k] & CAPITAL) return false;
  if (k + 1 === last || items[k] & (PAUSE | FIGURE) || items[k + 1] & STOP) return true;
  const next = outline.corpus.tokenStart(k + 1);
  return endsInEd(next) || isOneOf(afterLetters(next) - 1, "s") || outline.phrases.at(next, end, VERB) !== 0;
}

/** Whether another sentence may start at token `k`, which has a capital. */
function signsOfCapital(corpus: Corpus, first: i32, k: i32, last: i32, isTop: bool): i32 {
  const items = corpus.tokens.items;
  const token = items[k];
  const previous = items[k - 1];
  const at = corpus.tokenStart(k);
  // As in "Mayor hails 'new start' Ann Holt has opened the dam". "Holts' Mill" has an apostrophe.
  if (isOneOf(at - 2, "'’\"”") && is(at - 3, LOWER) && !isOneOf(at - 3, "s")) return bit(Sign.RunIn, true);
  if (!is(at - 2, ALPHANUMERIC) || isListedInAnyCase(at, TIME_WORD)) return 0;
  if (isListed(corpus.tokenStart(k - 1), DESCRIPTOR | LEADS_ON)) return 0;
  let restarts = false;
  for (let j = first; j < k; j++)
    restarts =
      restarts ||
      (termOf(items[j]) === termOf(token) && (j === first || termOf(items[j - 1]) !== termOf(previous)));
  const opensName = k + 1 < last && (items[k + 1] & CAPITAL) !== 0;
  const isRunIn = token & STOP ? true : !(opensName || previous & CAPITAL) && isCommonWord(corpus, token);
  return (
    bit(Sign.RunIn, isRunIn && !(token & ALL_CAPITALS)) |
    bit(Sign.Restarts, isTop && restarts && !(previous & STOP)) |
    bit(Sign.TopCapital, isTop && !(previous & (CAPITAL | STOP)))
  );
}

function isParticiple(outline: Outline, k: i32, last: i32, end: i32): bool {
  if (k >= last) return false;
  const at = outline.corpus.tokenStart(k);
  // "Risen", "grown" and "begun".
  const isStrong = isOneOf(afterLetters(at) - 2, "ewu") && isOneOf(afterLetters(at) - 1, "n");
  return isStrong || endsInEd(at) || outline.phrases.at(at, end, VERB) !== 0;
}

/** The mark of the past in English, the one language with a list of verbs. */
function endsInEd(word: i32): bool {
  const end = afterLetters(word);
  return isOneOf(end - 2, "e") && isOneOf(end - 1, "d");
}

function bit(sign: Sign, holds: bool): i32 {
  return i32(holds) << sign;
}

/** Whether a token's term has no capital in at least half of its last few uses. */
function isCommonWord(corpus: Corpus, token: i32): bool {
  const term = termOf(token);
  let balance = 0;
  for (
    let p = corpus.lastPosting[term], seen = 0;
    p >= 0 && seen < USES;
    p = corpus.earlierPosting[p], seen++
  ) {
    let k = corpus.tokens.start(corpus.postingSentence[p]);
    while (termOf(corpus.tokens.items[k]) !== term) k++;
    balance += corpus.tokens.items[k] & CAPITAL ? -1 : 1;
  }
  return balance >= 0;
}
