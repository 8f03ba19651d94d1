import type { LanguagePack } from "../languages/full-pack.js";
import { english } from "../languages/packs/en.js";
import { show } from "../task/check.js";
import { TidingsError } from "../task/errors.js";

/** A pack, with the caller's additions. */
export interface Language {
  pack: LanguagePack;
  /** Single words in lower case, without their final dot. */
  abbreviations: readonly string[];
}

/** The codes of the packs in `tidings/languages`. */
export const SHIPPED = "ar de es fr hi it ja ko nl pt ru sv th zh";

const NEUTRAL: LanguagePack = { code: "und", stopWords: [], abbreviations: ["dr", "prof"] };

/** By code. A function, so that Node can have every pack and load none until it is asked for. */
export const packs = new Map<string, () => LanguagePack>([["en", () => english]]);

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
  return { pack: packs.get(code)?.() ?? NEUTRAL, abbreviations: abbreviations.flatMap(abbreviatedWords) };
}

/** The splitter sees one word at a time: "op. cit." is two abbreviations, and "et al." is one. */
function abbreviatedWords(entry: string): string[] {
  const parts = entry
    .trim()
    .toLowerCase()
    .split(/[\s/-]/);
  return parts
    .filter((part, index) => part.endsWith(".") || index === parts.length - 1)
    .map((part) => part.replace(/\.$/, ""));
}
