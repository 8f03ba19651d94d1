/** Finds the sentences that would read badly in a summary. A false alarm hides news, so doubt means no flaw. */
import type { Corpus } from "../../text/corpus.js";
import { collapse } from "../../text/sentences.js";
import { isFragment, isTranscript } from "./fragments.js";

export type Flaw = "furniture" | "fragment" | "dangling";

/** Of a longer sentence, this many characters are read at either end. */
const REACH = 300;
/** In any language: a menu, a copyright line, a dateline, a bare address or a bracketed credit. */
const FURNITURE =
  /^\W*(?:©|(?:https?:\/\/|www\.)\S+$)|^[^|]{1,40} \| [^|\d]{1,40} \| [^\d]*$|^[^.]{0,60}\) ?(?:- ?)?[-–—]$|^\([^()]{1,40}\/[^()]{1,40}\)$/;

/** What keeps a sentence from standing alone in a summary, if anything. */
export function flawOf(corpus: Corpus, sentence: number): Flaw | undefined {
  const text = excerpt(corpus, sentence);
  const { style } = corpus.language.pack;
  const lower = text.toLowerCase().replace(/^[^\w\xc0-\u1fff]+/, "");
  if (FURNITURE.test(text) || style?.notice.test(lower)) return "furniture";
  if (style?.furniture.some((pattern) => pattern.test(text))) return "furniture";
  if (isFragment(corpus, sentence, text)) return "fragment";
  if (!style) return undefined;
  if (precedesCredit(corpus, sentence, style.credit)) return "furniture";
  if (style.unnamedSpeaker.test(text)) return "dangling";
  if (!style.pointsBack.test(lower) && !style.carriesOn.test(lower)) return undefined;
  // "IT" is a name where the words beside it are not in capitals.
  if (/^\p{Lu}{2,} \p{Ll}/u.test(text) && !style.carriesOn.test(lower)) return undefined;
  // A document's first words have nothing to hang on, and speech opens so whatever it has to say.
  const opens = sentence === corpus.documentStarts[corpus.document[sentence]];
  return opens || isTranscript(corpus, sentence) ? undefined : "dangling";
}

/** Only at the head of a document: further down, a credit may as well follow the report itself. */
function precedesCredit(corpus: Corpus, sentence: number, credit: RegExp): boolean {
  const document = corpus.document[sentence];
  if (sentence > corpus.documentStarts[document] + 2 || sentence + 2 >= corpus.documentStarts[document + 1])
    return false;
  return credit.test(excerpt(corpus, sentence + 1));
}

function excerpt(corpus: Corpus, sentence: number): string {
  const { text } = corpus.documents[corpus.document[sentence]];
  const start = corpus.start[sentence];
  const end = corpus.end[sentence];
  const part =
    end - start > 2 * REACH
      ? `${text.slice(start, start + REACH)} ${text.slice(end - REACH, end)}`
      : text.slice(start, end);
  return /[\t-\r\xa0]/.test(part) || part.includes("  ") ? collapse(part) : part;
}
