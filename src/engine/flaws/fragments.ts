/** Tells pieces from sentences. Capitals and stops count only in a document that uses them. */
import { BLANK, is, LINE_BREAK, LOWER, skip, skipBack, UPPER } from "../../text/boundaries/characters.js";
import type { Corpus } from "../../text/corpus.js";
import { CAPITAL, FIGURE, STOP } from "../../text/tokens.js";

/** A document's habits are judged from this many sentences on either side. */
const NEIGHBOURS = 4;
/** Quotation marks are sought this many characters away. */
const QUOTE_REACH = 400;
/** A heading is followed by a sentence of at least this many words, and a note by another note. */
const PROSE_WORDS = 8;
const FEW_WORDS = 12;

/** Thai has no stops, so any of its letters counts as one. */
const STOPPED = /[\p{STerm}…ก-๛][^\p{L}\p{N}]*(?:\[\w+\]|\d{1,3})?$/u;
const QUESTION = /[?？؟]$/;
const CUT_OFF = /(?:[,:]|\.\.\.|…)$/;
const QUOTE = /["“”]/;
const SPEAKER = /^\p{L}[\p{L}\d .'-]{0,40}: /u;
/** Nothing outside the quotation marks, one of which may be in another sentence. */
const ALL_QUOTED = /^["“«][^"“”«»]*["”»]?\W?$|^[^"“”«»]*[.!?] ?["”»]$/;

export function isFragment(corpus: Corpus, sentence: number, text: string): boolean {
  if (isBare(corpus, sentence, text)) return true;
  // In a meeting, a long question is how a matter is raised.
  const ending = text.slice(-12);
  if (QUESTION.test(ending)) return corpus.words[sentence] <= FEW_WORDS || !isTranscript(corpus, sentence);
  if (ALL_QUOTED.test(text) || isInsideQuotation(corpus, sentence, text)) return true;

  const source = sourceOf(corpus, sentence);
  const before = skipBack(source, corpus.start[sentence], BLANK, corpus.start[sentence] - 8);
  if (source[before - 1] === "#") return true;
  const cutOff = CUT_OFF.test(ending) && !isTranscript(corpus, sentence);
  if (/[-–—*+•‣◦▪●]/.test(source.charAt(before - 1)) && startsLine(source, before - 1)) return cutOff;
  if (cutOff || /^[,;:)\]]/.test(text)) return true;
  // "iPhones", "npm" and "al-Noor" keep their case anywhere, so only a stop word shows a cut.
  if (is(text, 0, LOWER) && corpus.tokens[corpus.offsets[sentence]] & STOP)
    return share(corpus, sentence, (other) => is(source, corpus.start[other], UPPER)) > 0.7;
  return !STOPPED.test(ending) && isHeading(corpus, sentence, text);
}

export function isTranscript(corpus: Corpus, sentence: number): boolean {
  const source = sourceOf(corpus, sentence);
  const first = corpus.documentStarts[corpus.document[sentence]];
  const turn = (other: number) => SPEAKER.test(source.slice(corpus.start[other], corpus.start[other] + 44));
  return share(corpus, first + NEIGHBOURS, turn, first) > 0.25;
}

/** Whether it has no content, or is a few words that only name something. */
function isBare(corpus: Corpus, sentence: number, text: string): boolean {
  if (corpus.words[sentence] > FEW_WORDS || !/[\p{Lu}\p{Ll}]/u.test(text)) return false;
  const speaker = SPEAKER.exec(text)?.[0];
  const skipped = speaker && isTranscript(corpus, sentence) ? speaker.split(" ").length - 1 : 0;
  const tokens = corpus.tokens.subarray(corpus.offsets[sentence] + skipped, corpus.offsets[sentence + 1]);
  const content = tokens.filter((token) => !(token & STOP));
  if (/\p{Lo}/u.test(text) || content.some((token) => token & FIGURE))
    return tokens.length === 1 && text.length < 8 && /\d/.test(text);
  if (content.length === 0 || tokens.length === 1) return true;
  const named = content.every((token) => token & CAPITAL) && /\p{Ll}/u.test(text);
  return (
    (content.length === 1 || named) && corpus.language.pack.style?.verb.test(text.toLowerCase()) === false
  );
}

/** Whether a quotation opens before the sentence and closes after it. */
function isInsideQuotation(corpus: Corpus, sentence: number, text: string): boolean {
  if (QUOTE.test(text)) return false;
  const source = sourceOf(corpus, sentence);
  const start = corpus.start[sentence];
  const end = corpus.end[sentence];
  const after = source.slice(end, end + QUOTE_REACH);
  const mark = after.search(QUOTE);
  if (mark < 1 || !/[,.!?]["”](?!\w)/.test(after.slice(mark - 1, mark + 2))) return false;
  return /(?:^|\s)["“]\w[^"“”]*$/.test(source.slice(Math.max(0, start - QUOTE_REACH), start));
}

/** For a sentence without a stop: whether it runs into the next, or has a line to itself above prose. */
function isHeading(corpus: Corpus, sentence: number, text: string): boolean {
  const next = sentence + 1;
  if (corpus.document[next] !== corpus.document[sentence]) return false;
  const source = sourceOf(corpus, sentence);
  const end = corpus.end[sentence];
  const ownSpans = corpus.documents[corpus.document[sentence]].spans;
  if (!ownSpans && !is(source, skip(source, end, BLANK, end + 80), LINE_BREAK)) return true;
  if (corpus.words[sentence] > 2 * FEW_WORDS && text.includes(", ")) return false;
  if (!startsLine(source, corpus.start[sentence]) || isTranscript(corpus, sentence)) return false;
  const stopped = (other: number) =>
    STOPPED.test(source.slice(Math.max(0, corpus.end[other] - 12), corpus.end[other]));
  return corpus.words[next] >= PROSE_WORDS && share(corpus, sentence, stopped) > 0.7;
}

function startsLine(source: string, at: number): boolean {
  const first = skipBack(source, at, BLANK, Math.max(0, at - 80));
  return first === 0 || is(source, first - 1, LINE_BREAK);
}

function sourceOf(corpus: Corpus, sentence: number): string {
  return corpus.documents[corpus.document[sentence]].text;
}

/** The share of the sentences around `centre` that pass a test, within the document of `member`. */
function share(corpus: Corpus, centre: number, test: (other: number) => boolean, member = centre): number {
  const document = corpus.document[member];
  const from = Math.max(corpus.documentStarts[document], centre - NEIGHBOURS);
  const to = Math.min(corpus.documentStarts[document + 1], centre + NEIGHBOURS + 1);
  let passed = 0;
  for (let other = from; other < to; other++) if (other !== centre && test(other)) passed++;
  return passed / Math.max(1, to - from - 1);
}
