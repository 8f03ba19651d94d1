import type { LanguagePack } from "../languages/full-pack.js";
import { english } from "../languages/packs/en.js";
import { show } from "../task/check.js";
import { TidingsError } from "../task/errors.js";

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
