import type { Cues } from "../content/cues.js";
import { TidingsError } from "../errors.js";
import type { Style } from "../readability/style.js";
import { show } from "../task/check.js";
import type { ClaimWords } from "./claim-words.js";
import { english } from "./languages/en.js";

/** A field of meaning. Its lists are words with white space between. */
export interface Concept {
  /** An aspect has this concept if its name or a keyword is one of these. */
  heads: string;
  words: string;
  /** A name that follows one of these words somewhere, as in "near Eastmere", belongs to the concept. */
  namesAfter?: string;
  /** A figure in a sentence with one of `words` is a cue, as in "12 injured". */
  counted?: boolean;
  /** A sum of money is a cue. */
  priced?: boolean;
  /** Opening a document is a cue. */
  opening?: boolean;
}

/** What tidings knows of a language. Words are in lower case unless a field says otherwise. */
export interface LanguagePack {
  code: string;
  stopWords: readonly string[];
  /** Their dot ends a sentence only before one of `sentenceStarters`. */
  abbreviations: readonly string[];
  /** Abbreviations that lead into the next word ("Dr.", "e.g."), so that their dot never ends a sentence. */
  leadingAbbreviations?: readonly string[];
  /** Abbreviations that close a phrase ("etc.", "p.m."), so that a capital after them starts a sentence. */
  closingAbbreviations?: readonly string[];
  /** Words that are abbreviations only when written with a capital ("Ill.", "Mass."). */
  nameAbbreviations?: readonly string[];
  /** Words that are abbreviations only before a number ("No. 5"). */
  numberAbbreviations?: readonly string[];
  /** Words, in the case given, that are seldom written so except at the start of a sentence. */
  sentenceStarters?: readonly string[];
  /** Capitalised words that carry on after a closing abbreviation ("5 p.m. Monday"). */
  timeWords?: readonly string[];
  /** Words that a line is unlikely to end with unless it was wrapped. */
  joiningWords?: readonly string[];
  /** Verbs that tie a quotation to its speaker. */
  speechVerbs?: readonly string[];
  /** Sticky: a stop that ends no sentence, such as the dot of the ordinal in "3. Mai". */
  innerStop?: RegExp;
  /** Global or sticky: each match ends a sentence that has no stop, as in Thai. */
  breaks?: RegExp;
  /** What aspects mean, beyond their own keywords. */
  concepts?: readonly Concept[];
  /** The signs of page furniture and of sentences that cannot stand alone. */
  style?: Style;
  /** What the default method reads as signs of news. */
  cues?: Cues;
  /** How its sentences assert things. Without it, a repeat has all the words of the sentence that it repeats. */
  claims?: Partial<ClaimWords>;
  stem?(word: string): string;
}

export type AbbreviationKind = "plain" | "leading" | "closing" | "name" | "number";

/** A pack with its lists made ready for the sentence splitter. */
export interface Language {
  pack: LanguagePack;
  /** Keyed in lower case, without the final dot. */
  abbreviations: ReadonlyMap<string, AbbreviationKind>;
  /** By `endingAt`, 1 if an abbreviation ends so. It spares most words the look-up. */
  abbreviationEndings: Uint8Array;
  sentenceStarters: ReadonlySet<string>;
  timeWords: ReadonlySet<string>;
  joiningWords: ReadonlySet<string>;
  speechVerbs: ReadonlySet<string>;
}

/** The codes of the packs in `tidings/languages`. */
export const SHIPPED = "ar de es fr hi it ja ko nl pt ru sv th zh";

const NEUTRAL: LanguagePack = { code: "und", stopWords: [], abbreviations: ["dr", "prof"] };

/** By code. A function, so that Node can have every pack and load none until it is asked for. */
export const packs = new Map<string, () => LanguagePack>([["en", () => english]]);
const prepared = new WeakMap<LanguagePack, Language>();

/** The language of a well-formed tag: "pt" for "pt-BR" and for "por". */
export function languageOf(tag: string): string | undefined {
  const code = /^([a-z]{2,3})([-_][a-z\d]{1,8})*$/.exec(tag.toLowerCase())?.[1];
  return code?.[2] ? (new Intl.Locale(code).language ?? code) : code;
}

/** The language that a tag such as "en" or "en-GB" names, with the caller's abbreviations added. */
export function resolveLanguage(tag: string, abbreviations: readonly string[] = []): Language {
  const code = languageOf(tag);
  if (!code || (!packs.has(code) && SHIPPED.includes(code))) {
    const mend = code
      ? `Import { ${code} } from "tidings/languages" and call registerLanguage(${code}).`
      : 'Use a code such as "en".';
    throw new TidingsError("unknown-language", `language cannot be ${show(tag)}. ${mend}`, {
      field: "language",
    });
  }
  const pack = packs.get(code)?.() ?? NEUTRAL;
  const language = prepared.get(pack) ?? prepare(pack);
  prepared.set(pack, language);
  return abbreviations.length === 0 ? language : withAbbreviations(language, abbreviations);
}

function prepare(pack: LanguagePack): Language {
  const ofKind = (kind: AbbreviationKind, words: readonly string[] = []) =>
    words.map((word) => [word, kind] as const);
  const abbreviations = new Map([
    ...ofKind("plain", pack.abbreviations),
    ...ofKind("leading", pack.leadingAbbreviations),
    ...ofKind("closing", pack.closingAbbreviations),
    ...ofKind("name", pack.nameAbbreviations),
    ...ofKind("number", pack.numberAbbreviations),
  ]);
  return {
    pack,
    abbreviations,
    abbreviationEndings: endingsOf(abbreviations.keys()),
    sentenceStarters: new Set(pack.sentenceStarters),
    timeWords: new Set(pack.timeWords),
    joiningWords: new Set(pack.joiningWords),
    speechVerbs: new Set(pack.speechVerbs),
  };
}

function withAbbreviations(language: Language, added: readonly string[]): Language {
  const abbreviations = new Map(language.abbreviations);
  for (const entry of added) {
    // The splitter sees one word at a time: "op. cit." is two abbreviations, and "et al." is one.
    const parts = entry
      .trim()
      .toLowerCase()
      .split(/[\s/-]/);
    for (const [index, part] of parts.entries()) {
      const dotted = part.endsWith(".");
      const word = dotted ? part.slice(0, -1) : part;
      const wanted = word !== "" && (dotted || index === parts.length - 1);
      if (wanted && abbreviations.get(word) !== "leading") abbreviations.set(word, "plain");
    }
  }
  return { ...language, abbreviations, abbreviationEndings: endingsOf(abbreviations.keys()) };
}

/** A 15-bit hash of the three characters before `end`. */
export function endingAt(text: string, end: number): number {
  return (
    ((text.charCodeAt(end - 3) & 31) << 10) |
    ((text.charCodeAt(end - 2) & 31) << 5) |
    (text.charCodeAt(end - 1) & 31)
  );
}

function endingsOf(words: Iterable<string>): Uint8Array {
  const endings = new Uint8Array(1 << 15);
  for (const word of words) endings[endingAt(word, word.length)] = 1;
  return endings;
}
